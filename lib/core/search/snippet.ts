// Matches are found in folded text and shown in the original, whose length may differ at any character.
import { FORMULA, withPlainMath } from "../plain-math";
import { fold } from "../text";
import { PASSAGE_BREAK } from "./rank";
import { bestOccurrence, type Span, type Term } from "./terms";

/** In the widths of Latin letters. A CJK character takes two. */
const BEFORE = 40;
const LENGTH = 190;

/** What folding may join to the character before it: accents, half-width voicing marks and Hangul's loose letters. */
const TAIL = /[\p{M}\uff9e\uff9f\u1160-\u11ff\udc00-\udfff]/u;
const UNSEEN = -1;
const IS_TAIL = -2;

/** How long each UTF-16 unit is once folded, filled in as units are met. Folding each anew is a hundred times slower. */
const foldedLengths = new Int8Array(0x10000).fill(UNSEEN);

function foldedLength(text: string, at: number) {
  const code = at < text.length ? text.charCodeAt(at) : 0;
  if (foldedLengths[code] === UNSEEN) {
    const unit = String.fromCharCode(code);
    foldedLengths[code] = TAIL.test(unit) ? IS_TAIL : fold(unit).length;
  }
  return foldedLengths[code] ?? 1;
}

/** The whole characters of `text` that a span of `fold(text)` came from. */
function originalSpan(text: string, [from, to]: Span): Span {
  let start = 0;
  let at = 0;
  let folded = 0;
  while (folded < to && at < text.length) {
    if (folded <= from) start = at;
    let next = at + 1;
    while (foldedLength(text, next) === IS_TAIL) next++;
    const length = foldedLength(text, at);
    folded += next === at + 1 && length !== IS_TAIL ? length : fold(text.slice(at, next)).length;
    at = next;
  }
  return [start, at];
}

/** The stretches of a short text that match, in order and not overlapping. */
export function highlightsIn(text: string, terms: Term[]) {
  const folded = fold(text);
  const spans: Span[] = [];
  for (const term of terms)
    for (let span = term.find(folded); span; span = term.find(folded, span[1])) spans.push(span);

  const merged: Span[] = [];
  for (const [start, end] of spans.sort(([one], [other]) => one - other)) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged.slice(0, 12).map((span) => originalSpan(text, span));
}

/** The place that lies a given width after another, or before it if the width is negative. */
function reach(text: string, from: number, width: number) {
  let at = from;
  for (let left = Math.abs(width); left > 0; at += Math.sign(width))
    left -= text.charCodeAt(at) >= 0x2e80 ? 2 : 1;
  return Math.max(0, at);
}

/** Half a formula could not be told from text, so an excerpt takes it whole. */
function withWholeFormulas(passage: string, [start, end]: Span): Span {
  for (const { index, 0: formula } of passage.matchAll(FORMULA)) {
    if (index >= end) break;
    if (index + formula.length > start)
      [start, end] = [Math.min(start, index), Math.max(end, index + formula.length)];
  }
  return [start, end];
}

function excerptAround(passage: string, [place, matchEnd]: Span, terms: Term[]) {
  const lineStart = place && passage.lastIndexOf("\n", place - 1) + 1;
  let from = Math.max(lineStart, reach(passage, place, -BEFORE));
  const wordStart = passage.slice(from, place).indexOf(" ") + 1;
  if (from > lineStart && wordStart < BEFORE / 4) from += wordStart;
  const [start, end] = withWholeFormulas(passage, [from, Math.max(matchEnd, reach(passage, from, LENGTH))]);
  const raw = passage.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");

  const show = (text: string) => {
    const snippet = `${start > lineStart ? "…" : ""}${text.replace(/\s+/g, " ").trim()}${end < passage.length ? "…" : ""}`;
    return { snippet, highlights: highlightsIn(snippet, terms) };
  };
  // The match may be in a formula's TeX.
  const tidy = withPlainMath(raw);
  const shown = show(tidy);
  return shown.highlights.length || tidy === raw || place === matchEnd ? shown : show(raw);
}

/** An excerpt of the passage, after the title, that holds the most terms; of `fallback` when none holds any. */
export function snippetOf(passages: string[], text: string, terms: Term[], fallback: number) {
  let best = { passage: fallback, span: [0, 0] as Span, weight: 0 };
  for (const [passage, folded] of text.split(PASSAGE_BREAK).entries()) {
    const found = passage ? terms.flatMap((term) => bestOccurrence(term, folded) ?? []) : [];
    const weight = found.reduce((sum, { whole }) => sum + (whole ? 1.1 : 1), 0);
    if (found[0] && weight > best.weight) best = { passage, span: found[0].span, weight };
  }
  const original = passages[best.passage] ?? "";
  return { passage: best.passage, ...excerptAround(original, originalSpan(original, best.span), terms) };
}
