import { LIMITS } from "@/lib/core/limits";
import { joinLines, type Rect } from "@/lib/core/reader/geometry";

/** What a reader has picked out: a passage, or with no `quote` a box. */
export interface Picked {
  quote: string | null;
  rects: Rect[];
}

export const pageAround = (node: Element | null | undefined) =>
  node?.closest<HTMLElement>("[data-page-number]");

/** A rectangle in the window, as a place on a page. */
export function onPage(page: HTMLElement, { x, y, width, height }: Omit<Rect, "page">): Rect {
  const box = page.getBoundingClientRect();
  return {
    page: Number(page.dataset.pageNumber),
    x: (x - box.x) / box.width,
    y: (y - box.y) / box.height,
    width: width / box.width,
    height: height / box.height,
  };
}

/** A word that a line's end has broken is joined, as is text that has no spaces. */
const withoutBreaks = (text: string) =>
  text
    .replace(
      /(?<=\p{Ll})-\n(?=\p{Ll})|(?<=[\u3001-\u9fff\uff01-\uff9f])\n(?=[\u3001-\u9fff\uff01-\uff9f])/gu,
      "",
    )
    .replace(/[\s\0]+/g, " ")
    .trim();

/** The selected text of the paper. A range's own rectangles would include every element that it passes over. */
export function pickedIn(container: HTMLElement): Picked | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed || !container.contains(selection.anchorNode))
    return undefined;
  const range = selection.getRangeAt(0);
  const rects: Rect[] = [];
  let text = "";

  for (const layer of container.querySelectorAll(".textLayer")) {
    const page = pageAround(layer);
    if (!page || !range.intersectsNode(layer)) continue;
    const nodes = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node; (node = nodes.nextNode()) && text.length < LIMITS.quote;) {
      if (!range.intersectsNode(node)) continue;
      if (node.nodeName === "BR") text += "\n";
      if (!(node instanceof Text)) continue;
      const start = node === range.startContainer ? range.startOffset : 0;
      const end = Math.min(
        node === range.endContainer ? range.endOffset : node.length,
        start + LIMITS.quote - text.length,
      );
      const words = node.data.slice(start, end);
      text += words;
      const part = new Range();
      part.setStart(node, start);
      part.setEnd(node, end);
      if (words.trim()) rects.push(onPage(page, part.getBoundingClientRect()));
    }
    text += "\n";
  }
  const quote = withoutBreaks(text).toWellFormed();
  return quote && rects.length ? { quote, rects: joinLines(rects).slice(0, LIMITS.markRects) } : undefined;
}
