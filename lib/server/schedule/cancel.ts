// Cancelling deletes nothing. Talks that do not move on stay with the session, and count as nobody's turn.
import { z } from "zod";
import { addDays } from "@/lib/core/dates";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { awayOn, nextRegularDate } from "@/lib/core/schedule/days";
import { newId } from "@/lib/platform/ids";
import { dropUnsent } from "../notices/notify";
import { command, query, type ReadContext } from "@/lib/platform/operation";
import { beyond, byDate, loadSession, sessionFacts, type SessionView } from "../sessions/view";
import { changeTurns } from "./change";
import { announceSession, programmeOf, talkTopic } from "./news";
import { absencesAhead, countingFor, loadSeries, usualOf } from "./rota";
import { closeOffers } from "./turn-news";
import { held, loadTalks, written, type Talk } from "./turns";

/** What a cancellation did to other sessions, for undoing it. */
export type Shift = {
  moves: { talkId: string; fromId: string; toId: string }[];
  /** The session that was added at the end, for the last talks to move into. */
  addedId: string | null;
  /** Sessions that had to grow to hold the talks, with the slots that they had. */
  enlarged?: { sessionId: string; slots: number }[];
};

export const toMoveView = ({ talk, session }: { talk: Talk; session: { date: string } }) => ({
  id: talk.id,
  presenters: talk.presenters,
  from: talk.session.date,
  to: session.date,
});

async function draftShift({ db, today }: ReadContext, session: SessionView) {
  if (!session.seriesId) throw fieldError("invalid", "shift", "schedule.shiftNeedsSeries");
  const series = await loadSeries(db, session.seriesId);
  const sessions = await db.session.findMany({
    where: { seriesId: series.id, date: { gte: session.date } },
    select: { date: true, plannedFor: true },
  });
  const hasTakenPlace = { date: { lt: today }, talks: { some: written } };
  const later = await db.session.findMany({
    where: { seriesId: series.id, ...held, ...beyond(session, "asc"), NOT: hasTakenPlace },
    select: sessionFacts,
    orderBy: byDate("asc"),
  });

  const taken = sessions.flatMap(({ date, plannedFor }) => [date, plannedFor ?? date]).sort();
  const last =
    sessions
      .flatMap(({ plannedFor }) => plannedFor ?? [])
      .sort()
      .at(-1) ?? session.date;
  const breaks = await db.break.findMany({ where: countingFor(series.id) });
  const date = nextRegularDate(series, last, [
    ...breaks,
    { from: addDays(last, 1), to: taken.at(-1) ?? last },
  ]);
  const extra = { ...usualOf(series), id: newId(), date, plannedFor: date };

  const chain = [session, ...later];
  const talks = await loadTalks(
    db,
    { id: { in: chain.map(({ id }) => id) } },
    { OR: [{ presenters: { some: {} } }, written] },
  );
  const moves = talks.map((talk) => ({
    talk,
    session: later[chain.findIndex(({ id }) => id === talk.session.id)] ?? extra,
  }));
  const enlarged = later.flatMap(({ id, slots }) =>
    slots !== null && moves.filter((move) => move.session.id === id).length > slots
      ? [{ sessionId: id, slots }]
      : [],
  );
  return { moves, enlarged, added: moves.some((move) => move.session === extra) ? extra : null };
}

export const previewShift = query({
  summary: "Show where each talk would go if a session were cancelled with `shift`.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const { moves, added } = await draftShift(context, await loadSession(context.db, id));
    const absences = await absencesAhead(context);
    return {
      moves: moves.map(({ talk, session }) => ({
        ...toMoveView({ talk, session }),
        isAway: talk.presenters.some((person) => awayOn(absences, session.date).has(person.id)),
      })),
      addedDate: added?.date ?? null,
    };
  },
  shows: ["schedule", "person"],
});

export const cancelSession = command({
  summary:
    "Cancel a session. With `shift`, its talks and the series' later ones move on by one session; without, its presenters are freed.",
  role: "organiser",
  input: z.object({ id: field.id, shift: z.boolean().default(false) }),
  async run(context, input) {
    const { db, now } = context;
    const { id } = input;
    const before = await loadSession(db, id);
    if (before.cancelled) return before;

    const { moves, added, enlarged } = input.shift
      ? await draftShift(context, before)
      : { moves: [], added: null, enlarged: [] };
    if (added) await db.session.create({ data: { ...added, datedAt: now, updatedAt: now } });
    const shift: Shift = {
      moves: moves.map(({ talk, session }) => ({
        talkId: talk.id,
        fromId: talk.session.id,
        toId: session.id,
      })),
      addedId: added?.id ?? null,
      enlarged,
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
    await changeTurns(context, moves, { mayAddSlots: true });
    return loadSession(db, id);
  },
});
