import { z } from "zod";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { isAhead } from "@/lib/core/schedule/when";
import type { Database, ReadDatabase } from "@/lib/platform/db/types";
import { announce } from "../notices/notify";
import { command, type Context, type ResultOf } from "@/lib/platform/operation";
import { named, refuseUnknownPeople } from "../people/rules";
import { shortList } from "@/lib/platform/short-list";
import { minutes, place } from "./fields";
import { held, loadSeries, membersOf, withMembers, type SeriesRow } from "./rota";
import { loadTalks, presenterIdsIn } from "./turns";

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
    everyWeeks: z.int().min(1).max(52),
    place,
    talksPerSession: z.int().min(1).max(20),
    signUp: z.enum(["rota", "open"]),
    template: field.clearable(field.markdown(LIMITS.remark)),
  })
  .partial();

export const toSeries = (series: SeriesRow) => ({ ...series, members: membersOf(series) });

export type SeriesView = ReturnType<typeof toSeries>;

export const allSeries = (db: ReadDatabase) =>
  db.series.findMany({ include: withMembers, orderBy: [{ createdAt: "asc" }, { id: "asc" }] });

export const listSeries = shortList({
  summary: "List the lab's series, each with the members of its rota.",
  role: "guest",
  input: z.object({}),
  run: async ({ db }) => ({ items: (await allSeries(db)).map(toSeries) }),
});

const NEWCOMER_MS = 30 * 86_400_000;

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
});

export type Newcomer = ResultOf<typeof listNewcomers>["items"][number];

export const createSeries = command({
  summary: "Create a series. Among people who have waited equally long, the order of `memberIds` decides.",
  role: "organiser",
  input: essentials.extend(options.shape),
  async run({ db }, { memberIds, ...series }) {
    await refuseUnknownPeople(db, memberIds, "memberIds");
    const members = memberIds.map((personId, position) => ({ personId, position }));
    return db.series.create({
      data: { ...series, members: { createMany: { data: members } } },
      select: { id: true },
    });
  },
});

export const updateSeries = command({
  summary:
    "Change a series. Upcoming sessions at the usual time or place follow it. No date or turn moves; see `repair.list`.",
  role: "organiser",
  input: essentials.partial().extend({ id: field.id, ...options.shape }),
  async run(context, { id, memberIds, ...data }) {
    const { db } = context;
    const before = await loadSeries(db, id);
    const after = await db.series.update({ where: { id }, data, include: withMembers });
    if (memberIds) await setMembers(context, before, memberIds);
    await carryOverToSessions(context, before, after);
    return {};
  },
});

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
  await db.rotaMember.deleteMany({ where: { seriesId, status: "leaving" } });
  await db.rotaMember.updateMany({ where: { seriesId }, data: { status: "settled" } });
}

async function carryOverToSessions(context: Context, before: SeriesRow, after: SeriesRow) {
  const { db, now, today } = context;
  const changed = (["time", "minutes", "timeZone", "place"] as const).filter(
    (column) => before[column] !== after[column],
  );
  if (!changed.length) return;
  const sessions = await db.session.findMany({
    where: { seriesId: after.id, date: { gte: today } },
    select: { id: true, date: true, time: true, timeZone: true },
  });
  const id = { in: sessions.filter((session) => isAhead(session, context)).map((session) => session.id) };
  let followers = 0;
  for (const column of changed) {
    const { count } = await db.session.updateMany({
      where: { id, [column]: before[column] },
      data: { [column]: after[column], sequence: { increment: 1 }, updatedAt: now },
    });
    if (column !== "minutes") followers += count;
  }
  if (!followers) return;
  const { name, time, timeZone, place } = after;
  await announce(
    context,
    { kind: "seriesChanged", values: { name, time, timeZone, place }, path: "/schedule" },
    { topic: `series:${after.id}` },
  );
}
