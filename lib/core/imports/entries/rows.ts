// The rows of a table as units. Each may lean on the one above.
import type { Line } from "../shapes/lines";
import { isDateCell, share, textOfRow, type Table } from "../shapes/table";
import { hasLink, mask, plain } from "../words/inline";
import { isPlaceholder, wordCount } from "../words/phrases";
import { findDate, findLabelledDate } from "../words/written-date";
import { yearIn, type Year } from "../words/written-year";
import type { Lesson } from "./examples";
import type { Unit } from "./parts";

const SAMPLE = 60;

/** 3.1 and 3.2 may number sections, but 3.24 and 3.31 come a week apart. */
function shareOfWeeklyDates(cells: string[]) {
  const days = [...new Set(cells)].map((cell) =>
    findDate(cell)?.text === plain(cell) ? findDate(cell)?.readings[0] : undefined,
  );
  const weekdays = days.flatMap((day) => (day ? new Date(2001, day.month - 1, day.day).getDay() : []));
  const most = Math.max(0, ...weekdays.map((day) => weekdays.filter((other) => other === day).length));
  return most > 2 ? most / days.length : 0;
}

/** The column that an example shows, or else the first that best looks like the meetings' dates. -1 if none does. */
function dateColumn({ columns, rows }: Table, lessons: Lesson[]) {
  const scores = columns.map(({ role, name }, index) => {
    const cells = rows
      .flatMap((row) => row[index]?.text || [])
      .slice(0, SAMPLE)
      .filter((text) => !isPlaceholder(text));
    const dated = share(cells, findLabelledDate);
    if (lessons.some(({ date }) => date?.line.column?.name === name)) return 3;
    // One date is enough where the rest is still to be fixed.
    if (role === "date")
      return (
        (dated || share(cells, (cell) => /^\D*\d\d?\D{0,2}$/.test(cell)) / 10) && 1 + Math.min(0.3, dated)
      );
    if (role === "other" || role === "link" || role === "year") return 0;
    return Math.max(
      share(cells, isDateCell),
      shareOfWeeklyDates(cells),
      0.6 * share(cells, (cell) => findDate(cell)?.loose === false),
    );
  });
  const best = Math.max(...scores);
  return best >= 0.5 ? scores.indexOf(best) : -1;
}

const filledIn = (row: Line[]) => [
  ...new Set(row.map(({ text }) => text).filter((text) => mask(text).trim() || hasLink(text))),
];

/** In a table with no year or month in its dates, a column before them or the heading above may have it. */
function dateIn({ text }: Line, month: string) {
  const day = /^\D{0,10}\d\d?\D{0,2}$/.test(text) && findDate(`${month} ${text.replace(/^\D*/, "")}`);
  return findLabelledDate(text) ?? (day ? { ...day, start: 0, end: text.length } : null);
}

/** An empty date repeats the one above, as a merged cell does. But the last rows may be still to be scheduled. */
function lastDatedRow({ columns, rows }: Table, dateAt: number) {
  const isEmpty = rows.map((row) => !row[dateAt]?.text.trim());
  const last = isEmpty.lastIndexOf(false);
  const isWaiting = last >= 1 && !isEmpty.slice(0, last).includes(true) && rows.length - last > 2;
  const leads = columns
    .slice(dateAt + 1)
    .some(({ role }) => ["presenter", "host", "title", "topic", null].includes(role));
  return leads ? (isWaiting ? last : rows.length) : 0;
}

const isBand = (row: Line[]) => filledIn(row).length === 1 && isDateCell(filledIn(row).join());

/** `outside` has the rows that only head others, as a term's name does. */
export function unitsOfTable(table: Table, lessons: Lesson[], firstYear?: Year, heading = "") {
  const { columns, rows, captions } = table;
  const dateAt = dateColumn(
    { ...table, rows: columns.length < 3 ? rows : rows.filter((row) => !isBand(row)) },
    lessons,
  );
  const lastDated = lastDatedRow(table, dateAt);
  const units: Unit[] = [];
  const outside = [...captions];
  let year = captions.map(yearIn).find(Boolean) ?? firstYear;
  let month = heading.replace(/\d{4}[年년]?/, "").trim();
  let date: Unit["date"];
  for (const [index, row] of rows.entries()) {
    const before = row.slice(0, Math.max(0, dateAt));
    const yearCell = before.find(({ column, text }) =>
      column?.role === "year" ? text : /^20\d\d$/.test(text),
    );
    const monthCell = before.find(({ column }) => column?.role === "month");
    month = plain(monthCell?.text ?? "").replace(/^\d\d?$/, "$&月") || month;
    const line = isBand(row) ? row.find(({ text }) => isDateCell(text)) : row[dateAt];
    const when = line ? dateIn(line, month) : null;
    const text = line?.text.trim() ?? "";
    const [only = "", ...others] = filledIn(row);
    const standsAlone = !others.length && !hasLink(only) && (text || (row[0]?.text && wordCount(only) <= 4));
    const isDivider = line && !when && (standsAlone || (yearIn(text) && wordCount(text) <= 4));
    year = yearIn(isDivider ? text || only : (yearCell?.text ?? "")) ?? year;
    if (isDivider) outside.push(textOfRow(filledIn(row)));
    const hasOwnDate = () => row.some((cell) => cell.column?.role === "date" && findLabelledDate(cell.text));
    const isBelow = !when && (!line || (!text && index <= lastDated && !hasOwnDate()));
    if (!isBelow && !isDivider) date = when || /~~|<del/.test(text) ? { line, when } : undefined;
    const lines = row.filter((cell) => cell.text && cell !== yearCell && cell !== monthCell);
    if (!isDivider) units.push({ lines, date, year, list: table, isBelow });
  }
  return { ...table, units, outside, dateAt, isDated: units.some((unit) => unit.date?.when) };
}

export type TableUnits = ReturnType<typeof unitsOfTable>;
