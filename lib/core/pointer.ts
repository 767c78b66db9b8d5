/** The page in a pointer such as "p. 4", "第4页", "4ページ" or "4쪽". */
export function pageInPointer(pointer: string) {
  const match = /\b(?:pp?|pg|pages?)\.?\s*(\d+)|(\d+)\s*(?:页|頁|ページ|쪽|페이지)/i.exec(
    pointer.normalize("NFKC"),
  );
  return match ? Number(match[1] ?? match[2]) : null;
}

/** The slide in a pointer such as "Slide 7", "幻灯片 7", "スライド 7" or "슬라이드 7". */
export function slideInPointer(pointer: string) {
  const match = /(?:\bslides?|幻灯片|スライド|슬라이드)\s*第?\s*(\d+)/i.exec(pointer.normalize("NFKC"));
  return match ? Number(match[1]) : null;
}
