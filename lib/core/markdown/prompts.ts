// A template's prompts are HTML comments, which stand just where people type. Neither may hide what they wrote.
import type { Html, Root, RootContent } from "mdast";
import { parseMarkdown } from "./parse";

const isComment = (node: RootContent): node is Html => node.type === "html" && node.value.startsWith("<!--");

/** A comment that has lost its end would run to the next one's, or to the end of the note. Its opening is escaped. */
export function withUnclosedPromptsAsText(source: string, tree: Root) {
  let mended = "";
  let from = 0;
  for (const { position } of tree.children.filter(isComment)) {
    const start = position?.start.offset ?? 0;
    const end = position?.end.offset ?? 0;
    const comments = source.slice(start, end).split(/^(?=<!--)/m);
    mended += source.slice(from, start);
    mended += comments.map((one) => (one.includes("-->") ? one : one.replace("<", "\\<"))).join("");
    from = end;
  }
  return mended + source.slice(from);
}

/** CommonMark takes the rest of a comment's line for HTML too, but that is where a writer's cursor lands. */
export function readAnswersAfterPrompts(tree: Root) {
  tree.children = tree.children.map((node) => {
    if (!isComment(node)) return node;
    const answer = node.value.split("-->").slice(1).join("-->").trim();
    const [block] = answer ? parseMarkdown(answer).children : [];
    return block?.type === "paragraph" ? { ...block, position: node.position } : node;
  });
}
