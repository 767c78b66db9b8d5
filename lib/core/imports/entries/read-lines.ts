// Lines in, entries out: finds the units, lets the judge study them all, and dates their talks.
import { excerpt } from "../../text";
import { resolveDates } from "../calendar";
import { COLUMN_ROLES, type Reading } from "../draft";
import { IMPORT_LIMITS, tooLarge } from "../limits";
import { withInvertedNames } from "../presenters";
import { isHeading, sourceOf, type Line } from "../shapes/lines";
import { share, tableOf, textOfRow, type Table } from "../shapes/table";
import { yearsByLine } from "../shapes/years";
import { plain } from "../words/inline";
import type { WrittenDate } from "../words/written-date";
import type { Year } from "../words/written-year";
import { divide, isTalk, worthOf } from "./divide";
import { lastLineOf, lessonsOf, marksOf, type Lesson } from "./examples";
import { Judge, type Choice } from "./judge";
import { partsOf, type Unit } from "./parts";
import { unitsOfTable } from "./rows";
import { findSections } from "./sections";
import { shownLine, talkOf } from "./talk";

export interface Source {
  lines: Line[];
  /** For dates that have none, and no heading that gives one. */
  year?: Year;
  /** Those of its one table, where they are known. */
  headers?: string[];
  /** Where they are known, as those of issues are. */
  units?: Unit[];
  /** What its front matter and its name say of it, in case it is about one meeting. */
  page?: { when: WrittenDate | null; values: Line[] };
  /** It says that it lists what a group reads. */
  isAboutReading?: boolean;
}

type Entry = Unit & { talks: Choice[] };

/** The ways that a source can be a log. Dated entries are the surest, and a list with no dates the least. */
function* readingsOf(
  { lines, page }: Source,
  tables: Map<Line, ReturnType<typeof unitsOfTable>>,
  judge: Judge,
  years: Map<Line, Year | undefined>,
) {
  const talksOf = (unit: Unit) => divide(partsOf(unit), judge);
  const isLabelled = ({ presenters }: Choice) => presenters?.part.role === "presenter";
  const names = (units: Unit[]) =>
    units
      .slice(0, 30)
      .some((unit) => talksOf(unit).some(({ presenters, isTaught }) => presenters ?? isTaught));
  const undatedRows = (own: Line[]) =>
    own.flatMap((line) => (tables.get(line)?.isDated ? [] : (tables.get(line)?.units ?? [])));
  /** Under a date, a table's rows are the talks, and the text around them introduces their session. */
  const withRows = (unit: Unit): Unit[] => {
    const hasPapers = (row: Unit) => row.lines.some(({ column }) => column?.role === "title");
    const rows = unit.lines.flatMap((line) =>
      names(undatedRows([line])) || (unit.date && undatedRows([line]).some(hasPapers))
        ? undatedRows([line])
        : [],
    );
    if (!rows.length || (!names(rows) && talksOf(unit).some(({ presenters }) => presenters))) return [unit];
    const around = unit.lines.filter((line) => !line.rows && !line.column && line !== unit.date?.line);
    return rows.map((row, index) => ({
      ...row,
      date: unit.date,
      year: unit.year,
      list: undefined,
      ...(!index && unit.date && { session: { intro: sourceOf(around).trim() }, around }),
    }));
  };

  const sections = findSections(lines, judge.lessons, (unit) => withRows(unit).flatMap(talksOf)).map(
    (unit) => ({ ...unit, year: unit.date?.line && years.get(unit.date.line) }),
  );
  // Inside a talk, a table with no presenters lists its papers, and the dates are theirs. Above one that has, a date is a term's.
  const isListed = (line: Line) => tables.get(line)?.isDated;
  const inTalks = new Set(
    sections
      .filter((unit) => unit.lines.some(isListed) && talksOf(unit).some(isLabelled))
      .flatMap((unit) => unit.lines),
  );
  const rows = [...tables].flatMap(([line, { units, isDated }]) =>
    isDated && (!inTalks.has(line) || units.some((unit) => talksOf(unit).some(isLabelled))) ? units : [],
  );
  const own = sections.filter((unit) => !unit.lines.some((line) => isListed(line) && !inTalks.has(line)));
  yield [...rows, ...own.flatMap(withRows)];
  const when = page?.when ?? (sections.length === 1 ? sections[0]?.date?.when : null);
  if (when)
    yield withRows({
      lines: [...(page?.values ?? []), ...lines],
      date: page?.when ? { when } : sections[0]?.date,
    });
  yield withRows({ lines });
}

