// What an import that is undone must leave, because another import has built on it, goes when that one is undone.
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Database, ImportedNote } from "@/lib/platform/db/types";
import { additions, inOne } from "./additions";
import { withoutTouchingImports } from "./state";

/** Each table of things that an import makes for its notes, with a query for which note uses which. */
const USES = [
  { table: "Session", id: "id", uses: `SELECT "sessionId", id FROM "Note"` },
  { table: "Paper", id: "id", uses: `SELECT "paperId", "noteId" FROM "NotePaper"` },
  {
    table: "ImportedNote",
    id: "noteId",
    uses: `SELECT "topicId", "noteId" FROM "TopicTag" WHERE "topicId" IN (
      SELECT "noteId" FROM "ImportedNote" GROUP BY "noteId" HAVING count(*) = 1 AND bool_and(additions IS NULL))`,
  },
];

/** Gives each thing of the import `$1` to the next import that has a note which uses it. */
const toNextUser = ({ table, id, uses }: (typeof USES)[number]) => `
  UPDATE "${table}" own SET "importId" = heir.id FROM (
    SELECT DISTINCT ON (thing) thing, later.id FROM (${uses}) AS used (thing, "noteId")
    JOIN "ImportedNote" entry USING ("noteId") JOIN "Import" later ON later.id = entry."importId"
    WHERE later.serial > (SELECT serial FROM "Import" WHERE id = $1) ORDER BY thing, later.serial
  ) heir WHERE own."${id}" = heir.thing AND own."importId" = $1`;

/** An entry passes to the import that found its note just as it had left it. Returns the heirs by note. */
async function handOverEntries(db: Database, importId: string, kept: ImportedNote[]) {
  const own = new Map(kept.map((entry) => [entry.noteId, entry]));
  const others = await withBin(db).importedNote.findMany({
    where: { importId: { not: importId }, note: { imports: { some: { importId } } } },
  });
  const heirs = new Map<string, string>();
  for (const { importId: heir, noteId, ...next } of others) {
    const entry = own.get(noteId);
    const added = next.additions && additions.parse(next.additions);
    if (!entry || !added || added.state !== entry.state) continue;
    const both = entry.additions ? JSON.stringify(inOne(additions.parse(entry.additions), added)) : null;
    await db.$executeRaw`
      UPDATE "ImportedNote" SET additions = ${both}::jsonb WHERE "importId" = ${heir} AND "noteId" = ${noteId}`;
    heirs.set(noteId, heir);
  }
  return heirs;
}

/** Call it last before the import's row is deleted. `kept` are its entries that were not undone. */
export async function handOver(db: Database, importId: string, kept: ImportedNote[]) {
  const heirs = await handOverEntries(db, importId, kept);
  // A note's import is a part of its state, which the other imports go by.
  const ids = kept.map(({ noteId }) => noteId);
  await withoutTouchingImports(db, ids, async () => {
    await db.$executeRaw`
      UPDATE "Note" SET "importId" = heir.import
      FROM unnest(${ids}::text[], ${ids.map((id) => heirs.get(id) ?? null)}::text[]) AS heir (note, import)
      WHERE id = heir.note AND "importId" = ${importId}`;
  });
  for (const use of USES) await db.$executeRawUnsafe(toNextUser(use), importId);
  // So does a session that a later import emptied, and may yet bring back.
  await db.$executeRaw`
    UPDATE "ImportedNote" moved SET additions = jsonb_set(additions, '{movedFrom,emptied,importId}', (
      SELECT to_jsonb(later.id) FROM "ImportedNote" entry JOIN "Import" later ON later.id = entry."importId"
      WHERE entry."noteId" = moved."noteId" AND later.serial > undone.serial ORDER BY later.serial LIMIT 1))
    FROM "Import" undone
    WHERE undone.id = ${importId} AND additions #>> '{movedFrom,emptied,importId}' = undone.id`;
  await db.$executeRaw`
    UPDATE "Import" later SET "newPeople" = ARRAY(SELECT id FROM "Person" WHERE id = ANY(later."newPeople" || undone."newPeople"))
    FROM "Import" undone WHERE undone.id = ${importId} AND later.serial > undone.serial`;
}
