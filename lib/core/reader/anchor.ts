// Finds a passage in a PDF, and finds it again in another version. Texts are compared without spaces, hyphens and case,
// since typesetting changes those.
import search from "approx-string-match";
import { distance, holds, joinLines, rectsOf, tidy, type PageText, type Rect } from "./geometry";

const CONTEXT = 32;
/** A shorter passage is found by chance too easily, so what stands around it must match as well. */
const STANDS_ALONE = 40;
/** At a half, most short passages are found in an unrelated paper. */
const MOST_ERRORS = 0.25;
const MOST_OCCURRENCES = 200;

const IGNORED = /[\s\p{Pd}\u00ad\u200b]/gu;
/** Character by character, so that a passage folds as it does within its page. */
const foldCharacter = (character: string) =>
  character < "\x7f" && character > "-"
    ? character.toLowerCase()
    : character.normalize("NFKD").toLowerCase().replace(IGNORED, "");
const folded = (text: string) => [...text].map(foldCharacter).join("");

/** A whole PDF's folded text, and the way back from it to the pages. */
export class Document {
  readonly text: string;
  private readonly origins: number[] = [];
  private readonly pageStarts: number[] = [];

  constructor(private readonly pages: PageText[]) {
    const parts = [];
    for (const page of pages) {
      this.pageStarts.push(this.origins.length);
      let at = 0;
      for (const character of page.text) {
        const part = foldCharacter(character);
        for (let count = 0; count < part.length; count++) this.origins.push(at);
        parts.push(part);
        at += character.length;
      }
    }
    this.pageStarts.push(this.origins.length);
    this.text = parts.join("");
  }

  rects(start: number, end: number) {
    return joinLines(
      this.pages.flatMap((page, index) => {
        const from = Math.max(start, this.pageStarts[index] ?? 0);
        const to = Math.min(end, this.pageStarts[index + 1] ?? 0);
        return from < to ? rectsOf(page, this.origins[from] ?? 0, (this.origins[to - 1] ?? 0) + 1) : [];
      }),
    );
  }

  /** Where a page's text starts. */
  startOf(page: number) {
    return this.pageStarts[this.pages.findIndex(({ number }) => number === page)] ?? this.text.length;
  }

  occurrences(passage: string, from = 0) {
    const starts = [];
    for (
      let at = this.text.indexOf(passage, from);
      at >= 0 && starts.length < MOST_OCCURRENCES;
      at = this.text.indexOf(passage, at + 1)
    )
      starts.push(at);
    return starts;
  }

  /** The longest unbroken stretch of text in a box. */
  within(box: Rect) {
    let best = { start: 0, end: 0 };
    let start = this.startOf(box.page);
    for (let at = start; at < this.startOf(box.page + 1); at++) {
      if (!this.rects(at, at + 1).some((rect) => holds(box, rect))) start = at + 1;
      else if (at + 1 - start > best.end - best.start) best = { start, end: at + 1 };
    }
    return best;
  }
}

/** The first place of a quotation, on the given page if there is one. Empty if it is not there. */
export function locate(document: Document, quote: string, page?: number) {
  const passage = folded(quote);
  const [start] = passage ? document.occurrences(passage, page ? document.startOf(page) : 0) : [];
  const rects = start === undefined ? [] : document.rects(start, start + passage.length);
  return page && rects[0]?.page !== page ? [] : rects;
}

const errorsIn = (text: string, pattern: string) =>
  pattern ? (search(text, pattern, pattern.length)[0]?.errors ?? pattern.length) : 0;

/** Where a stretch of one version is in another, if one place is clearly it. */
function findAgain(old: Document, start: number, end: number, current: Document) {
  const passage = old.text.slice(start, end);
  const before = old.text.slice(Math.max(0, start - CONTEXT), start);
  const after = old.text.slice(end, end + CONTEXT);
  const exact = current.occurrences(passage).map((at) => ({ start: at, end: at + passage.length }));
  const matches = exact.length
    ? exact
    : search(current.text, passage, Math.floor(passage.length * MOST_ERRORS));

  const [best, ...others] = matches
    .slice(0, MOST_OCCURRENCES)
    .map((match) => ({
      ...match,
      errorsAround:
        errorsIn(current.text.slice(Math.max(0, match.start - CONTEXT), match.start), before) +
        errorsIn(current.text.slice(match.end, match.end + CONTEXT), after),
    }))
    .sort((one, other) => one.errorsAround - other.errorsAround);
  if (!best) return null;
  const hasItsContext = best.errorsAround <= (before.length + after.length) * MOST_ERRORS;
  const rival = others.find((other) => other.start >= best.end || other.end <= best.start);
  // The passage may have been cut, leaving only a twin of it that stood elsewhere all along.
  const hadTwin = () =>
    search(
      old.text.slice(0, start) + old.text.slice(end),
      passage,
      errorsIn(current.text.slice(best.start, best.end), passage),
    ).length > 0;
  if (rival?.errorsAround === best.errorsAround) return null;
  return hasItsContext || (passage.length >= STANDS_ALONE && !rival && !hadTwin()) ? best : null;
}

export interface Anchor {
  /** Null for a box. */
  quote: string | null;
  rects: Rect[];
}

const SAME_LAYOUT = 0.01;

/** A box follows the text in it, if that is still laid out as it was. */
function carryBox(old: Document, box: Rect, current: Document) {
  const { start, end } = old.within(box);
  const found = end - start >= STANDS_ALONE / 2 && findAgain(old, start, end, current);
  if (!found) return [];
  const shift = (from: number, to: number) => {
    const [was] = old.rects(from, from + 1);
    const [is] = current.rects(to, to + 1);
    return was && is && { ...box, page: is.page, x: box.x + is.x - was.x, y: box.y + is.y - was.y };
  };
  const byFirst = shift(start, found.start);
  const byLast = shift(end - 1, found.end - 1);
  return byFirst && byLast && distance(byFirst, byLast) < SAME_LAYOUT ? [tidy(byFirst)] : [];
}

/** A mark's place in another version. Empty if it cannot be placed with confidence. */
export function carry(old: Document, { quote, rects: [first] }: Anchor, current: Document): Rect[] {
  if (!first) return [];
  if (quote === null) return carryBox(old, first, current);
  const passage = folded(quote);
  const distanceOf = (start: number) =>
    distance(old.rects(start, start + 1)[0] ?? { ...first, page: 0 }, first);
  const [start] = (passage ? old.occurrences(passage, old.startOf(first.page)) : [])
    .map((at) => ({ at, away: distanceOf(at) }))
    .sort((one, other) => one.away - other.away);
  const found = start && start.away < 1 && findAgain(old, start.at, start.at + passage.length, current);
  return found ? current.rects(found.start, found.end) : [];
}
