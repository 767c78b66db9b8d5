// The schedule's rules. They bind what lies ahead; the past is a record, and may hold whatever happened.
//
// 1. A session never has more talks than slots. Only an organiser adds a slot.        enforceRules, below
// 2. Nobody is in one session twice.                                                  enforceRules, below
// 3. A slot with no presenter is open, and is shown as open everywhere.               core/schedule/slots.ts
// 4. Writing keeps its author's name: it leaves the slot when they do.                writing.ts
// 5. An undo restores exactly, or is refused with the reason and what it can do.      restore.ts, talk-bin.ts
// 6. Whoever was told something that is no longer true is told again.                 news.ts, turn-news.ts
// 7. Moving everyone on spares what was written up, and those outside the rota.       shift.ts
//
// Every change of a talk's session or presenters goes through change.ts, which applies them.
// Only an import does not: it is an organiser's word, and tells nobody.
// rules.test.ts holds them over random sequences of operations.
import { AppError } from "@/lib/core/errors";
import { obstacleTo } from "@/lib/core/schedule/slots";
import { isAhead } from "@/lib/core/schedule/when";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { ReadDatabase } from "@/lib/platform/db/types";
import type { Scope } from "@/lib/platform/scope";
import { sessionRow, toSession } from "../sessions/view";
import { blank, fromToday } from "./turns";

/** Sessions with the talks that take up a slot. A blank talk with no presenter only holds a place, and gives way. */
export async function loadOccupancy(db: ReadDatabase, sessionIds: string[]) {
  const sessions = await db.session.findMany({ where: { id: { in: sessionIds } }, select: sessionRow });
  const placeholders = await withBin(db).note.findMany({
    where: { sessionId: { in: sessionIds }, presenters: { none: {} }, ...blank },
    select: { id: true },
  });
  const isPlaceholder = new Set(placeholders.map(({ id }) => id));
  return sessions.map(toSession).map((session) => ({
    ...session,
    talks: session.talks.filter(({ id }) => !isPlaceholder.has(id)),
    placeholders: session.talks.filter(({ id }) => isPlaceholder.has(id)),
  }));
}

type Occupancy = Awaited<ReturnType<typeof loadOccupancy>>[number];

export interface Licence {
  /** An organiser has put the talks there on purpose, so a full session grows to hold them. */
  mayAddSlots?: boolean;
}

/** Call it after talks have come into sessions or gained presenters, so that a refusal rolls the change back. */
export async function enforceRules(
  scope: Scope,
  arrivals: { talkId: string; sessionId: string }[],
  { mayAddSlots }: Licence = {},
) {
  const arrivedIds = new Set(arrivals.map(({ talkId }) => talkId));
  const hasArrived = ({ id }: { id: string }) => arrivedIds.has(id);
  const sessions = await loadOccupancy(scope.db, [...new Set(arrivals.map(({ sessionId }) => sessionId))]);
  for (const session of sessions.filter((one) => isAhead(one, scope))) {
    const arrived = [...session.talks, ...session.placeholders].filter(hasArrived);
    const talks = session.talks.filter((talk) => !hasArrived(talk));
    const obstacle = obstacleTo(arrived, { ...session, talks });
    if (obstacle && !(obstacle === "sessionFull" && mayAddSlots))
      throw new AppError("conflict", `schedule.${obstacle}`);
    const placeholders = session.placeholders.filter((talk) => !hasArrived(talk));
    if (session.slots !== null)
      await fit(scope, { ...session, talks: [...talks, ...arrived], placeholders }, session.slots);
  }
}

export type Size = { sessionId: string; slots: number };

/** Gives sessions this many slots, or as many as their talks need. */
export async function setSlots(scope: Scope, sessionIds: string[], slots: number) {
  await scope.db.session.updateMany({
    where: { id: { in: sessionIds }, slotsBeforeImport: { not: null } },
    data: { slotsBeforeImport: null },
  });
  for (const session of await loadOccupancy(scope.db, sessionIds)) await fit(scope, session, slots);
}

/** The upcoming sessions with slots that hold an import's talks. */
export async function sessionsFilledBy(scope: Scope, importId: string) {
  const sessions = await withBin(scope.db).session.findMany({
    where: { slots: { not: null }, ...fromToday(scope), talks: { some: { importId } } },
    select: { id: true },
  });
  return sessions.map(({ id }) => id);
}

/** An import is an organiser's word on what sessions hold, so they grow to fit it, and shrink when it is undone. */
export async function fitToImports(scope: Scope, sessionIds: string[]) {
  const { db } = scope;
  for (const session of await loadOccupancy(db, sessionIds)) {
    const where = { id: session.id };
    const stored = await db.session.findUniqueOrThrow({ where, select: { slotsBeforeImport: true } });
    const usual = stored.slotsBeforeImport ?? session.slots ?? 0;
    const slotsBeforeImport = session.talks.length > usual ? usual : null;
    if (slotsBeforeImport !== stored.slotsBeforeImport)
      await db.session.update({ where, data: { slotsBeforeImport } });
    await fit(scope, session, usual);
  }
}

async function fit({ db }: Scope, session: Occupancy, wanted: number) {
  const slots = Math.max(wanted, session.talks.length);
  if (slots !== session.slots) await db.session.update({ where: { id: session.id }, data: { slots } });
  const surplus = session.placeholders.slice(slots - session.talks.length).map(({ id }) => id);
  if (surplus.length) await db.note.deleteMany({ where: { id: { in: surplus } } });
}
