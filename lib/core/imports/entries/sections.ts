// Finds the unit that a text repeats. Its dates are sorted into kinds by where they stand, each kind is tried with
// each way to draw a unit around it, and the reading whose talks score best over the whole log is taken.
import { isHeading, nest, RANK, type Line } from "../shapes/lines";
import { share } from "../shapes/table";
import { mask, STRUCK } from "../words/inline";
import { endsWithMeeting, headsOtherDates, isPlaceholder, SERIAL, wordCount } from "../words/phrases";
import { CLOCK, findDate, findLabelledDate, WEEKDAY, type WrittenDate } from "../words/written-date";
import { isTalk, LEADS, startsOf, worthOf, type Lead } from "./divide";
import { marksOf, type Lesson } from "./examples";
import type { Choice } from "./judge";
import { labelsOf, type Unit } from "./parts";

interface Anchor {
  index: number;
  line: Line;
  when: WrittenDate | null;
  stands: "labelled" | "first" | "inside";
  /** Its line says nothing else. */
  isAlone: boolean;
  lead: Lead;
  /** An example has shown that its unit goes on until the next. */
  runsOn?: boolean;
}

const LEADS_DATE = /\([^()\d]*\)|\b(?:on|read|held|week of|moved|rescheduled|to|now)\b/gi;
/** A sentence goes on after its date. */
const IN_SENTENCE = /^ ?(?:[a-z]{2,} [a-z]|[のにはを的]|[은는에] |부터|까지)/;
const besides = (text: string) =>
  text.replace(WEEKDAY, "").replace(CLOCK, "").trim().replace(SERIAL, "").replace(LEADS_DATE, "");

/** "2020.03.31~2020.06.02" is a term. A week's range stays within two months. */
function isPeriod(text: string, { readings: [from], end }: WrittenDate) {
  const until = findDate(text, end);
  const [to] = until && /^\s?[~～–—-]\s?$/.test(text.slice(end, until.start)) ? until.readings : [];
  return !!from?.year && !!to?.year && (to.year - from.year) * 12 + to.month - from.month > 1;
}

/** Where the reader would have taken another date or none, one that is written as the example's is. */
function dateLikeExample(line: Line, lessons: Lesson[]) {
  for (const { date } of lessons) {
    if (
      !date ||
      date.line.column ||
      date.line.rank !== line.rank ||
      findDate(date.line.text)?.start === date.when.start
    )
      continue;
    const shape = date.when.text.replace(/[^\p{L}\d]/gu, ".").replace(/\d/g, "\\d");
    const match = findDate(date.when.text)
      ? undefined
      : new RegExp(`(?<!\\d)${shape}(?!\\d)`).exec(mask(line.text));
    const when = match ? findLabelledDate(match[0]) : findDate(line.text, findDate(line.text)?.end);
    if (when) return match ? { ...when, start: match.index, end: match.index + match[0].length } : when;
  }
  return null;
}

