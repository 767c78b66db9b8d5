import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { adoptMarginQuestions } from "../notes/margin-questions";
import { loadNote } from "../notes/view";
import { command } from "@/lib/platform/operation";
import type { Scope } from "@/lib/platform/scope";
import { retitleNote } from "./details";
import { chosenPaper, paperChoice } from "./from-text";

type Named = { id: string; title: string };

/** Gives a note a new list of papers. A note that is unnamed, or named after its first paper, follows the list. */
export async function changePapers(scope: Scope, noteId: string, change: (papers: Named[]) => Named[]) {
  const { db } = scope;
  const note = found(
    await db.note.findUnique({
      where: { id: noteId },
      select: {
        title: true,
        kind: true,
        papers: { select: { paper: { select: { id: true, title: true } } }, orderBy: { position: "asc" } },
      },
    }),
  );
  const before = note.papers.map(({ paper }) => paper);
  const after = change(before);
  await db.notePaper.deleteMany({ where: { noteId } });
  await db.notePaper.createMany({
    data: after.map(({ id }, position) => ({ noteId, paperId: id, position })),
    skipDuplicates: true,
  });
  await adoptMarginQuestions(scope, noteId);

  const title = after[0]?.title ?? (note.kind === "talk" ? null : note.title);
  if (title !== note.title && (!note.title || note.title === before[0]?.title))
    await retitleNote(scope, noteId, title);
}

export const attachPaper = command({
  summary: "Give a note a paper, from pasted text or by id, in place of `replaces` if that is given.",
  role: "member",
  input: z.object({ noteId: field.id, ...paperChoice, replaces: field.id.optional() }),
  async run(context, { noteId, replaces, ...choice }) {
    const paper = await chosenPaper(context, choice);
    await changePapers(context, noteId, (papers) => [
      ...papers.map((old) => (old.id === replaces ? paper : old)),
      paper,
    ]);
    return { ...(await loadNote(context, noteId)), paperId: paper.id };
  },
});

export const detachPaper = command({
  summary: "Take a paper off a note. The paper stays in the lab's list.",
  role: "member",
  input: z.object({ noteId: field.id, paperId: field.id }),
  async run(context, { noteId, paperId }) {
    await changePapers(context, noteId, (papers) => papers.filter(({ id }) => id !== paperId));
    return loadNote(context, noteId);
  },
});
