// Divides one unit into its talks, and says which of them are talks at all.
import { nest, RANK } from "../shapes/lines";
import { hasLink, wordsIn } from "../words/inline";
import { isCancellation, isEvent, isNotice, isOtherEvent } from "../words/phrases";
import { hasJoint } from "../words/pieces";
import { marksOf } from "./examples";
import type { Choice, Judge } from "./judge";
import { holds, inlineOf, isRemark, namesOf, piecesIn, type Mark, type Part } from "./parts";

/** How far above the line that it is found by a record starts: there, at what holds it, at its paragraph, or some lines up. */
export const LEADS = [0, "holder", "paragraph", 1, 2, 3] as const;
export type Lead = (typeof LEADS)[number];

export function startsOf(
  items: { rank: number; afterGap: boolean }[],
  pivots: { index: number; lead: Lead }[],
  { parents, ends } = nest(items),
) {
  return pivots.map(({ index, lead }, at) => {
    const previous = pivots[at - 1]?.index ?? -1;
    if (typeof lead === "number") return Math.max(previous + 1, index - lead);
    const above = (start: number) =>
      lead === "holder" ? (parents[start] ?? -1) : items[start]?.afterGap ? -1 : start - 1;
    const isOwn = (start: number) =>
      start > previous && (lead !== "holder" || (ends[start] ?? 0) <= (pivots[at + 1]?.index ?? Infinity));
    let start = index;
    while (isOwn(above(start))) start = above(start);
    return start;
  });
}

export const textOf = ({ line, start, end }: Mark) =>
  wordsIn(
    inlineOf(line)
      .text.slice(start, end)
      .replaceAll("_", line.byWord ? " " : "_"),
  );
const clipped = (score = 0) => Math.min(1.6, Math.max(0, score));
export const worthOf = ({ presenters, title }: Choice) =>
  (presenters ? 0.5 + clipped(presenters.score) : 0) + clipped(title?.score);

const cutAt = (part: Part, starts: number[]) =>
  [part.start, ...starts].map((start, index) => ({
    ...part,
    start,
    end: starts[index] ?? part.end,
    label: index ? undefined : part.label,
  }));

/** The lines of a cell, or what semicolons part. */
function segmentsOf(part: Part) {
  const starts = piecesIn(part).flatMap(({ before, depth, bond }, index, all) => {
    const isApart =
      hasJoint(before, "break", "semicolon") || (hasJoint(before, "close") && hasJoint(before, "comma"));
    const gap = inlineOf(part.line)
      .text.slice(all[index - 1]?.end)
      .search(/[\n;；,，、]/);
    return index && isApart && !depth && bond < 0.5 ? (all[index - 1]?.end ?? 0) + Math.max(0, gap) : [];
  });
  return cutAt(part, starts);
}

const SURE_TITLE = 0.45;
const isWhole = ({ presenters, title }: Choice) => !!presenters && (title?.score ?? 0) > SURE_TITLE;

/** A cell of names beside a cell of as many papers. */
function byPairs({ parts, presenters, title }: Choice, judge: Judge) {
  if (!presenters?.part.line.column || !title || title.part === presenters.part) return undefined;
  const names = segmentsOf(presenters.part).filter((part) =>
    namesOf(part).some(({ score }) => score > presenters.looks - 1.2),
  );
  const papers = segmentsOf(title.part).filter(
    (part) =>
      names.length > 1 &&
      (hasLink(part.line.text.slice(part.start, part.end)) ||
        (judge.choose([part]).title?.score ?? 0) > title.score - 1.2),
  );
  if (names.length < 2 || papers.length !== names.length) return undefined;
  const lined = parts.map((part) =>
    part === presenters.part ? names : part === title.part ? papers : segmentsOf(part),
  );
  return names.map((_, index) =>
    judge.choose(
      parts.flatMap((part, at) =>
        lined[at]?.length === names.length ? (lined[at][index] ?? []) : index ? [] : part,
      ),
    ),
  );
}

/** Each part that names presenters as the best one does is a talk, if it has a title of its own. */
function byPresenters({ presenters: best, parts: whole }: Choice, judge: Judge) {
  if (!best) return undefined;
  const parts = whole.flatMap((part) => {
    const segments = part.slot === best.part.slot ? segmentsOf(part) : [];
    return segments.length > 1 && segments.every((segment) => isWhole(judge.choose([segment])))
      ? segments
      : part;
  });
  const isLabelled = best.part.role === "presenter" || best.part.role === "host";
  const isPeer = (part: Part) =>
    (isLabelled || part.line.column ? part.role === best.part.role : part.slot === best.part.slot) &&
    !isRemark(part) &&
    (judge.choose([part]).presenters?.score ?? 0) > 0.1;
  const peers = parts.flatMap((part, index) => (isPeer(part) ? index : []));
  if (peers.length < 2) return undefined;
  // Names on lines that follow each other present together.
  const apart = peers.filter(
    (index) =>
      !isLabelled || !peers.includes(index - 1) || isWhole(judge.choose(parts.slice(index, index + 1))),
  );
  const outline = nest(parts);
  const divisions = LEADS.map((lead) => {
    const found = startsOf(
      parts,
      apart.map((index) => ({ index, lead })),
      outline,
    );
    // Items between two talks are more papers for the second.
    const endOf = (start = 0) =>
      (lead === "holder" && (outline.ends[start] ?? 0) > start + 1 && outline.ends[start]) || Infinity;
    const starts = found.map((start, at) => (at ? Math.min(start, endOf(found[at - 1])) : start));
    const talks = starts.map((start, at) => judge.choose(parts.slice(start, starts[at + 1])));
    const titles = talks.flatMap(({ title }) => (title && title.score > SURE_TITLE ? title : []));
    const areAlike =
      titles.length === talks.length &&
      titles.every(({ part }) => part.slot === titles[0]?.part.slot || part.line.column);
    const isRota = !isLabelled && !!best.part.line.column && !talks.some(({ title }) => title);
    const [first] = talks;
    if (first) first.parts = [...parts.slice(0, starts[0]), ...first.parts];
    const worth = talks.reduce((sum, talk) => sum + worthOf(talk), lead === "holder" ? 0.1 : 0);
    return {
      talks,
      worth:
        talks.length > 1 &&
        (areAlike ||
          isRota ||
          (isLabelled &&
            (titles.length > 1 || starts.every((start) => (parts[start]?.rank ?? 0) < RANK.bold))))
          ? worth
          : 0,
    };
  });
  const [division] = divisions.toSorted((a, b) => b.worth - a.worth);
  return division?.worth ? division.talks : undefined;
}

