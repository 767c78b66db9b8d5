import { setImmediate } from "node:timers/promises";
import * as field from "@/lib/core/fields";
import { found } from "@/lib/core/errors";
import { paths } from "@/lib/core/paths";
import { citesIn } from "@/lib/core/reader/cited";
import { batchesOf } from "@/lib/platform/db/batches";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { shortList } from "@/lib/platform/short-list";
import { standing } from "../papers/view";

/** In a book, the references are at the end. */
const LAST_PAGES = 60;

export async function closingText(db: ReadDatabase, fileId: string) {
  const [row] = await db.$queryRaw<{ text: string | null }[]>`
    SELECT string_agg(text, chr(10) ORDER BY number) AS text FROM "PaperPage" JOIN "PaperFile" ON id = "fileId"
    WHERE id = ${fileId} AND number >= "pageCount" - ${LAST_PAGES}::int`;
  return row?.text ?? "";
}

/** The ids of the papers with a note that a version of a PDF lists among its references. */
export async function papersCitedIn(db: ReadDatabase, { id, paperId }: { id: string; paperId: string }) {
  const cites = citesIn(await closingText(db, id));
  const known = await db.$queryRaw<(Parameters<typeof cites>[0] & { id: string })[]>`
      SELECT id, "titleKey", authors[1:1], doi, "arxivId" FROM "Paper" WHERE id <> ${paperId} AND id IN (SELECT "paperId" FROM "NotePaper")`;
  const cited = [];
  for (const batch of batchesOf(known)) {
    cited.push(...batch.filter(cites).map((paper) => paper.id));
    await setImmediate();
  }
  return cited;
}

export const listCited = shortList({
  summary:
    "List the papers that a version of a PDF cites and the lab has read, with when and what it took away.",
  role: "guest",
  input: field.byId,
  async run({ db, today }, { id }) {
    const cited = await papersCitedIn(db, found(await db.paperFile.findUnique({ where: { id } })));
    const readings = await db.notePaper.findMany({
      where: {
        paperId: { in: cited },
        note: {
          AND: [
            standing,
            { OR: [{ session: { date: { lte: today } } }, { kind: "paper", summary: { not: "" } }] },
          ],
        },
      },
      select: {
        paper: { select: { title: true } },
        note: {
          select: {
            id: true,
            language: true,
            session: { select: { date: true } },
            takeaways: { select: { id: true, bodyHtml: true }, orderBy: { serial: "asc" } },
          },
        },
      },
      orderBy: { note: { session: { date: "desc" } } },
    });
    const items = readings.map(({ paper: { title }, note: { id, session, ...note } }) => ({
      ...note,
      title,
      url: paths.note(id),
      date: session?.date ?? null,
    }));
    return { items };
  },
  shows: ["note", "discussion", "paper", "schedule"],
});
