// Lines in, a draft's entries out.
import { excerpt } from "../../text";
import { resolveDates, type Dated } from "../calendar";
import { COLUMN_ROLES, type Reading } from "../draft";
import { IMPORT_LIMITS, tooLarge } from "../limits";
import { withInvertedNames } from "../presenters";
import { sourceOf, type Line } from "../shapes/lines";
import { share, tableOf, textOfRow, type Table } from "../shapes/table";
import { yearsByLine } from "../shapes/years";
import { plain } from "../words/inline";
import type { Year } from "../words/written-year";
import { lessonsOf } from "./examples";
import { bestReading, type Entry, type Source } from "./readings";
import { unitsOfTable, type TableUnits } from "./rows";
import { shownLine, talkOf } from "./talk";

const lineOf = ({ lines: [first], date }: Entry) =>
  (first?.column ? first : (date?.line ?? first))?.number ?? 1;

/** Empty while the year is asked for, and missing where there is no date. */
function datesOf(reading: Reading, entries: Entry[], fallback?: Year) {
  const lists = new Map<unknown, (Dated & { entry: Entry })[]>();
  for (const entry of entries) {
    const dated = entry.date?.when && { entry, when: entry.date.when, year: entry.year, line: lineOf(entry) };
    if (dated && !lists.get(entry.list)?.push(dated)) lists.set(entry.list, [dated]);
  }
  const resolved = [...lists.values()].flatMap((list) => {
    const texts = list.slice(0, 50).map(({ entry }) => sourceOf(entry.lines.slice(0, 5)));
    const isEastAsian = share(texts, (text) => /[\u3040-\ud7ff]/.test(text)) > 0.5;
    const dates =
      list.some(({ entry }) => entry.talks.length) && resolveDates(reading, list, fallback, isEastAsian);
    return dates ? list.map((dated) => [dated.entry, dates.get(dated)] as const) : [];
  });
  return new Map(resolved);
}

function addEntries(reading: Reading, entries: Entry[], year?: Year) {
  const { file, draft } = reading;
  const dates = datesOf(reading, entries, year);
  const read = entries.map((entry) => ({ entry, talks: entry.talks.map((talk) => talkOf(talk, entry)) }));
  const named = withInvertedNames(read.flatMap(({ talks }) => talks));
  for (const { entry, talks } of read) {
    const { session, lines, list, choices } = entry;
    const place = { file, line: lineOf(entry) };
    const text = (own: Line[]) => excerpt(plain(textOfRow(own.map((line) => line.text))), 120);
    if (list && dates.size && !entry.date && (talks.length || choices.some(({ presenters }) => presenters))) {
      const values = { text: text(lines.filter(({ column }) => column?.role === "date")) };
      draft.warnings.push({
        ...place,
        key: talks.length ? "imports.noDate" : "imports.noDateOrPaper",
        values,
      });
    }
    if (!talks.length) draft.skipped.push({ ...place, text: text(lines.slice(0, list ? 10 : 1)) });
    const date = dates.get(entry);
    const kind = date === undefined ? "paper" : "talk";
    for (const talk of talks)
      draft.notes.push({ ...place, kind, date: date || null, session, ...named(talk) });
  }
  const limit = IMPORT_LIMITS.notes;
  if (draft.notes.length > limit) throw tooLarge("imports.tooManyNotes", { limit });
}

/** What each column was taken for, so that a person can say otherwise. */
function layoutOf({ columns, rows, dateAt }: TableUnits, entries: Entry[]) {
  const talks = entries.slice(0, 200).flatMap((entry) => entry.talks);
  return columns.map((column, index) => {
    const gives = (field: "presenters" | "title") =>
      talks.some((talk) => talk[field]?.part.line.column === column);
    const taken = index === dateAt ? "date" : gives("title") ? "title" : gives("presenters") && "presenter";
    const role = COLUMN_ROLES.find((one) => one === (taken || column.role?.replace("date", ""))) ?? "other";
    const example = excerpt(plain(rows.find((row) => row[index]?.text)?.[index]?.text ?? ""), 60);
    return { key: column.key, header: column.header, role, example };
  });
}

const MOST_UNREAD = 2000;

/**
 * Adds the source's entries to the draft. Gives back its lines that are in none, or nothing if it is no log.
 * `year` is for dates that have none, and `headers` are those of its one table, where they are known.
 */
export function readEntries(reading: Reading, source: Source & { year?: Year; headers?: string[] }) {
  const { file, draft } = reading;
  const { lines, page } = source;
  const grids = new Map<Line, Table>();
  let last: Table | undefined;
  for (const line of lines)
    if (line.rows) grids.set(line, (last = tableOf(reading, line, last, source.headers)));
  const cells = lines.flatMap((line) => grids.get(line)?.rows.flat() ?? line).filter(({ text }) => text);
  const lessons = lessonsOf(reading, [...(page?.values ?? []), ...cells]);
  const years = yearsByLine(lines);
  const tables = new Map<Line, TableUnits>();
  for (const [index, line] of lines.entries()) {
    const grid = grids.get(line);
    if (grid) tables.set(line, unitsOfTable(grid, lessons, years.get(line), lines[index - 1]?.text));
  }
  const entries = bestReading({ ...source, lessons, tables, years });
  addEntries(reading, entries, source.year);

  const withTalks = entries.filter(({ talks }) => talks.length);
  const held = new Set(
    withTalks.flatMap(({ lines, more = [], date }) => [date?.line, ...lines, ...more.flat()]),
  );
  const unread = cells.filter((line) => !held.has(line)).slice(0, MOST_UNREAD);
  if (unread.length) draft.unread.push({ file, lines: unread.map((line) => shownLine(line)) });
  const used = new Map(
    [...tables].filter(([line, { rows }]) => !line.source || rows.flat().some((cell) => held.has(cell))),
  );
  for (const [line, table] of used)
    draft.tables.push({ file, line: line.number, columns: layoutOf(table, entries) });
  if (!held.size) return undefined;

  // A holiday is only listed as left out, but the minutes of a meeting with no talk are among the rest.
  for (const { lines, around = [] } of entries)
    for (const line of [...(lines.length > 2 ? [] : lines), ...around]) held.add(line);
  return lines.flatMap((line): Line[] => {
    const outside = used.get(line)?.outside.map((text) => ({ ...line, text, source: text, afterGap: true }));
    return outside ?? (held.has(line) ? [] : [line]);
  });
}
