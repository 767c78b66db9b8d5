// A document as an outline of lines. Logs are rarely valid Markdown, and text copied from a page is none at all,
// so nesting is taken from headings and indentation as a person would see them.
import { mask, plain, STRUCK } from "../words/inline";
import { roleOfLabel } from "../words/labels";
import { findDate } from "../words/written-date";
import { fenceEnd, ITEM, runsOn, sourceLines } from "./source";
import type { Column, Row } from "./table";
import { tableAt } from "./text-tables";

/** A line of a document, or a cell of a table. */
export interface Line {
  /** Tells it from every other line and cell of its source, in their order. */
  at: number;
  number: number;
  /** As written, with the blank line that follows it. */
  source: string;
  /** Without its bullet or heading marks. Empty for code and tables. */
  text: string;
  /** Lower ranks hold higher ones: headings, bold lines, text, then list items by indentation. */
  rank: number;
  afterGap: boolean;
  rows?: Row[];
  column?: Column;
  /** An example has shown that fields here are parted by no more than a space. */
  byWord?: boolean;
}

export const RANK = { bold: 7, text: 8, item: 9, block: 99 } as const;
export const isHeading = (line: Line) => line.rank <= RANK.bold;

const RULE = /^\s*(?:[-=*_]\s?){3,}\s*$/;
const HEADING = /^(#{1,6})(?!#)(?:\s+|(?=\D|\d{4}))|^<h([1-6])[^<>]*>|^(?:<details>)?<summary>/;
const EMOJI_FIRST = /^(?:(?::[a-z_]+:|\p{Extended_Pictographic}\ufe0f?)\s*)+/u;
const MOST_JOINED = 8;

function outline(source: string) {
  const body = source.replace(/^[\s>]*/, "").trimEnd();
  const indent = source.slice(0, source.search(/[^\s>]|$/)).replace(/\t/g, "    ").length;
  const heading = HEADING.exec(body);
  // Inside an item, a folded abstract heads nothing else.
  if (heading && !(indent > 1 && heading[0].endsWith("<summary>")))
    return {
      rank: heading[1]?.length ?? Number(heading[2] ?? 6),
      text: body.slice(heading[0].length).replace(/ #+$/, ""),
    };
  const marker = ITEM.exec(body) ?? /^(?:<[uo]l>)?<li>/.exec(body);
  if (marker ?? indent > 1)
    return {
      rank: RANK.item + indent,
      text: body.slice(marker?.[0].length).replace(/^#+ /, ""),
    };
  return { rank: /^(\*\*|__)[^*_]{1,150}\1:?$/.test(body) ? RANK.bold : RANK.text, text: body };
}

/** Bullets between numbered items, and lines right below an item, belong to that item even when nobody indented them. */
function tuck(lines: Line[]) {
  let item: Line | undefined;
  return lines.map((line, index) => {
    const isBullet =
      line.rank === item?.rank && /^\s*\d/.test(item.source) && /^\s*[-*+]\s/.test(line.source);
    const isLazy =
      (line.rank === RANK.text || line.rank === RANK.bold) &&
      !line.afterGap &&
      findDate(line.text)?.start !== 0;
    const isCopied =
      !/(?: {2}|[:：\\])$/.test(lines[index - 1]?.source ?? "") &&
      lines[index - 1] === item &&
      !/^\s*\d/.test(item?.source ?? "");
    if (item && (isBullet || (isLazy && !isCopied))) return { ...line, rank: item.rank + 1 };
    item = ITEM.test(line.source.trimStart()) ? line : undefined;
    return line;
  });
}

/** What is struck out is called off, unless most headings of its rank are: those are struck out once done. */
function withDoneUnstruck(lines: Line[]) {
  const struck = lines.filter((line) => isHeading(line) && line.text.startsWith("~~"));
  const areDone =
    struck.length > 2 && struck.length * 2 > lines.filter(({ rank }) => rank === struck[0]?.rank).length;
  return areDone
    ? lines.map((line) => (isHeading(line) ? { ...line, text: line.text.replace(STRUCK, "") } : line))
    : lines;
}

/** The lines of a table that only holds one record's labels and values, or only draws boxes around paragraphs. */
function linesInTable(rows: Row[]) {
  const labels = rows.filter(({ cells }) => roleOfLabel(plain(cells[0] ?? "")));
  if (rows.every(({ cells }) => cells.length === 2) && labels.length >= Math.max(2, rows.length / 3))
    return rows.map(({ line, cells }) => ({ line, texts: [`- ${cells.join(": ")}`] }));
  const isFrame = rows.every(
    ({ cells }) => cells.length === 1 || (cells.length === 2 && !plain(cells[0] ?? "")),
  );
  return isFrame
    ? rows.map(({ line, cells }) => ({ line, texts: cells.join("\n").split(/\n|<br ?\/?>/) }))
    : undefined;
}

/** `at` is the place of its first line, where a source is made of several documents. */
export function readLines(document: string, at = 0): Line[] {
  const sources = sourceLines(document);
  const lines: Line[] = [];
  let afterGap = true;
  const add = (number: number, source: string, { text, rank } = outline(source), rows?: Row[]) => {
    lines.push({ at: at++, number, source, text: text.replace(EMOJI_FIRST, ""), rank, afterGap, rows });
    at += (rows?.length ?? 0) * (rows?.reduce((most, { cells }) => Math.max(most, cells.length), 0) ?? 0);
    afterGap = false;
  };
  for (let index = 0, end = 1; index < sources.length; index = end, end++) {
    let source = sources[index] ?? "";
    const fenced = fenceEnd(sources, index);
    const table = fenced ? null : tableAt(sources, index);
    const inner = table && linesInTable(table.rows);
    const last = lines.at(-1);
    end = fenced || table?.end || end;
    if (inner) {
      for (const { line, texts } of inner) {
        afterGap = texts.length > 1;
        for (const text of texts.filter((text) => text.trim())) add(line, text);
      }
    } else if (fenced || table)
      add(index + 1, sources.slice(index, end).join("\n"), { text: "", rank: RANK.block }, table?.rows);
    else if (RULE.test(source) || (!mask(source).trim() && !/http|<img|\]\(|~~|<iframe/.test(source))) {
      if (last && !afterGap && last.rank <= RANK.text && /^={3,}\s*$/.test(source)) last.rank = 1;
      if (last && !afterGap) last.source += "\n";
      afterGap = true;
    } else {
      while (end < index + MOST_JOINED && runsOn(source, sources[end] ?? ""))
        source += ` ${sources[end++]?.trim()}`;
      // A whole entry may be one line of source, with a tag for each break.
      const parts = source.split(/<br ?\/?>(?![^[\]]*\]\()/i).filter((part) => part.trim());
      for (const part of parts.length > 1 && findDate(parts[0] ?? "") ? parts : [source])
        add(index + 1, part);
    }
  }
  return tuck(withDoneUnstruck(lines));
}

/** For each line, the nearest line above that holds it, or -1; and where the lines that it holds end. */
export function nest(lines: { rank: number }[]) {
  const parents: number[] = [];
  const ends = lines.map(() => lines.length);
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    while (open.length && (lines[open.at(-1) ?? 0]?.rank ?? 0) >= line.rank) ends[open.pop() ?? 0] = index;
    parents.push(open.at(-1) ?? -1);
    open.push(index);
  }
  return { parents, ends };
}

export const sourceOf = (lines: Line[]) => lines.map((line) => line.source).join("\n");
