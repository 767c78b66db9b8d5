import type { Nodes } from "hast";
import type { Nodes as MarkdownNodes } from "mdast";
import { AppError } from "../errors";
import { LIMITS } from "../limits";
import { BULLETS } from "./bullets";

const tooDeep = (line: number) =>
  new AppError("too_large", "errors.markdownTooDeep", { values: { line, limit: LIMITS.markdownNesting } });

/** A level of list is two nodes, and the innermost holds a few more. */
const DEEPEST_TREE = LIMITS.markdownNesting * 2 + 8;

const CONTAINER_MARK = String.raw`(?:>[ \t]*|(?:[-+*${BULLETS}]|\d{1,9}[.)]|\[\^[^\]\s]{1,99}\]:)[ \t]+)`;
const TOO_MANY_CONTAINERS = new RegExp(String.raw`^[ \t]*${CONTAINER_MARK}{${LIMITS.markdownNesting + 1}}`);
const STARTS_BLOCK = new RegExp(String.raw`^\s*(?:$|[-+*#|${BULLETS}]\s|[|<]|\d+[.)]\s)`);
const THEMATIC_BREAK = /^[-* \t]+$/;

/** The parser's time grows with the square of these two measures, so they are checked before it runs. */
export function refuseCostlySource(source: string) {
  let fence: string | undefined;
  let paragraph = { line: 1, marks: 0 };
  for (const [index, line] of source.split("\n").entries()) {
    const fenceMark = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];
    if (fenceMark && (!fence || fenceMark.startsWith(fence))) fence = fence ? undefined : fenceMark;
    if (fence) continue;
    if (TOO_MANY_CONTAINERS.test(line) && !THEMATIC_BREAK.test(line)) throw tooDeep(index + 1);
    if (STARTS_BLOCK.test(line)) paragraph = { line: index + 1, marks: 0 };
    paragraph.marks += line.match(/[*_~`[\]<]/g)?.length ?? 0;
    if (paragraph.marks > LIMITS.marksPerParagraph) {
      const values = { line: paragraph.line, limit: LIMITS.marksPerParagraph };
      throw new AppError("too_large", "errors.markdownTooDense", { values });
    }
  }
}

/** Tags that HTML closes by itself, so that leaving them open nests nothing. */
const SELF_CLOSING = /^(br|hr|img|input|col|colgroup|p|li|dt|dd|tr|td|th|thead|tbody|tfoot|rt|rp|a)$/;

/** Returns a function to show each HTML tag to, which refuses too many open ones before the HTML parser recurses. */
export function watchOpenTags() {
  const open = new Map<string, number>();
  let depth = 0;
  return (tag: string, isClosing: boolean, line: number) => {
    const count = open.get(tag) ?? 0;
    if (SELF_CLOSING.test(tag) || (isClosing && !count)) return;
    open.set(tag, count + (isClosing ? -1 : 1));
    if ((depth += isClosing ? -1 : 1) > DEEPEST_TREE) throw tooDeep(line);
  };
}

/** Later steps recurse. */
export function refuseDeepTree(node: Nodes | MarkdownNodes, depth = 0) {
  if (depth > DEEPEST_TREE) throw tooDeep(node.position?.start.line ?? 1);
  if ("children" in node) for (const child of node.children) refuseDeepTree(child, depth + 1);
}

/** A formula grows fortyfold when it is typeset, and without bound through macros. */
export function refuseLongHtml(characters: number) {
  if (characters > LIMITS.renderedCharacters)
    throw new AppError("too_large", "errors.markdownTooLong", {
      values: { limit: LIMITS.renderedCharacters / 1e6 },
    });
}
