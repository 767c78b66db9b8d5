import { z } from "zod";
import { DAY } from "@/lib/core/dates";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { previous, refuseOverwrite } from "@/lib/core/previous";
import { WEEKS_OF_MONTH } from "@/lib/core/schedule/days";
import { placeOf } from "@/lib/core/schedule/place";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead } from "@/lib/core/schedule/when";
import { newId } from "@/lib/platform/ids";
import type { Database, ReadDatabase } from "@/lib/platform/db/types";
import { command, type Context, type ResultOf } from "@/lib/platform/operation";
import { named, refuseUnknownPeople } from "../access/people";
import { shortList } from "@/lib/platform/short-list";
import { sessionFacts } from "../sessions/view";
import { minutes, slots, venue, withPlaceSplit } from "./fields";
import { announceSeries } from "./news";
import { loadSeries, membersOf, withMembers, type SeriesRow } from "./rota";
import { setSlots } from "./rules";
import { fromToday, held, loadTalks, reviseSessions } from "./turns";

const essentials = z.object({
  name: field.name,
  weekday: z.int().min(1).max(7),
  time: field.time,
  minutes,
  timeZone: field.timeZone,
  memberIds: field.ids,
});

const options = z
  .object({
    everyWeeks: z.int().min(1).max(52).nullable(),
    weeksOfMonth: z.array(z.literal(WEEKS_OF_MONTH)).max(WEEKS_OF_MONTH.length),
    ...venue,
    talksPerSession: slots,
    signUp: z.enum(["rota", "open"]),
    template: field.clearable(field.markdown(LIMITS.remark)),
  })
  .partial();

/** A series repeats by weeks or by months, so giving one way ends the other. */
function withOneRhythm<Input extends z.output<typeof options>>({ everyWeeks, weeksOfMonth, ...rest }: Input) {
  const isMonthly = everyWeeks === null || (!everyWeeks && weeksOfMonth);
  if (isMonthly && !weeksOfMonth?.length) throw new AppError("invalid", "rhythm.noWeek");
  const weeks: number[] | undefined =
    weeksOfMonth && WEEKS_OF_MONTH.filter((week) => weeksOfMonth.includes(week));
  return {
    ...rest,
    everyWeeks: weeks?.length ? 1 : (everyWeeks ?? undefined),
    weeksOfMonth: weeks ?? (everyWeeks ? [] : undefined),
  };
}

export const toSeries = (series: SeriesRow) => ({
  ...series,
  place: placeOf(series),
  members: membersOf(series),
});

export type SeriesView = ReturnType<typeof toSeries>;

export const allSeries = (db: ReadDatabase) =>
  db.series.findMany({ include: withMembers, orderBy: [{ createdAt: "asc" }, { id: "asc" }] });

export const listSeries = shortList({
  summary: "List the lab's series, each with the members of its rota.",
  role: "guest",
  input: z.object({}),
  run: async ({ db }) => ({ items: (await allSeries(db)).map(toSeries) }),
  shows: ["schedule", "person"],
});

const NEWCOMER_MS = 30 * DAY;

export const listNewcomers = shortList({
  summary: "List the members who were invited in the past 30 days and are on no rota.",
  role: "organiser",
  input: z.object({}),
  async run({ db, now }) {
    const items = await db.person.findMany({
      where: {
        createdAt: { gt: new Date(now.getTime() - NEWCOMER_MS) },
        role: { not: "guest" },
        leftAt: null,
        rotas: { none: {} },
        OR: [{ joinedAt: { not: null } }, { accessLink: { isNot: null } }],
      },
      select: { ...named.select, createdAt: true },
      orderBy: { createdAt: "desc" },
    });
    return { items };
  },
  shows: ["schedule", "person"],
});

export type Newcomer = ResultOf<typeof listNewcomers>["items"][number];

export const createSeries = command({
  summary:
    "Create a series. Among people who have waited equally long, the order of `memberIds` decides. With an `id` of your choosing, a repeated call changes that series and makes no second one.",
  role: "organiser",
  input: essentials.extend({ ...options.shape, id: field.id.regex(/^[\w-]+$/).optional() }),
  async run(context, { id = newId(), ...input }) {
    const { db } = context;
    if (await db.series.count({ where: { id } })) {
      await changeSeries(context, { id, ...input });
      return { id };
    }
    const { memberIds, ...series } = withOneRhythm(withPlaceSplit(input));
    await refuseUnknownPeople(db, memberIds, "memberIds");
    const members = memberIds.map((personId, position) => ({ personId, position }));
    return db.series.create({
      data: { ...series, id, members: { createMany: { data: members } } },
      select: { id: true },
    });
  },
});

