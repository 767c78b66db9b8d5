// A template's prompts are HTML comments. CommonMark takes the rest of such a line for HTML too, but that is
// where a writer's cursor lands.
import type { Root } from "mdast";
import { parseMarkdown } from "./parse";

export function readAnswersAfterPrompts(tree: Root) {
  tree.children = tree.children.map((node) => {
    if (node.type !== "html" || !node.value.startsWith("<!--")) return node;
    const answer = node.value.split("-->").slice(1).join("-->").trim();
    const [block] = answer ? parseMarkdown(answer).children : [];
    return block?.type === "paragraph" ? { ...block, position: node.position } : node;
  });
}
