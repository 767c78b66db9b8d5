import { CsvError, parse } from "csv-parse/sync";
import readWorkbook from "read-excel-file/universal";
import { IMPORT_LIMITS, unreadable } from "../limits";
import type { Row } from "./table";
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
