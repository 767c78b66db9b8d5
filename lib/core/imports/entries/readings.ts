// The ways that a source can be a log: dated entries, one meeting's page, or a list with no dates.
import { isHeading, sourceOf, type Line } from "../shapes/lines";
import { share } from "../shapes/table";
import { sum } from "../words/pieces";
import type { WrittenDate } from "../words/written-date";
import type { Year } from "../words/written-year";
import { divide } from "./divide";
import { linesOf, marksOf, type Lesson } from "./examples";
import { Judge, type Choice } from "./judge";
import { partsOf, type Unit } from "./parts";
import type { TableUnits } from "./rows";
import { findSections } from "./sections";
import { isTalk, worthOf, type Bare } from "./worth";

export interface Source {
  lines: Line[];
  /** Where they are known, as those of issues are. */
  units?: Unit[];
  /** What its front matter and its name say of it, in case it is about one meeting. */
  page?: { when: WrittenDate | null; values: Line[] };
  /** It says that it lists what a group reads. */
  isAboutReading?: boolean;
}

interface Context extends Source {
  lessons: Lesson[];
  tables: Map<Line, TableUnits>;
  years: Map<Line, Year | undefined>;
}

/** `choices` has what was read in it, and `talks` those that are talks. */
export type Entry = Unit & { choices: Choice[]; talks: Choice[] };

const talksIn = (entries: Entry[]) => entries.flatMap(({ talks }) => talks);
const isNamed = ({ presenters, isTaught }: Choice) => !!presenters || isTaught;
const firstAt = ({ lines }: Unit) => lines[0]?.at ?? 0;

/** Under a date, an undated table's rows are the talks, and the text around them introduces their session. */
function withRows(unit: Unit, { tables }: Context, guess: (unit: Unit) => Choice[]): Unit[] {
  const names = (units: Unit[]) => units.slice(0, 30).flatMap(guess).some(isNamed);
  const rows = unit.lines.flatMap((line) => {
    const { units = [], isDated = true, columns = [] } = tables.get(line) ?? {};
    return !isDated && (names(units) || (unit.date && columns.some(({ role }) => role === "title")))
      ? units
      : [];
  });
  if (!rows.length || (!names(rows) && names([unit]))) return [unit];
  const { date, year } = unit;
  const around = unit.lines.filter((line) => date && !line.rows && !line.column && line !== date.line);
  const opening = date && { around, session: { intro: sourceOf(around).trim() } };
  return rows.map((row, index) => ({ ...row, date, year, list: undefined, ...(!index && opening) }));
}

/** An example may take a field from the heading above its unit, as when each member has one. Then every unit does. */
function withHeadings(units: Unit[], { lines, lessons }: Context) {
  const ranks = lessons.map(linesOf).flatMap((own) => {
    const unit = units.find((one) => one.lines.some((line) => line === own.at(-1)));
    return own.filter((line) => unit && isHeading(line) && line.at < firstAt(unit)).map(({ rank }) => rank);
  });
  const headings = lines.filter(({ rank }) => ranks.includes(rank));
  return units.map((unit) => {
    const heading = headings.findLast(({ at }) => at <= firstAt(unit));
    return heading && heading !== unit.lines[0] ? { ...unit, lines: [heading, ...unit.lines] } : unit;
  });
}

/** A row that names nobody adds a paper to the talk above. If it has the date, it gives the theme of those below. */
function joinRows(entries: Entry[]) {
  const joined: Entry[] = [];
  for (const entry of entries) {
    const above = entry.isBelow && entry.date && joined.at(-1);
    const isNamedHere = entry.choices.some(isNamed);
    if (!above || above.date !== entry.date || above.choices.some(isNamed) === isNamedHere)
      joined.push(entry);
    else if (!isNamedHere) (above.more ??= []).push(entry.lines);
    else if (above.choices[0]?.title?.part.role !== "topic") joined.push(entry);
    else joined.splice(-1, 1, { ...entry, more: [above.lines] });
  }
  return joined;
}

/** Where most talks have a presenter, a bare line with none is a notice. */
function takesBare(talks: Choice[], { lessons, isAboutReading }: Context): Bare {
  if (lessons.some(({ presenters }) => presenters?.length === 0)) return "anywhere";
  if (share(talks, ({ presenters }) => presenters) > 0.5) return "nowhere";
  const isList = talks.length > 1 || talks[0]?.parts[0]?.line.column;
  return lessons.length || (isList && isAboutReading) ? "anywhere" : isList ? "headlines" : "nowhere";
}

