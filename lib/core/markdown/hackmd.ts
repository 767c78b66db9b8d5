// The marks that notes bring along from HackMD.
import type { Parents, PhrasingContent, Root } from "mdast";
import { findAndReplace } from "mdast-util-find-and-replace";
import { visit } from "unist-util-visit";

const FRONT_MATTER = /^---[ \t]*\n[a-z_][\w-]*:.*\n(?:(?:[a-z_][\w-]*:.*|[ \t#-].*)?\n)*?---[ \t]*(?:\n|$)/;
const SHORTCODE = /(?<![\w:]):([\w+-]{1,40}):(?!\w)/g;

/** Blank lines take its place, so that messages still name the right line. */
export const withoutFrontMatter = (source: string) =>
  source.replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ""));

export async function showEmoji(tree: Root, source: string) {
  if (source.search(SHORTCODE) < 0) return;
  const { nameToEmoji } = await import("gemoji");
  const toEmoji = (_whole: string, name: string) =>
    Object.hasOwn(nameToEmoji, name) && (nameToEmoji[name] ?? false);
  findAndReplace(tree, [SHORTCODE, toEmoji], { ignore: ["link"] });
}

/** `a == b` and `x==1 and y==2` are comparisons. */
const OPENS = /(?<![\w=)\]])==(?![\s=])/;
const CLOSES = /(?<![\s=])==(?![\w=])/;

function pairHighlights(parent: Parents) {
  const done: PhrasingContent[] = [];
  let openedAt = -1;
  for (const node of parent.children as PhrasingContent[]) {
    if (node.type !== "text") {
      done.push(node);
      continue;
    }
    let rest = node.value;
    for (let at; (at = rest.search(openedAt < 0 ? OPENS : CLOSES)) >= 0; rest = rest.slice(at + 2)) {
      done.push({ type: "text", value: rest.slice(0, at) });
      if (openedAt < 0) openedAt = done.push({ type: "text", value: "==" }) - 1;
      else {
        done.push({ type: "emphasis", data: { hName: "mark" }, children: done.splice(openedAt).slice(1) });
        openedAt = -1;
      }
    }
    done.push({ type: "text", value: rest });
  }
  parent.children = done as never;
}

export function showHighlights(tree: Root) {
  visit(tree, (node) => {
    if (
      "children" in node &&
      node.children.some((child) => child.type === "text" && child.value.includes("=="))
    )
      pairHighlights(node);
  });
}
