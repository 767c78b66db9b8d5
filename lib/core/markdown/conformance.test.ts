import { fromHtml } from "hast-util-from-html";
import { toHtml } from "hast-util-to-html";
import { SKIP, visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { CORPUS, readCorpus } from "../testing/corpus";
import { renderMarkdown } from "./render";

/** Deliberate differences: the examples that each explains, in CommonMark 0.31.2 and in GFM 0.29. */
const DIFFERENCES = {
  "A tag that is unsafe or unknown stays text": {
    commonmark: [
      150, 163, 170, 171, 172, 173, 176, 178, 180, 181, 182, 201, 491, 524, 536, 613, 614, 615, 617, 623, 627,
      628, 629,
    ],
    gfm: [
      120, 133, 140, 141, 142, 145, 147, 149, 150, 151, 170, 500, 532, 544, 632, 633, 634, 636, 642, 647, 648,
      649,
    ],
  },
  "Classes and unknown attributes are dropped": {
    commonmark: [152, 153, 154, 164, 169, 616],
    gfm: [122, 123, 124, 134, 139, 635],
  },
  "HTML comments, as CommonMark 0.31 defines them, are dropped": {
    commonmark: [177, 179, 183, 308, 309, 625, 626],
    gfm: [146, 148, 152, 288, 289, 644, 645, 646],
  },
  "Only schemes that are known to be safe make links": {
    commonmark: [500, 597, 598, 599, 601],
    gfm: [508, 605, 606, 607, 609, 628],
  },
  "Bare addresses are links everywhere": {
    commonmark: [602, 606, 608, 611, 612],
    gfm: [610, 614, 616, 619, 620],
  },
  "Escaped brackets around TeX are math": { commonmark: [12], gfm: [308] },
  "Double brackets link to a note": { commonmark: [548, 590], gfm: [556, 598] },
  "A new line is a line break, and spaces after it are dropped": { commonmark: [334], gfm: [344] },
};

/** Takes out what is added to every text for the page's sake: heading links, line breaks, colours and hints. */
function comparable(html) {
  const tree = fromHtml(html.trim(), { fragment: true });
  visit(tree, "element", (node, index, parent) => {
    const isAdded = node.tagName === "br" || node.properties.className?.includes("anchor");
    const isColouring =
      node.tagName === "span" && (node.properties.style || node.properties.className?.includes("line"));
    if (isAdded || isColouring) {
      parent.children.splice(index, 1, ...node.children);
      return [SKIP, index];
    }
    const { id, ariaLevel, ariaLabel, tabIndex, loading, dataLine, ...kept } = node.properties;
    if (["pre", "code", "ul", "li"].includes(node.tagName)) kept.className = kept.style = undefined;
    if (node.tagName === "img") kept.alt ??= "";
    if (!/^h\d$/.test(node.tagName)) kept.id = id?.replace(/^n-/, "");
    if (kept.href) kept.href = kept.href.replace(/^#n-/, "#");
    node.properties = Object.fromEntries(Object.entries(kept).sort());
  });
  return toHtml(tree)
    .replace(/\n+(?=<\/code>)|(?<=>)\n+(?=<)/g, "")
    .replace(/\n+/g, "\n")
    .trim();
}

describe.skipIf(!CORPUS).each([
  ["commonmark", "commonmark-0.31.2.examples.json"],
  ["gfm", "gfm-0.29.examples.json"],
])("the %s examples", (spec, file) => {
  test("render as specified, apart from exactly the listed differences", async () => {
    const differing = [];
    for (const { example, markdown, html } of JSON.parse(readCorpus("markdown", file))) {
      const rendered = await renderMarkdown(markdown, "n");
      if (comparable(rendered.html) !== comparable(html)) differing.push(example);
    }
    const listed = Object.values(DIFFERENCES).flatMap((examples) => examples[spec]);
    expect(differing).toEqual(listed.sort((a, b) => a - b));
  });
});
