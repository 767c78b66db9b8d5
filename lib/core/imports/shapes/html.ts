import type { Element, ElementContent } from "hast";
import rehypeParse from "rehype-parse";
import rehypeRemark from "rehype-remark";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { SKIP, visit } from "unist-util-visit";
import { refuseDeepTree } from "../../markdown/limits";
import { IMPORT_LIMITS } from "../limits";
import { findDate } from "../words/written-date";
import type { Row } from "./table";

const parser = unified().use(rehypeParse, { fragment: true }).freeze();
const converter = unified().use(rehypeRemark).freeze();
const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, { bullet: "-" })
  .freeze();

function parse(html: string) {
  const tree = parser.parse(html);
  refuseDeepTree(tree);
  return tree;
}

/** Only a style sheet keeps a span of class "date" apart from the next, of class "speaker". */
const htmlToMarkdown = (html: string) =>
  writer
    .stringify(converter.runSync(parse(html.replace(/<\/span>\s*(?=<span class)/g, "</span> · "))))
    .trim()
    .replace(/\\$/gm, "");

/** As an affiliation is set after a name. Word processors wrap all text in spans, and those have no such class. */
const isSmallPrint = (node: ElementContent | undefined) =>
  node?.type === "element" &&
  (["small", "sub"].includes(node.tagName) ||
    /affil|inst|org|muted|small|sub/.test(String(node.properties.className)));

const isBlock = (node: ElementContent | undefined) =>
  node?.type === "element" && /^(?:p|li|div|h\d|d[td]|summary|blockquote)$/.test(node.tagName);

/** Markdown inside a cell is common, so its text is taken as written. */
function cellText(node: ElementContent): string {
  if (node.type !== "element") return node.type === "text" ? node.value.replace(/\s+/g, " ") : "";
  const inner = node.children.map(cellText).reduce((before, text, index) => {
    const isAside = /[\p{L})]\s*$/u.test(before.slice(-20)) && isSmallPrint(node.children[index]);
    const opensLine = isBlock(node.children[index]) && /[^\n]$/.test(before.slice(-20).replace(/ +$/, ""));
    return before + (opensLine ? "\n" : "") + (isAside ? `<small>${text}</small>` : text);
  }, "");
  if (node.tagName === "a" && (inner.trim() || node.children.some(({ type }) => type === "element")))
    return `[${inner.trim()}](${String(node.properties.href ?? "")})`;
  if (["del", "s", "strike"].includes(node.tagName)) return `~~${inner.trim()}~~`;
  return node.tagName === "br" || isBlock(node) ? `${inner}\n` : inner;
}

const cellsOf = (row: Element) =>
  row.children.filter((cell): cell is Element => cell.type === "element" && /^t[dh]$/.test(cell.tagName));

/** The rows of an HTML table that starts on `firstLine`, with merged cells spread out again. */
export function htmlRows(html: string, firstLine: number) {
  const rows: Row[] = [];
  const merged = new Map<number, { text: string; rowsLeft: number }>();
  visit(parse(html), "element", (row) => {
    if (row.tagName !== "tr") return;
    const cells: string[] = [];
    const fillMerged = () => {
      for (let above = merged.get(cells.length); above?.rowsLeft; above = merged.get(cells.length)) {
        above.rowsLeft--;
        cells.push(above.text);
      }
    };
    for (const cell of cellsOf(row)) {
      fillMerged();
      const text = cellText(cell).trim();
      merged.set(cells.length, { text, rowsLeft: Math.max(0, Number(cell.properties.rowSpan) - 1) || 0 });
      const span = Math.min(Number(cell.properties.colSpan) || 1, IMPORT_LIMITS.columns / 10);
      cells.push(text, ...Array.from({ length: span - 1 }, () => ""));
    }
    fillMerged();
    rows.push({ line: firstLine + (row.position?.start.line ?? 1) - 1, cells });
    return SKIP;
  });
  return rows;
}

const INNERMOST_TABLE = /(<table\b(?:(?!<table\b)[^])*?(?:<\/table>|$))/i;
const TABLE_TAG = /(?<=<\/?)(?:table|tbody|t[rdh])\b/gi;

const holdsMeetings = (cell: string) =>
  cell.split(/<(?:p|li|br)\b/i).filter((part) => findDate(part)).length > 2;

/** A few cells with headings in them arrange a page, as do a table around another and one with the log in a single cell. */
function arrangesPage(table: string) {
  if (/<th\b/i.test(table)) return false;
  if (/<h[1-4]\b/i.test(table) && table.split(/<tr\b/i).length <= 4) return true;
  return table.split(/<td\b/i).some((cell) => cell.length * 2 > table.length && holdsMeetings(cell));
}

/** A whole page as Markdown. Tables stay HTML, which keeps their merged cells and line breaks. */
export function pageToMarkdown(html: string) {
  return html
    .replace(/<(head|script|style|nav)\b[^]*?(?:<\/\1>|$)/gi, "")
    .replace(/<!--[^]*?(?:-->|$)/g, "")
    .split(INNERMOST_TABLE)
    .map((part, index) =>
      index % 2 && !arrangesPage(part) ? part : htmlToMarkdown(part.replace(TABLE_TAG, "div")),
    )
    .join("\n\n");
}
