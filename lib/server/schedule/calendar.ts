import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Language } from "@/lib/core/languages";
import { callerForPerson } from "../access/caller";
import type { CalendarFeed, Prisma } from "@/lib/platform/db/types";
import { command, openOperation, query } from "@/lib/platform/operation";
import { labAddress, readScope, type ReadScope } from "@/lib/platform/scope";
import { byDate, sessionRow, toSession } from "../sessions/view";
import { shortList } from "@/lib/platform/short-list";
import { untilChanged } from "@/lib/platform/changes/until-changed";

const kind = z.enum(["all", "mine"]).default("all");

const toFeed = (scope: ReadScope, { id, kind }: CalendarFeed) => ({
  kind,
  url: `${labAddress(scope)}/calendar/${id}.ics`,
});

export const linkCalendar = command({
  summary:
    "Get the absolute, secret address of your calendar feed: of `all` sessions, or of those that are `mine`.",
  role: "guest",
  input: z.object({ kind }),
  async run(context, { kind }) {
    const mine = { personId: context.actor.id, kind };
    const feed = await context.db.calendarFeed.upsert({
      where: { personId_kind: mine },
      create: mine,
      update: {},
    });
    return toFeed(context, feed);
  },
});

export const listCalendars = shortList({
  summary: "List the calendar feeds that you have turned on.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const feeds = await context.db.calendarFeed.findMany({ where: { personId: context.actor.id } });
    return { items: feeds.map((feed) => toFeed(context, feed)) };
  },
});

export const revokeCalendar = command({
  summary: "Stop a calendar feed's address from working. `calendar.link` then gives a new one.",
  role: "guest",
  input: z.object({ kind }),
  async run({ db, actor }, { kind }) {
    await db.calendarFeed.deleteMany({ where: { personId: actor.id, kind } });
    return {};
  },
});

async function calendarOf(context: ReadScope, language: Language, where: Prisma.SessionWhereInput) {
  const { writeCalendar } = await import("@/lib/core/schedule/icalendar");
  const rows = await context.db.session.findMany({
    where,
    select: { ...sessionRow, sequence: true, updatedAt: true, series: { select: { name: true } } },
    orderBy: byDate("asc"),
  });
  const events = rows.map(({ sequence, updatedAt, series, ...row }) => ({
    ...toSession(row),
    sequence,
    updatedAt,
    seriesName: series?.name ?? null,
  }));
  const lab = { name: context.lab.name, address: labAddress(context) };
  return { events, text: writeCalendar(lab, events, language) };
}

export const exportSession = query({
  summary: "Get one session as an iCalendar file.",
  role: "guest",
  input: field.byId,
  async run(context, { id }) {
    const { events, text } = await calendarOf(context, context.actor.language, { id });
    return { name: `session-${found(events[0]).date}.ics`, text };
  },
});

export const readCalendar = openOperation({
  summary: "Get the iCalendar text of the feed whose address holds this token.",
  input: z.object({ token: z.string().max(100) }),
  async run(runtime, { token }) {
    const { personId, kind } = found(await runtime.db.calendarFeed.findUnique({ where: { id: token } }));
    const { lab, actor } = found(await callerForPerson(runtime, personId));
    const context = { ...readScope(runtime, lab), actor };
    if (kind === "all") return { text: await wholeCalendar(context, actor.language) };
    const { text } = await calendarOf(context, actor.language, {
      talks: { some: { presenters: { some: { personId } } } },
    });
    return { text };
  },
});

/** Every member's calendar app polls for the same text. */
const wholeCalendar = untilChanged(
  "calendars",
  () => ["schedule"],
  async (scope, language: Language) => (await calendarOf(scope, language, {})).text,
);
