import { CsvError, parse } from "csv-parse/sync";
import readWorkbook from "read-excel-file/universal";
import type { Reading } from "../draft";
import { addEntries } from "../entries";
import { IMPORT_LIMITS, unreadable } from "../limits";
import { yearIn, yearInName } from "../words/written-year";
import type { Row } from "./columns";
import { keepOutside } from "./outside";
import { textOfRow } from "./rows";
import { readTable } from "./table";
import { workbookLinks } from "./workbook-links";

const SEPARATOR_HINT = /^sep=(.)\n/;
const DELIMITERS = [",", ";", "\t", "|"];

/** The delimiter that most of the opening lines hold, and the same number of. */
export function delimiterOf(text: string) {
  const lines = text
    .slice(0, 20_000)
    .replace(/"[^"]*"/g, "")
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, 30);
  const scored = DELIMITERS.map((delimiter) => {
    const counts = lines.map((line) => line.split(delimiter).length - 1).filter(Boolean);
    const agreeing = Math.max(0, ...counts.map((count) => counts.filter((other) => other === count).length));
    return { delimiter, share: agreeing / lines.length, agreeing, width: Math.max(0, ...counts) };
  });
  return scored.reduce((best, next) =>
    (next.agreeing - best.agreeing || next.width - best.width) > 0 ? next : best,
  );
}

/** A spreadsheet guards text that looks like a formula with an apostrophe, and wraps a link in one. */
const unwrap = (cell: string) =>
  cell
    .trim()
    .replace(/^'(?=[=+@-])/, "")
    .replace(/^="(.*)"$/, "$1")
    .replace(/^=HYPERLINK\("([^"]*)"[,;] ?"([^"]*)"\)$/i, "[$2]($1)");

export function csvRows(file: string, text: string) {
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter: SEPARATOR_HINT.exec(text)?.[1] ?? delimiterOf(text).delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: IMPORT_LIMITS.rows + 1,
      on_record(cells: string[], { lines }) {
        if (line > 1 || !SEPARATOR_HINT.test(text)) rows.push({ line, cells: cells.map(unwrap) });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? unreadable("imports.openQuote", { file, line }) : error;
  }
  return rows;
}

/** Whether it held any entries. */
export function readSheet(reading: Reading, rows: Row[], name = "") {
  const { entries, outside, layout } = readTable(reading, { rows }, { year: yearIn(name) });
  // Shown even when nothing was understood, so that the columns can be assigned by hand.
  if (layout.columns.length) reading.draft.tables.push(layout);
  addEntries(reading, entries, yearInName(reading.file));
  if (entries.length) keepOutside(reading, outside);
  return entries.length > 0;
}

const textOf = (cell: unknown) =>
  cell instanceof Date
    ? cell.toISOString().slice(...(cell.getUTCFullYear() < 1905 ? [11, 16] : [0, 10]))
    : String(cell ?? "").trim();

function linked(text: string, url: string | undefined) {
  if (!url || text.includes(url)) return text;
  return text ? `[${text.replace(/[[\]]/g, "\\$&")}](${url.replaceAll(" ", "%20")})` : url;
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export async function sheetsOf(workbook: { name: string; bytes: Uint8Array }): Promise<Sheet[]> {
  const sheets = await readWorkbook(new Uint8Array(workbook.bytes).buffer).catch(() => {
    throw unreadable("imports.damaged", { file: workbook.name });
  });
  const links = workbookLinks(workbook);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((cells, row) => ({
      line: row + 1,
      cells: cells.map((cell, column) => linked(textOf(cell), links.get(sheet)?.get(`${row},${column}`))),
    })),
  }));
}

export function readSheets(reading: Reading, sheets: Sheet[]) {
  const others = sheets.flatMap(({ name: sheet, rows }) => {
    const file = sheets.length > 1 ? `${reading.file} (${sheet})` : reading.file;
    return readSheet({ ...reading, file }, rows, sheet) ? [] : { file, sheet, rows };
  });
  if (others.length === sheets.length) return;
  for (const { file, sheet, rows } of others) {
    keepOutside({ ...reading, file }, [sheet, ...rows.map(textOfRow).filter(Boolean)]);
  }
}
