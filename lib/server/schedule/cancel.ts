// Cancelling deletes nothing. Talks that do not move on stay with the session, and count as nobody's turn.
import { z } from "zod";
import { addDays } from "@/lib/core/dates";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { awayOn, nextRegularDate } from "@/lib/core/schedule/days";
import { newId } from "@/lib/platform/ids";
import { dropUnsent } from "../notices/notify";
import { command, query, type Context, type ReadContext } from "@/lib/platform/operation";
import {
  beyond,
  byDate,
  loadSession,
  sessionFacts,
  toSessionFacts,
  type SessionView,
} from "../sessions/view";
import { announceSession, programmeOf, talkTopic } from "./news";
import { absencesAhead, countingFor, held, loadSeries, usualOf } from "./rota";
import { changeTurns, closeOffers, isUpcoming, loadTalks, written } from "./turns";

type Shift = {
  moves: { talkId: string; fromId: string; toId: string }[];
  /** The session that was added at the end, for the last talks to move into. */
  addedId: string | null;
};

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
  const talks = await loadTalks(db, { id: { in: chain.map(({ id }) => id) } });
  const moves = talks.map((talk) => ({
    talk,
    session: later[chain.findIndex(({ id }) => id === talk.session.id)] ?? extra,
  }));
  return { moves, added: moves.some((move) => move.session === extra) ? extra : null };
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
        id: talk.id,
        presenters: talk.presenters,
        from: talk.session.date,
        to: session.date,
        isAway: talk.presenters.some((person) => awayOn(absences, session.date).has(person.id)),
      })),
      addedDate: added?.date ?? null,
    };
  },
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

    const { moves, added } = input.shift ? await draftShift(context, before) : { moves: [], added: null };
    if (added) await db.session.create({ data: { ...added, datedAt: now, updatedAt: now } });
    const shift: Shift = {
      moves: moves.map(({ talk, session }) => ({
        talkId: talk.id,
        fromId: talk.session.id,
        toId: session.id,
      })),
      addedId: added?.id ?? null,
    };
    await db.session.update({
      where: { id },
      data: { cancelledAt: now, shift, sequence: { increment: 1 }, updatedAt: now },
    });
    const talkIds = before.talks.map((talk) => talk.id);
    await closeOffers(context, talkIds);
    await dropUnsent(context, { topic: { in: talkIds.map(talkTopic) } });

    const values = { ...programmeOf(before), shifted: moves.length > 0 };
    await announceSession(context, before, { kind: "sessionCancelled", values, path: before.url });
    await changeTurns(context, moves);
    return loadSession(db, id);
  },
});

export const restoreSession = command({
  summary:
    "Undo a cancellation. Talks that it moved on move back, unless they have been rearranged or given since; `movedBack` tells which.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const { db, now } = context;
    const row = found(
      await db.session.findUnique({ where: { id }, select: { cancelledAt: true, shift: true } }),
    );
    if (!row.cancelledAt) throw new AppError("conflict", "schedule.notCancelled");
    await db.session.update({ where: { id }, data: { ...held, sequence: { increment: 1 }, updatedAt: now } });
    const movedBack = row.shift === null || (await moveBack(context, row.shift as Shift, row.cancelledAt));

    const session = await loadSession(db, id);
    const notice = { kind: "sessionRestored", values: programmeOf(session), path: session.url } as const;
    await announceSession(context, session, notice);
    return { ...session, movedBack };
  },
});

async function moveBack(context: Context, { moves, addedId }: Shift, cancelledAt: Date) {
  const { db } = context;
  const talks = await loadTalks(db, held, { id: { in: moves.map(({ talkId }) => talkId) } });
  const origins = await db.session.findMany({
    where: { id: { in: moves.map(({ fromId }) => fromId) }, ...held },
    select: sessionFacts,
  });
  const changes = moves.flatMap(({ talkId, fromId, toId }) => {
    const talk = talks.find(({ id, session }) => id === talkId && session.id === toId);
    const origin = origins.find(({ id }) => id === fromId);
    return talk && origin ? [{ talk, session: toSessionFacts(origin) }] : [];
  });
  const then = { ...context, now: cancelledAt };
  const wasGivenSince = changes.some(
    ({ talk }) => isUpcoming(talk.session, then) && !isUpcoming(talk.session, context),
  );
  if (changes.length < moves.length || wasGivenSince) return false;

  await changeTurns(context, changes);
  if (addedId) await db.session.deleteMany({ where: { id: addedId, ...blankSession, talks: { none: {} } } });
  return true;
}

export const blankSession = { title: null, intro: "" };