const changes = essentials.partial().extend({ id: field.id, ...options.shape, previous });

export const updateSeries = command({
  summary:
    "Change a series. Upcoming sessions at the usual time or place follow it. No date or turn moves; see `repair.list`. A new `template` is a conflict if the stored one is no longer `previous`.",
  role: "organiser",
  input: changes,
  run: changeSeries,
});

async function changeSeries(context: Context, input: z.output<typeof changes>) {
  const { db } = context;
  const { id, memberIds, previous, ...data } = withOneRhythm(withPlaceSplit(input));
  const before = await loadSeries(db, id);
  refuseOverwrite("template", { stored: before.template, previous, next: data.template });
  const after = await db.series.update({ where: { id }, data, include: withMembers });
  if (memberIds) await setMembers(context, before, memberIds);
  const followed = await carryOverToSessions(context, before, after);
  const hasNewRhythm = (["weekday", "everyWeeks", "weeksOfMonth"] as const).some(
    (key) => String(before[key]) !== String(after[key]),
  );
  if (hasNewRhythm && (await db.session.count({ where: { seriesId: id } })))
    await announceSeries(context, after, "rhythm");
  else if (followed.has("time") || followed.has("timeZone")) await announceSeries(context, after, "time");
  else if (followed.has("room") || followed.has("callUrl")) await announceSeries(context, after, "place");
  return {};
}

async function setMembers({ db, today }: Context, { id: seriesId, members }: SeriesRow, memberIds: string[]) {
  await refuseUnknownPeople(db, memberIds, "memberIds");
  const statuses = new Map(members.map(({ person, status }) => [person.id, status]));
  const staying = memberIds.map((personId) => {
    const status = statuses.get(personId) ?? "joining";
    return { personId, status: status === "leaving" ? ("settled" as const) : status };
  });
  const booked = (await loadTalks(db, { seriesId, ...held, date: { gte: today } })).flatMap(presenterIdsIn);
  const leaving = [...statuses.keys()]
    .filter((personId) => !memberIds.includes(personId) && booked.includes(personId))
    .map((personId) => ({ personId, status: "leaving" as const }));
  await db.rotaMember.deleteMany({ where: { seriesId } });
  await db.rotaMember.createMany({
    data: [...staying, ...leaving].map((member, position) => ({ ...member, seriesId, position })),
  });
}

/** Ends joining and leaving, so that no more repairs are proposed for them. */
export async function settleMembers(db: Database, seriesId: string) {
  await db.rotaMember.deleteMany({
    where: { seriesId, OR: [{ status: "leaving" }, { person: { role: "guest" } }] },
  });
  await db.rotaMember.updateMany({ where: { seriesId }, data: { status: "settled" } });
}

/** Returns the columns in which any session followed. */
async function carryOverToSessions(context: Context, before: SeriesRow, after: SeriesRow) {
  const { db, now } = context;
  const sessions = (
    await db.session.findMany({ where: { seriesId: after.id, ...fromToday(context) }, select: sessionFacts })
  ).filter((session) => isAhead(session, context));
  const idsOf = (some: typeof sessions) => some.map(({ id }) => id);

  if (before.talksPerSession !== after.talksPerSession) {
    const followers = sessions.filter(({ slots }) => slots === before.talksPerSession);
    await setSlots(context, idsOf(followers), after.talksPerSession);
    await reviseSessions(context, idsOf(followers));
  }
  const followed = new Set<keyof SeriesRow>();
  for (const column of ["time", "minutes", "timeZone", "room", "callUrl"] as const) {
    if (before[column] === after[column]) continue;
    const { count } = await db.session.updateMany({
      where: { id: { in: idsOf(sessions) }, [column]: before[column] },
      data: { [column]: after[column], sequence: { increment: 1 }, updatedAt: now },
    });
    if (count) followed.add(column);
  }
  return followed;
}
