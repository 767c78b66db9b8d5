import { fold } from "../text";

/** A word or a quoted phrase of a query. */
export interface Term {
  /** Its first occurrence in a folded text at or after `from`. */
  find(text: string, from?: number): Span | null;
}

export type Span = [start: number, end: number];

/** A quotation mark opens a phrase only at the start of a word. One left open, as while typing, runs to the end. */
const PHRASE_OR_WORD = /["“„]([^"“”]+)(?:["“”]|$)|\S+/g;

export const escape = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export function termMatching(source: string): Term {
  const pattern = new RegExp(source, "g");
  return {
    find(text, from = 0) {
      pattern.lastIndex = from;
      const match = pattern.exec(text);
      return match && [match.index, pattern.lastIndex];
    },
  };
}

export function termFor(words: string): Term {
  if (words.includes(" ")) return termMatching(words.split(" ").map(escape).join("\\s+"));
  return {
    find(text, from) {
      const start = text.indexOf(words, from);
      return start < 0 ? null : [start, start + words.length];
    },
  };
}

/** The folded words and phrases of a query, each once. */
export function partsOf(query: string) {
  const parts = [...fold(query).matchAll(PHRASE_OR_WORD)].map(([word, phrase]) => ({
    words: (phrase ?? word).trim().replace(/\s+/g, " "),
    isQuoted: phrase !== undefined,
  }));
  return [...new Map(parts.map((part) => [part.words, part])).values()].filter(({ words }) => words);
}

export const wordsOf = (query: string) => partsOf(query).map(({ words }) => words);

export const termsOf = (query: string) => wordsOf(query).map(termFor);

/** Letters and digits of the scripts that put spaces between words: those that Unicode places before Thai. */
const SPACED_LETTER = Uint8Array.from({ length: 0xe00 }, (_, code) =>
  Number(/[\p{L}\p{N}]/u.test(String.fromCharCode(code))),
);
const joins = (text: string, at: number) =>
  SPACED_LETTER[text.charCodeAt(at - 1)] && SPACED_LETTER[text.charCodeAt(at)];

/** A letter occurs hundreds of times in each note, and looking at them all would only fine-tune the order. */
const OCCURRENCES_WEIGHED = 24;

/** The first occurrence of a term as a whole word, else its first of any kind. */
export function bestOccurrence(term: Term, text: string) {
  const first = term.find(text);
  for (
    let span = first, seen = 0;
    span && seen < OCCURRENCES_WEIGHED;
    span = term.find(text, span[1]), seen++
  )
    if (!joins(text, span[0]) && !joins(text, span[1])) return { span, whole: true };
  return first && { span: first, whole: false };
}
