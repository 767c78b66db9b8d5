// The English words that a lab has used, by their stems. It only proposes: a word may since have been deleted.
import leven from "leven";
import { stem } from "porter2";

const WORD = /(?<![a-z])[a-z]{1,24}(?:-[a-z]{2,24})?(?![a-z])/g;

const AMERICAN: [british: RegExp, american: string][] = [
  [/(?<=..[iy])s(?=e[dsr]?s?$|ing$|ation)/, "z"],
  [/(?<=...)our(?=s?$|ed$|ing$|al|ful|hood|ite)/, "or"],
  [/(?<=..[bt])re(?=s?$)/, "er"],
  [/(?<=...)ogue/, "og"],
  [/[ao]e(?=[^s].)/, "e"],
  [/(?<=...[ae])ll(?=ed$|ing$|ers?$)/, "l"],
];

const american = (word: string) =>
  AMERICAN.reduce((spelling, [british, american]) => spelling.replace(british, american), word);

/** Both, since `supervised` looks British and is not. */
const stemsOf = (word: string) => [...new Set([stem(word), stem(american(word))])];

const lettersOf = (word: string) => [...word].sort().join("");

/** Two letters in each other's place are one slip. */
function slipsBetween(typed: string, word: string) {
  const edits = leven(typed, word, { maxDistance: 3 });
  return edits === 2 && lettersOf(typed) === lettersOf(word) ? 1 : edits;
}

export class Vocabulary {
  private readonly uses = new Map<string, number>();
  private readonly byStem = new Map<string, string[]>();

  /** Takes in a folded text. `fine-tune` counts as `fine`, `tune` and `finetune`. */
  learn(text: string) {
    for (const word of new Set(text.match(WORD))) {
      const parts = word.split("-");
      for (const part of parts) this.count(part);
      if (parts.length > 1) this.count(parts.join(""));
    }
  }

  /** The words that differ from this one by an ending, or as British spelling does from American. */
  formsOf(word: string) {
    return /^[a-z]{4,}$/.test(word) ? stemsOf(word).flatMap((key) => this.byStem.get(key) ?? []) : [];
  }

  /** The words that this may be a slip for, likeliest first. They begin with the same letter. */
  near(typed: string) {
    if (!/^[a-z]{5,}$/.test(typed)) return [];
    const mostSlips = typed.length < 8 ? 1 : 2;
    const found = [];
    for (const [word, uses] of this.uses) {
      if (word[0] !== typed[0] || Math.abs(word.length - typed.length) > mostSlips) continue;
      const slips = slipsBetween(typed, word);
      if (slips <= mostSlips) found.push({ word, uses, slips });
    }
    return found
      .sort((one, other) => one.slips - other.slips || other.uses - one.uses)
      .map(({ word }) => word);
  }

  private count(word: string) {
    if (word.length < 3) return;
    const uses = this.uses.get(word);
    if (uses) return void this.uses.set(word, uses + 1);
    // A slice would keep the whole text that it came from in memory.
    const copy = structuredClone(word);
    this.uses.set(copy, 1);
    for (const key of stemsOf(copy)) this.byStem.set(key, [...(this.byStem.get(key) ?? []), copy]);
  }
}
