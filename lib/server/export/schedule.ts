import { setImmediate } from "node:timers/promises";
import { sqltag as sql } from "@prisma/client/runtime/client";
import { z } from "zod";
import type { ScheduleRow } from "@/lib/core/export/schedule-csv";
import * as field from "@/lib/core/fields";
import type { Language } from "@/lib/core/languages";
import { linkOf } from "@/lib/core/papers/details";
import { translatorFor } from "@/lib/core/translate";
import { batchesOf, idsFrom } from "@/lib/platform/db/batches";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { query } from "@/lib/platform/operation";

const range = z.object({ from: field.date, to: field.date, seriesId: field.id }).partial();

/** A row for each talk, and one for a session that has none. Prisma's nested JSON takes over twice as long. */
const talksIn = (db: ReadDatabase, sessionIds: string[]) =>
  db.$queryRaw<(Omit<ScheduleRow, "link"> & Parameters<typeof linkOf>[0])[]>`
    SELECT s.date, s.time, nullif(concat_ws(' / ', s.room, s."callUrl"), '') AS place,
      s."cancelledAt" IS NOT NULL AS cancelled, r.name AS series, n.title,
      ARRAY(
        SELECT name FROM "Presenter" JOIN "Person" ON id = "personId" WHERE "noteId" = n.id ORDER BY position
      ) AS presenters,
      p.url, p.doi, p."arxivId", p.pmid
    FROM "Session" s
    LEFT JOIN "Series" r ON r.id = s."seriesId"
    LEFT JOIN "Note" n ON n."sessionId" = s.id AND n."deletedAt" IS NULL
    LEFT JOIN "Paper" p ON p.id = (SELECT "paperId" FROM "NotePaper" WHERE "noteId" = n.id ORDER BY position LIMIT 1)
    WHERE s.id = ANY(${sessionIds}::text[])
    ORDER BY s.date, s.time, s.id, n.position`;

export async function scheduleCsv(
  db: ReadDatabase,
  language: Language,
  { from, to, seriesId }: z.output<typeof range>,
) {
  const { scheduleHeader, scheduleLines } = await import("@/lib/core/export/schedule-csv");
  const t = translatorFor(language);
  const sessionIds = await idsFrom(
    db,
    sql`SELECT id FROM "Session"
      WHERE date BETWEEN ${from ?? "0000"} AND ${to ?? "9999"} AND (${!seriesId} OR "seriesId" = ${seriesId ?? ""})
      ORDER BY date, time, id`,
  );
  let csv = scheduleHeader(t);
  for (const batch of batchesOf(sessionIds)) {
    await setImmediate();
    const rows = (await talksIn(db, batch)).map((talk) => ({ ...talk, link: linkOf(talk) }));
    csv += scheduleLines(t, rows);
  }
  return csv;
}

/** Not in the JSON API's list, because its result is a file: GET /api/export/schedule */
export const exportSchedule = query({
  summary: "The schedule as CSV.",
  role: "guest",
  input: range,
  run: ({ db, actor }, input) => scheduleCsv(db, actor.language, input),
  shows: ["note", "schedule"],
});
