// A query as it was typed, and as it may have been meant. Quotation marks ask for the first alone.
import { SYMBOLS } from "../plain-math";
import { formsOfCharacter, JOINERS } from "./characters";
import { mayHold, type Sieve } from "./sieve";
import { escape, partsOf, termFor, termMatching } from "./terms";
import type { Vocabulary } from "./vocabulary";

const GREEK = [...SYMBOLS].filter(([name, letter]) => /[α-ω]/.test(letter) && !name.startsWith("var"));

/** Not between digits: 10-20 is no way to write 1020. */
const seam = (between: string) =>
  String.raw`(?<=\p{L})${between}(?=[\p{L}\p{N}])|(?<=\p{N})${between}(?=\p{L})`;
const JOINT = new RegExp(seam(`[${JOINERS}]+`), "u");
const MAY_PART = new RegExp(seam(""), "uy");

function withGreekSwapped(word: string) {
  return GREEK.flatMap(([name, letter]) => {
    const named = new RegExp(`(?<![a-z])${name}(?![a-z])`, "g");
    return [word.replaceAll(letter, name), word.replace(named, letter)];
  });
}

/** Its other forms, each without hyphens. */
function spellingsOf(word: string, vocabulary: Vocabulary) {
  const spellings = [...new Set(withGreekSwapped(word)).add(word)].flatMap((spelling) => {
    const parts = spelling.split(JOINT);
    const whole = parts.join("");
    const last = parts.pop() ?? "";
    const head = parts.join("");
    return [whole, ...vocabulary.formsOf(whole), ...vocabulary.formsOf(last).map((form) => head + form)];
  });
  return [...new Set(spellings)];
}

const CJK = /[\u2e80-\uffff]/;
const isWordLong = (part: string) => part.length >= (CJK.test(part) ? 2 : 3);

function gapAt(spelling: string, at: number) {
  MAY_PART.lastIndex = at;
  if (!MAY_PART.test(spelling)) return "";
  const after = spelling.slice(at);
  const mayBeSpace = isWordLong(spelling.slice(0, at)) && (isWordLong(after) || /^\d/.test(after));
  if (mayBeSpace) return `[ ${JOINERS}]{0,3}`;
  return CJK.test(spelling.charAt(at - 1)) && CJK.test(after.charAt(0)) ? "" : `[${JOINERS}]{0,3}`;
}

/** Matches a spelling as a whole word, with or without hyphens, in any form of its characters. */
function patternOf(spelling: string) {
  const characters = [...spelling.matchAll(/./gsu)].map(({ 0: character, index }) => {
    const forms = formsOfCharacter(character);
    return gapAt(spelling, index) + (forms === character ? escape(character) : `[${forms}]`);
  });
  const start = /^[a-z]/.test(spelling) ? "(?<![a-z])" : "";
  const end = /[a-z]$/.test(spelling) ? "(?![a-z])" : "";
  return start + characters.join("") + end;
}

export function forgive(query: string, vocabulary: Vocabulary) {
  const parts = partsOf(query).map(({ words, isQuoted }) => {
    const exact = termFor(words);
    const spellings = isQuoted ? [] : spellingsOf(words, vocabulary);
    const patterns = new Set([escape(words), ...spellings.map(patternOf)]);
    const loose = patterns.size > 1 ? termMatching([...patterns].join("|")) : exact;
    return { exact, loose, tests: [words, ...spellings].map(mayHold) };
  });
  return {
    exact: parts.map(({ exact }) => exact),
    /** These find the exact words too. */
    loose: parts.map(({ loose }) => loose),
    isExact: parts.every(({ exact, loose }) => exact === loose),
    mayBeIn: (sieve: Sieve) => parts.every(({ tests }) => tests.some((test) => test(sieve))),
  };
}

export type Forgiven = ReturnType<typeof forgive>;

const MOST_WORDS_CORRECTED = 8;
const MOST_GUESSES = 3;
/** What a sentence or a citation puts around a word. The signs of C++ or C# are a part of it. */
const AROUND = /^[\p{Ps}\p{Pi}'@¿¡]+|[\p{Pe}\p{Pf}'.,:;!?、。]{1,10}$/gu;

/** The query with the nearest spelling for each word that finds nothing. Null if there is no such query. */
export function respell(query: string, vocabulary: Vocabulary, finds: (word: string) => boolean) {
  const parts = partsOf(query);
  if (parts.length > MOST_WORDS_CORRECTED) return null;
  let isChanged = false;
  const corrected = parts.map(({ words, isQuoted }) => {
    if (isQuoted) return `"${words}"`;
    const bare = words.replace(AROUND, "");
    const guesses = [...(bare === words ? [] : [bare]), ...vocabulary.near(bare).slice(0, MOST_GUESSES)];
    const guess = guesses.length && !finds(words) ? guesses.find((one) => !one || finds(one)) : undefined;
    isChanged ||= guess !== undefined;
    return guess ?? words;
  });
  return (isChanged && corrected.filter(Boolean).join(" ")) || null;
}
