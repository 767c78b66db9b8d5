// A Bloom filter of a text's three-character runs. It rules most notes out of a search without reading them.
// It ignores all that a search forgives inside a word: spaces, hyphens, and the form of a character.
import { COMMON_FORM, JOINERS } from "./characters";

/** One bit for each run. A note of the usual length sets about a quarter of them. */
const BITS = 13;
const IGNORED = new RegExp(`[\\s${JOINERS}]+`, "g");

export type Sieve = Uint8Array;

function forEachBit(text: string, use: (bit: number) => void) {
  const letters = text.replace(IGNORED, "");
  const codeAt = (at: number) => COMMON_FORM[letters.charCodeAt(at)] ?? 0;
  for (let at = 0; at + 2 < letters.length; at++)
    use(Math.imul((codeAt(at) * 65_599 + codeAt(at + 1)) * 31 + codeAt(at + 2), 0x9e3779b1) >>> (32 - BITS));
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
