import type { Database, Prisma, ReadDatabase } from "./types";

/** The embedded database blocks the process while a statement runs, so large jobs go in short ones. */
export const batchesOf = <Item>(items: Item[], size = 250) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** The ids that a query gives. They come as one value, because ten thousand rows take several times as long. */
export async function idsFrom(db: ReadDatabase, query: Prisma.Sql) {
  const [row] = await db.$queryRaw<{ ids: string }[]>`SELECT to_json(ARRAY(${query}))::text AS ids`;
  return JSON.parse(row?.ids ?? "[]") as string[];
}

interface Rows {
  Note: Prisma.NoteCreateManyInput & { id: string };
  Revision: Prisma.RevisionCreateManyInput;
  Presenter: Prisma.PresenterCreateManyInput;
  Paper: Prisma.PaperCreateManyInput & { id: string };
  Session: Prisma.SessionCreateManyInput & { id: string };
  Question: Prisma.QuestionCreateManyInput & { id: string };
  Comment: Prisma.CommentCreateManyInput & { id: string };
  Takeaway: Prisma.TakeawayCreateManyInput & { id: string };
  NotePaper: Prisma.NotePaperCreateManyInput;
  PaperPage: Prisma.PaperPageCreateManyInput;
  MarkPlace: Prisma.MarkPlaceCreateManyInput;
  ImportedNote: Prisma.ImportedNoteCreateManyInput;
}

/** Postgres refuses half a character in JSON, where the driver would have replaced it in a parameter. */
const wellFormed = (_key: string, value: unknown) =>
  typeof value === "string" ? value.toWellFormed() : value;

/**
 * Inserts rows in order. `createMany` spends several times longer building its statement than the database does
 * running it, while everyone else waits for the lock. Rows bring their own ids, and a column that one of them
 * fills is null in those that leave it out.
 */
export async function insertRows<Table extends keyof Rows>(
  db: Database,
  table: Table,
  rows: Rows[Table][],
  { skipDuplicates = false } = {},
) {
  for (const batch of batchesOf(rows)) {
    const columns = [...new Set(batch.flatMap(Object.keys))].map((name) => `"${name}"`).join();
    await db.$executeRawUnsafe(
      `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1::json)
       ${skipDuplicates ? "ON CONFLICT DO NOTHING" : ""}`,
      JSON.stringify(batch, wellFormed),
    );
  }
}
