// Finds tables among the lines of a document: in HTML, or between pipes or tabs.
import { roleOfLabel } from "../words/labels";
import { htmlRows } from "./html";
import { endOf } from "./source";
import type { Row } from "./table";

const RULE = /^[\s|:+]*-[\s|:+-]*$/;
/** A pipe that is neither escaped nor inside a link's text. */
const PIPE = /(?<!\\)\|(?![^[\]|]{0,200}\][(\]])/;

const splitPipes = (line: string) =>
  line
    .trim()
    .replace(/^(?:[-*>] +)*\||\|$/g, "")
    .split(PIPE)
    .map((cell) => cell.replaceAll("\\|", "|").trim());

const hasPipe = (line = "") => line.includes("|");
const opensWithPipe = (line = "") => line.trimStart().startsWith("|");
const hasTabbedCells = (line = "") => /[^\s*•-]\t/.test(line) && !/^\s*\d+\.\t/.test(line);

function pipedTableEnd(sources: string[], start: number) {
  const [first = "", second = ""] = sources.slice(start, start + 2);
  if (!hasPipe(first)) return null;
  const header = splitPipes(first);
  const isLabelled = header.length > 2 && header.filter(roleOfLabel).length * 2 > header.length;
  if (
    !(hasPipe(second) && RULE.test(second)) &&
    !(opensWithPipe(first) && opensWithPipe(second)) &&
    !isLabelled
  )
    return null;
  const isRow = (line = "") =>
    opensWithPipe(line) || (hasPipe(line) && splitPipes(line).length >= header.length - 1);
  let end = endOf(sources, start, hasPipe);
  // A blank line between rows ends the table on the page, but not in the writer's mind.
  while (!sources[end]?.trim() && isRow(sources[end + 1]) && !RULE.test(sources[end + 2] ?? ""))
    end = endOf(sources, end + 1, hasPipe);
  return end;
}

export function tableAt(sources: string[], start: number): { end: number; rows: Row[] } | null {
  const [first = "", second = ""] = sources.slice(start, start + 2);
  const rowsTo = (end: number, split: (line: string) => string[]) => ({
    end,
    rows: sources
      .slice(start, end)
      .flatMap((line, index) => (RULE.test(line) ? [] : { line: start + index + 1, cells: split(line) })),
  });
  if (/<table\b/i.test(first)) {
    const end = endOf(sources, start, (line) => !/<\/table>/i.test(line)) + 1;
    return { end, rows: htmlRows(sources.slice(start, end).join("\n"), start + 1) };
  }
  const pipedEnd = pipedTableEnd(sources, start);
  if (pipedEnd) {
    const table = rowsTo(pipedEnd, splitPipes);
    // With no outer pipes, the pipe that opens a header follows an empty cell.
    if (
      opensWithPipe(first) &&
      !opensWithPipe(second) &&
      splitPipes(second).length > splitPipes(first).length
    )
      table.rows[0]?.cells.unshift("");
    return table;
  }
  if (!hasTabbedCells(first) || !hasTabbedCells(second)) return null;
  return rowsTo(
    endOf(sources, start, (line) => line.includes("\t")),
    (line) => line.split("\t").map((cell) => cell.trim()),
  );
}
