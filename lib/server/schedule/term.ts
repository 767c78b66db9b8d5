// Works out a term without writing it. The preview shows this draft and planning saves it, so they cannot disagree.
import { addDays } from "@/lib/core/dates";
import { AppError } from "@/lib/core/errors";
import { covers, longestGap, mondayOf, regularDates, weekdayOf, type Span } from "@/lib/core/schedule/days";
import { assignTurns } from "@/lib/core/schedule/rota";
import { openSlotsOf, presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead } from "@/lib/core/schedule/when";
import type { ReadScope } from "@/lib/platform/scope";
import { byDate, sessionRow, toSession, type SessionView } from "../sessions/view";
import { countingFor, loadSeries, overlapping, queueOn } from "./rota";
import { bookChoices, type Choice } from "./term-choices";

const MOST_TURNS = 2000;

export interface TermRequest extends Span {
  seriesId: string;
  skip: string[];
  chosen: Choice[];
}

const presenterIdsOf = (session?: SessionView | null) => session?.talks.flatMap(presenterIdsIn) ?? [];

export async function draftTerm(scope: ReadScope, { seriesId, skip, chosen, ...span }: TermRequest) {
  const { db } = scope;
  const series = await loadSeries(db, seriesId);
  const period = longestGap(series);
  const around = { gte: addDays(span.from, -period), lte: addDays(span.to, period) };
  const rows = await db.session.findMany({
    where: { AND: [countingFor(seriesId), { OR: [{ date: around }, { plannedFor: around }] }] },
    select: { ...sessionRow, plannedFor: true, importId: true },
    orderBy: byDate("asc"),
  });
  const breaks = await db.break.findMany({ where: { ...countingFor(seriesId), ...overlapping(span) } });

  const planned = rows.flatMap((row) => (row.seriesId && row.plannedFor) || []);
  // An imported session on the usual day is this series' own meeting, so an upcoming one joins the series.
  const imported = rows.filter(
    (row) => !row.seriesId && row.importId && weekdayOf(row.date) === series.weekday,
  );
  const dates = regularDates(series, span, planned[0] ?? imported[0]?.date);
  const adoptedIds = imported
    .filter((row) => dates.includes(row.date) && isAhead(row, scope))
    .map(({ id }) => id);

  const takenDates = new Set([...rows.filter((row) => row.seriesId), ...imported].map((row) => row.date));
  const takenWeeks = new Set(planned.map(mondayOf));
  const free = dates
    .filter((date) => !takenDates.has(date) && !takenWeeks.has(mondayOf(date)))
    .map((date) => ({ date, pause: breaks.find((pause) => covers(pause, date)) }));
  if (free.length * series.talksPerSession > MOST_TURNS)
    throw new AppError("too_large", "schedule.tooManyTurns", { values: { limit: MOST_TURNS } });
  const isSkipped = ({ date, pause }: (typeof free)[number]) => pause !== undefined || skip.includes(date);

  const existing = rows.map(toSession).filter((session) => !session.cancelled);
  const timeline = [
    ...existing
      .filter(({ date }) => covers(span, date))
      .map((session) => ({
        date: session.date,
        session,
        openSlots:
          (session.seriesId || adoptedIds.includes(session.id)) && isAhead(session, scope)
            ? openSlotsOf({ ...session, slots: session.slots ?? series.talksPerSession })
            : 0,
      })),
    ...free
      .filter((day) => !isSkipped(day))
      .map(({ date }) => ({ date, session: null, openSlots: series.talksPerSession })),
  ].sort((a, b) => a.date.localeCompare(b.date));

  const queue = await queueOn(scope, series, span.from);
  const absences = await db.absence.findMany({ where: overlapping(span) });
  const sessions = bookChoices(
    timeline.map((entry) => ({ ...entry, presenterIds: presenterIdsOf(entry.session) })),
    chosen,
    queue.map(({ personId }) => personId),
  );
  const turns = assignTurns({
    queue,
    absences,
    sessions,
    following: presenterIdsOf(existing.find(({ date }) => date > span.to)),
  });
  return {
    series,
    entries: timeline.map((entry, index) => ({
      ...entry,
      turns: [...(sessions[index]?.chosen ?? []), ...(turns[index] ?? [])],
    })),
    queue,
    absences,
    skipped: free.filter(isSkipped),
    adoptedIds,
  };
}
