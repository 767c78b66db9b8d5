import { z } from "zod";
import { yearOf } from "@/lib/core/dates";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { subjectsOf } from "@/lib/core/subjects";
import type { Prisma } from "@/lib/platform/db/types";
import { subjectsOfNotes, toNote, wholeNote } from "../notes/view";
import { query, type Actor } from "@/lib/platform/operation";
import { everyone } from "../access/people";
import { archiveCriteria, archived, during, onRecord } from "./archive";
import { subjectsOfCards, withCards } from "./cards";
import { beyond, byDate, pageOfSessions, sessionFacts, talksInOrder, toSessionFacts } from "./view";

const wholeSession = {
  ...sessionFacts,
  intro: true,
  introHtml: true,
  series: { select: { id: true, name: true } },
  talks: { ...talksInOrder, select: wholeNote },
} satisfies Prisma.SessionSelect;

const toWholeSession = (
  { talks, ...session }: Prisma.SessionGetPayload<{ select: typeof wholeSession }>,
  viewer: Actor,
) => ({
  ...toSessionFacts(session),
  talks: talks.map((talk) => toNote(talk, viewer)),
});

export type WholeSession = ReturnType<typeof toWholeSession>;

export const getSession = query({
  summary: "Get a session with the whole of each talk, and the sessions before and after it.",
  role: "guest",
  input: field.byId,
  async run({ db, actor }, { id }) {
    const session = found(await db.session.findUnique({ where: { id }, select: wholeSession }));
    const neighbour = (direction: "asc" | "desc") =>
      db.session.findFirst({
        where: { ...beyond(session, direction), cancelledAt: null },
        select: { id: true, date: true },
        orderBy: byDate(direction),
      });
    return {
      ...toWholeSession(session, actor),
      previous: await neighbour("desc"),
      next: await neighbour("asc"),
    };
  },
  shows: ({ id, talks }) => [`session:${id}`, "dates", ...subjectsOfNotes(talks)],
});

export const listArchive = query({
  summary: "List the sessions up to today, newest first, with each talk's papers, topics and first takeaway.",
  role: "guest",
  input: archiveCriteria.extend(field.paging),
  async run({ db, today }, { limit, cursor, ...criteria }) {
    const { session, talk } = archived(today, criteria);
    const talks = (criteria.presenterId ?? criteria.topicId) ? { some: talk } : undefined;
    const page = await pageOfSessions(db, { AND: [session, { talks }] }, "desc", { limit, cursor });
    return { ...page, items: await withCards(db, page.items) };
  },
  shows: ({ items }) => ["schedule", "topics", ...subjectsOfCards(items)],
});

export const getArchiveFilters = query({
  summary: "Get the years, people, series and topics by which the archive can be narrowed.",
  role: "guest",
  input: z.object({}),
  async run({ db, today }) {
    const { _min, _max } = await db.session.aggregate({
      where: { date: { lte: today } },
      _min: { date: true },
      _max: { date: true },
    });
    const first = yearOf(_min.date ?? today);
    const last = yearOf(_max.date ?? today);
    return {
      years: _min.date ? Array.from({ length: last - first + 1 }, (_, index) => last - index) : [],
      people: (await everyone(db)).map(({ id, name }) => ({ id, name })),
      series: await db.series.findMany({ select: { id: true, name: true }, orderBy: { createdAt: "asc" } }),
      topics: await db.note.findMany({
        where: { kind: "topic" },
        select: { id: true, title: true },
        orderBy: [{ title: "asc" }, { id: "asc" }],
      }),
    };
  },
  shows: ["schedule", "topics"],
});

export const getYearLog = query({
  summary:
    "Get a year's sessions in full, oldest first. Of those still ahead, only the ones with a write-up.",
  role: "guest",
  input: z.object({ year: field.year }),
  async run({ db, actor, today }, { year }) {
    const isReadable = {
      OR: [{ date: { lte: today } }, { talks: { some: { summary: { not: "" } } } }],
    };
    const sessions = await db.session.findMany({
      where: { date: during(year), AND: [onRecord, isReadable] },
      select: wholeSession,
      orderBy: byDate("asc"),
    });
    const nearest = async (date: Prisma.StringFilter, direction: "asc" | "desc") => {
      const session = await db.session.findFirst({
        where: { date },
        select: { date: true },
        orderBy: { date: direction },
      });
      return session && yearOf(session.date);
    };
    return {
      items: sessions.map((session) => toWholeSession(session, actor)),
      previousYear: await nearest({ lt: during(year).gte }, "desc"),
      nextYear: await nearest({ gt: during(year).lte, lte: today }, "asc"),
    };
  },
  shows: ({ items }) => [
    "schedule",
    ...subjectsOf("session", items),
    ...subjectsOfNotes(items.flatMap(({ talks }) => talks)),
  ],
});
