import fs from "node:fs/promises";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { translatorFor } from "@/lib/core/translate";
import type { PaperFile } from "@/lib/platform/db/types";
import { query, type Actor } from "@/lib/platform/operation";
import type { Annotation } from "@/lib/platform/pdf/annotate";
import type { ReadScope } from "@/lib/platform/scope";
import { questionsSelect, toQuestion } from "../notes/remarks";
import { scratchPath, storedPath } from "../files/store";
import { markSelect, toMark, visibleTo } from "./view";

/** The marks that someone may see on a paper, in words. Those with no place in this version have no `rects`. */
export async function annotationsFor(
  { db }: ReadScope,
  actor: Actor,
  { id, paperId }: Pick<PaperFile, "id" | "paperId">,
) {
  const t = translatorFor(actor.language);
  const marks = await db.mark.findMany({
    where: { paperId, ...visibleTo(actor) },
    select: { ...markSelect, question: { select: questionsSelect.select } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const said = ({ author, body }: { author: { name: string } | null; body: string }) => ({
    author: author?.name ?? t("discussion.anonymous"),
    text: body,
  });

  return marks.map(({ question: row, ...mark }): Annotation & { quote: string | null } => {
    const { quote, rects, isPrivate, note } = toMark(mark, id);
    const shape = { quote, rects, isPrivate, isBox: quote === null };
    if (!row) return { ...shape, author: actor.name, text: note, replies: [] };
    const question = toQuestion(row, actor);
    const answer = question.answer ? [{ author: t("discussion.answer"), text: question.answer }] : [];
    return { ...shape, ...said(question), replies: [...question.comments.map(said), ...answer] };
  });
}

/** Not in the JSON API's list, because its result is a file: GET /pdfs/ID/with/marks */
export const downloadMarked = query({
  summary: "Download a version of a paper's PDF, with the marks that you may see as annotations.",
  role: "guest",
  input: field.byId,
  async run(context, { id }) {
    const { db, runtime, actor } = context;
    const file = found(await db.paperFile.findUnique({ where: { id, state: "ready" } }));
    const annotations = await annotationsFor(context, actor, file);
    const target = await scratchPath(runtime);
    try {
      await runtime.pdf.annotate({ file: storedPath(runtime, file.sha256), annotations, target });
      // An open file can still be read after its name is gone.
      return {
        name: file.name.replace(/(\.pdf)?$/i, " (marks).pdf"),
        content: (await fs.open(target)).createReadStream(),
      };
    } finally {
      await fs.rm(target, { force: true });
    }
  },
  shows: ["everything"],
});
