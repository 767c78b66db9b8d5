import type { Root } from "hast";
import { defaultSchema, sanitize } from "hast-util-sanitize";
import { raw } from "hast-util-raw";
import { visit } from "unist-util-visit";
import { CALLOUT_CLASSES } from "./callouts";
import { refuseDeepTree, watchOpenTags } from "./limits";

// GitHub's list, with what papers' notes also use. A <source> would load an address that is never checked.
const TAGS = [
  ...(defaultSchema.tagNames ?? []),
  "figure",
  "figcaption",
  "caption",
  "mark",
  "u",
  "small",
  "abbr",
  "center",
].filter((tag) => tag !== "source");
const CALLOUT: [string, ...string[]] = ["className", ...CALLOUT_CLASSES];
const ATTRIBUTES = {
  ...defaultSchema.attributes,
  div: [...(defaultSchema.attributes?.div ?? []), CALLOUT],
  details: [CALLOUT],
  input: [...(defaultSchema.attributes?.input ?? []), "dataLine"],
};
const STYLING_TAGS = ["font", "colgroup", "col"];
const KNOWN_TAGS = new Set([...TAGS, ...STYLING_TAGS]);

/**
 * Parses the HTML in a note and keeps what is safe. Any other tag stays as text, because `<mask>` and
 * `vector<int>` are words in a paper. Ids get the prefix, so they cannot clash with the page's.
 */
export function sanitise(tree: Root, idPrefix: string) {
  const countTag = watchOpenTags();
  let hasHtml = false;
  visit(tree, "raw", (node) => {
    hasHtml = true;
    node.value = node.value.replace(/<(?!!--)(\/?)([\w-]*)/g, (opening, slash: string, tag: string) => {
      if (!KNOWN_TAGS.has(tag.toLowerCase())) return `&lt;${slash}${tag}`;
      countTag(tag.toLowerCase(), slash === "/", node.position?.start.line ?? 1);
      return opening;
    });
  });
  const parsed = hasHtml ? raw(tree) : tree;
  if (hasHtml) refuseDeepTree(parsed);
  return sanitize(parsed, {
    ...defaultSchema,
    tagNames: TAGS,
    attributes: ATTRIBUTES,
    clobberPrefix: idPrefix,
  }) as Root;
}
