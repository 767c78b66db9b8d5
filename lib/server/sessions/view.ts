import { fieldError, found } from "@/lib/core/errors";
import { paths } from "@/lib/core/paths";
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
  place: true,
  seriesId: true,
  cancelledAt: true,
} satisfies Prisma.SessionSelect;

export function toSessionFacts<Row extends Prisma.SessionGetPayload<{ select: typeof sessionFacts }>>({
  cancelledAt,
  ...session
}: Row) {
  return {
    ...session,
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

export const byDate = (direction: Direction) => [{ date: direction }, { id: direction }];

/** The sessions that come after this one, going in the given direction. */
export function beyond(
  { date, id }: { date: string; id: string },
  direction: Direction,
): Prisma.SessionWhereInput {
  const [from, past] = direction === "asc" ? ["gte", "gt"] : ["lte", "lt"];
  return { date: { [from]: date }, OR: [{ date: { [past]: date } }, { id: { [past]: id } }] };
}

/** One page of sessions in date order. A cursor is the last one's date and id, so it survives that session's deletion. */
export async function pageOfSessions(
  db: ReadDatabase,
  where: Prisma.SessionWhereInput,
  direction: Direction,
  { limit, cursor }: { limit: number; cursor?: string | null },
) {
  const [, date, id] = /^(\d{4}-\d\d-\d\d)\.(.+)$/.exec(cursor ?? "") ?? [];
  if (cursor && !id) throw fieldError("invalid", "cursor", "errors.malformed");
  const rows = await db.session.findMany({
    where: { AND: [where, date && id ? beyond({ date, id }, direction) : {}] },
    select: sessionRow,
    orderBy: byDate(direction),
    take: limit + 1,
  });
  return pageOf(rows.map(toSession), limit, (session) => `${session.date}.${session.id}`);
}
