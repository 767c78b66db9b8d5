import { diffChars } from "diff";
import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Rendered } from "@/lib/core/markdown/rendered";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Question } from "@/lib/platform/db/types";
import { command, type Context } from "@/lib/platform/operation";
import type { Scope } from "@/lib/platform/scope";
import { joinThread } from "./post";
import { tellOf } from "./tell";
import { answerScope } from "../content/discussion";

interface Answer {
  body: string | null;
  rendered: Rendered;
  /** The answer that the writer had before their eyes. */
  previous?: string | null;
  withName?: boolean;
  /** The comment that it is made from, whose author it keeps. */
  comment?: { authorId: string | null; anonymous: boolean };
}

/** Whether an edit leaves the words their author's: it touches a third of the letters at most, and 200. */
export function isCorrection(before: string, after: string) {
  const maxEditLength = Math.min(200, Math.max(2, Math.floor(before.length / 3)));
  return diffChars(before, after, { maxEditLength }) !== undefined;
}

/** Stores an answer's words as a comment. */
export async function setAside({ db, now }: Scope, question: Question, body: string, isBinned: boolean) {
  const origin = {
    questionId: question.id,
    authorId: question.answererId,
    createdAt: question.answeredAt ?? now,
  };
  return db.comment.create({
    data: { ...origin, body, bodyHtml: question.answerHtml ?? "", deletedAt: isBinned ? now : null },
  });
}

export const hasBeenSetAside = async ({ db }: Scope, { id, answererId, answeredAt }: Question) =>
  answeredAt !== null &&
  (await withBin(db).comment.count({
    where: { questionId: id, authorId: answererId, createdAt: answeredAt, deletedAt: { not: null } },
  })) > 0;

/**
 * No answer's words are lost. One that is withdrawn, or changed unseen or by someone else, becomes a comment:
 * in the bin if that was meant, and in plain view if the two were written at the same time.
 */
async function recordAnswer(context: Context, id: string, answer: Answer) {
  const { db, now, actor } = context;
  const { body, rendered, previous, withName, comment } = answer;
  const thread = await joinThread(context, id);
  const old = await db.question.findUniqueOrThrow({ where: { id } });
  if (old.answer === body) return {};

  const anonymous = thread.anonymous && !withName;
  const writer = comment ?? { authorId: actor.id, anonymous };
  const answererId = writer.anonymous ? null : writer.authorId;
  const wasSeen = previous === undefined || previous === old.answer;
  const isOwn = old.answererId === answererId;

  if (old.answer && body && wasSeen && !isOwn && !comment && isCorrection(old.answer, body)) {
    // However many corrections follow, the bin needs only the author's own wording.
    if (!(await hasBeenSetAside(context, old))) await setAside(context, old, old.answer, true);
    await db.question.update({ where: { id }, data: { answer: body, answerHtml: rendered.html } });
    return {};
  }

  if (old.answer && (!wasSeen || !body || !isOwn)) await setAside(context, old, old.answer, wasSeen);
  const data = body
    ? { answer: body, answerHtml: rendered.html, answererId, answeredAt: now }
    : { answer: null, answerHtml: null, answererId: null, answeredAt: null };
  await db.question.update({ where: { id }, data });
  if (body && !old.answer) await tellOf(context, { id, body, rendered, ...thread, anonymous });
  return {};
}

export const answerQuestion = command({
  summary:
    "Record a question's answer, or open it again with null. A small correction leaves it its author's.",
  role: "member",
  input: z.object({
    id: field.id,
    body: field.clearable(field.remark),
    previous: field.clearable(field.remark).optional(),
    /** Signs even the answer to your own anonymous question. A note-taker's one unsigned answer would give them away. */
    withName: z.boolean().default(false),
  }),
  prepare: ({ runtime }, { id, body }) => runtime.render(body ?? "", answerScope(id)),
  run: (context, { id, ...answer }, rendered) => recordAnswer(context, id, { ...answer, rendered }),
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
  run: (context, _input, { questionId, body, rendered, ...comment }) =>
    recordAnswer(context, questionId, { body, rendered, comment }),
});
