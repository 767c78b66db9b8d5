import { z } from "zod";
import { yearOf } from "@/lib/core/dates";
import * as field from "@/lib/core/fields";
import { periodsBetween, tally } from "@/lib/core/overview/tally";
import { paths } from "@/lib/core/paths";
import { isVacant } from "@/lib/core/schedule/slots";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { isOpen } from "../discussion/questions";
import { presenters } from "../notes/view";
import { query } from "@/lib/platform/operation";

const QUESTIONS_SHOWN = 50;

async function yearsWithSessions(db: ReadDatabase, today: string) {
  const rows = await db.$queryRaw<{ year: number }[]>`
    SELECT DISTINCT left(date, 4)::int AS year FROM "Session"
    WHERE date <= ${today} AND "cancelledAt" IS NULL ORDER BY year DESC`;
  return rows.map(({ year }) => year);
}

export const getOverview = query({
  summary:
    "Count the sessions held between two dates, with turns and topics over time, and the questions still open. The default is the latest year.",
  role: "guest",
  input: z.object({ from: field.date.optional(), to: field.date.optional() }),
  async run({ db, today }, range) {
    const years = await yearsWithSessions(db, today);
    const given = range.from ?? range.to;
    const year = given ? yearOf(given) : (years[0] ?? yearOf(today));
    const [from = "", to = ""] = [range.from ?? `${year}-01-01`, range.to ?? `${year}-12-31`].sort();
    const held = { date: { gte: from, lte: to < today ? to : today }, cancelledAt: null };
    const sessions = await db.session.findMany({
      where: held,
      select: {
        date: true,
        talks: {
          select: {
            title: true,
            presenters,
            topics: { select: { topic: { select: { id: true, title: true } } } },
            papers: { select: { paperId: true } },
          },
        },
      },
    });
    const open = { ...isOpen, note: { session: held } };
    const questions = await db.question.findMany({
      where: open,
      select: {
        id: true,
        bodyHtml: true,
        note: { select: { id: true, title: true, language: true, session: { select: { date: true } } } },
      },
      orderBy: [{ note: { session: { date: "desc" } } }, { serial: "asc" }],
      take: QUESTIONS_SHOWN,
    });

    const periods = periodsBetween(from, to);
    const talks = sessions.flatMap(({ date, talks }) =>
      talks.filter((talk) => !isVacant(talk)).map((talk) => ({ date, ...talk })),
    );
    const turns = talks.flatMap(({ date, presenters }) =>
      presenters.map(({ person }) => ({ date, key: person.id, name: person.name })),
    );
    const tags = talks.flatMap(({ date, topics }) =>
      topics.map(({ topic }) => ({ date, key: topic.id, name: topic.title ?? "" })),
    );
    return {
      from,
      to,
      years,
      periods,
      totals: {
        sessions: sessions.length,
        talks: talks.length,
        papers: new Set(talks.flatMap(({ papers }) => papers.map(({ paperId }) => paperId))).size,
        openQuestions:
          questions.length < QUESTIONS_SHOWN ? questions.length : await db.question.count({ where: open }),
      },
      sessions: periods.map((period) => sessions.filter(({ date }) => date.startsWith(period)).length),
      people: tally(turns, periods),
      topics: tally(tags, periods),
      openQuestions: questions.map((question) => ({
        ...question,
        url: paths.remark(question.note.id, question.id),
      })),
    };
  },
  shows: ["note", "discussion", "paper", "schedule", "person"],
});
