// Cancelling deletes nothing. Talks that do not move on stay with the session, and count as nobody's turn.
import { z } from "zod";
import * as field from "@/lib/core/fields";
import { dropUnsent } from "../notices/notify";
import { command } from "@/lib/platform/operation";
import { loadSession } from "../sessions/view";
import { changeTurns } from "./change";
import { announceSession, programmeOf, talkTopic } from "./news";
import { draftShift, NO_SHIFT, type Shift } from "./shift";
import { closeOffers } from "./turn-news";

export const cancelSession = command({
  summary:
    "Cancel a session. With `shift`, its turns and the series' later ones move on by one session, while speakers from outside the rota and past talks with writing stay. Without, its presenters are freed.",
  role: "organiser",
  input: z.object({ id: field.id, shift: z.boolean().default(false) }),
  async run(context, input) {
    const { db, now } = context;
    const { id } = input;
    const before = await loadSession(db, id);
    if (before.cancelled) return before;

    const { moves, added, sizes } = input.shift ? await draftShift(context, before) : NO_SHIFT;
    if (added) await db.session.create({ data: { ...added, datedAt: now, updatedAt: now } });
    const shift: Shift = {
      moves: moves.map(({ talk, session }) => ({
        talkId: talk.id,
        fromId: talk.session.id,
        toId: session.id,
      })),
      addedId: added?.id ?? null,
      enlarged: sizes.map(({ sessionId, before }) => ({ sessionId, slots: before })),
    };
    const talkIds = before.talks.map((talk) => talk.id);
    await closeOffers(context, talkIds);
    await db.session.update({
      where: { id },
      data: { cancelledAt: now, shift, sequence: { increment: 1 }, updatedAt: now },
    });
    await dropUnsent(context, { topic: { in: talkIds.map(talkTopic) } });

    const values = { ...programmeOf(before), shifted: moves.length > 0 };
    await announceSession(context, before, { kind: "sessionCancelled", values, path: before.url });
    await changeTurns(context, moves, {
      mayAddSlots: true,
      sizes: sizes.map(({ sessionId, after }) => ({ sessionId, slots: after })),
    });
    return loadSession(db, id);
  },
});
