import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { noteRow, toNoteRow } from "../notes/view";
import { command, query, type ResultOf } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";
import { questionsSelect, toQuestion } from "../notes/remarks";

export const isOpen = { answer: null, isComment: false };

export const secondQuestion = command({
  summary: "Say that you would like a question answered too, or take that back.",
  role: "member",
  input: z.object({ id: field.id, seconded: z.boolean().default(true) }),
  async run({ db, actor }, { id, seconded }) {
    found(await db.question.findUnique({ where: { id }, select: { id: true } }));
    const second = { questionId: id, personId: actor.id };
    if (seconded) await db.second.createMany({ data: second, skipDuplicates: true });
    else await db.second.deleteMany({ where: second });
    return {};
  },
});

export const leaveQuestionOpen = command({
  summary: "Record that a question was discussed and stays open, or take that back.",
  role: "member",
  input: z.object({ id: field.id, discussed: z.boolean().default(true) }),
  async run({ db, now }, { id, discussed }) {
    found(await db.question.findUnique({ where: { id, isComment: false }, select: { id: true } }));
    await db.question.update({ where: { id }, data: { discussedAt: discussed ? now : null } });
    return {};
  },
});

export const listOpenQuestions = query({
  summary: "List the questions that have no answer yet, newest first.",
  role: "guest",
  input: z.object({ presenterId: field.id.optional(), ...field.paging }),
  run: ({ db, actor }, { presenterId, ...paging }) =>
    pageByOffset(paging, async (range) => {
      const turns = presenterId
        ? await db.presenter.findMany({ where: { personId: presenterId }, select: { noteId: true } })
        : undefined;
      const questions = await db.question.findMany({
        ...range,
        where: { ...isOpen, noteId: turns && { in: turns.map(({ noteId }) => noteId) } },
        select: { ...questionsSelect.select, note: { select: noteRow } },
        orderBy: { serial: "desc" },
      });
      return questions.map(({ note, ...question }) => ({
        ...toQuestion(question, actor),
        note: toNoteRow(note),
      }));
    }),
  shows: ["note", "discussion", "schedule"],
});

export type OpenQuestion = ResultOf<typeof listOpenQuestions>["items"][number];
