import { z } from "zod";
import { addDays, HOUR } from "@/lib/core/dates";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { isOver } from "@/lib/core/schedule/when";
import { subjectsOf } from "@/lib/core/subjects";
import type { Prisma } from "@/lib/platform/db/types";
import { isOpen } from "../discussion/questions";
import { noteRow, toNoteRow } from "../notes/view";
import { query, type ResultOf } from "@/lib/platform/operation";
import { subjectsOfCards, withCards } from "./cards";
import { byDate, pageOfSessions, sessionFacts, type SessionView } from "./view";

/** An older talk no longer asks anything of its presenter. Otherwise an import would fill Home with years of debts. */
const DAYS_WAITING = 60;
const RECENT_SESSIONS = 4;
/** After this, a meeting that nobody ended is no longer under way. */
const LONGEST_MEETING_MS = 4 * HOUR;

const startOf = ({ date, startsAt }: SessionView) => startsAt ?? `${date}T24`;
const byStart = (a: SessionView, b: SessionView) => startOf(a).localeCompare(startOf(b));

export const getHome = query({
  summary: "Get the next session, your next turn, what waits for you, and the latest sessions.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const { db, actor, today } = context;
    // Zones differ by up to a day, so only on these days does it take the clock to tell what is over.
    const near = { gte: addDays(today, -1), lte: addDays(today, 1) };
    const sessionsOn = async (date: Prisma.StringFilter, direction: "asc" | "desc", limit: number) =>
      (await pageOfSessions(db, { date, cancelledAt: null }, direction, { limit })).items;
    const sessions = [
      ...(await sessionsOn({ lt: near.gte }, "desc", RECENT_SESSIONS)).reverse(),
      ...(await sessionsOn(near, "asc", LIMITS.pageSize)).sort(byStart),
      ...(await sessionsOn({ gt: near.lte }, "asc", 1)),
    ];
    const rows = await db.note.findMany({
      where: {
        presenters: { some: { personId: actor.id } },
        session: { date: { gte: addDays(today, -DAYS_WAITING) }, cancelledAt: null },
      },
      select: {
        ...noteRow,
        session: { select: sessionFacts },
        summary: true,
        questions: { where: isOpen, select: { id: true } },
      },
      orderBy: byDate("asc").map((session) => ({ session })),
    });
    const myTalks = rows.map(({ summary, questions, ...talk }) => ({
      ...toNoteRow(talk),
      isPast: talk.session !== null && isOver(talk.session, context),
      hasSummary: summary !== "",
      openQuestions: questions.length,
    }));
    const tasks = await db.takeaway.findMany({
      where: { assigneeId: actor.id, doneAt: null },
      select: { id: true, bodyHtml: true, note: { select: { id: true, title: true, language: true } } },
      orderBy: { serial: "asc" },
    });
    const meetings = await db.meeting.findMany({
      where: { endedAt: null, startedAt: { gt: new Date(context.now.getTime() - LONGEST_MEETING_MS) } },
      select: { sessionId: true },
    });
    const next = sessions.find((session) => !isOver(session, context));
    const past = sessions.filter((session) => isOver(session, context)).slice(-RECENT_SESSIONS);
    const cards = await withCards(db, next ? [...past, next] : past);
    return {
      nextSession: cards[past.length] ?? null,
      myTalkIds: myTalks.map(({ id }) => id),
      myNextTurn: myTalks.find((talk) => !talk.isPast) ?? null,
      unwritten: myTalks.filter((talk) => talk.isPast && !talk.hasSummary),
      questioned: myTalks.filter((talk) => talk.openQuestions > 0),
      tasks,
      meetingUrls: meetings.map(({ sessionId }) => paths.meeting(sessionId)),
      recent: cards.slice(0, past.length).reverse(),
    };
  },
  shows: ({ myTalkIds, nextSession, recent, tasks }) => [
    "schedule",
    "tasks",
    ...subjectsOf(
      "note",
      tasks.map(({ note }) => note),
    ),
    ...myTalkIds.map((id) => `discussion:${id}` as const),
    ...subjectsOfCards(nextSession ? [nextSession, ...recent] : recent),
  ],
});

export type HomeView = ResultOf<typeof getHome>;
