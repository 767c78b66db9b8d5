// A note's state is a hash of all that a person can do to it or write on it. While that stays the same, undoing
// the import that made the note loses nobody's work.
import { batchesOf } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import { MODELS, type ModelName } from "@/lib/platform/db/models";
import type { Database } from "@/lib/platform/db/types";
import type { Scope } from "@/lib/platform/scope";
import { descriptionOf } from "../content/tables";
import { saveText, type NoteText } from "../notes/text";

/**
 * Queries for the rows of a table and of all its parts, each row with its note's id.
 * `owned` is a query for this table's rows, with that id added as `note`.
 */
function rowsWithin(model: ModelName, owned: string): string[] {
  const { holds, automatic } = descriptionOf(model);
  if (holds !== "content") return [];
  const { columns, relations } = MODELS[model];
  const ignored = [
    "note",
    ...columns.filter((name) => /(Html|Text)$/.test(name)),
    ...(automatic?.columns ?? []),
  ];
  const own = `SELECT note, to_jsonb(t) - '{${ignored.join()}}'::text[] AS fields FROM (${owned}) t
    WHERE NOT (${automatic?.rows ?? false})`;
  const ofParts = Object.values(relations).flatMap((part) => {
    const owner = MODELS[part.model].relations[part.opposite];
    if (!owner?.isOwner) return [];
    const joined = `SELECT o.note, p.* FROM (${owned}) o JOIN "${part.model}" p ON p."${owner.column}" = o.id`;
    return rowsWithin(part.model, joined);
  });
  return [own, ...ofParts];
}

const ROWS = [
  ...rowsWithin("Note", `SELECT id AS note, * FROM "Note" WHERE id = ANY($1)`),
  `SELECT n.id, jsonb_build_object('date', s.date, 'cancelledAt', s."cancelledAt")
    FROM "Note" n JOIN "Session" s ON s.id = n."sessionId" WHERE n.id = ANY($1)`,
];

/** Empty values are left out, so that a column that a later version adds changes no state. */
const STATES = `SELECT note AS id, md5(string_agg(hash, '' ORDER BY hash COLLATE "C")) AS state,
    (SELECT version FROM "Note" WHERE id = note) AS version FROM (
    SELECT note, md5((
      SELECT jsonb_object_agg(key, value) FROM jsonb_each(fields) WHERE value NOT IN ('null', 'false', '0', '""', '[]')
    )::text) AS hash FROM (${ROWS.join(" UNION ALL ")}) part
  ) hashed GROUP BY note`;

interface State {
  state: string;
  version: number;
}

/** Call it inside a write. */
export async function statesOf(db: Database, noteIds: string[]) {
  // Instants are hashed as text, which must not depend on the database's zone.
  await db.$executeRaw`SET LOCAL TIME ZONE 'UTC'`;
  const states = new Map<string, State>();
  for (const batch of batchesOf(noteIds))
    for (const { id, ...state } of await db.$queryRawUnsafe<(State & { id: string })[]>(STATES, batch))
      states.set(id, state);
  return states;
}

/** Makes a change that is nobody's work on any note, such as merging two people, so that imports can still be undone. */
export async function withoutTouchingImports(db: Database, noteIds: string[], change: () => Promise<void>) {
  const entries = await withBin(db).importedNote.findMany({ select: { noteId: true } });
  const imported = new Set(entries.map(({ noteId }) => noteId));
  const ids = noteIds.filter((id) => imported.has(id));
  const before = await statesOf(db, ids);
  await change();
  const after = await statesOf(db, ids);
  await db.$executeRaw`
    UPDATE "ImportedNote" SET state = changed.after
    FROM unnest(${ids}::text[], ${ids.map((id) => before.get(id)?.state)}::text[], ${ids.map((id) => after.get(id)?.state)}::text[])
      AS changed (id, before, after)
    WHERE "noteId" = changed.id AND state = changed.before`;
}

/** A new title revises the talk's session, whose `updatedAt` must go on telling whether a person has touched it. */
export async function saveImportedText(scope: Scope, id: string, text: NoteText) {
  const { db } = scope;
  const { session } = await withBin(db).note.findUniqueOrThrow({
    where: { id },
    select: { session: { select: { id: true, updatedAt: true } } },
  });
  await saveText(scope, id, text);
  if (session) await db.session.update({ where: { id: session.id }, data: { updatedAt: session.updatedAt } });
}
