import Slugger from "github-slugger";
import type { Element, Root } from "hast";
import { toString } from "hast-util-to-string";
import { SKIP, visit } from "unist-util-visit";

const element = (
  tagName: string,
  properties: Element["properties"],
  children: Element["children"],
): Element => ({
  type: "element",
  tagName,
  properties,
  children,
});

/** Gives headings an address and a level in the page's outline, whichever number of #s their writer began with. */
export function addHeadingLinks(tree: Root, idPrefix: string) {
  const slugger = new Slugger();
  let enclosing: string[] = [];
  visit(tree, "element", (heading) => {
    if (!/^h[1-6]$/.test(heading.tagName)) return;
    enclosing = [...enclosing.filter((tag) => tag < heading.tagName), heading.tagName];
    const id = idPrefix + slugger.slug(toString(heading));
    heading.properties = { id, ariaLevel: enclosing.length + 1 };
    heading.children.push(
      element("a", { className: ["anchor"], href: `#${id}`, ariaHidden: "true", tabIndex: -1 }, []),
    );
    return SKIP;
  });
}

/** Replaces a line that says [TOC] with links to the headings. Later ones would only repeat it. */
export function fillContents(tree: Root) {
  const blocks = tree.children.filter((node) => node.type === "element");
  const places = blocks.filter((block) => block.tagName === "p" && /^\[toc\]$/i.test(toString(block).trim()));
  const entries = blocks
    .filter(({ properties }) => properties.ariaLevel)
    .map((heading) => {
      const { id, ariaLevel } = heading.properties;
      const label = heading.children
        .slice(0, -1)
        .flatMap((part) => (part.type === "element" && part.tagName === "a" ? part.children : part));
      const link = element("a", { href: `#${id}` }, places.length ? structuredClone(label) : []);
      return element("li", { style: `margin-left: ${Number(ariaLevel) - 2}em` }, [link]);
    });
  places.forEach((place, index) => Object.assign(place, element("ul", {}, index ? [] : entries)));
}

/** Fits a text into a page: links within it follow its ids, and what may scroll can be reached by keyboard. */
export function fitIntoPage(tree: Root, idPrefix: string) {
  visit(tree, "element", ({ tagName, properties }, _index, parent) => {
    const { href } = properties;
    if (typeof href === "string" && href.startsWith("#")) properties.href = `#${idPrefix}${href.slice(1)}`;
    if (tagName === "img") Object.assign(properties, { loading: "lazy", alt: properties.alt ?? "" });
    if (tagName === "pre" || tagName === "table") properties.tabIndex = 0;
    if (tagName === "input" && parent) properties.ariaLabel = toString(parent).trim().slice(0, 80);
  });
}

const firstElementIn = (parent?: Element) => parent?.children.find((child) => child.type === "element");

/** Gives each task's box the line that it is on, so that a reader can tick it. */
export function numberTasks(tree: Root) {
  visit(tree, "element", (item) => {
    if (item.tagName !== "li" || !String(item.properties.className).includes("task-list-item")) return;
    const first = firstElementIn(item);
    const box = first?.tagName === "p" ? firstElementIn(first) : first;
    if (box?.tagName === "input") box.properties.dataLine = item.position?.start.line;
  });
}
