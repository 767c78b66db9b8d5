import { found } from "@/lib/core/errors";
import { correct } from "@/lib/core/imports/corrections";
import type { Draft, Warning } from "@/lib/core/imports/draft";
import type { ReadDatabase } from "@/lib/platform/db/types";
import type { ReadScope } from "@/lib/platform/scope";
import { sourceKeyOf } from "./keys";
import { matchNotes } from "./match";
import { matchPeople } from "./people";
import type { Choices } from "./uploads";

/** The keys of the rows that the last import to decide on them left out. */
async function droppedBefore(db: ReadDatabase) {
  const rows = await db.$queryRaw<{ key: string }[]>`
    SELECT key FROM "Import" dropping, unnest(dropping.dropped) AS key WHERE NOT EXISTS (
      SELECT FROM "ImportedNote" entry JOIN "Import" later ON later.id = entry."importId"
      WHERE entry."sourceKey" = key AND later.serial >= dropping.serial)`;
  return new Set(rows.map(({ key }) => key));
}

/** A draft set against the lab as it is now. The preview shows this, and the import carries it out. */
export async function planImport(scope: ReadScope, draft: Draft, choices: Choices) {
  const { db } = scope;
  const dropped = await droppedBefore(db);
  const all = correct(draft, choices.corrections).map((note) => {
    const wasDropped = choices.corrections[note.key]?.omit === undefined && dropped.has(sourceKeyOf(note));
    return { ...note, wasDropped, omit: note.omit || wasDropped };
  });
  const wanted = all.filter(({ omit }) => !omit);
  const people = await matchPeople(db, wanted, choices.people);
  // A row that is left out still holds its note, which no other row is then a change of.
  const inOrder = [...wanted, ...all.filter(({ omit }) => omit)];
  const matches = await matchNotes(scope, inOrder, people);
  const items = wanted.map((note, index) => ({ note, match: found(matches[index]) }));
  const lacksYear = wanted.some(({ kind, date, mistyped }) => kind === "talk" && !date && !mistyped);
  const open = draft.warnings.filter(({ asks }) => asks === "order" || (asks === "year" && lacksYear));
  const mistyped = wanted.flatMap(({ file, line, title, mistyped }): Warning | [] => {
    const values = { line, title: title ?? "" };
    return mistyped ? { file, line, key: "imports.dateMistyped", values } : [];
  });
  return { all, people, items, open: [...mistyped, ...open] };
}

export type Plan = Awaited<ReturnType<typeof planImport>>;
