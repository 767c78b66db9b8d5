// A talk whose presenters have changed in the log passes to them, and back on an undo. Nobody is told.
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Scope } from "@/lib/platform/scope";
import { named } from "../access/people";
import type { Additions } from "./additions";

/** Returns those whom the talk had. */
export async function setPresenters({ db }: Scope, noteId: string, personIds: string[]) {
  const before = await withBin(db).presenter.findMany({
    where: { noteId },
    select: { person: named },
    orderBy: { position: "asc" },
  });
  await db.presenter.deleteMany({ where: { noteId } });
  await db.presenter.createMany({
    data: [...new Set(personIds)].map((personId, position) => ({ noteId, personId, position })),
  });
  await db.swapOffer.deleteMany({ where: { OR: [{ noteId }, { otherId: noteId }] } });
  // Calendars go by the sequence. `updatedAt` stays, since it tells whether a person has touched the session.
  await db.$executeRaw`
    UPDATE "Session" SET sequence = sequence + 1 WHERE id = (SELECT "sessionId" FROM "Note" WHERE id = ${noteId})`;
  return before.map(({ person }) => person);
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
