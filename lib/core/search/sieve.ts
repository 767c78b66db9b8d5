// A Bloom filter of a text's three-character runs. It rules most notes out of a search without reading them.
// It ignores all that a search forgives inside a word: spaces, hyphens, and the form of a character.
import { COMMON_FORM, JOINERS } from "./characters";

/** One bit for each run. A note of the usual length sets about a quarter of them. */
const BITS = 13;

const IGNORED = new RegExp(`[\\s${JOINERS}]`);
const LETTERS = COMMON_FORM.map((form, code) => (IGNORED.test(String.fromCharCode(code)) ? 0 : form));

export type Sieve = Uint8Array;

function forEachBit(text: string, take: (bit: number) => void) {
  for (let at = 0, first = 0, second = 0; at < text.length; at++) {
    const third = LETTERS[text.charCodeAt(at)];
    if (!third) continue;
    if (first) take(Math.imul((first * 65_599 + second) * 31 + third, 0x9e3779b1) >>> (32 - BITS));
    first = second;
    second = third;
  }
}

export function sieveOf(text: string): Sieve {
  const sieve = new Uint8Array(2 ** BITS / 8);
  forEachBit(text, (bit) => (sieve[bit >> 3] = (sieve[bit >> 3] ?? 0) | (1 << (bit & 7))));
  return sieve;
}

/** A test that every text with these words in a row passes, and that few others do. */
export function mayHold(words: string) {
  const bits: number[] = [];
  forEachBit(words, (bit) => bits.push(bit));
  return (sieve: Sieve) => bits.every((bit) => (sieve[bit >> 3] ?? 0) & (1 << (bit & 7)));
}
