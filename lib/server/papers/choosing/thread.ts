// A suggestion's thread is ordinary comments, on the paper note that also holds the paper's margin questions.
import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { command, type ReadContext } from "@/lib/platform/operation";
import { postQuestion, remarkInput, renderRemark } from "../../discussion/post";
import { holder, onSuggestion, startHolder } from "../../notes/margin-questions";
import { questionsSelect, toQuestion } from "../../notes/remarks";

/** `noteIds` are the notes on which these papers' threads are, or would be begun. */
export async function loadThreads({ db, actor }: ReadContext, paperIds: string[]) {
  const links = await db.notePaper.findMany({
    where: { paperId: { in: paperIds }, note: { kind: "paper" } },
    select: {
      paperId: true,
      noteId: true,
      note: { select: { questions: { ...questionsSelect, where: onSuggestion } } },
    },
    orderBy: [{ note: { createdAt: "asc" } }, { noteId: "asc" }],
  });
  const threadOf = (paperId: string) =>
    links
      .filter((link) => link.paperId === paperId)
      .flatMap(({ noteId, note }) =>
        note.questions.map((comment) => ({ ...toQuestion(comment, actor), noteId })),
      );
  return { noteIds: links.map(({ noteId }) => noteId), threadOf };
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
