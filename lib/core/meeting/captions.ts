// Finds the figure or table that a question names, in any of the four languages.
import { joinLines, rectsOf, type PageText, type Rect } from "../reader/geometry";

const WORDS = {
  figure: "fig(?:ure)?\\.?|图|圖|図|그림",
  table: "tab(?:le|\\.)|表|표",
  algorithm: "alg(?:orithm|\\.)|算法|アルゴリズム|알고리즘",
};

const KINDS = Object.entries(WORDS).map(([kind, words]) => `(?<${kind}>${words})`);
const LABEL = `(?:${KINDS.join("|")}) ?(?<number>[A-Z]?[0-9０-９]+(?:\\.\\d+)?|[IVX]+\\b)`;

/** 发表 2 篇 and 발표 2 speak of no table. */
const IN_QUESTION = new RegExp(`(?<![a-z发発代列발목])${LABEL}`, "i");
const AT_LINE_START = new RegExp(`^ *${LABEL}(?<mark> ?[:.|：．])?(?<rest>.*)`, "gim");

const labelOf = ({ groups = {} }: RegExpExecArray) =>
  `${Object.keys(WORDS).find((kind) => groups[kind])} ${groups.number?.normalize("NFKC").toUpperCase()}`;

/** Such as "table 2", for "What about Tab. 2?" or "表２". */
export function labelIn(text: string) {
  const match = IN_QUESTION.exec(text.normalize("NFKC"));
  return match && labelOf(match);
}

/** A line of prose may also start with "Table 2", or end a sentence with it. */
function likenessToCaption({ groups: { mark, rest = "" } = {} }: RegExpExecArray) {
  if (mark) return /[.．]/.test(mark) ? (rest.trim() ? 3 : 1) : 4;
  return /^\s*$|^\s+[^a-z\sにのはをがで]/.test(rest) ? 2 : 0;
}

/** The first line of each caption, by its label. */
export function captionsIn(pages: PageText[]) {
  const best = new Map<string, { likeness: number; rects: Rect[] }>();
  for (const page of pages) {
    for (const match of page.text.matchAll(AT_LINE_START)) {
      const likeness = likenessToCaption(match);
      if (likeness <= (best.get(labelOf(match))?.likeness ?? 0)) continue;
      best.set(labelOf(match), {
        likeness,
        rects: joinLines(rectsOf(page, match.index, match.index + match[0].length)),
      });
    }
  }
  return new Map([...best].map(([label, { rects }]) => [label, rects]));
}
