// Every column that points at a person, as the schema has them.
import { MODELS, type ModelName } from "@/lib/platform/db/models";
import type { Database } from "@/lib/platform/db/types";
import { TABLES } from "../content/tables";

const REFERENCES = TABLES.flatMap((table) =>
  Object.values(MODELS[table.model].relations).flatMap(({ model, column }) =>
    model === "Person" && column ? [{ ...table, column }] : [],
  ),
);

export async function endLogin(db: Database, personId: string) {
  for (const { model, column, holds, author } of REFERENCES) {
    if (holds === "access")
      await db.$executeRawUnsafe(`DELETE FROM "${model}" WHERE "${column}" = $1`, personId);
    // Whoever holds the other login would see these as their own, and so learn who wrote them.
    if (author?.anonymousIf && author.column === column)
      await db.$executeRawUnsafe(
        `UPDATE "${model}" SET "${column}" = NULL WHERE "${column}" = $1 AND "${author.anonymousIf}"`,
        personId,
      );
  }
}

/** Where a person can have only one row and both have one, as when both present a talk, that of `to` stays. */
export async function repoint(db: Database, from: string, to: string) {
  for (const { model, column } of REFERENCES) {
    for (const key of MODELS[model].keys.filter((key) => key.includes(column))) {
      const same = key
        .filter((name) => name !== column)
        .map((name) => `AND stays."${name}" = goes."${name}"`);
      await db.$executeRawUnsafe(
        `DELETE FROM "${model}" goes USING "${model}" stays
         WHERE goes."${column}" = $1 AND stays."${column}" = $2 ${same.join(" ")}`,
        from,
        to,
      );
    }
    await db.$executeRawUnsafe(`UPDATE "${model}" SET "${column}" = $2 WHERE "${column}" = $1`, from, to);
  }
}

/** Queries for the ids of the notes that some rows are parts of. */
const notesOwning = (model: ModelName, condition: string): string[] =>
  model === "Note"
    ? [`SELECT id FROM "Note" WHERE ${condition}`]
    : Object.values(MODELS[model].relations)
        .filter(({ isOwner }) => isOwner)
        .flatMap((owner) =>
          notesOwning(owner.model, `id IN (SELECT "${owner.column}" FROM "${model}" WHERE ${condition})`),
        );

export async function notesNaming(db: Database, personId: string) {
  const queries = REFERENCES.flatMap(({ model, column }) => notesOwning(model, `"${column}" = $1`));
  const notes = await db.$queryRawUnsafe<{ id: string }[]>(queries.join(" UNION "), personId);
  return notes.map(({ id }) => id);
}