/** Where a person has said that another talk starts, or two examples show it. */
function byHand(talk: Choice, judge: Judge) {
  const lessons = judge.lessonsIn(talk.parts);
  const order = (a: Mark, b: Mark) => a.line.at - b.line.at || a.start - b.start;
  const whole = lessons.flatMap((lesson) =>
    lesson.title && lesson.presenters ? marksOf(lesson).toSorted(order).slice(0, 1) : [],
  );
  const cuts = [...whole.toSorted(order).slice(1), ...lessons.flatMap(({ start = [] }) => start)].toSorted(
    order,
  );
  const groups: Part[][] = [[]];
  for (const part of talk.parts) {
    const inside = cuts.filter((cut) => holds(part, cut));
    const starts = inside.flatMap(({ start }) => (start > (piecesIn(part)[0]?.start ?? 0) ? start : []));
    for (const [index, own] of cutAt(part, starts).entries()) {
      if (index || inside.length > starts.length) groups.push([]);
      groups.at(-1)?.push(own);
    }
  }
  return groups.length > 1
    ? groups.filter((parts) => parts.length).map((parts) => judge.choose(parts))
    : talk;
}

export function divide(parts: Part[], judge: Judge, isOneTalk = false): Choice[] {
  const whole = judge.choose(parts);
  const divided = isOneTalk ? undefined : (byPairs(whole, judge) ?? byPresenters(whole, judge));
  const partsExample = judge
    .lessonsIn(parts)
    .some(
      (lesson) =>
        divided && divided.filter((talk) => judge.lessonsIn(talk.parts).includes(lesson)).length > 1,
    );
  const talks = divided && !partsExample ? divided : [whole];
  return whole.isTaught ? talks.flatMap((talk) => byHand(talk, judge)) : talks;
}

function isCalledOff({ parts, presenters }: Choice) {
  const filled = parts.filter((part) => textOf(part));
  return filled.some((part, index) => {
    const text = textOf(part);
    const isProminent =
      !!part.date ||
      ["presenter", "host", "title", "topic", "date"].includes(part.role ?? "") ||
      (!presenters && index < 3);
    const opensWithIt =
      (!!part.line.column || index < 3) &&
      /^\W*(?:cancell?ed|取消|中止|休講|취소|휴강)\W*(?:$|due|[:(])/i.test(text);
    return (
      opensWithIt ||
      (isProminent &&
        !part.line.text.includes("](") &&
        isCancellation(text.replace(part.line.text.slice(part.date?.start, part.date?.end ?? 0), "")))
    );
  });
}

const MARKED_TITLE: Record<string, number> = { title: 1.7, topic: 0.95 };

/** With nobody named, it takes a paper. `takesBare` says where a title needs no link, quotes or label to count as one. */
export function isTalk(choice: Choice, takesBare: "anywhere" | "headlines" | "nowhere") {
  const { parts, presenters, title, isTaught } = choice;
  if (isTaught || isCalledOff(choice)) return isTaught;
  if (presenters) return true;
  const beside = parts.find(({ date }) => date);
  if (
    beside &&
    !beside.line.column &&
    title?.part.role !== "title" &&
    isOtherEvent(
      piecesIn(beside)
        .map(({ text }) => text)
        .join(" "),
    )
  )
    return false;
  const linksPaper = ({ line, role, date }: Part) =>
    (role === "title" || role === "link" || date) &&
    inlineOf(line).links.some(({ url, text }) => url.startsWith("http") && (role === "title" || !text));
  if (!title?.marks[0]) return parts.some(linksPaper);
  const text = textOf(title.marks[0]);
  const isSetOff = !!(title.run?.first.link ?? title.run?.first.quote);
  if (isEvent(text) || (!isSetOff && isNotice(textOf(title.part)))) return false;
  const isHeadline = !!title.part.date || !!title.part.line.column || title.part.rank < RANK.text;
  const isMarked =
    (isSetOff || !!title.part.role || title.looks > 1.8) &&
    title.score >= (MARKED_TITLE[title.part.role ?? ""] ?? 1.2);
  return (
    isMarked ||
    parts.some(linksPaper) ||
    (title.score > SURE_TITLE && (takesBare === "anywhere" || (takesBare === "headlines" && isHeadline)))
  );
}
