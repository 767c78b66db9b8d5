// The dates of a text, sorted into kinds by where they stand. Any kind may be the one that opens its units.
import { isHeading, nest, RANK, type Line } from "../shapes/lines";
import { mask, STRUCK } from "../words/inline";
import { endsWithMeeting, headsOtherDates, isPlaceholder, SERIAL, wordCount } from "../words/phrases";
import { CLOCK, findDate, findLabelledDate, WEEKDAY, type WrittenDate } from "../words/written-date";
import type { Lesson } from "./examples";
import { labelsOf } from "./parts";

export interface Anchor {
  index: number;
  line: Line;
  /** Null when it is struck out or still open. */
  when: WrittenDate | null;
  stands: "labelled" | "first" | "inside";
  /** Its line says nothing else. */
  isAlone: boolean;
}

const LEADS_DATE = /\([^()\d]*\)|\b(?:on|read|held|week of|moved|rescheduled|to|now)\b/gi;
/** A sentence goes on after its date. */
const IN_SENTENCE = /^ ?(?:[a-z]{2,} [a-z]|[のにはを的]|[은는에] |부터|까지)/;
const LINKS_HEADING = /^[^[\d]*\[[^[\]]*\]\(#/;
const besides = (text: string) =>
  text.replace(WEEKDAY, "").replace(CLOCK, "").trim().replace(SERIAL, "").replace(LEADS_DATE, "");

/** "2020.03.31~2020.06.02" is a term. A week's range stays within two months. */
function isPeriod(text: string, { readings: [from], end }: WrittenDate) {
  const until = findDate(text, end);
  const [to] = until && /^\s?[~～–—-]\s?$/.test(text.slice(end, until.start)) ? until.readings : [];
  return !!from?.year && !!to?.year && (to.year - from.year) * 12 + to.month - from.month > 1;
}

/** An example may show that the date is a line's second, or only digits such as 0304. */
function dateAsShown({ text, rank }: Line, { date }: Lesson) {
  if (date?.line.rank !== rank || date.line.column) return [];
  if (findDate(date.line.text)?.start === date.when.start) return [];
  if (findDate(date.when.text)) return findDate(text, findDate(text)?.end) ?? [];
  const digits = new RegExp(`\\b\\d{${date.when.text.length}}\\b`).exec(mask(text));
  const when = digits && findLabelledDate(digits[0]);
  return when ? { ...when, start: digits.index, end: digits.index + when.end } : [];
}

function anchorAt(line: Line, above: Line | undefined, lessons: Lesson[]): Omit<Anchor, "index"> | null {
  const { text } = line;
  const labels = labelsOf(line);
  const valueAt = labels.find(({ role }) => role === "date")?.end ?? 0;
  const isBelowLabel = above && labelsOf(above)[0]?.role === "date" && !/\d/.test(above.text);
  const isLabelled = valueAt > 0 || isBelowLabel;
  const [shown] = lessons.flatMap((lesson) => dateAsShown(line, lesson));
  const value = text.slice(valueAt);
  const when = shown ?? (isLabelled ? findLabelledDate(" ".repeat(valueAt) + value) : findDate(text));
  const isOpen = valueAt > 0 && value.length > 2 && isPlaceholder(value);
  if (isOpen || (isLabelled && when)) return { line, when, stands: "labelled", isAlone: true };
  const isStruck = text.startsWith("~~") && findDate(text.replace(STRUCK, ""))?.start === 0;
  if (!when) return isStruck ? { line, when, stands: "first", isAlone: true } : null;

  const label = labels.find(({ end }) => end <= when.start)?.role ?? "title";
  const isOfTalk = ["presenter", "host", "title", "topic"].includes(label) && !LINKS_HEADING.test(text);
  if ((!isOfTalk || isPeriod(text, when)) && !lessons.some(({ date }) => date?.line === line)) return null;
  const before = besides(mask(text).slice(0, when.start));
  const after = mask(text).slice(when.end);
  const namesMeeting = endsWithMeeting(before) && wordCount(before) < 3 && !/next|다음/i.test(before);
  const isFirst = isHeading(line) || namesMeeting || (!wordCount(before) && !IN_SENTENCE.test(after));
  const isAlone = wordCount(besides(before + after)) < (endsWithMeeting(before + after) ? 2 : 1);
  return { line, when, stands: isFirst ? "first" : "inside", isAlone };
}

const dayOf = ({ when }: Pick<Anchor, "when">) => `${when?.readings[0]?.month} ${when?.readings[0]?.day}`;
const headsNews = (line: Line) =>
  isHeading(line) && wordCount(line.text.replace(/\(.*/, "")) <= 3 && headsOtherDates(line.text);

export function kindsOfDates(lines: Line[], lessons: Lesson[]) {
  const { ends } = nest(lines);
  const kinds = new Map<string, Anchor[]>();
  let heading = { day: "", until: 0 };
  let newsUntil = 0;
  for (const [index, line] of lines.entries()) {
    if (headsNews(line) && !lessons.length) newsUntil = ends[index] ?? 0;
    const anchor = index < newsUntil ? null : anchorAt(line, lines[index - 1], lessons);
    // The lines under a dated heading often say its day again.
    if (!anchor || (index < heading.until && !isHeading(line) && dayOf(anchor) === heading.day)) continue;
    if (isHeading(line)) heading = { day: dayOf(anchor), until: ends[index] ?? 0 };
    const rank = anchor.stands === "labelled" || line.rank === RANK.bold ? RANK.text : line.rank;
    const kind = `${anchor.stands} ${rank}`;
    if (!kinds.get(kind)?.push({ ...anchor, index })) kinds.set(kind, [{ ...anchor, index }]);
  }
  // Numbered sections look like dates, but do not count past twelve.
  const isSure = ({ when, stands, line }: Anchor) =>
    !when?.loose ||
    stands === "labelled" ||
    lessons.some(({ date }) => date?.line === line) ||
    (stands === "first" && when.readings.length === 1 && !when.readings[0]?.year);
  const dated = [...kinds.values()].filter((anchors) => anchors.some(isSure));
  return dated.map((anchors) => anchors.filter((anchor) => anchor.stands !== "inside" || isSure(anchor)));
}
