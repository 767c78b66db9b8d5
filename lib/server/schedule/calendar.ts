import { createHmac } from "node:crypto";
import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Language } from "@/lib/core/languages";
import { openSlotsOf } from "@/lib/core/schedule/slots";
import { hashSecret, newId } from "@/lib/platform/ids";
import { callerForPerson } from "../access/caller";
import type { CalendarFeed, Prisma } from "@/lib/platform/db/types";
import { command, openOperation, query } from "@/lib/platform/operation";
import { labAddress, readScope, type ReadScope } from "@/lib/platform/scope";
import { byDate, sessionRow, toSession } from "../sessions/view";
import { shortList } from "@/lib/platform/short-list";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import { isUpcoming } from "./turns";

const kind = z.enum(["all", "mine"]).default("all");

/** Only a secret's hash is stored. The secret is worked out again from the installation's own, which no backup holds. */
const tokenOf = ({ runtime }: ReadScope, feedId: string) =>
  createHmac("sha256", runtime.secret).update(`calendar:${feedId}`).digest("base64url").slice(0, 32);

const addressOf = (scope: ReadScope, feedId: string) =>
  `${labAddress(scope)}/calendar/${tokenOf(scope, feedId)}.ics`;

/** A feed that was made under another secret, as before a move to a new machine, works but cannot be shown again. */
const findShowable = (scope: ReadScope, feeds: CalendarFeed[]) =>
  feeds.find(({ id, tokenHash }) => hashSecret(tokenOf(scope, id)) === tokenHash);

export const linkCalendar = command({
  summary:
    "Get the absolute, secret address of your calendar feed: of `all` sessions, or of those that are `mine`.",
  role: "guest",
  input: z.object({ kind }),
  async run(context, { kind }) {
    const { db, actor } = context;
    const mine = { personId: actor.id, kind };
    const feed = findShowable(context, await db.calendarFeed.findMany({ where: mine }));
    const id = feed?.id ?? newId();
    if (!feed)
      await db.calendarFeed.create({ data: { ...mine, id, tokenHash: hashSecret(tokenOf(context, id)) } });
    return { kind, url: addressOf(context, id) };
  },
});

export const listCalendars = shortList({
  summary:
    "List the calendar feeds that you have turned on. `url` is null for one that cannot be shown again.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const feeds = await context.db.calendarFeed.findMany({ where: { personId: context.actor.id } });
    const items = [...new Set(feeds.map((feed) => feed.kind))].map((kind) => {
      const feed = findShowable(
        context,
        feeds.filter((one) => one.kind === kind),
      );
      return { kind, url: feed ? addressOf(context, feed.id) : null };
    });
    return { items };
  },
  shows: (_, actor) => [`person:${actor.id}`],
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

async function calendarOf(
  context: ReadScope,
  language: Language,
  where: Prisma.SessionWhereInput,
  purpose: "feed" | "file" = "feed",
) {
  const { writeCalendar } = await import("@/lib/core/schedule/icalendar");
  const rows = await context.db.session.findMany({
    where,
    select: { ...sessionRow, sequence: true, updatedAt: true, series: { select: { name: true } } },
    orderBy: byDate("asc"),
  });
  const events = rows.map(({ sequence, updatedAt, series, ...row }) => {
    const session = toSession(row);
    const openSlots = isUpcoming(session, context) ? openSlotsOf(session) : 0;
    return { ...session, sequence, updatedAt, openSlots, seriesName: series?.name ?? null };
  });
  const lab = { name: context.lab.name, address: labAddress(context) };
  return { events, text: writeCalendar(lab, events, language, purpose) };
}

export const exportSession = query({
  summary: "Get one session as an iCalendar file.",
  role: "guest",
  input: field.byId,
  async run(context, { id }) {
    const { events, text } = await calendarOf(context, context.actor.language, { id }, "file");
    return { name: `session-${found(events[0]).date}.ics`, text };
  },
  shows: ["schedule"],
});

export const readCalendar = openOperation({
  summary: "Get the iCalendar text of the feed whose address holds this token.",
  input: z.object({ token: z.string().max(100) }),
  async run(runtime, { token }) {
    const { personId, kind } = found(
      await runtime.db.calendarFeed.findUnique({ where: { tokenHash: hashSecret(token) } }),
    );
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
