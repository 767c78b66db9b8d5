import { z } from "zod";
import { addDays } from "@/lib/core/dates";
import { isOpen } from "../discussion/questions";
import { noteRow, toNoteRow } from "../notes/view";
import { query, type ResultOf } from "@/lib/platform/operation";
import { pageOfSessions } from "./view";

/** An older talk no longer asks anything of its presenter. Otherwise an import would fill Home with years of debts. */
const DAYS_WAITING = 60;

export const getHome = query({
  summary: "Get the next session, your next turn, what waits for you, and the latest sessions.",
  role: "guest",
  input: z.object({}),
  async run({ db, actor, today }) {
    const upcoming = await pageOfSessions(db, { date: { gte: today }, cancelledAt: null }, "asc", {
      limit: 1,
    });
    const recent = await pageOfSessions(db, { date: { lt: today }, cancelledAt: null }, "desc", { limit: 4 });
    const rows = await db.note.findMany({
      where: {
        presenters: { some: { personId: actor.id } },
        session: { date: { gte: addDays(today, -DAYS_WAITING) }, cancelledAt: null },
      },
      select: { ...noteRow, summary: true, questions: { where: isOpen, select: { id: true } } },
      orderBy: { session: { date: "asc" } },
    });
    const myTalks = rows.map(({ summary, questions, ...talk }) => ({
      ...toNoteRow(talk),
      isPast: (talk.session?.date ?? today) < today,
      hasSummary: summary !== "",
      openQuestions: questions.length,
    }));
    return {
      nextSession: upcoming.items[0] ?? null,
      myNextTurn: myTalks.find((talk) => !talk.isPast) ?? null,
      unwritten: myTalks.filter((talk) => talk.isPast && !talk.hasSummary),
      questioned: myTalks.filter((talk) => talk.openQuestions > 0),
      recent: recent.items,
    };
  },
});

export type HomeView = ResultOf<typeof getHome>;
