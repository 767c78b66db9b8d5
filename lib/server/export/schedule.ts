import { z } from "zod";
import type { ScheduleRow } from "@/lib/core/export/schedule-csv";
import * as field from "@/lib/core/fields";
import type { Language } from "@/lib/core/languages";
import { linkOf } from "@/lib/core/papers/details";
import { translatorFor } from "@/lib/core/translate";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { query } from "@/lib/platform/operation";

const range = z.object({ from: field.date, to: field.date, seriesId: field.id }).partial();

/** A row for each talk, and one for a session that has none. */
export async function scheduleCsv(
  db: ReadDatabase,
  language: Language,
  { from, to, seriesId }: z.output<typeof range>,
) {
  const { writeScheduleCsv } = await import("@/lib/core/export/schedule-csv");
  // Plain SQL, because Prisma's nested JSON takes over twice as long on a long history.
  const talks = await db.$queryRaw<(Omit<ScheduleRow, "link"> & Parameters<typeof linkOf>[0])[]>`
    SELECT s.date, s.time, nullif(concat_ws(' / ', s.room, s."callUrl"), '') AS place, s."cancelledAt" IS NOT NULL AS cancelled, r.name AS series, n.title,
      ARRAY(
        SELECT name FROM "Presenter" JOIN "Person" ON id = "personId" WHERE "noteId" = n.id ORDER BY position
      ) AS presenters,
      p.url, p.doi, p."arxivId", p.pmid
    FROM "Session" s
    LEFT JOIN "Series" r ON r.id = s."seriesId"
    LEFT JOIN "Note" n ON n."sessionId" = s.id AND n."deletedAt" IS NULL
    LEFT JOIN (
      SELECT DISTINCT ON ("noteId") "noteId", "paperId" FROM "NotePaper" ORDER BY "noteId", position
    ) first ON first."noteId" = n.id
    LEFT JOIN "Paper" p ON p.id = first."paperId"
    WHERE s.date BETWEEN ${from ?? "0000"} AND ${to ?? "9999"} AND (${!seriesId} OR s."seriesId" = ${seriesId ?? ""})
    ORDER BY s.date, s.time, s.id, n.position`;
  const rows = talks.map((talk) => ({ ...talk, link: linkOf(talk) }));
  return writeScheduleCsv(translatorFor(language), rows);
}

/** Not in the JSON API's list, because its result is a file: GET /api/export/schedule */
export const exportSchedule = query({
  summary: "The schedule as CSV.",
  role: "guest",
  input: range,
  run: ({ db, actor }, input) => scheduleCsv(db, actor.language, input),
});
