// The citation key and the keywords that a paper comes with.
import { excerpt, fold } from "../text";
import type { PaperDetails } from "./details";
import { splitName } from "./names";

/** Leaves out whatever would end an entry, or mean something to TeX. ADS has `&` in its keys, and DBLP `:` and `/`. */
export const CITATION_KEY = /^[\p{L}\p{M}\p{N}_:.+/&?!*;-]{1,200}$/u;

export const MOST_KEYWORDS = 100;
export const LONGEST_KEYWORD = 200;

export const tidyKeywords = (keywords: string[]) =>
  [...new Set(keywords.map((keyword) => excerpt(keyword.trim(), LONGEST_KEYWORD - 1)))]
    .filter(Boolean)
    .slice(0, MOST_KEYWORDS);

/** Where semicolons part them, a comma belongs to its keyword, as in "Neoplasms, Experimental". */
export const splitKeywords = (text: string) =>
  tidyKeywords(text.split(/[;；]/.test(text) ? /[;；]/ : /[,，、]/));

export const joinKeywords = (keywords: string[]) =>
  /[,，、]/.test(keywords.join("")) ? `${keywords.join("; ")};` : keywords.join(", ");

const firstWord = (text = "") => /[a-z]{2,}/.exec(fold(text).replace(/^(the|an?|on) /, ""))?.[0] ?? "";

function madeUpKey({ authors, year, title }: PaperDetails) {
  const { family, literal } = splitName(authors[0] ?? "");
  return `${firstWord(family ?? literal) || "paper"}${year ?? ""}${firstWord(title ?? "")}`;
}

/**
 * Returns a function that gives each of a list's papers its own key, or else one such as `ruiz2021tides`. Of two
 * that came with one key the first keeps it, and a made-up key never takes one. BibTeX ignores their case.
 */
export function citationKeys(papers: Pick<PaperDetails, "citationKey">[]) {
  const reserved = new Set(papers.map(({ citationKey }) => citationKey?.toLowerCase()));
  const used = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return (paper: PaperDetails) => {
    const wanted = paper.citationKey ?? madeUpKey(paper);
    const isTaken = (key: string) =>
      used.has(key.toLowerCase()) || (key !== paper.citationKey && reserved.has(key.toLowerCase()));
    let key = wanted;
    let number = lastNumbers.get(wanted) ?? 1;
    while (isTaken(key)) key = `${wanted}-${++number}`;
    lastNumbers.set(wanted, number);
    used.add(key.toLowerCase());
    return key;
  };
}

/** As Pandoc cites it, which needs braces around a key with unusual punctuation. */
export const pandocCitation = (key: string) =>
  /^[\p{L}\p{N}_]+(?:[:.+/&?-][\p{L}\p{N}_]+)*$/u.test(key) ? `[@${key}]` : `[@{${key}}]`;
