// Undoing a cancellation. The talks that it moved on move back all together, or not at all.
import { z } from "zod";
import { formatDate } from "@/lib/core/dates";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { obstacleTo } from "@/lib/core/schedule/slots";
import { inZone, isAhead } from "@/lib/core/schedule/when";
import { command, query, type ReadContext } from "@/lib/platform/operation";
import { loadSession } from "../sessions/view";
import { toMoveView, type Shift } from "./cancel";
import { changeTurns } from "./change";
import { announceSession, programmeOf } from "./news";
import { loadOccupancy, setSlots } from "./rules";
import { blankSession, held, isUpcoming, loadTalks } from "./turns";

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
    return isAhead(origin, context) && obstacleTo(returning, { ...origin, talks: staying });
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
    if (!leaveTalks) {
      await changeTurns(context, moves);
      for (const { sessionId, slots } of shift.enlarged ?? []) await setSlots(context, [sessionId], slots);
      if (shift.addedId)
        await db.session.deleteMany({ where: { id: shift.addedId, ...blankSession, talks: { none: {} } } });
    }

    const session = await loadSession(db, id);
    const notice = { kind: "sessionRestored", values: programmeOf(session), path: session.url } as const;
    await announceSession(context, session, notice);
    return { ...session, movedBack: !leaveTalks || shift.moves.length === 0 };
  },
});
