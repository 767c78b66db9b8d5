/** Drops the differences that a reader ignores: case, width and Latin accents. Voicing marks on kana stay. */
export function fold(text: string) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ς", "σ")
    .normalize("NFC");
}

/** Two names or titles with the same key are the same: `王 伟` and `王伟`, `BERT` and `Bert`. */
export const matchKey = (text: string) => fold(text).replace(/\s+/g, "");

/** The start of a text on one line, cut between characters. */
export function excerpt(text: string, length: number) {
  const characters = [
    ...text
      .slice(0, length * 4)
      .replace(/[\ud800-\udbff]$/, "")
      .replace(/\s+/g, " ")
      .trim(),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

/** A part of an address without its escapes, or as it is if one of them is broken. */
export function percentDecoded(text: string) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
