// Undoing a cancellation. The talks that it moved on move back all together, or not at all.
import { z } from "zod";
import { formatDate } from "@/lib/core/dates";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { obstacleTo } from "@/lib/core/schedule/slots";
import { inZone, isAhead } from "@/lib/core/schedule/when";
import { withBin } from "@/lib/platform/db/hide-bin";
import { command, query, type Context, type ReadContext } from "@/lib/platform/operation";
import { loadSession } from "../sessions/view";
import { changeTurns } from "./change";
import { announceDropped, announceSession, programmeOf } from "./news";
import { loadOccupancy } from "./rules";
import { toMoveView, type Shift } from "./shift";
import { blankSession, held, isUpcoming, loadTalks, type TurnChange } from "./turns";

/** The moves that would undo the cancellation's shift, or else what is in their way. */
async function draftReturn(context: ReadContext, id: string) {
  const { db, actor } = context;
  const row = found(
    await db.session.findUnique({ where: { id }, select: { cancelledAt: true, shift: true } }),
  );
  if (!row.cancelledAt) throw new AppError("conflict", "schedule.notCancelled");
  const shift = (row.shift as Shift | null) ?? { moves: [], addedId: null };
  const blocked = (cause: "rearranged" | "given" | "taken", date = "") => ({
    shift,
    moves: [],
    obstacle: { cause, date },
  });

  const talks = await loadTalks(db, held, { id: { in: shift.moves.map(({ talkId }) => talkId) } });
  const talksById = new Map(talks.map((talk) => [talk.id, talk]));
  const origins = await loadOccupancy(db, [...new Set(shift.moves.map(({ fromId }) => fromId))]);
  const moves = shift.moves.flatMap(({ talkId, fromId, toId }) => {
    const talk = talksById.get(talkId);
    const origin = origins.find((session) => session.id === fromId && (fromId === id || !session.cancelled));
    return talk?.session.id === toId && origin ? [{ talk, session: { ...origin, cancelled: false } }] : [];
  });
  if (moves.length < shift.moves.length) return blocked("rearranged");

  const then = { ...context, now: row.cancelledAt };
  if (talks.some(({ session }) => isUpcoming(session, then) && !isUpcoming(session, context)))
    return blocked("given");

  const taken = origins.find((origin) => {
    const returning = moves.filter(({ session }) => session.id === origin.id).map(({ talk }) => talk);
    const staying = origin.talks.filter((talk) => !talksById.has(talk.id));
    const former = shift.enlarged?.find(({ sessionId }) => sessionId === origin.id)?.slots ?? 0;
    const slots = origin.slots && Math.max(origin.slots, former);
    return isAhead(origin, context) && obstacleTo(returning, { slots, talks: staying });
  });
  if (taken) return blocked("taken", formatDate(inZone(taken, actor.timeZone).date, actor.language, "day"));
  return { shift, moves, obstacle: null };
}

export const previewRestore = query({
  summary:
    "Show which talks `session.restore` would move back, or the `obstacle` that keeps them where they are.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const { moves, obstacle } = await draftReturn(context, id);
    return { moves: moves.map(toMoveView), obstacle };
  },
  shows: ["schedule", "person"],
});

/** The session that was added at the end is deleted and returned, unless something else has been put in it. */
async function moveBack(context: Context, { addedId, enlarged = [] }: Shift, moves: TurnChange[]) {
  const { db } = context;
  const onlyMoved = { every: { id: { in: moves.map(({ talk }) => talk.id) } } };
  const spare =
    addedId &&
    (await withBin(db).session.findUnique({
      where: { id: addedId, ...blankSession, talks: onlyMoved },
      include: { series: true },
    }));
  const sizes = spare ? [...enlarged, { sessionId: spare.id, slots: 0 }] : enlarged;
  await changeTurns(context, moves, { mayAddSlots: true, sizes });
  if (spare) await db.session.delete({ where: { id: spare.id } });
  return spare;
}

export const restoreSession = command({
  summary:
    "Undo a cancellation, and move back the talks that it moved on. If they cannot all move back, it is a conflict; `leaveTalks` then restores the session alone.",
  role: "organiser",
  input: z.object({ id: field.id, leaveTalks: z.boolean().default(false) }),
  async run(context, { id, leaveTalks }) {
    const { db, now } = context;
    const { shift, moves, obstacle } = await draftReturn(context, id);
    if (obstacle && !leaveTalks)
      throw new AppError("conflict", "schedule.cannotMoveBack", { values: obstacle });
    await db.session.update({ where: { id }, data: { ...held, sequence: { increment: 1 }, updatedAt: now } });
    const dropped = !leaveTalks && (await moveBack(context, shift, moves));

    const session = await loadSession(db, id);
    const notice = { kind: "sessionRestored", values: programmeOf(session), path: session.url } as const;
    await announceSession(context, session, notice);
    // That a past session took place after all is no news, so the lab would not learn why another has gone.
    if (dropped && dropped.series && !isAhead(session, context) && isAhead(dropped, context))
      await announceDropped(context, dropped.series.name, [dropped]);
    return { ...session, movedBack: !leaveTalks || shift.moves.length === 0 };
  },
});
