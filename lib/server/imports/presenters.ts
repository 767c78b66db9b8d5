// A talk whose presenters have changed in the log passes to them, and back on an undo. Nobody is told.
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Scope } from "@/lib/platform/scope";
import { named } from "../access/people";
import type { Additions } from "./additions";
import { afterChange } from "./moves";

/** Returns those whom the talk had. */
export async function setPresenters(scope: Scope, noteId: string, personIds: string[]) {
  const { db } = scope;
  const { sessionId, presenters } = await withBin(db).note.findUniqueOrThrow({
    where: { id: noteId },
    select: { sessionId: true, presenters: { select: { person: named }, orderBy: { position: "asc" } } },
  });
  await db.presenter.deleteMany({ where: { noteId } });
  await db.presenter.createMany({
    data: [...new Set(personIds)].map((personId, position) => ({ noteId, personId, position })),
  });
  await afterChange(scope, noteId, sessionId ? [sessionId] : []);
  return presenters.map(({ person }) => person);
}

export async function restorePresenters(
  scope: Scope,
  noteId: string,
  before: Additions["replacedPresenters"],
) {
  const { person } = scope.db;
  const ids = [];
  for (const { id, name } of before) {
    const found =
      (await person.findUnique({ where: { id } })) ??
      (await person.findFirst({ where: { OR: [{ name }, { aliases: { has: name } }] } }));
    if (found) ids.push(found.id);
  }
  await setPresenters(scope, noteId, ids);
}
