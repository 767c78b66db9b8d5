// Moving everyone on: each session's turns go to the next, and take their slots with them.
import { addDays } from "@/lib/core/dates";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { awayOn, nextRegularDate } from "@/lib/core/schedule/days";
import { hasPresenter, presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead } from "@/lib/core/schedule/when";
import { newId } from "@/lib/platform/ids";
import { query, type ReadContext } from "@/lib/platform/operation";
import { beyond, byDate, loadSession, sessionFacts, type SessionView } from "../sessions/view";
import { absencesAhead, countingFor, loadSeries, usualOf, type SeriesRow } from "./rota";
import type { Size } from "./rules";
import { held, loadTalks, written, type Talk } from "./turns";

/** What a cancellation did to other sessions, for undoing it. It is stored with the session. */
export type Shift = {
  moves: { talkId: string; fromId: string; toId: string }[];
  /** The session that was added at the end, for the last talks to move into. */
  addedId: string | null;
  /** Sessions that grew or shrank, with the slots that they had. */
  enlarged?: Size[];
};

export const NO_SHIFT = { moves: [], staying: [], sizes: [], added: null };

export const toMoveView = ({ talk, session }: { talk: Talk; session: { date: string } }) => ({
  id: talk.id,
  presenters: talk.presenters,
  from: talk.session.date,
  to: session.date,
});

/** The series' first free date that is after its planned ones. */
async function sessionAtEnd(context: ReadContext, series: SeriesRow, from: string, mayBePast: boolean) {
  const { db } = context;
  const sessions = await db.session.findMany({
    where: { seriesId: series.id, date: { gte: from } },
    select: { date: true, plannedFor: true },
  });
  const taken = sessions.flatMap(({ date, plannedFor }) => [date, plannedFor ?? date]).sort();
  const planned = sessions.flatMap(({ plannedFor }) => plannedFor ?? []).sort();
  let date = planned.at(-1) ?? from;
  const closed = [
    ...(await db.break.findMany({ where: countingFor(series.id) })),
    { from: addDays(date, 1), to: taken.at(-1) ?? date },
  ];
  do date = nextRegularDate(series, date, closed);
  while (!mayBePast && !isAhead({ ...series, date }, context));
  return { ...usualOf(series), id: newId(), date, plannedFor: date };
}

/** Those who take the series' turns. Where it has no rota, that is everyone but guests. */
async function regularsOf({ db }: ReadContext, { signUp, members }: SeriesRow) {
  const people =
    signUp === "rota" && members.length
      ? members.map(({ person }) => person)
      : await db.person.findMany({ where: { role: { not: "guest" } }, select: { id: true } });
  return new Set(people.map(({ id }) => id));
}

export async function draftShift(context: ReadContext, session: SessionView) {
  const { db } = context;
  if (!session.seriesId) throw fieldError("invalid", "shift", "schedule.shiftNeedsSeries");
  const series = await loadSeries(db, session.seriesId);
  const following = await db.session.findMany({
    where: { seriesId: series.id, ...held, ...beyond(session, "asc") },
    select: { ...sessionFacts, talks: { where: written, select: { id: true } } },
    orderBy: byDate("asc"),
  });
  // Pages then offer no shift. A script may be putting the record right, which spares only what was written up.
  const isTooLate = following.some((one) => !isAhead(one, context));
  const later = following.filter((one) => isAhead(one, context) || !one.talks.length);

  const talks = await loadTalks(
    db,
    { id: { in: [session, ...later].map(({ id }) => id) } },
    { OR: [{ presenters: { some: {} } }, written] },
  );
  const regulars = await regularsOf(context, series);
  const stays = (talk: Talk) => hasPresenter(talk) && !presenterIdsIn(talk).some((id) => regulars.has(id));
  function divide<Session extends { id: string; slots: number | null }>(session: Session) {
    const own = talks.filter((talk) => talk.session.id === session.id);
    const kept = own.filter(stays).length;
    const freed = Math.max(session.slots ?? series.talksPerSession, own.length) - kept;
    return { session, leaving: own.filter((talk) => !stays(talk)), kept, freed };
  }

  const first = divide(session);
  if (!first.freed) return { ...NO_SHIFT, isTooLate };
  // A session that visitors fill is passed over.
  const chain = later.map(divide).filter(({ freed }) => freed);
  const last = chain.at(-1) ?? first;
  const added = last.leaving.length
    ? { ...(await sessionAtEnd(context, series, session.date, isTooLate)), slots: last.freed }
    : null;
  const steps = [...chain, ...(added ? [divide(added)] : [])].map((to, index) => ({
    from: chain[index - 1] ?? first,
    to,
  }));
  const moves = steps.flatMap(({ from, to }) => from.leaving.map((talk) => ({ talk, session: to.session })));
  if (!moves.length) return { ...NO_SHIFT, isTooLate };
  const sizes = steps.flatMap(({ from, to: { session, kept } }) =>
    session.slots === null || session.slots === kept + from.freed
      ? []
      : [{ sessionId: session.id, before: session.slots, after: kept + from.freed }],
  );
  return { moves, staying: talks.filter(stays), sizes, added, isTooLate };
}

export const previewShift = query({
  summary:
    "Show where each talk would go if a session were cancelled with `shift`, and which would be `staying`. `isTooLate` says that a later session has been held, so that past talks with no writing would get other dates.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const { moves, staying, added, isTooLate } = await draftShift(context, await loadSession(context.db, id));
    const absences = await absencesAhead(context);
    return {
      moves: moves.map(({ talk, session }) => ({
        ...toMoveView({ talk, session }),
        isAway: talk.presenters.some((person) => awayOn(absences, session.date).has(person.id)),
      })),
      staying: staying.map(({ id, presenters, session }) => ({ id, presenters, date: session.date })),
      addedDate: added?.date ?? null,
      isTooLate,
    };
  },
  shows: ["schedule", "person"],
});
