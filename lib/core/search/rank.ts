import { fold } from "../text";
import type { Forgiven } from "./forgive";
import { bestOccurrence, type Term } from "./terms";

/** No stored text and no query holds this character, so nothing matches across two passages. */
export const PASSAGE_BREAK = "\0";

/** All of a note's text, folded. Its title is the first passage. */
export const searchText = (passages: string[]) => passages.map(fold).join(PASSAGE_BREAK);

const POINTS = { wordInTitle: 8, partOfTitle: 4, word: 2, part: 1 };

function pointsFor(text: string, terms: Term[]) {
  const title = text.slice(0, text.indexOf(PASSAGE_BREAK));
  let score = 0;
  for (const term of terms) {
    const inTitle = bestOccurrence(term, title);
    const anywhere = inTitle ?? bestOccurrence(term, text);
    if (!anywhere) return null;
    if (inTitle) score += inTitle.whole ? POINTS.wordInTitle : POINTS.partOfTitle;
    else score += anywhere.whole ? POINTS.word : POINTS.part;
  }
  return score;
}

/** How well a text answers a query: null unless it holds every term. The words as typed beat any other form. */
export function scoreOf(text: string, { exact, loose, isExact }: Forgiven) {
  const points = pointsFor(text, exact);
  if (points !== null) return points + exact.length * POINTS.wordInTitle;
  return isExact ? null : pointsFor(text, loose);
}