/** An example may take a field from the heading above its unit, as when each member has one. Then every unit does. */
function withHeadings(units: Unit[], lines: Line[], lessons: Lesson[]) {
  const ranks = lessons.flatMap((lesson) => {
    const last = lastLineOf(lesson);
    const unit = units.find((one) => one.lines.some((line) => line === last));
    return marksOf(lesson).flatMap(({ line }) =>
      unit && isHeading(line) && line.at < (unit.lines[0]?.at ?? 0) ? line.rank : [],
    );
  });
  const headings = lines.filter(({ rank }) => ranks.includes(rank));
  return units.map((unit) => ({
    ...unit,
    lines: [
      ...headings
        .filter(({ at }) => at < (unit.lines[0]?.at ?? 0) && !ranks.includes(unit.lines[0]?.rank ?? 0))
        .slice(-1),
      ...unit.lines,
    ],
  }));
}

/** A row with no presenter and no date of its own adds a paper to the talk above. With a date, it gives the theme of those below. */
function joinRows(entries: Entry[]) {
  const isPresented = ({ talks }: Entry) => talks.some(({ presenters, isTaught }) => presenters ?? isTaught);
  const joined: Entry[] = [];
  for (const entry of entries) {
    const above =
      entry.isBelow && entry.date && entry.date === joined.at(-1)?.date ? joined.at(-1) : undefined;
    if (above && isPresented(above) && !isPresented(entry)) (above.more ??= []).push(entry.lines);
    else if (
      above &&
      !above.isBelow &&
      isPresented(entry) &&
      above.talks[0]?.title?.part.role === "topic" &&
      !isPresented(above)
    )
      joined.splice(-1, 1, { ...entry, more: [above.lines] });
    else joined.push(entry);
  }
  return joined;
}

function entriesOf(units: Unit[], judge: Judge, isAboutReading = false): Entry[] {
  const parts = units.map(partsOf);
  const read = () =>
    units.map((unit, index) => ({ ...unit, talks: divide(parts[index] ?? [], judge, unit.isOneTalk) }));
  // What the examples teach may divide the units otherwise, and then they are studied again.
  for (let round = judge.lessons.length ? 0 : 1; round < 2; round++)
    judge.study(read().flatMap(({ talks }) => talks.filter((talk) => isTalk(talk, "anywhere"))));
  const entries = joinRows(read());
  const all = entries.flatMap(({ talks }) => talks.filter((talk) => isTalk(talk, "anywhere")));
  const isUnnamed =
    share(all, ({ presenters }) => presenters) <= 0.5 ||
    judge.lessons.some(({ presenters }) => presenters?.length === 0);
  const isList = all.length > 1 || all.some(({ parts: [first] }) => first?.line.column);
  const takesBare =
    isUnnamed && judge.lessons.length
      ? "anywhere"
      : !isUnnamed || !isList
        ? "nowhere"
        : isAboutReading
          ? "anywhere"
          : "headlines";
  const counts = ({ date }: Unit, talk: Choice) =>
    date ? !!date.when && isTalk(talk, takesBare) : talk.isTaught || (talk.title && isTalk(talk, "nowhere"));
  return entries.map((entry) => ({
    ...entry,
    talks: entry.talks.filter((talk) => counts(entry, talk)),
    wasNamed: entry.talks.some(({ presenters }) => presenters),
  }));
}

