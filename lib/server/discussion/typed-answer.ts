// A question's answer as a live text. It is always signed: a note-taker's one unsigned answer would give them away.
import { editsByWord } from "@/lib/core/edits";
import { LIMITS } from "@/lib/core/limits";
import type { Rendered } from "@/lib/core/markdown/rendered";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Scope } from "@/lib/platform/scope";
import { callerOf } from "../access/caller";
import { answerScope } from "../content/discussion";
import type { Sitting, TextKind } from "../texts/kind";
import { hasBeenSetAside, isCorrection, setAside } from "./answer";
import { joinThread } from "./post";
import { tellOf } from "./tell";

function isMostlyGone(answer: string, body: string) {
  const removed = editsByWord(answer, body).reduce((sum, { from, to }) => sum + to - from, 0);
  return removed > answer.length / 2;
}

/** An earlier answer that is withdrawn, or changed by someone else, goes to the bin in its author's own words. */
async function saveAnswer(scope: Scope, id: string, body: string, html: string, sitting: Sitting) {
  const { db, now } = scope;
  const { before, authorIds } = sitting;
  const old = await withBin(db).question.findUniqueOrThrow({ where: { id } });
  if ((old.answer ?? "") === body) return;

  const isByOthers = authorIds.some((authorId) => authorId !== old.answererId);
  const isAtStake = body ? isByOthers && old.answer === before : before !== "";
  // Within a sitting people add to one another's words, but may also type over them, which no Undo of theirs takes back.
  const isTypedOver = isByOthers && old.answer !== before && isMostlyGone(old.answer ?? "", body);
  if (old.answer && (isTypedOver || (isAtStake && !(await hasBeenSetAside(scope, old)))))
    await setAside(scope, old, old.answer, true);

  const isStillTheirs = old.answer && !isTypedOver && (!before || !isByOthers || isCorrection(before, body));
  const byline = isStillTheirs ? {} : { answererId: authorIds[0] ?? null, answeredAt: now };
  const data = body
    ? { answer: body, answerHtml: html, ...byline }
    : { answer: null, answerHtml: null, answererId: null, answeredAt: null };
  await db.question.update({ where: { id }, data, select: { id: true } });
}

async function tellOfAnswer(scope: Scope, id: string, rendered: Rendered) {
  const question = await scope.db.question.findUnique({ where: { id }, include: { answerer: true } });
  if (!question?.answer || !question.answerer) return;
  const context = { ...scope, actor: callerOf(scope.runtime, scope.lab, question.answerer).actor };
  const thread = await joinThread(context, id);
  await tellOf(context, { id, body: question.answer, rendered, ...thread, anonymous: false });
}

export const typedAnswer: TextKind = {
  name: "answer",
  owner: "questionId",
  source: `
    SELECT coalesce(q.answer, '') AS text, q."answererId" AS "authorId",
      coalesce(q."deletedAt", n."deletedAt") IS NOT NULL AS "isBinned"
    FROM "Question" q JOIN "Note" n ON n.id = q."noteId" WHERE q.id = $1`,
  longest: LIMITS.remark,
  async prepare(runtime, id, text) {
    const body = text.trim();
    const { html } = await runtime.render(body, answerScope(id));
    return (scope, sitting) => saveAnswer(scope, id, body, html, sitting);
  },
  async finish(runtime, id, before) {
    const question = await runtime.db.question.findUnique({ where: { id }, select: { answer: true } });
    if (before || !question?.answer) return;
    const rendered = await runtime.render(question.answer, answerScope(id));
    return (scope) => tellOfAnswer(scope, id, rendered);
  },
};
