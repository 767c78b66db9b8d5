import type { PDFPageProxy } from "pdfjs-dist";
import { LIMITS } from "@/lib/core/limits";
import { RUN_UNITS, type PageText, type Run } from "@/lib/core/reader/geometry";
import { indexedWords } from "@/lib/core/reader/words";
import { withPdf } from "./open";

/** Far beyond a page of small print. A plot can hide megabytes of labels. */
const MOST_CHARACTERS_ON_A_PAGE = 30_000;
const MOST_CHARACTERS = 6_000_000;

async function textOf(page: PDFPageProxy): Promise<PageText> {
  const viewport = page.getViewport({ scale: 1 });
  const { items, styles } = await page.getTextContent();
  const shown = (x: number, y: number) => {
    const [left, top] = viewport.convertToViewportPoint(x, y);
    return {
      x: Math.round((left / viewport.width) * RUN_UNITS) || 0,
      y: Math.round((top / viewport.height) * RUN_UNITS) || 0,
    };
  };
  let text = "";
  const runs: Run[] = [];
  for (const item of items) {
    if (!("str" in item) || text.length > MOST_CHARACTERS_ON_A_PAGE) continue;
    const words = item.str.slice(0, MOST_CHARACTERS_ON_A_PAGE).toWellFormed().replaceAll("\0", " ");
    if (words.trim()) {
      const [a, b, c, d, x, y] = item.transform as [number, number, number, number, number, number];
      const isVertical = styles[item.fontName]?.vertical;
      const advance = isVertical ? -item.height / Math.hypot(c, d) : item.width / Math.hypot(a, b);
      const start = isVertical ? shown(x - a * 0.3, y - b * 0.3) : shown(x, y);
      const origin = shown(x, y);
      const end = isVertical
        ? shown(x + c * advance, y + d * advance)
        : shown(x + a * advance, y + b * advance);
      const top = isVertical ? shown(x + a, y + b) : shown(x + c, y + d);
      runs.push([
        text.length,
        words.length,
        start.x,
        start.y,
        end.x - origin.x,
        end.y - origin.y,
        top.x - origin.x,
        top.y - origin.y,
      ]);
    }
    text += item.hasEOL ? `${words}\n` : words;
  }
  return { number: page.pageNumber, text, runs };
}

/** A PDF's text, page by page, or why it has none that can be read. */
export async function extract(file: string) {
  try {
    return await withPdf(file, async (pdf) => {
      if (pdf.numPages > LIMITS.pdfPages)
        return { state: "tooLong" as const, pageCount: pdf.numPages, pages: [] };
      const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 });
      const pages = [];
      for (let number = 1, characters = 0; number <= pdf.numPages && characters < MOST_CHARACTERS; number++) {
        // One bad page does not stop the others from being read.
        const page = await pdf
          .getPage(number)
          .then(textOf)
          .catch(() => ({ number, text: "", runs: [] }));
        pages.push({ ...page, words: indexedWords(page.text) });
        characters += page.text.length;
      }
      const size = (points: number) => Math.min(Math.max(1, Math.round(points)), 1e6);
      return {
        state: "ready" as const,
        pageCount: pdf.numPages,
        width: size(width),
        height: size(height),
        pages,
      };
    });
  } catch (error) {
    // A file that is missing is not known to be bad.
    if (Object(error).syscall) throw error;
    const isEncrypted = Object(error).name === "PasswordException";
    return { state: isEncrypted ? ("encrypted" as const) : ("damaged" as const), pages: [] };
  }
}
