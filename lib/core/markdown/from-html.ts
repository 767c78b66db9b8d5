import type { Element, ElementContent, Root, Text } from "hast";
import { toString } from "hast-util-to-string";
import rehypeParse from "rehype-parse";
import rehypeRemark from "rehype-remark";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { EXIT, SKIP, visit } from "unist-util-visit";
import { formulasIn } from "./formulas";

const hasClass = (node: Element, name: string) => [node.properties.className].flat().includes(name);

/** Typeset math carries its TeX along. Keep that, not the glyphs. */
function asFormula(node: Element) {
  let tex: string | undefined;
  visit(
    node,
    { tagName: "annotation" },
    (annotation: Element) => ((tex = toString(annotation).trim()), EXIT),
  );
  const fence = hasClass(node, "katex-display") || node.properties.display === "block" ? "$$" : "$";
  return tex && fence + tex + fence;
}

const verbatim = (value: string): Element => ({
  type: "element",
  tagName: "verbatim",
  properties: {},
  children: [{ type: "text", value }],
});

const holds = ({ children }: Element, tag: RegExp): boolean =>
  children.some((child) => child.type === "element" && (tag.test(child.tagName) || holds(child, tag)));

/** The icon beside a heading. */
const isPermalink = (node: Element) =>
  node.tagName === "a" && !toString(node).trim() && !holds(node, /^img$/);

/** A table that arranges a page has no form in Markdown. */
function flatten(part: Element) {
  part.tagName = "div";
  for (const child of part.children)
    if (child.type === "element" && /^t(?:head|body|foot|[rdh])$/.test(child.tagName)) flatten(child);
}

const tidy = () => (tree: Root) =>
  visit(tree, "element", (node) => {
    // Google Docs wraps all that is copied in a <b> that is not bold.
    if (node.tagName === "b" && /font-weight:\s*normal/.test(String(node.properties.style)))
      node.tagName = "span";
    if (isPermalink(node)) node.tagName = "span";
    if (node.tagName === "table" && holds(node, /^(?:table|h[12])$/)) flatten(node);
    const isMath = node.tagName === "math" || hasClass(node, "katex") || hasClass(node, "katex-display");
    const formula = isMath && asFormula(node);
    if (!formula) return;
    Object.assign(node, verbatim(formula));
    return SKIP;
  });

/** TeX that was typed as text, perhaps over several paragraphs, must not have its underscores and backslashes escaped. */
const keepTypedTex = () => (tree: Root) => {
  const pieces: { node: Text; start: number }[] = [];
  let text = "";
  visit(tree, (node) => {
    if (node.type === "text") {
      pieces.push({ node, start: text.length });
      text += node.value;
    } else if (node.type === "element") {
      if (isBlock(node) || /^t[dh]$/.test(node.tagName)) text += "\n";
      if (/^(?:verbatim|pre|code|style|script)$/.test(node.tagName)) return SKIP;
    }
  });
  const isTex = new Uint8Array(text.length);
  for (const { start, end } of formulasIn(text)) isTex.fill(1, start, end);
  for (const { node, start } of pieces) {
    const marks = isTex.subarray(start, start + node.value.length);
    if (!marks.includes(1) || !node.value.trim()) continue;
    const children = [...marks.join("").matchAll(/0+|1+/g)].map(({ 0: run, index }): ElementContent => {
      const value = node.value.slice(index, index + run.length);
      return run.startsWith("1") ? verbatim(value) : { type: "text", value };
    });
    Object.assign(node, { type: "element", tagName: "span", properties: {}, children });
  }
};

/** A Markdown table must have a header. A spreadsheet marks none, and has it in its first row. */
const headTables = () => (tree: Root) =>
  visit(tree, { tagName: "table" }, (table: Element) => {
    if (holds(table, /^th(?:ead)?$/)) return;
    visit(table, { tagName: "tr" }, (row: Element) => {
      for (const cell of row.children) if (cell.type === "element") cell.tagName = "th";
      return EXIT;
    });
  });

const isBlock = (node: ElementContent) =>
  node.type === "element" && /^(?:br|p|div|li|[uo]l|h\d|details|summary)$/.test(node.tagName);

/** Null stands for a break. */
const linesOf = (node: ElementContent): (ElementContent | null)[] =>
  node.type === "element" && isBlock(node) ? [null, ...node.children.flatMap(linesOf), null] : [node];

/** A Markdown table's row is one line, so only a tag can keep a cell's lines apart. */
const keepLinesInCells = () => (tree: Root) =>
  visit(tree, "element", (cell) => {
    if (!/^t[dh]$/.test(cell.tagName)) return;
    const lines: ElementContent[][] = [[]];
    for (const node of cell.children.flatMap(linesOf)) {
      if (node) lines.at(-1)?.push(node);
      else lines.push([]);
    }
    cell.children = lines
      .filter((line) => line.some((node) => node.type !== "text" || node.value.trim()))
      .flatMap((line, index) => (index ? [verbatim("<br>"), ...line] : line));
  });

const converter = unified()
  .use(rehypeParse, { fragment: true })
  .use(tidy)
  .use(keepTypedTex)
  .use(headTables)
  .use(keepLinesInCells)
  // As HTML nodes, formulas and tags are written out without escapes.
  .use(rehypeRemark, {
    handlers: { verbatim: (_state, node) => ({ type: "html", value: toString(node) }) },
    nodeHandlers: { comment: () => undefined },
  })
  .use(remarkGfm)
  .use(remarkStringify, { bullet: "-" });

/** Pasted rich text as Markdown, with its headings, lists, links, tables and math. */
export const markdownFromHtml = (html: string) => String(converter.processSync(html)).trim();
