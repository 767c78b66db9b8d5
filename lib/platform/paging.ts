import { fieldError } from "@/lib/core/errors";
import type { ReadDatabase, Prisma } from "./db/types";

/** One page of a list. Ask the database for `limit + 1` rows: the extra one shows that there is more. */
export function pageOf<Row>(rows: Row[], limit: number, cursorOf: (row: Row) => string) {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: last && rows.length > limit ? cursorOf(last) : null };
}

/** Reads a cursor that counts rows, for lists with no key to continue from. */
export function offsetOf(cursor: string | null | undefined) {
  if (cursor && !/^\d{1,9}$/.test(cursor)) throw fieldError("invalid", "cursor", "errors.malformed");
  return Number(cursor ?? 0);
}

/** Pages a query by counting rows. */
export async function pageByOffset<Row>(
  { limit, cursor }: { limit: number; cursor?: string | null },
  find: (range: { skip: number; take: number }) => Promise<Row[]>,
) {
  const skip = offsetOf(cursor);
  return pageOf(await find({ skip, take: limit + 1 }), limit, () => String(skip + limit));
}

/**
 * Pages the notes whose ids a subquery gives, newest first. Only the page's notes go to `find`,
 * because Prisma would gather the relations of all of them before it sorted.
 */
export async function pageOfNotes<Row extends { id: string }>(
  db: ReadDatabase,
  noteIds: Prisma.Sql,
  paging: { limit: number; cursor?: string | null },
  find: (where: { id: { in: string[] } }) => Promise<Row[]>,
) {
  const { items, nextCursor } = await pageByOffset(
    paging,
    ({ skip, take }) => db.$queryRaw<{ id: string; total: number }[]>`
      SELECT n.id, count(*) OVER ()::int AS total FROM "Note" n WHERE n.id IN (${noteIds})
      ORDER BY (SELECT date FROM "Session" WHERE id = n."sessionId") DESC, n."createdAt" DESC, n.id
      LIMIT ${take} OFFSET ${skip}`,
  );
  const ids = items.map(({ id }) => id);
  const rows = new Map((await find({ id: { in: ids } })).map((row) => [row.id, row]));
  return { notes: ids.flatMap((id) => rows.get(id) ?? []), noteCount: items[0]?.total ?? 0, nextCursor };
}
