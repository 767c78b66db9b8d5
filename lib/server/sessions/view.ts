import { fieldError, found } from "@/lib/core/errors";
import { paths } from "@/lib/core/paths";
import { placeOf } from "@/lib/core/schedule/place";
import { startsAt } from "@/lib/core/wall-time";
import type { ReadDatabase, Prisma } from "@/lib/platform/db/types";
import { presenters, toNoteRow } from "../notes/view";
import { pageOf } from "@/lib/platform/paging";

export const sessionFacts = {
  id: true,
  date: true,
  time: true,
  minutes: true,
  timeZone: true,
  title: true,
  room: true,
  callUrl: true,
  slots: true,
  seriesId: true,
  cancelledAt: true,
} satisfies Prisma.SessionSelect;

export function toSessionFacts<Row extends Prisma.SessionGetPayload<{ select: typeof sessionFacts }>>({
  cancelledAt,
  ...session
}: Row) {
  return {
    ...session,
    place: placeOf({ room: session.room, callUrl: session.callUrl }),
    url: paths.session(session.id),
    startsAt: startsAt({ date: session.date, time: session.time, timeZone: session.timeZone }),
    cancelled: cancelledAt !== null,
  };
}

export const talksInOrder = {
  orderBy: [{ position: "asc" }, { createdAt: "asc" }],
} satisfies Prisma.Session$talksArgs;

export const sessionRow = {
  ...sessionFacts,
  talks: { ...talksInOrder, select: { id: true, title: true, language: true, presenters } },
} satisfies Prisma.SessionSelect;

/** A session with the titles and presenters of its talks. */
export const toSession = ({
  talks,
  ...session
}: Prisma.SessionGetPayload<{ select: typeof sessionRow }>) => ({
  ...toSessionFacts(session),
  talks: talks.map(toNoteRow),
});

export type SessionView = ReturnType<typeof toSession>;

export const loadSession = async (db: ReadDatabase, id: string) =>
  toSession(found(await db.session.findUnique({ where: { id }, select: sessionRow })));

type Direction = "asc" | "desc";

/** On one day, a session with no time comes last. */
export const byDate = (direction: Direction) => [{ date: direction }, { time: direction }, { id: direction }];

/** The sessions that come after this one, going in the given direction. */
export function beyond(
  { date, time, id }: { date: string; time: string | null; id: string },
  direction: Direction,
): Prisma.SessionWhereInput {
  if (direction === "asc") {
    const laterThatDay = time ? [{ time: { gt: time } }, { time: null }] : [];
    return { date: { gte: date }, OR: [{ date: { gt: date } }, ...laterThatDay, { time, id: { gt: id } }] };
  }
  const earlierThatDay = { time: time ? { lt: time } : { not: null } };
  return { date: { lte: date }, OR: [{ date: { lt: date } }, earlierThatDay, { time, id: { lt: id } }] };
}

/** One page of sessions in date order. A cursor is the last one's date, time and id, so it survives that session's deletion. */
export async function pageOfSessions(
  db: ReadDatabase,
  where: Prisma.SessionWhereInput,
  direction: Direction,
  { limit, cursor }: { limit: number; cursor?: string | null },
) {
  const [, date, time = null, id] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d))?\.(.+)$/.exec(cursor ?? "") ?? [];
  if (cursor && !id) throw fieldError("invalid", "cursor", "errors.malformed");
  const rows = await db.session.findMany({
    where: { AND: [where, date && id ? beyond({ date, time, id }, direction) : {}] },
    select: sessionRow,
    orderBy: byDate(direction),
    take: limit + 1,
  });
  return pageOf(
    rows.map(toSession),
    limit,
    (last) => `${last.date}${last.time ? `T${last.time}` : ""}.${last.id}`,
  );
}