/** A date or two in prose, with nobody presenting, is not a log. Nor is one name on a page with no date. */
function isLog(entries: Entry[], { lines }: Source) {
  const talks = entries.flatMap((entry) => entry.talks);
  const [first] = entries.filter((entry) => entry.talks.length);
  if (!first || talks.some(({ isTaught }) => isTaught)) return !!first;
  const isTable = talks.some(({ parts }) => parts.every(({ line }) => line.column));
  if (!entries.some(({ date }) => date))
    return (
      (isTable || talks.length > 1) &&
      talks.some(({ presenters }) => presenters && (isTable || presenters.part.role))
    );
  return (
    isTable ||
    talks.length > 1 ||
    (!first.date?.line && talks[0]?.title?.part.role === "title") ||
    talks.some(({ presenters }) => presenters) ||
    lines.slice(0, 2).some((line) => line === first.date?.line)
  );
}

function addEntries(reading: Reading, entries: (Entry & { wasNamed?: boolean })[], year?: Year) {
  const { file, draft } = reading;
  const placed = entries.map((entry) => ({
    ...entry,
    line: (entry.lines[0]?.column ? entry.lines[0] : (entry.date?.line ?? entry.lines[0]))?.number ?? 1,
    talks: entry.talks.map((talk) => talkOf(talk, entry)),
  }));
  const named = withInvertedNames(placed.flatMap(({ talks }) => talks));
  const dates = new Map<unknown, string | undefined>();
  for (const list of new Set(placed.flatMap((entry) => (entry.talks.length ? [entry.list] : [])))) {
    const dated = placed.flatMap((entry) =>
      entry.list === list && entry.date?.when ? { ...entry, entry, when: entry.date.when } : [],
    );
    const isEastAsian =
      share(dated.slice(0, 50), ({ lines }) => /[\u3040-\ud7ff]/.test(sourceOf(lines.slice(0, 5)))) > 0.5;
    const resolved = resolveDates(reading, dated, year, isEastAsian);
    for (const one of dated) dates.set(one.entry, resolved.get(one));
  }
  for (const entry of placed) {
    const { line, session, talks, lines, list } = entry;
    const date = dates.get(entry);
    const text = excerpt(plain(textOfRow(lines.slice(0, list ? 10 : 1).map((one) => one.text))), 120);
    if (list && dates.size && !entry.date && (talks.length || entry.wasNamed))
      draft.warnings.push({
        file,
        line,
        key: talks.length ? "imports.noDate" : "imports.noDateOrPaper",
        values: { text: excerpt(plain(lines.find(({ column }) => column?.role === "date")?.text ?? ""), 40) },
      });
    if (!talks.length) draft.skipped.push({ file, line, text });
    for (const talk of talks)
      draft.notes.push({
        kind: date === undefined ? "paper" : "talk",
        date: date || null,
        file,
        line,
        session,
        ...named(talk),
      });
  }
  if (draft.notes.length > IMPORT_LIMITS.notes)
    throw tooLarge("imports.tooManyNotes", { limit: IMPORT_LIMITS.notes });
}

/** What each column was taken for, so that a person can say otherwise. */
function layoutOf({ columns, rows }: Table, dateAt: number, talks: Choice[]) {
  const roleOf = (index: number) => {
    const gives = (field: "presenters" | "title") =>
      talks.some((talk) => talk[field]?.part.line.column === columns[index]);
    if (index === dateAt || gives("title") || gives("presenters"))
      return index === dateAt ? "date" : gives("title") ? "title" : "presenter";
    return COLUMN_ROLES.find((role) => role === columns[index]?.role && role !== "date") ?? "other";
  };
  return columns.map(({ key, header }, index) => ({
    key,
    header,
    role: roleOf(index),
    example: excerpt(plain(rows.find((row) => row[index]?.text)?.[index]?.text ?? ""), 60),
  }));
}

const MOST_UNREAD = 2000;

