// Divides one unit into its talks.
import { nest, RANK } from "../shapes/lines";
import { hasLink } from "../words/inline";
import { hasJoint, sum } from "../words/pieces";
import { marksOf } from "./examples";
import type { Choice, Judge } from "./judge";
import { holds, inlineOf, inOrder, isRemark, namesOf, piecesIn, type Part } from "./parts";
import { SURE_TITLE, worthOf } from "./worth";

/** Where a record starts, from the line that it is found by: there, at what holds it, at its paragraph, or lines above. */
export const LEADS = [0, "holder", "paragraph", 1, 2, 3] as const;
export type Lead = (typeof LEADS)[number];
type Outline = ReturnType<typeof nest>;

export function startsOf(
  items: { afterGap: boolean }[],
  pivots: { index: number; lead: Lead }[],
  outline: Outline,
) {
  const { parents, ends } = outline;
  return pivots.map(({ index, lead }, at) => {
    const previous = pivots[at - 1]?.index ?? -1;
    const next = lead === "holder" ? (pivots[at + 1]?.index ?? Infinity) : Infinity;
    if (typeof lead === "number") return Math.max(previous + 1, index - lead);
    const above = (from: number) =>
      (lead === "holder" ? parents[from] : items[from]?.afterGap ? -1 : from - 1) ?? -1;
    let start = index;
    while (above(start) > previous && (ends[above(start)] ?? 0) <= next) start = above(start);
    return start;
  });
}

const cutAt = (part: Part, starts: number[]) =>
  [part.start, ...starts].map((start, index) => {
    return { ...part, start, end: starts[index] ?? part.end, label: index ? undefined : part.label };
  });

/** The lines of a cell, or what semicolons part. */
function segmentsOf(part: Part) {
  const { text } = inlineOf(part.line);
  const starts = piecesIn(part).flatMap(({ before, depth, bond }, index, all) => {
    const isApart = hasJoint(before, "break", "semicolon") || String(before).includes("close,comma");
    const from = all[index - 1]?.end;
    return from && isApart && !depth && bond < 0.5
      ? from + Math.max(0, text.slice(from).search(/[\n;；,，、]/))
      : [];
  });
  return cutAt(part, starts);
}

const isWhole = ({ presenters, title }: Choice) => !!presenters && (title?.score ?? 0) > SURE_TITLE;
/** How much less than the best a further line of a cell may score. */
const SLACK = 1.2;

/** A cell of names beside a cell of as many papers. */
function byPairs({ parts, presenters, title }: Choice, judge: Judge) {
  if (!presenters?.part.line.column || !title || title.part === presenters.part) return undefined;
  const isNames = (part: Part) => namesOf(part).some(({ score }) => score > presenters.looks - SLACK);
  const isPaper = (part: Part) =>
    hasLink(part.line.text.slice(part.start, part.end)) ||
    (judge.choose([part]).title?.score ?? 0) > title.score - SLACK;
  const names = segmentsOf(presenters.part).filter(isNames);
  const papers = names.length > 1 ? segmentsOf(title.part).filter(isPaper) : undefined;
  if (papers?.length !== names.length) return undefined;
  const columns = parts.map((part) => {
    const lines = part === presenters.part ? names : part === title.part ? papers : segmentsOf(part);
    return lines.length === names.length ? lines : [part];
  });
  return names.map((_, index) => judge.choose(columns.flatMap((lines) => lines[index] ?? [])));
}

/** Unlabelled names are talks if each has a title of the same kind, or none has, as in a rota. */
function areTalks(talks: Choice[], best: Part, isLabelled: boolean) {
  const titles = talks.flatMap(({ title }) => (title && title.score > SURE_TITLE ? title.part : []));
  const areAlike = titles.every(({ slot, line }) => slot === titles[0]?.slot || line.column);
  if (areAlike && titles.length === talks.length) return true;
  if (isLabelled) return titles.length > 1 || talks.every(({ parts }) => (parts[0]?.rank ?? 0) < RANK.bold);
  return !!best.line.column && !talks.some(({ title }) => title);
}

/** Each part that names presenters as the best one does may be a talk. */
function byPresenters(whole: Choice, judge: Judge) {
  const best = whole.presenters?.part;
  if (!best) return undefined;
  const alone = (part: Part) => judge.choose([part]);
  const parts = whole.parts.flatMap((part) => {
    const segments = part.slot === best.slot ? segmentsOf(part) : [];
    return segments.length > 1 && segments.map(alone).every(isWhole) ? segments : part;
  });
  const isLabelled = best.role === "presenter" || best.role === "host";
  const isAlike = (part: Part) =>
    isLabelled || part.line.column ? part.role === best.role : part.slot === best.slot;
  const isPeer = parts.map(
    (part) => isAlike(part) && !isRemark(part) && (alone(part).presenters?.score ?? 0) > 0.1,
  );
  // Names on lines that follow each other present together.
  const joinsLast = (part: Part, index: number) => isLabelled && isPeer[index - 1] && !isWhole(alone(part));
  const pivots = parts.flatMap((part, index) => (isPeer[index] && !joinsLast(part, index) ? index : []));
  const outline = nest(parts);
  const divisions = (pivots.length > 1 ? LEADS : []).flatMap((lead) => {
    const found = startsOf(
      parts,
      pivots.map((index) => ({ index, lead })),
      outline,
    );
    // Items between two talks are more papers for the second.
    const ends = found.map(
      (start) => lead === "holder" && outline.ends[start] !== start + 1 && outline.ends[start],
    );
    const starts = found.map((start, at) => Math.min(start, ends[at - 1] || Infinity));
    const talks = starts.map((start, at) => judge.choose(parts.slice(start, starts[at + 1])));
    if (!areTalks(talks, best, isLabelled)) return [];
    talks[0]?.parts.unshift(...parts.slice(0, starts[0]));
    return { talks, worth: sum([...talks.map(worthOf), lead === "holder" && 0.1]) };
  });
  return divisions.toSorted((a, b) => b.worth - a.worth)[0]?.talks;
}

/** Where a person has said that another talk starts, or two whole examples show it. */
function byHand(talk: Choice, judge: Judge) {
  const lessons = judge.lessonsIn(talk.parts);
  const whole = lessons.filter(({ title, presenters }) => title && presenters);
  const firsts = whole.flatMap((lesson) => marksOf(lesson).toSorted(inOrder).slice(0, 1));
  const cuts = [...firsts.toSorted(inOrder).slice(1), ...lessons.flatMap(({ start = [] }) => start)];
  const groups: Part[][] = [[]];
  for (const part of talk.parts) {
    const inside = cuts.filter((cut) => holds(part, cut)).toSorted(inOrder);
    const starts = inside.flatMap(({ start }) => (start > (piecesIn(part)[0]?.start ?? 0) ? start : []));
    for (const [index, own] of cutAt(part, starts).entries()) {
      if (index || inside.length > starts.length) groups.push([]);
      groups.at(-1)?.push(own);
    }
  }
  return cuts.length ? groups.flatMap((parts) => (parts.length ? judge.choose(parts) : [])) : talk;
}

export function divide(parts: Part[], judge: Judge, isOneTalk = false): Choice[] {
  const whole = judge.choose(parts);
  const divided = (isOneTalk ? undefined : (byPairs(whole, judge) ?? byPresenters(whole, judge))) ?? [whole];
  if (!whole.isTaught) return divided;
  const lessons = divided.flatMap((talk) => judge.lessonsIn(talk.parts));
  const tearsExample = new Set(lessons).size < lessons.length;
  return (tearsExample ? [whole] : divided).flatMap((talk) => byHand(talk, judge));
}
