// A PDF's text is too long to hold in memory, so the database finds it through an index of words.
import { fold } from "../text";

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}ー`;
const PIECE = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}])+`, "gu");
const BROKEN_WORD = new RegExp(
  String.raw`(?<=\p{Ll})-\n(?=\p{Ll})|(?<=[${UNSPACED}])\s+(?=[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])|(?<=\p{Script=Hangul})\n`,
  "gu",
);
const LONGEST_WORD = 30;
const MOST_WORDS_ON_A_PAGE = 4000;

/** A page's text as it reads, without the breaks that typesetting put in it. */
export const asRead = (text: string) => text.replace(BROKEN_WORD, "").replace(/\s+/g, " ");

/** Plain ASCII, which every database splits alike, whatever its locale. */
const token = (word: string) =>
  `w${[...word]
    .slice(0, LONGEST_WORD)
    .map((character) =>
      /[a-y\d]/.test(character) ? character : `z${character.codePointAt(0)?.toString(35)}z`,
    )
    .join("")}`;

/** Each character with the next, for scripts that have no spaces. */
const pairsIn = (run: string) => [...run].map((character, index, all) => character + (all[index + 1] ?? ""));

export function indexedWords(text: string) {
  // A hyphen at the end of a line may belong to its word, so the halves count too.
  const pieces = [
    ...fold(`${asRead(text)} ${text.match(/\p{L}{1,40}-\n\p{L}{1,40}/gu)?.join(" ") ?? ""}`).matchAll(PIECE),
  ];
  const words = new Set(pieces.flatMap(([word, unspaced]) => (unspaced ? pairsIn(unspaced) : word)));
  return [...words].slice(0, MOST_WORDS_ON_A_PAGE).map(token).join(" ");
}

/**
 * The tsquery for pages that have words beginning with these. It `isExact` unless a page could have all
 * the pieces of a word or phrase, but apart.
 */
export function lookUpFor(foldedWords: string[]) {
  const ofWord = (word: string) =>
    [...word.matchAll(PIECE)].flatMap(([piece, unspaced]) =>
      unspaced && [...unspaced].length > 1 ? pairsIn(unspaced).slice(0, -1) : piece,
    );
  const pieces = foldedWords.map(ofWord);
  // A lone letter begins a word on every page, and would have the whole index read.
  const prefix = (piece: string) => (/^\w{1,2}$/.test(piece) ? token(piece) : `${token(piece)}:*`);
  return {
    query: pieces.flat().map(prefix).join(" & "),
    isExact: pieces.every(
      ([first], index) => first === foldedWords[index] && (first?.length ?? 0) <= LONGEST_WORD,
    ),
  };
}