function anchorAt(line: Line, index: number, lines: Line[], lessons: Lesson[]): Anchor | undefined {
  const labels = labelsOf(line);
  const label = labels.find(({ role }) => role === "date");
  const above = lines[index - 1];
  const isUnderLabel =
    !!above && labelsOf(above).some(({ role, end }) => role === "date" && end >= above.text.length - 2);
  const shown = dateLikeExample(line, lessons);
  const when =
    shown ??
    (label || isUnderLabel
      ? findLabelledDate(" ".repeat(label?.end ?? 0) + line.text.slice(label?.end))
      : findDate(line.text));
  const isShown = lessons.some(({ date }) => date?.line === line);
  const anchor = { index, line, when, lead: 0, isAlone: true } as const;
  if (label && (when ?? (line.text.length > label.end + 2 && isPlaceholder(line.text.slice(label.end)))))
    return { ...anchor, stands: "labelled" };
  if (!when)
    return findDate(line.text.replace(STRUCK, ""))?.start === 0 && line.text.startsWith("~~")
      ? { ...anchor, stands: "first" }
      : undefined;
  const isInContents = /^[^[\d]*\[[^[\]]*\]\(#/.test(line.text);
  const isOthers =
    labels[0] &&
    labels[0].end <= when.start &&
    !["presenter", "host", "title", "topic"].includes(labels[0].role);
  if (!isShown && (isInContents || isOthers || isPeriod(line.text, when))) return undefined;
  const before = besides(mask(line.text).slice(0, when.start));
  const after = mask(line.text).slice(when.end);
  const isFirst =
    isHeading(line) ||
    (endsWithMeeting(before) && wordCount(before) < 3 && !/next|다음/i.test(before)) ||
    (!/[\p{L}\d]/u.test(before) && !IN_SENTENCE.test(after));
  return {
    ...anchor,
    stands: isUnderLabel ? "labelled" : isFirst ? "first" : "inside",
    isAlone: wordCount(besides(before + after)) < (endsWithMeeting(before + after) ? 2 : 1),
  };
}

function kindsOfDates(lines: Line[], lessons: Lesson[]) {
  const { ends } = nest(lines);
  const kinds = new Map<string, Anchor[]>();
  const dayOf = ({ when }: Anchor) => `${when?.readings[0]?.month} ${when?.readings[0]?.day}`;
  let heading: Anchor | undefined;
  let newsUntil = 0;
  for (const [index, line] of lines.entries()) {
    if (
      isHeading(line) &&
      wordCount(line.text.replace(/\(.*/, "")) <= 3 &&
      headsOtherDates(line.text) &&
      !lessons.length
    )
      newsUntil = ends[index] ?? 0;
    const anchor = index >= newsUntil && !line.column && anchorAt(line, index, lines, lessons);
    // The lines under a dated heading often say its day again.
    if (
      !anchor ||
      (heading && !isHeading(line) && dayOf(anchor) === dayOf(heading) && index < (ends[heading.index] ?? 0))
    )
      continue;
    if (isHeading(line)) heading = anchor;
    const rank = line.rank === RANK.bold ? RANK.text : line.rank;
    const kind = anchor.stands === "labelled" ? anchor.stands : `${anchor.stands} ${rank}`;
    if (!kinds.get(kind)?.push(anchor)) kinds.set(kind, [anchor]);
  }
  // Numbered sections look like dates, but neither count past twelve nor stand among dates that are sure.
  const isSure = ({ when, stands, line }: Anchor) =>
    !when?.loose ||
    stands === "labelled" ||
    lessons.some(({ date }) => date?.line === line) ||
    (stands === "first" && when.readings.length === 1 && !when.readings[0]?.year);
  return [...kinds.values()]
    .filter((anchors) => anchors.some(isSure))
    .map((anchors) => anchors.filter((one) => one.stands !== "inside" || isSure(one)));
}

/** Whether `line` is past the end of the unit that `first` opens. */
function leaves(line: Line, first: Line, { isAlone, line: dated }: Anchor, previous?: Line) {
  const role = labelsOf(line)[0]?.role;
  if (
    line.rank > first.rank ||
    (role && role !== "other" && (line.rank < RANK.item || line.rank === first.rank))
  )
    return false;
  // A bare date may have its title in a heading right below, and copying flattens a list.
  if (line.rank < RANK.bold)
    return !(isAlone && previous === dated && first === dated) || /^\W*\d{4}\W*$/.test(line.text);
  if (first.rank < RANK.item) return false;
  return line.rank === first.rank ? !isAlone : line.afterGap || line.rank >= RANK.item;
}

/** How many units of a kind are read to judge it. */
const SAMPLE = 25;
const MOST_KINDS = 6;

export function findSections(lines: Line[], lessons: Lesson[], talksOf: (unit: Unit) => Choice[]): Unit[] {
  const outline = nest(lines);
  const unitsOf = (anchors: Anchor[]) => {
    const starts = startsOf(lines, anchors, outline);
    return anchors.map((anchor, at) => {
      const start = starts[at] ?? 0;
      const first = lines[start] ?? anchor.line;
      let end = anchor.index + 1;
      for (
        let line = lines[end];
        line && end !== starts[at + 1] && (anchor.runsOn || !leaves(line, first, anchor, lines[end - 1]));
      )
        line = lines[++end];
      const isMidway =
        !first.afterGap &&
        !isHeading(first) &&
        (lines[start - 1]?.rank ?? 0) <= first.rank &&
        (first !== anchor.line ||
          (first.rank === RANK.text && lines.slice(start, end).some(({ afterGap }) => afterGap)));
      return {
        anchor,
        isMidway,
        unit: { lines: lines.slice(start, end), date: { line: anchor.line, when: anchor.when } },
      };
    });
  };
  type Found = ReturnType<typeof unitsOf>[number];
  /** A date in passing opens a unit only if that says who presents what, or links a paper. */
  const worth = ({ anchor, unit, isMidway }: Found) => {
    const isConvincing = (talk: Choice) =>
      anchor.stands !== "inside" ||
      talk.isTaught ||
      (talk.presenters
        ? talk.title
        : anchor.line.text.endsWith(`(${anchor.when?.text})`) ||
          (anchor.line.rank >= RANK.item && isTalk(talk, "nowhere")));
    const talks = anchor.when
      ? talksOf(unit).filter((talk) => isTalk(talk, "headlines") && isConvincing(talk))
      : [];
    return talks.reduce(
      (sum, talk, index) => sum + worthOf(talk) * (index ? 0.6 : 1),
      talks.length && (isMidway ? 0.1 : 0.5),
    );
  };
  /** How many examples it tears apart. */
  const breaches = (found: Found[]) =>
    lessons.filter((lesson) => {
      const own = [lesson.date ?? [], marksOf(lesson)]
        .flat()
        .flatMap(({ line }) => (line.column ? [] : line));
      return found.some(({ unit }) => new Set(own.map((line) => unit.lines.includes(line))).size > 1);
    }).length;
  const total = (found: Found[]) => found.reduce((sum, one) => sum + worth(one), 0);

  const readings = kindsOfDates(lines, lessons)
    .toSorted((a, b) => b.length - a.length)
    .map((kind) => ({
      kind,
      isShown: lessons.some(({ date }) => kind.some(({ line }) => line === date?.line)),
    }))
    .filter(({ isShown }, index) => isShown || index < MOST_KINDS)
    .flatMap(({ kind, isShown }) => {
      const tried = LEADS.map((lead, order) => {
        const bounded = kind.map((anchor) => ({
          ...anchor,
          lead,
          stands: isShown ? "first" : anchor.stands,
        }));
        const runsOn = unitsOf(bounded).some(({ unit }) =>
          lessons.some(
            (lesson) =>
              lesson.date?.line === unit.date.line &&
              marksOf(lesson).some(({ line }) => !line.column && line.at > (unit.lines.at(-1)?.at ?? 0)),
          ),
        );
        const anchors = bounded.map((anchor) => ({ ...anchor, runsOn }));
        const found = unitsOf(anchors);
        // Both ends show whether each title was given to the unit before or after its own.
        const sample =
          found.length > SAMPLE * 2 ? [...found.slice(0, SAMPLE), ...found.slice(-SAMPLE)] : found;
        // A log starts all its units alike.
        const firsts = found.map(({ unit, anchor }) =>
          unit.lines[0] === anchor.line ? 0 : unit.lines[0]?.rank,
        );
        const isAlike =
          !lead || share(firsts, (rank) => rank && (lead === "holder" || rank === firsts.at(-1))) > 0.7;
        const score =
          (isAlike ? total(sample) : 0) - (order && (order > 2 ? 0.7 : 0.2)) - 100 * breaches(found);
        return { anchors, isShown, score: (score * found.length) / sample.length };
      });
      return tried.toSorted((a, b) => b.score - a.score).slice(0, 1);
    })
    .filter(
      ({ anchors, isShown, score }) =>
        isShown || (score > 0 && (anchors.length > 1 || anchors[0]?.stands !== "inside")),
    )
    .toSorted((a, b) => Number(b.isShown) - Number(a.isShown) || b.score - a.score);

  // A further kind of date joins if its units are worth about as much as the others, and take nothing from them.
  let chosen: Found[] = [];
  for (const { anchors, isShown } of readings) {
    const joined = unitsOf(
      [...chosen.map(({ anchor }) => anchor), ...anchors].toSorted((a, b) => a.index - b.index),
    );
    const count = (found: Found[]) => found.filter(worth).length;
    const isGain = () =>
      total(joined) - total(chosen) >
      Math.max(1, count(joined) - count(chosen)) * 0.55 * (total(chosen) / Math.max(1, count(chosen)));
    if (isShown || !chosen.length || (breaches(joined) <= breaches(chosen) && isGain())) chosen = joined;
  }
  return chosen.filter((found) => found.anchor.stands !== "inside" || worth(found)).map(({ unit }) => unit);
}