/** Adds the source's entries to the draft. Gives back its lines that are in none, or nothing if it is no log. */
export function readEntries(reading: Reading, source: Source) {
  const { file, draft } = reading;
  const { lines, page } = source;
  const grids = new Map<Line, Table>();
  for (const line of lines.filter(({ rows }) => rows))
    grids.set(
      line,
      tableOf(
        reading,
        line,
        [...grids.values()].at(-1)?.columns.map(({ header }) => header),
        source.headers,
      ),
    );
  const all = [
    ...(page?.values ?? []),
    ...lines.flatMap((line) => grids.get(line)?.rows.flat() ?? line),
  ].filter(({ text }) => text);
  const lessons = lessonsOf(reading, all);
  const years = yearsByLine(lines);
  const tables = new Map(
    lines.flatMap((line, index) =>
      line.rows
        ? [[line, unitsOfTable(grids.get(line) as Table, lessons, years.get(line), lines[index - 1]?.text)]]
        : [],
    ),
  );

  let entries: Entry[] = [];
  const worth = (some: Entry[]) =>
    some.flatMap(({ talks }) => talks).reduce((sum, talk) => sum + worthOf(talk), 0);
  for (const units of source.units ? [source.units] : readingsOf(source, tables, new Judge(lessons), years)) {
    if (entries.length && !units.some(({ date }) => date)) break;
    const read = entriesOf(withHeadings(units, lines, lessons), new Judge(lessons), source.isAboutReading);
    const isOwnDate = entries[0]?.date?.when && read.length === 1 && !read[0]?.date?.line;
    if (isLog(read, source) && worth(read) > worth(entries) * (entries.length > 1 ? 2 : 1))
      entries = isOwnDate ? read.map((entry) => ({ ...entry, date: entries[0]?.date })) : read;
    if (entries.filter(({ talks }) => talks.length).length > 10 || entries[0]?.list) break;
  }
  // An example outside every unit is an entry by itself.
  const inUnits = new Set(entries.flatMap((entry) => entry.lines));
  const strays = [...new Set(lessons.flatMap(marksOf).map(({ line }) => line))].filter(
    (line) => !inUnits.has(line),
  );
  entries = [
    ...entries,
    ...entriesOf(
      strays.map((line) => ({ lines: [line] })),
      new Judge(lessons),
    ),
  ].toSorted((a, b) => (a.lines[0]?.at ?? 0) - (b.lines[0]?.at ?? 0));
  addEntries(reading, entries, source.year);

  const held = new Set(
    entries.flatMap((entry) =>
      entry.talks.length ? [...entry.lines, ...(entry.more?.flat() ?? []), entry.date?.line] : [],
    ),
  );
  const unread = all.filter((line) => !held.has(line) && line.at >= 0).slice(0, MOST_UNREAD);
  if (unread.length) draft.unread.push({ file, lines: unread.map((line) => shownLine(line)) });
  const talks = entries.slice(0, 200).flatMap((entry) => entry.talks);
  const isUsed = (table?: Table) => table?.rows.some((row) => row.some((cell) => held.has(cell)));
  for (const [line, table] of grids) {
    if (isUsed(table) || !line.source)
      draft.tables.push({
        file,
        line: line.number,
        columns: layoutOf(table, tables.get(line)?.dateAt ?? -1, talks),
      });
  }
  if (!held.size) return undefined;
  // A holiday is only listed as left out, but the minutes of a meeting with no talk are among the rest.
  const gone = new Set([
    ...held,
    ...entries.flatMap((entry) => [...(entry.lines.length <= 2 ? entry.lines : []), ...(entry.around ?? [])]),
  ]);
  return lines.flatMap((line): Line[] => {
    if (!isUsed(grids.get(line))) return gone.has(line) ? [] : [line];
    const dividers =
      tables.get(line)?.dividers.map((row) => textOfRow([...new Set(row.map(({ text }) => text))])) ?? [];
    return [...(grids.get(line)?.captions ?? []), ...dividers].map((text) => ({
      ...line,
      text,
      source: text,
      afterGap: true,
    }));
  });
}
