import type { PDFPageProxy } from "pdfjs-dist";

const MARGIN = 0.012;
/** A title or a caption may span both columns. */
const MOST_TEXT_ACROSS = 0.18;

/** Where a page's first column of text starts and how wide it is, as shares of the page. */
export async function columnOf(page: PDFPageProxy) {
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  const lines = items.flatMap((item) => {
    if (!("str" in item) || item.str.length < 12) return [];
    const [x = 0] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
    return { left: x / viewport.width, right: (x + item.width) / viewport.width };
  });
  if (lines.length < 5) return { x: 0, width: 1 };

  // The outermost few are stamps and line numbers.
  const edge = (sides: number[], share: number) =>
    sides.sort((one, other) => one - other)[Math.floor(sides.length * share)] ?? 0;
  const left = edge(
    lines.map((line) => line.left),
    0.05,
  );
  const right = edge(
    lines.map((line) => line.right),
    0.95,
  );
  const middle = (left + right) / 2;
  const across = lines.filter((line) => line.left < middle - MARGIN && line.right > middle + MARGIN);
  const end = across.length < lines.length * MOST_TEXT_ACROSS ? middle : right;
  return { x: left - MARGIN, width: Math.min(1, Math.max(0.2, end - left + 2 * MARGIN)) };
}
