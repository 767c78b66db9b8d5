// What the rota's rules need to know, read from the database.
import { dateAt } from "@/lib/core/dates";
import { found } from "@/lib/core/errors";
import { canWrite } from "@/lib/core/policy";
import type { Span } from "@/lib/core/schedule/days";
import type { Waiting } from "@/lib/core/schedule/rota";
import type { ReadDatabase, Prisma } from "@/lib/platform/db/types";
import { named } from "../access/people";
import type { ReadScope } from "@/lib/platform/scope";

export const withMembers = {
  members: {
    select: { status: true, person: { select: { ...named.select, role: true, leftAt: true } } },
    orderBy: { position: "asc" },
  },
} satisfies Prisma.SeriesInclude;

export type SeriesRow = Prisma.SeriesGetPayload<{ include: typeof withMembers }>;

export const loadSeries = async (db: ReadDatabase, id: string) =>
  found(await db.series.findUnique({ where: { id }, include: withMembers }));

export const isLeaving = ({ status, person }: SeriesRow["members"][number]) =>
  status === "leaving" || person.leftAt !== null || !canWrite(person);

/** Those who take turns, in the organiser's order. */
export const membersOf = ({ members }: SeriesRow) =>
  members.filter((member) => !isLeaving(member)).map(({ person: { id, name } }) => ({ id, name }));

/** Talks in one-off and imported sessions count as turns in every series. Those in another series do not. */
export const countingFor = (seriesId: string) => ({ OR: [{ seriesId }, { seriesId: null }] });

export const overlapping = ({ from, to }: Span) => ({ from: { lte: to }, to: { gte: from } });

const GRACE_SESSIONS = 3;

/** Of those who have never had a turn, each who came to a lab that was already meeting, with the grace that is left. */
async function gracesOf({ db, lab }: ReadScope, series: SeriesRow, personIds: string[], date: string) {
  const before = { date: { lt: date } };
  const people = await db.person.findMany({
    where: { id: { in: personIds }, talks: { none: { note: { session: before } } } },
    select: { id: true, joinedAt: true, createdAt: true },
  });
  // One more than the grace, so that one of them lies before the arrival of anyone who has grace left.
  const latest = await db.session.findMany({
    where: { ...countingFor(series.id), ...before, cancelledAt: null },
    select: { date: true },
    orderBy: { date: "desc" },
    take: GRACE_SESSIONS + 1,
  });
  return new Map(
    people.map(({ id, joinedAt, createdAt }) => {
      const arrival = dateAt(joinedAt ?? createdAt, lab.timeZone);
      const seen = latest.filter((session) => session.date >= arrival).length;
      return [id, seen < latest.length ? GRACE_SESSIONS - seen : 0];
    }),
  );
}

/** A series' members on the morning of a date, longest wait first. Those who never presented lead. */
export async function queueOn(scope: ReadScope, series: SeriesRow, date: string): Promise<Waiting[]> {
  const memberIds = series.signUp === "rota" ? membersOf(series).map(({ id }) => id) : [];
  const presented = await scope.db.$queryRaw<Waiting[]>`
    SELECT "personId", date AS "lastTalk" FROM (
      SELECT DISTINCT ON (p."personId") p."personId", s.date, n.position, p.position AS billing
      FROM "Presenter" p JOIN "Note" n ON n.id = p."noteId" JOIN "Session" s ON s.id = n."sessionId"
      WHERE p."personId" = ANY(${memberIds}) AND n."deletedAt" IS NULL AND s."cancelledAt" IS NULL
        AND s.date < ${date} AND (s."seriesId" = ${series.id} OR s."seriesId" IS NULL)
      ORDER BY p."personId", s.date DESC, n.position DESC
    ) latest ORDER BY date, position, billing, "personId"`;
  const known = new Set(presented.map(({ personId }) => personId));
  const newcomers = memberIds.filter((id) => !known.has(id));
  const graces = await gracesOf(scope, series, newcomers, date);
  return [
    ...newcomers.map((personId) => ({ personId, lastTalk: null, grace: graces.get(personId) })),
    ...presented,
  ];
}

/** What a new session takes from its series. */
export const usualOf = ({ id, time, minutes, timeZone, room, callUrl, talksPerSession }: SeriesRow) => ({
  seriesId: id,
  time,
  minutes,
  timeZone,
  room,
  callUrl,
  slots: talksPerSession,
});

export const absencesAhead = ({ db, today }: ReadScope) =>
  db.absence.findMany({ where: { to: { gte: today } } });
