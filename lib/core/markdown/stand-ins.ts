// Two characters would end a construct that their writer meant to go on: a bar in a formula in a table, and the
// space before an image's size. While the parser runs each has a stand-in of the same length, so offsets hold.
import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import { mapFormulas } from "./formulas";

// Unicode reserves these for a program's own use.
const BAR = "\ufdd0";
const SPACE = "\ufdd1";

const DELIMITER_ROW = /^[\s>]*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?)?\s*$/;
const CELL_EDGE = /(?<!\\)\|/g;
const BAR_IN_BRACKETS = /^\$+[\\\p{L}].*[({[][^)}\]]*\|/u;
const SIZED_IMAGE = /(!\[[^[\]\n]*\]\([^\s()]+) (=(?:\d+%?x\d*%?|x\d+%?)\))/g;

const cellsIn = (row: string) => row.replace(/^[\s>]*\||(?<!\\)\|\s*$/g, "").split(CELL_EDGE).length;

/** `|cost ($)|price ($)|` is no formula, so a row that fits its table is left alone unless the TeX is plain to see. */
function hideBars(row: string, columns: number) {
  const isOverfull = cellsIn(row) > columns;
  return mapFormulas(row, (formula) =>
    isOverfull || BAR_IN_BRACKETS.test(formula) ? formula.replace(CELL_EDGE, BAR) : formula,
  );
}

export function withStandIns(source: string) {
  let columns = 0;
  const lines = source.split("\n").map((line, index, all) => {
    const below = all[index + 1] ?? "";
    if (!line.trim()) columns = 0;
    else if (!columns && below.includes("|") && DELIMITER_ROW.test(below)) columns = cellsIn(below);
    return columns ? hideBars(line, columns) : line;
  });
  return lines.join("\n").replace(SIZED_IMAGE, `$1${SPACE}$2`);
}

export function removeStandIns(tree: Root) {
  visit(tree, (node) => {
    const [, url, width, height] = (node.type === "image" && /^(.*)\ufdd1=(.*)x(.*)$/.exec(node.url)) || [];
    if (url)
      Object.assign(node, {
        url,
        data: { hProperties: { width: width || undefined, height: height || undefined } },
      });
    for (const [key, value] of Object.entries(node))
      if (typeof value === "string")
        Reflect.set(node, key, value.replaceAll(BAR, "|").replaceAll(SPACE, " "));
  });
  // GitHub makes people escape the bar. A norm's bars come in pairs.
  visit(tree, "tableCell", (cell) =>
    visit(cell, "inlineCode", (code) => {
      if (code.data && code.value.split("\\|").length === 2) code.value = code.value.replace("\\|", "|");
    }),
  );
}
