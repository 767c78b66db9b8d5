// The rows of a table as units. Each may lean on the one above.
import type { Line } from "../shapes/lines";
import { isDateCell, share, type Table } from "../shapes/table";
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

/** `heading` may name the month of rows that give only their day. Dividers are the rows that head others. */
export function unitsOfTable(table: Table, lessons: Lesson[], firstYear?: Year, heading = "") {
  const { columns, rows, captions } = table;
  const isBand = (row: Line[]) => filledIn(row).length === 1 && isDateCell(filledIn(row).join());
  const dateAt = dateColumn(
    { ...table, rows: rows.filter((row) => columns.length < 3 || !isBand(row)) },
    lessons,
  );
  const roleAt = (wanted: string) =>
    columns
      .slice(0, Math.max(0, dateAt))
      .findIndex(({ role, header }, index) => role === wanted || (wanted === "year" && !header && !index));
  const [yearAt = -1, monthAt = -1] = ["year", "month"].map(roleAt);
  // An empty date repeats the one above, as a merged cell does. But rows at the end, or whose date comes last, are still to be scheduled.
  const isEmpty = rows.map((row) => !row[dateAt]?.text.trim());
  const last = isEmpty.lastIndexOf(false);
  const isWaiting = last >= 1 && !isEmpty.slice(0, last).includes(true) && rows.length - last > 2;
  const leads = columns
    .slice(dateAt + 1)
    .some(({ role }) => !role || ["presenter", "host", "title", "topic"].includes(role));

  const units: Unit[] = [];
  const dividers: Line[][] = [];
  let year = captions.map(yearIn).find(Boolean) ?? firstYear;
  let month = heading.replace(/\d{4}[年년]?/, "").trim();
  let date: Unit["date"];
  for (const [index, row] of rows.entries()) {
    const line = isBand(row) ? row.find(({ text }) => isDateCell(text)) : row[dateAt];
    const text = line?.text ?? "";
    month = plain(row[monthAt]?.text ?? "").replace(/^\d\d?$/, "$&月") || month;
    const inMonth = /^\D{0,10}\d\d?\D{0,2}$/.test(text) && findDate(`${month} ${text.replace(/^\D*/, "")}`);
    const when = findLabelledDate(text) ?? (inMonth ? { ...inMonth, start: 0, end: text.length } : null);
    const [only, ...others] = filledIn(row);
    if (
      !when &&
      dateAt >= 0 &&
      ((yearIn(text) && wordCount(text) <= 4) ||
        (!others.length && (text || (wordCount(only ?? "") <= 4 && row[0]?.text)) && !hasLink(only ?? "")))
    ) {
      year = yearIn(text || (only ?? "")) ?? year;
      dividers.push(row);
      continue;
    }
    year = (/^\D*\d{4}\D*$/.test(row[yearAt]?.text ?? "") && yearIn(row[yearAt]?.text ?? "")) || year;
    const isBelow = !when && (dateAt < 0 || (!text.trim() && leads && !(isWaiting && index > last)));
    if (!isBelow) date = when || /~~|<del/.test(text) ? { line, when } : undefined;
    const lines = row.filter(
      (cell, at) => cell.text && at !== yearAt - Number(!yearIn(cell.text)) * 99 && at !== monthAt,
    );
    units.push({ lines, date, year, list: table, isBelow });
  }
  return { units, dividers, dateAt, isDated: units.some((unit) => unit.date?.when) };
}
