// A talk whose date has changed in the log moves, and moves back on an undo. As with any import, nobody is told.
import type { Prisma } from "@/lib/platform/db/types";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Scope } from "@/lib/platform/scope";
import { fitToImports } from "../schedule/rules";
import { fromToday } from "../schedule/turns";
import type { Place } from "./additions";

async function put(scope: Scope, id: string, { sessionId, position }: Place) {
  const { db } = scope;
  const before = await db.note.findUniqueOrThrow({
    where: { id },
    select: { sessionId: true, position: true },
  });
  await db.note.update({ where: { id }, data: { sessionId, position, kind: sessionId ? "talk" : "paper" } });
  // An offer was to swap the old date.
  await db.swapOffer.deleteMany({ where: { OR: [{ noteId: id }, { otherId: id }] } });
  const ids = [before.sessionId, sessionId].filter((one) => one !== null);
  // Calendars go by the sequence. `updatedAt` stays, since it tells whether a person has touched the session.
  await db.$executeRaw`UPDATE "Session" SET sequence = sequence + 1 WHERE id = ANY(${ids}::text[])`;
  const limited = await db.session.findMany({
    where: { id: { in: ids }, slots: { not: null }, ...fromToday(scope) },
  });
  await fitToImports(
    scope,
    limited.map((session) => session.id),
  );
  return before;
}

/** Returns where each was. A session that an import made and nobody has touched goes with its last talk. */
export async function moveTalks(scope: Scope, moves: (Place & { id: string })[]) {
  const { db } = scope;
  const origins = new Map<string, Place>();
  for (const { id, ...place } of moves) origins.set(id, await put(scope, id, place));
  const sessions = await withBin(db).session.findMany({
    where: { id: { in: [...origins.values()].flatMap(({ sessionId }) => sessionId ?? []) } },
    include: { _count: true, meeting: true },
  });
  for (const { _count, meeting, shift, importId, ...session } of sessions) {
    const isUntouched = importId && !meeting && session.updatedAt.getTime() === session.createdAt.getTime();
    const emptied = isUntouched && !_count.talks ? { ...session, importId } : undefined;
    if (emptied) await db.session.delete({ where: { id: session.id } });
    for (const origin of origins.values())
      if (origin.sessionId === session.id) Object.assign(origin, { date: session.date, emptied });
  }
  return origins;
}

export async function moveBack(scope: Scope, id: string, place: Place) {
  const { db } = scope;
  const { sessionId, date, emptied } = place;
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
