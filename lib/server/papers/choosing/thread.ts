// A suggestion's thread is ordinary comments, on the paper note that also holds the paper's margin questions.
import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { command, type ReadContext } from "@/lib/platform/operation";
import { postQuestion, remarkInput, renderRemark } from "../../discussion/post";
import { holder, onSuggestion, startHolder } from "../../notes/margin-questions";
import { questionsSelect, toQuestion } from "../../notes/remarks";

/** Returns a function that gives the thread of each of these papers. */
export async function loadThreads({ db, actor }: ReadContext, paperIds: string[]) {
  const rows = await db.question.findMany({
    where: { ...onSuggestion, note: { papers: { some: { paperId: { in: paperIds } } } } },
    select: {
      ...questionsSelect.select,
      noteId: true,
      note: { select: { papers: { select: { paperId: true } } } },
    },
    orderBy: questionsSelect.orderBy,
  });
  return (paperId: string) =>
    rows
      .filter(({ note }) => note.papers.some((paper) => paper.paperId === paperId))
      .map(({ note: _, noteId, ...comment }) => ({ ...toQuestion(comment, actor), noteId }));
}

export const commentOnSuggestion = command({
  summary: "Comment on a suggested paper. Others reply with `comment.add`, and `question.edit` rewords it.",
  role: "member",
  input: z.object({ ...remarkInput, paperId: field.id }),
  prepare: renderRemark,
  async run(context, { paperId }, remark) {
    const { db } = context;
    const { personId } = found(await db.suggestion.findUnique({ where: { paperId } }));
    const note = await db.note.findFirst({
      where: {
        papers: { some: { paperId } },
        OR: [holder, { kind: "paper", questions: { some: onSuggestion } }],
      },
      select: { id: true },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    const noteId = note?.id ?? (await startHolder(context, paperId));
    await postQuestion(context, { noteId, isComment: true, anonymous: false }, remark, [personId]);
    return { id: remark.id, noteId };
  },
});
