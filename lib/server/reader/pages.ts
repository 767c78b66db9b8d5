import { setImmediate } from "node:timers/promises";
import type { PageText } from "@/lib/core/reader/geometry";
import type { ReadDatabase } from "@/lib/platform/db/types";

const PAGES_AT_ONCE = 25;

/** A version's text, read in short statements so that a book holds nobody up. */
export async function pagesOf(db: ReadDatabase, fileId: string, first = 1, last = Infinity) {
  const pages: PageText[] = [];
  for (let from = first; from <= last; from += PAGES_AT_ONCE) {
    const batch = await db.$queryRaw<PageText[]>`
      SELECT number, text, runs FROM "PaperPage"
      WHERE "fileId" = ${fileId} AND number BETWEEN ${from} AND ${Math.min(last, from + PAGES_AT_ONCE - 1)} ORDER BY number`;
    pages.push(...batch);
    if (batch.length < PAGES_AT_ONCE) break;
    await setImmediate();
  }
  return pages;
}
