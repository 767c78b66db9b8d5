// A talk whose date has changed in the log moves, and moves back on an undo. As with any import, nobody is told.
import type { Prisma } from "@/lib/platform/db/types";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Scope } from "@/lib/platform/scope";
import { fitToImports } from "../schedule/rules";
import { blank, fromToday } from "../schedule/turns";
import type { Place } from "./additions";

/** An offer was to swap the talk as it stood, and calendars take a change only with a higher sequence. */
export async function afterChange({ db }: Scope, noteId: string, sessionIds: string[]) {
  await db.swapOffer.deleteMany({ where: { OR: [{ noteId }, { otherId: noteId }] } });
  // `updatedAt` stays, since it tells whether a person has touched the session.
  await db.$executeRaw`UPDATE "Session" SET sequence = sequence + 1 WHERE id = ANY(${sessionIds}::text[])`;
}

async function put(scope: Scope, id: string, { sessionId, position }: Place) {
  const { db } = scope;
  const before = await db.note.findUniqueOrThrow({
    where: { id },
    select: { sessionId: true, position: true },
  });
  await db.note.update({ where: { id }, data: { sessionId, position, kind: sessionId ? "talk" : "paper" } });
  const ids = [before.sessionId, sessionId].filter((one) => one !== null);
  await afterChange(scope, id, ids);
  const limited = await db.session.findMany({
    where: { id: { in: ids }, slots: { not: null }, ...fromToday(scope) },
  });
  await fitToImports(
    scope,
    limited.map((session) => session.id),
  );
  return before;
}

/** Nobody is in a session twice, so the empty turns that a talk's presenters have there go to the bin. */
async function makeWay({ db, now }: Scope, noteId: string, { sessionId }: Place, inLog: Set<string>) {
  const itsPresenters = await db.presenter.findMany({ where: { noteId } });
  const personId = { in: itsPresenters.map(({ personId }) => personId) };
  const turns = await withBin(db).note.findMany({
    where: { sessionId, presenters: { some: {}, every: { personId } }, ...blank },
    select: { id: true },
  });
  const ids = turns.map(({ id }) => id).filter((id) => !inLog.has(id));
  await db.$executeRaw`UPDATE "Note" SET "deletedAt" = ${now} WHERE id = ANY(${ids}::text[])`;
  await db.swapOffer.deleteMany({ where: { OR: [{ noteId: { in: ids } }, { otherId: { in: ids } }] } });
  return ids;
}

/**
 * Returns where each was. A session that an import made and nobody has touched goes with its last talk, unless it is
 * among the `awaited`, which this import is still to put a talk in.
 */
export async function moveTalks(
  scope: Scope,
  moves: (Place & { id: string })[],
  inLog: Set<string>,
  awaited: Set<string>,
) {
  const { db } = scope;
  const origins = new Map<string, Place>();
  for (const { id, ...place } of moves) {
    const binned = await makeWay(scope, id, place, inLog);
    origins.set(id, { ...(await put(scope, id, place)), binned });
  }
  const sessions = await withBin(db).session.findMany({
    where: { id: { in: [...origins.values()].flatMap(({ sessionId }) => sessionId ?? []) } },
    include: { _count: true, meeting: true },
  });
  for (const { _count, meeting, shift, importId, ...session } of sessions) {
    const isUntouched = importId && !meeting && session.updatedAt.getTime() === session.createdAt.getTime();
    const emptied =
      isUntouched && !_count.talks && !awaited.has(session.id) ? { ...session, importId } : undefined;
    if (emptied) await db.session.delete({ where: { id: session.id } });
    for (const origin of origins.values())
      if (origin.sessionId === session.id) Object.assign(origin, { date: session.date, emptied });
  }
  return origins;
}

export async function moveBack(scope: Scope, id: string, place: Place) {
  const { db } = scope;
  const { sessionId, date, emptied, binned = [] } = place;
  await db.$executeRaw`UPDATE "Note" SET "deletedAt" = NULL WHERE id = ANY(${binned}::text[])`;
  if (sessionId && date && !(await db.session.count({ where: { id: sessionId } }))) {
    const importId = emptied && (await db.import.findUnique({ where: { id: emptied.importId } }))?.id;
    await db.session.create({
      data: {
        ...(emptied as Partial<Prisma.SessionCreateManyInput>),
        id: sessionId,
        date,
        importId: importId ?? null,
      },
    });
  }
  await put(scope, id, place);
}
