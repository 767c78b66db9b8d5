// A table from anywhere (Markdown, HTML, a spreadsheet or a list of records), as columns and rows of cells.
import type { Reading } from "../draft";
import { IMPORT_LIMITS, tooLarge } from "../limits";
import { hasLink, mask, plain, STRUCK } from "../words/inline";
import { roleOfHeader, roleOfLabel, type Role } from "../words/labels";
import { wordCount } from "../words/phrases";
import { findDate, withoutDate } from "../words/written-date";
import { RANK, type Line } from "./lines";

export interface Row {
  line: number;
  cells: string[];
}

export interface Column {
  key: string;
  header: string;
  role: Role | null;
  /** Columns of different tables that hold the same thing have the same name. */
  name: string;
}

export interface Table {
  columns: Column[];
  rows: Line[][];
  /** The rows above the header. */
  captions: string[];
}

export const share = <Item>(items: Item[], test: (item: Item) => unknown) =>
  items.length ? items.filter(test).length / items.length : 0;

export const textOfRow = (cells: string[]) => cells.filter(Boolean).join(" · ");

export function isDateCell(cell: string) {
  const when = findDate(cell);
  const rest = when ? withoutDate(cell, when) : "";
  // Two dates are a period, such as a term.
  return !!when && !when.loose && wordCount(mask(rest)) <= 4 && !findDate(rest)?.readings[0]?.year;
}

const TITLE_ROWS = 12;

/** The row of labels, which may have a title above it. -1 when there is none. */
function findHeader(rows: Row[]) {
  const top = rows.slice(0, TITLE_ROWS).map(({ cells }) => cells.filter(Boolean));
  const firstDated = top.findIndex(
    (cells) => cells.length > 1 && cells.some(isDateCell) && !roleOfLabel(cells[0] ?? ""),
  );
  const scores = top.slice(0, firstDated < 0 ? undefined : firstDated).map((cells) => {
    const labels = cells.filter((cell) => !hasLink(cell) && roleOfHeader(plain(cell)));
    return cells.length > 1 ? labels.length + cells.length / 1000 : 0;
  });
  const best = Math.max(0, ...scores);
  return best > (firstDated < 0 ? 1 : 0) ? scores.indexOf(best) : -1;
}

/** A table may have a column for each meeting. */
function upright(rows: Row[]) {
  const [first, ...others] = rows;
  if (!first || first.cells.length < 3 || rows.length > IMPORT_LIMITS.columns) return rows;
  if (
    share(first.cells.slice(1), isDateCell) < 0.7 ||
    share(others, ({ cells }) => cells.some(isDateCell)) > 0.3
  )
    return rows;
  return first.cells.map((_, column) => ({
    line: first.line,
    cells: rows.map(({ cells }) => cells[column] ?? ""),
  }));
}

/** A date that is struck out is called off, unless the table strikes out each meeting once it has been held. */
function withHeldRowsUnstruck(rows: Row[]) {
  const unstruck = rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell) => cell.replace(STRUCK, "")),
  }));
  const dayOf = (row?: Row) => findDate(row?.cells.find(isDateCell) ?? "")?.readings[0];
  const isStruck = rows.map(
    (row, index) => row.cells.join() !== unstruck[index]?.cells.join() && !dayOf(row),
  );
  const order = (row?: Row) => Date.UTC(dayOf(row)?.year ?? 0, dayOf(row)?.month, dayOf(row)?.day);
  const oldest = order(unstruck[0]) > order(unstruck.at(-1)) ? isStruck.slice(-3) : isStruck.slice(0, 3);
  return oldest.filter(Boolean).length < 3
    ? rows
    : rows.map((row, index) => (isStruck[index] && unstruck[index]) || row);
}

const DITTO = /^(?:["”〃↑^]|''|同上|상동|ditto|same as above)$/i;

/** A table with no headers carries on the one `before`. `known` are those of records. */
export function tableOf(
  { file, answers }: Reading,
  { rows = [], at, number }: Line,
  before?: Table,
  known?: string[],
): Table {
  const limits = { rows: IMPORT_LIMITS.rows, columns: IMPORT_LIMITS.columns };
  if (rows.length > limits.rows || rows.some(({ cells }) => cells.length > limits.columns))
    throw tooLarge("imports.tableTooLarge", { file, ...limits });
  const filled = rows.filter(({ cells }) => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell)));
  const all = known ? filled : upright(filled);
  const carried = before?.columns.map(({ header }) => header) ?? [];
  const headerAt = known ? -1 : findHeader(all);
  const headers = known ?? all[headerAt]?.cells ?? (carried.length === all[0]?.cells.length ? carried : []);
  const body = all.slice(headerAt + 1).filter(({ cells }) => cells.join() !== headers.join());
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const columns = Array.from({ length: width }, (_, index): Column => {
    const header = plain(headers[index] ?? "");
    const key = `${file}:${all[0]?.line ?? number}:${index}`;
    const isStacked =
      /<br|\n/.test(headers[index] ?? "") &&
      roleOfHeader(header.split(" ")[0] ?? "") !== roleOfHeader(header);
    const role = answers.columns?.[key] ?? (isStacked ? null : roleOfHeader(header));
    return { key, header, role, name: header.toLowerCase() || `${index} of ${width}` };
  });
  let above: string[] = [];
  const cellsOf = ({ line, cells }: Row) => {
    above = columns.map((_, index) => (DITTO.test(cells[index] ?? "") ? above[index] : cells[index]) ?? "");
    return above.map((text, index) => ({
      at: ++at,
      number: line,
      source: text,
      text,
      rank: RANK.text,
      afterGap: false,
      column: columns[index],
    }));
  };
  const captions = all.slice(0, Math.max(0, headerAt)).map(({ cells }) => textOfRow(cells));
  return { columns, rows: withHeldRowsUnstruck(body).map(cellsOf), captions };
}

/** A line for rows that come from no document. */
export const lineOfRows = (rows: Row[]): Line => ({
  at: 0,
  number: 1,
  source: "",
  text: "",
  rank: RANK.block,
  afterGap: true,
  rows,
});

/** A value that stands beside a document, as those of its front matter do. */
export const namedValue = (at: number, header: string, role: Role | null, text: string): Line => ({
  ...{ at, number: 1, source: text, text, rank: RANK.text, afterGap: false },
  column: { key: header, header, role, name: header },
});
