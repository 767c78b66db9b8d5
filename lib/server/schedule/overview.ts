import { z } from "zod";
import { addDays } from "@/lib/core/dates";
import * as field from "@/lib/core/fields";
import { awayOn } from "@/lib/core/schedule/days";
import { openSlotsOf, presenterIdsIn } from "@/lib/core/schedule/slots";
import { query, type ResultOf } from "@/lib/platform/operation";
import { pageOfSessions } from "../sessions/view";
import { shortList } from "@/lib/platform/short-list";
import { sessionRange } from "./fields";
import { overlapping } from "./rota";
import { allSeries, toSeries } from "./series";
import { isUpcoming } from "./turns";

export const getSchedule = query({
  summary:
    "List sessions from a date, today by default, with their open slots and the presenters who are away.",
  role: "guest",
  input: sessionRange,
  async run(context, { from = context.today, to, seriesId, ...paging }) {
    const { db, today } = context;
    const series = await allSeries(db);
    const page = await pageOfSessions(db, { date: { gte: from, lte: to }, seriesId }, "asc", paging);
    const absences = await db.absence.findMany({
      where: overlapping({ from, to: page.items.at(-1)?.date ?? from }),
    });
    const items = page.items.map((session) => {
      const upcoming = isUpcoming(session, context);
      const away = awayOn(upcoming ? absences : [], session.date);
      return {
        ...session,
        upcoming,
        openSlots: upcoming ? openSlotsOf(session) : 0,
        awayIds: session.talks.flatMap(presenterIdsIn).filter((id) => away.has(id)),
      };
    });
    return { ...page, items, today, series: series.map(toSeries) };
  },
  shows: ["schedule", "person"],
});

export type Schedule = ResultOf<typeof getSchedule>;
export type ScheduledSession = Schedule["items"][number];

export const countTurns = shortList({
  summary:
    "Count each current person's talks in the past year, and those ahead. Rota members with none are included.",
  role: "guest",
  input: z.object({ seriesId: field.id.optional() }),
  async run({ db, today }, { seriesId = null }) {
    const items = await db.$queryRaw<{ id: string; name: string; given: number; ahead: number }[]>`
      SELECT person.id, person.name,
        count(*) FILTER (WHERE turn.date < ${today})::int AS given,
        count(*) FILTER (WHERE turn.date >= ${today})::int AS ahead
      FROM "Person" person LEFT JOIN (
        SELECT p."personId", s.date
        FROM "Session" s JOIN "Note" n ON n."sessionId" = s.id JOIN "Presenter" p ON p."noteId" = n.id
        WHERE s.date >= ${addDays(today, -365)} AND s."cancelledAt" IS NULL AND n."deletedAt" IS NULL
          AND (${seriesId}::text IS NULL OR s."seriesId" = ${seriesId} OR s."seriesId" IS NULL)
      ) turn ON turn."personId" = person.id
      WHERE person."leftAt" IS NULL AND (turn.date IS NOT NULL OR person.role <> 'guest' AND person.id IN (
        SELECT "personId" FROM "RotaMember"
        WHERE status <> 'leaving' AND (${seriesId}::text IS NULL OR "seriesId" = ${seriesId})))
      GROUP BY person.id ORDER BY count(turn.date) DESC, person.name`;
    return { items };
  },
  shows: ["schedule", "person"],
});

export type TurnCount = ResultOf<typeof countTurns>["items"][number];