function entriesOf(bare: Unit[], context: Context): Entry[] {
  const judge = new Judge(context.lessons);
  const units = withHeadings(bare, context).map((unit) => ({ unit, parts: partsOf(unit) }));
  const read = () =>
    units.map(({ unit, parts }) => ({ ...unit, talks: [], choices: divide(parts, judge, unit.isOneTalk) }));
  const possible = (entries: Entry[]) =>
    entries.flatMap(({ choices }) => choices.filter((one) => isTalk(one, "anywhere")));
  judge.study(possible(read()));
  // What the examples have taught may divide the units otherwise.
  if (judge.lessons.length) judge.study(possible(read()));
  const entries = joinRows(read());
  const bareTitles = takesBare(possible(entries), context);
  const counts = ({ date }: Unit, one: Choice) =>
    date ? date.when && isTalk(one, bareTitles) : one.isTaught || (one.title && isTalk(one, "nowhere"));
  return entries.map((entry) => ({ ...entry, talks: entry.choices.filter((one) => counts(entry, one)) }));
}

/** A date or two in prose, with nobody presenting, is not a log. Nor is one name on a page with no date. */
function isLog(entries: Entry[], { lines }: Context) {
  const talks = talksIn(entries);
  const date = entries.find((entry) => entry.talks.length && entry.date)?.date;
  const isTable = talks.some(({ parts }) => parts.every(({ line }) => line.column));
  const isList = isTable || talks.length > 1;
  if (talks.some(({ isTaught }) => isTaught)) return true;
  if (!date) return isList && talks.some(({ presenters }) => presenters && (isTable || presenters.part.role));
  const isProminent = date.line
    ? lines.slice(0, 2).includes(date.line)
    : talks[0]?.title?.part.role === "title";
  return isList || isProminent || talks.some(isNamed);
}

function datedUnits(context: Context, guess: (unit: Unit) => Choice[]) {
  const { lines, lessons, tables, years } = context;
  const found = findSections(lines, lessons, (unit) => withRows(unit, context, guess).flatMap(guess));
  const sections = found.map((unit) => ({ ...unit, year: unit.date?.line && years.get(unit.date.line) }));
  // Inside a talk, a table with no presenters lists its papers, and the dates are theirs.
  const isPresented = (unit: Unit) =>
    guess(unit).some(({ presenters }) => presenters?.part.role === "presenter");
  const holders = sections.filter((unit) => unit.lines.some((line) => tables.has(line)) && isPresented(unit));
  const inTalks = new Set(holders.flatMap((unit) => unit.lines));
  const logs = new Map(
    [...tables].filter(
      ([line, { units, isDated }]) => isDated && (!inTalks.has(line) || units.some(isPresented)),
    ),
  );
  // Above a table of dated talks, a date is a term's.
  const own = sections.filter((unit) => !unit.lines.some((line) => logs.has(line) && !inTalks.has(line)));
  return [
    ...[...logs.values()].flatMap(({ units }) => units),
    ...own.flatMap((unit) => withRows(unit, context, guess)),
  ];
}

/** With more entries than this, a page is a log whatever its own date. */
const SURELY_LOG = 10;

export function bestReading(context: Context) {
  const { lines, page, lessons } = context;
  const judge = new Judge(lessons);
  const guess = (unit: Unit) => divide(partsOf(unit), judge);
  const logOf = (units: Unit[]) => [entriesOf(units, context)].filter((read) => isLog(read, context)).flat();
  const worth = (entries: Entry[]) => sum(talksIn(entries).map(worthOf));

  const dated = context.units ?? datedUnits(context, guess);
  let best = logOf(dated);
  const [only, second] = dated;
  const date = (second ? undefined : only?.date) ?? (page?.when ? { when: page.when } : undefined);
  if (date && page && talksIn(best).length <= SURELY_LOG && !best[0]?.list) {
    const meeting = logOf(withRows({ lines: [...page.values, ...lines], date }, context, guess));
    if (worth(meeting) > worth(best) * (best.length > 1 ? 2 : 1)) best = meeting;
  }
  if (!best.length && !context.units) best = logOf(withRows({ lines }, context, guess));

  // An example outside every unit is an entry by itself.
  const held = new Set(best.flatMap((entry) => entry.lines));
  const strays = new Set(lessons.flatMap(marksOf).flatMap(({ line }) => (held.has(line) ? [] : line)));
  const added = [...strays].flatMap((line) => entriesOf([{ lines: [line] }], context));
  return [...best, ...added].toSorted((a, b) => firstAt(a) - firstAt(b));
}
