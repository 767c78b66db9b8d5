const TAG = /<(\/?)([a-z][\w-]*)(?:[^>"]|"[^"]*")*>/gi;
const VOID = new Set(["br", "hr", "img", "input", "wbr"]);

/** Rendered HTML, cut after each outermost element. A pattern will do, because the renderer closes every tag. */
export function blocksOf(html: string) {
  const blocks: string[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: tag, 1: slash, 2: name = "", index } of html.matchAll(TAG)) {
    if (!VOID.has(name) && !tag.endsWith("/>")) depth += slash ? -1 : 1;
    if (depth === 0) blocks.push(html.slice(start, (start = index + tag.length)));
  }
  return start < html.length ? [...blocks, html.slice(start)] : blocks;
}
