import { union, type Rect } from "../reader/geometry";
import type { Passage } from "./place";

export type Column = Pick<Rect, "x" | "width">;

/** A wider column is the page's only one. */
const WIDEST_OF_TWO = 0.55;
/** How far two columns' margins overlap. */
const GUTTER = 0.024;

/** How far from its caption a thing reaches, in heights of the page. A table's caption may be on either side. */
const REACH: Record<string, { above: number; below: number }> = {
  figure: { above: 0.27, below: 0.05 },
  table: { above: 0.2, below: 0.2 },
  algorithm: { above: 0.02, below: 0.3 },
};

function columnsUnder({ x, width }: Rect, first: Column): Column {
  if (first.width > WIDEST_OF_TWO) return first;
  const second = { ...first, x: first.x + first.width - GUTTER };
  if (x > second.x - GUTTER) return second;
  return x + width < second.x + 2 * GUTTER ? first : { ...first, width: 2 * first.width - GUTTER };
}

/** The part of a page to enlarge for a passage: the whole width of its lines, and what a caption belongs to. */
export function viewOf({ rects, page, label }: Passage, firstColumn: Column): Rect | undefined {
  const shown = rects.filter((rect) => rect.page === page);
  if (!shown.length) return undefined;
  const box = shown.reduce(union);
  const { above = 0, below = 0 } = REACH[label?.split(" ")[0] ?? ""] ?? {};
  const top = Math.max(0, box.y - above);
  const bottom = Math.min(1, box.y + box.height + below);
  return union(box, { page, ...columnsUnder(box, firstColumn), y: top, height: bottom - top });
}

/** A view's edge that is this near the middle of the page faces another column. */
const MIDDLE = 0.12;

/** How much of the page's width, from each side, is another column, of which the stage would show only a sliver. */
export function neighboursOf(view: Rect, { rects }: Passage) {
  const marked = rects.filter(({ page }) => page === view.page).reduce(union);
  const left = Math.min(view.x + GUTTER / 2, marked.x);
  const right = Math.max(view.x + view.width - GUTTER / 2, marked.x + marked.width);
  const facesColumn = (edge: number) => Math.abs(edge - 0.5) < MIDDLE;
  return { left: facesColumn(left) ? left : 0, right: facesColumn(right) ? 1 - right : 0 };
}
