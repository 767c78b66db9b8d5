// Finds the unit that a text repeats. Each kind of date is tried with each way to draw a unit around it, and the
// reading whose talks score best over the whole log is taken.
import { isHeading, nest, RANK, type Line } from "../shapes/lines";
import { share } from "../shapes/table";
import { sum } from "../words/pieces";
import { kindsOfDates, type Anchor } from "./anchors";
import { LEADS, startsOf, type Lead } from "./divide";
import { linesOf, type Lesson } from "./examples";
import type { Choice } from "./judge";
import { labelsOf, type Unit } from "./parts";
import { isTalk, worthOf } from "./worth";

/** `runsOn` when an example has shown that a unit goes on until the next. */
type Opening = Anchor & { lead: Lead; runsOn?: boolean };
type Section = Unit & { opening: Opening; startsMidway: boolean };

/** Whether `line` is past the end of the unit that `first` opens. */
function leaves(line: Line, first: Line, { isAlone, line: dated }: Anchor, previous?: Line) {
  const isLabelled = (labelsOf(line)[0]?.role ?? "other") !== "other";
  if (line.rank > first.rank) return false;
  if (isLabelled && (line.rank < RANK.item || line.rank === first.rank)) return false;
  // A bare date may have its title in a heading right below, and copying flattens a list.
  const mayBeTitle = isAlone && previous === dated && first === dated && !/^\W*\d{4}\W*$/.test(line.text);
  if (line.rank < RANK.bold) return !mayBeTitle;
  if (first.rank < RANK.item) return false;
  return line.rank === first.rank ? !isAlone : line.afterGap || line.rank >= RANK.item;
}

function sectionsOf(lines: Line[], openings: Opening[], outline: ReturnType<typeof nest>) {
  const starts = startsOf(lines, openings, outline);
  return openings.map((opening, at): Section => {
    const start = starts[at] ?? 0;
    const first = lines[start] ?? opening.line;
    const below = lines.slice(opening.index + 1, starts[at + 1]);
    const past = below.findIndex((line, n) => leaves(line, first, opening, below[n - 1] ?? opening.line));
    const length = past < 0 || opening.runsOn ? below.length : past;
    const own = lines.slice(start, opening.index + 1 + length);
    const isInside = !first.afterGap && !isHeading(first) && (lines[start - 1]?.rank ?? 0) <= first.rank;
    const spansGap = first.rank === RANK.text && own.some(({ afterGap }) => afterGap);
    const startsMidway = isInside && (first !== opening.line || spansGap);
    return { lines: own, date: opening, opening, startsMidway };
  });
}

/** A date in passing opens a unit only if that says who presents what, or lists a paper. */
function convinces(talk: Choice, { stands, line, when }: Anchor) {
  if (stands !== "inside" || talk.presenters) return stands !== "inside" || !!talk.title;
  return line.text.endsWith(`(${when?.text})`) || (line.rank >= RANK.item && isTalk(talk, "nowhere"));
}

/** A log starts all its units alike. */
function areAlike(sections: Section[], lead: Lead) {
  const ranks = sections.map(({ lines: [first], opening }) => (first === opening.line ? 0 : first?.rank));
  return !lead || share(ranks, (rank) => rank && (lead === "holder" || rank === ranks.at(-1))) > 0.7;
}

/** How many units at each end of a log are read to judge a kind. The ends show who has whose title. */
const SAMPLE = 25;
const MOST_KINDS = 6;
/** What a further kind's units must be worth, beside those that are already taken. */
const SHARE_TO_JOIN = 0.55;

export function findSections(lines: Line[], lessons: Lesson[], talksOf: (unit: Unit) => Choice[]): Unit[] {
  const outline = nest(lines);
  const taught = lessons.map((lesson) => linesOf(lesson).filter(({ column }) => !column));
  const tears = ({ lines }: Unit, own: Line[]) => new Set(own.map((line) => lines.includes(line))).size > 1;
  const torn = (all: Unit[]) => taught.filter((own) => all.some((unit) => tears(unit, own)));

  function worth(section: Section) {
    const counts = (talk: Choice) => isTalk(talk, "headlines") && convinces(talk, section.opening);
    const talks = section.opening.when ? talksOf(section).filter(counts) : [];
    const ofTalks = sum(talks.map((talk, index) => worthOf(talk) * (index ? 0.6 : 1)));
    return talks.length && ofTalks + (section.startsMidway ? 0.1 : 0.5);
  }

  function tryLead(kind: Anchor[], lead: Lead, isShown: boolean) {
    const openings = kind.map((one): Opening => ({ ...one, lead, stands: isShown ? "first" : one.stands }));
    let all = sectionsOf(lines, openings, outline);
    if (torn(all).length) all = sectionsOf(lines, openings.map(runningOn), outline);
    const sample = all.length > SAMPLE * 2 ? [...all.slice(0, SAMPLE), ...all.slice(-SAMPLE)] : all;
    const doubt = lead && (typeof lead === "number" ? 0.7 : 0.2);
    const score = (areAlike(all, lead) ? sum(sample.map(worth)) : 0) - doubt - 100 * torn(all).length;
    return {
      openings: all.map(({ opening }) => opening),
      isShown,
      score: score * (all.length / sample.length),
    };
  }

  const kinds = kindsOfDates(lines, lessons).toSorted((a, b) => b.length - a.length);
  const readings = kinds.flatMap((kind, index) => {
    const isShown = lessons.some(({ date }) => kind.some(({ line }) => line === date?.line));
    if (!isShown && (index >= MOST_KINDS || (kind.length < 2 && kind[0]?.stands === "inside"))) return [];
    const tried = LEADS.map((lead) => tryLead(kind, lead, isShown)).toSorted((a, b) => b.score - a.score);
    return tried.slice(0, 1).filter(({ score }) => isShown || score > 0);
  });

  let chosen: Section[] = [];
  readings.sort((a, b) => Number(b.isShown) - Number(a.isShown) || b.score - a.score);
  for (const { openings, isShown } of readings) {
    const both = [...chosen.map(({ opening }) => opening), ...openings].toSorted((a, b) => a.index - b.index);
    const joined = sectionsOf(lines, both, outline);
    const gains = () => isGain(chosen.map(worth).filter(Boolean), joined.map(worth).filter(Boolean));
    if (isShown || !chosen.length || (torn(joined).length <= torn(chosen).length && gains())) chosen = joined;
  }
  return chosen.filter((section) => section.opening.stands !== "inside" || worth(section));
}

const runningOn = (opening: Opening) => ({ ...opening, runsOn: true });

const isGain = (before: number[], after: number[]) =>
  sum(after) - sum(before) >
  (Math.max(1, after.length - before.length) * SHARE_TO_JOIN * sum(before)) / Math.max(1, before.length);
