// A person's talks and notes. Plain SQL starts from the few that do not count, where Prisma would visit every one.
import { sqltag as sql } from "@prisma/client/runtime/client";
import type { ReadDatabase } from "@/lib/platform/db/types";

/** A turn in a session that was cancelled was never given, unless something was written for it. */
const uncounted = sql`
  SELECT id FROM "Note" WHERE "deletedAt" IS NOT NULL
  UNION ALL SELECT n.id FROM "Session" s JOIN "Note" n ON n."sessionId" = s.id
  WHERE s."cancelledAt" IS NOT NULL AND n.summary = ''`;

/** A paper note is no talk. */
export async function countTalks(db: ReadDatabase, personId?: string) {
  const whose = personId ? sql`"personId" = ${personId}` : sql`true`;
  const rows = await db.$queryRaw<{ personId: string; count: number }[]>`
    SELECT "personId", count(*)::int AS count FROM "Presenter"
    WHERE ${whose} AND "noteId" NOT IN (${uncounted} UNION ALL SELECT id FROM "Note" WHERE "sessionId" IS NULL)
    GROUP BY "personId"`;
  return new Map(rows.map(({ personId, count }) => [personId, count]));
}

export const talksOf = (personId: string) =>
  sql`SELECT "noteId" FROM "Presenter" WHERE "personId" = ${personId} AND "noteId" NOT IN (${uncounted})`;
