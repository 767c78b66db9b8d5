import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Rendered } from "@/lib/core/markdown/rendered";
import { command, type Context } from "@/lib/platform/operation";
import { joinThread } from "./post";
import { tellOf } from "./tell";

interface Answer {
  body: string | null;
  rendered: Rendered;
  answererId: string | null;
  /** The answer that the writer had before their eyes. */
  previous?: string | null;
}

export const answerScope = (questionId: string) => `${questionId}-answer`;

/**
 * No answer's words are lost. One that is withdrawn, or replaced unseen or by someone else, becomes a comment:
 * in the bin if that was meant, and in plain view if the two were written at the same time.
 */
async function recordAnswer(context: Context, id: string, { body, rendered, answererId, previous }: Answer) {
  const { db, now } = context;
  const thread = await joinThread(context, id);
  const old = await db.question.findUniqueOrThrow({ where: { id } });
  if (old.answer === body) return {};

  const wasSeen = previous === undefined || previous === old.answer;
  if (old.answer && (!wasSeen || !body || old.answererId !== answererId)) {
    const words = { body: old.answer, bodyHtml: old.answerHtml ?? "", authorId: old.answererId };
    await db.comment.create({
      data: { ...words, questionId: id, createdAt: old.answeredAt ?? now, deletedAt: wasSeen ? now : null },
    });
  }
  const data = body
    ? { answer: body, answerHtml: rendered.html, answererId, answeredAt: now }
    : { answer: null, answerHtml: null, answererId: null, answeredAt: null };
  await db.question.update({ where: { id }, data });
  if (body && !old.answer) await tellOf(context, { id, body, rendered, ...thread });
  return {};
}

export const answerQuestion = command({
  summary: "Record a question's answer, or open it again with null.",
  role: "member",
  input: z.object({
    id: field.id,
    body: field.clearable(field.remark),
    previous: field.clearable(field.remark).optional(),
  }),
  prepare: ({ runtime }, { id, body }) => runtime.render(body ?? "", answerScope(id)),
  run: (context, { id, body, previous }, rendered) =>
    recordAnswer(context, id, { body, previous, rendered, answererId: context.actor.id }),
});

export const promoteComment = command({
  summary: "Make a comment its question's answer.",
  role: "member",
  input: field.byId,
  async prepare({ db, runtime }, { id }) {
    const comment = found(await db.comment.findUnique({ where: { id } }));
    // Whoever it mentions heard of it as a comment.
    return {
      ...comment,
      rendered: { ...(await runtime.render(comment.body, answerScope(comment.questionId))), mentions: [] },
    };
  },
  run: (context, _input, { questionId, body, rendered, authorId }) =>
    recordAnswer(context, questionId, { body, rendered, answererId: authorId }),
});
