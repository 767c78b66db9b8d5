import { PASSAGE_BREAK } from "./rank";

const words = new Intl.Segmenter("und", { granularity: "word" });

/** A note says what it is about early, and a long one would cost more than it adds. */
const OPENING = 4000;
const MOST_WORDS = 48;
/** Not a number, a grammatical ending in hiragana, or too short to mean much. */
const MEANINGFUL =
  /^(?:\p{Script=Latin}{4,}|[\p{Script=Han}\p{Script=Hangul}]{2,}|[\p{Script=Katakana}ー]{3,})$/u;
const TITLE_WEIGHT = 3;

/** The words that a note's folded text leans on most: those of its title, and those that it repeats. */
export function keyWordsOf(text: string) {
  const titleEnd = text.indexOf(PASSAGE_BREAK);
  const weights = new Map<string, number>();
  for (const { segment, index } of words.segment(text.slice(0, OPENING)))
    if (MEANINGFUL.test(segment))
      weights.set(segment, (weights.get(segment) ?? 0) + (index < titleEnd ? TITLE_WEIGHT : 1));
  return [...weights]
    .filter(([, weight]) => weight > 1)
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_WORDS)
    .map(([word]) => word);
}
