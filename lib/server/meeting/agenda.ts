import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import { query } from "@/lib/platform/operation";
import type { ReadScope } from "@/lib/platform/scope";
import { questionsSelect, takeawaysSelect, toQuestion, toTakeaway } from "../notes/remarks";
import { presenters, subjectsOfNotes, toNoteRow } from "../notes/view";
import { markSelect } from "../reader/view";
import { beyond, sessionFacts, talksInOrder, toSessionFacts } from "../sessions/view";
import { passageOf, sheetsOf, sheetsSelect } from "./passages";
import { ofSession } from "./state";

const talkSelect = {
  id: true,
  title: true,
  language: true,
  presenters,
  ...sheetsSelect,
  takeaways: takeawaysSelect,
  questions: {
    ...questionsSelect,
    where: { isComment: false },
    select: { ...questionsSelect.select, mark: { select: { ...markSelect, paperId: true } } },
  },
} as const;

export async function readAgenda(scope: ReadScope, id: string) {
  const { db } = scope;
  const select = {
    ...sessionFacts,
    meeting: { select: { startedAt: true } },
    talks: { ...talksInOrder, select: talkSelect },
  };
  const { meeting, talks: rows, ...session } = found(await db.session.findUnique({ where: { id }, select }));

  const talks = [];
  for (const { attachments, papers, ...talk } of rows) {
    const sheets = sheetsOf({ attachments, papers });
    const questions = [];
    for (const question of talk.questions)
      questions.push({ ...question, passage: await passageOf(scope, question, talk.id, sheets) });
    talks.push({ ...toNoteRow(talk), sheets, questions });
  }

  // One series does not open with another's tasks.
  const sameGroup = session.seriesId ? { OR: [{ seriesId: session.seriesId }, { seriesId: null }] } : {};
  const earlierTasks = await db.takeaway.findMany({
    ...takeawaysSelect,
    where: {
      assigneeId: { not: null },
      // One that is ticked during the meeting stays in view.
      OR: [{ doneAt: null }, ...(meeting ? [{ doneAt: { gte: meeting.startedAt } }] : [])],
      note: { OR: [{ sessionId: null }, { session: { AND: [beyond(session, "desc"), sameGroup] } }] },
    },
  });
  return { session: toSessionFacts(session), talks, earlierTasks };
}

/** A room full of followers costs one reading. */
const loadAgenda = untilChanged(
  "agendas",
  (id: string) => [`session:${id}`, "schedule", "tasks", "note", "discussion"],
  readAgenda,
);

export const getAgenda = query({
  summary:
    "Get what a session's meeting goes through: earlier tasks, and each talk with its PDFs, questions and takeaways.",
  role: "guest",
  input: ofSession,
  async run(context, { sessionId }) {
    const { actor } = context;
    const { session, talks, earlierTasks } = await loadAgenda(context, sessionId);
    return {
      session,
      earlierTasks: earlierTasks.map((task) => toTakeaway(task, actor)),
      talks: talks.map((talk) => ({
        ...talk,
        questions: talk.questions.map(({ passage, ...question }) => ({
          ...toQuestion(question, actor),
          passage,
        })),
        takeaways: talk.takeaways.map((takeaway) => toTakeaway(takeaway, actor)),
      })),
    };
  },
  shows: ({ session, talks }) => [`session:${session.id}`, "schedule", "tasks", ...subjectsOfNotes(talks)],
  canBeFollowed: true,
});

const loadWriteUp = untilChanged(
  "write-ups",
  (id: string) => [`note:${id}`],
  ({ db }, id) => db.note.findUnique({ where: { id }, select: { id: true, summaryHtml: true } }),
);

export const getWriteUp = query({
  summary: "Get a talk's write-up as the stage shows it.",
  role: "guest",
  input: z.object({ noteId: field.id }),
  run: async (context, { noteId }) => found(await loadWriteUp(context, noteId)),
  shows: ({ id }) => [`note:${id}`],
  canBeFollowed: true,
});
