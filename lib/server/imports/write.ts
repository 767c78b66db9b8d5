import { z } from "zod";
import type { Remark } from "@/lib/core/imports/draft";
import { insertNotes, saveText } from "../notes/text";
import { findOrCreatePapers } from "../papers/catalogue";
import type { Scope } from "@/lib/platform/scope";
import { insertRows } from "@/lib/platform/db/batches";
import type { PreparedNote } from "./prepare";

const ids = z.array(z.string());

/** What an import put on a note that was there before, for taking it off again. */
export const additions = z.object({
  version: z.number(),
  hasPresenters: z.boolean(),
  papers: ids,
  questions: ids,
  answers: ids,
  takeaways: ids,
  attachments: ids,
});

interface Run {
  importId: string;
  personId(name: string): string;
  places: Map<string, { sessionId: string; position: number }>;
}

async function writeRemarks({ db, now }: Scope, notes: PreparedNote[], { personId }: Run) {
  const idOf = (name?: string) => (name ? personId(name) : null);
  const signed = <Said extends Remark>({ author, ...remark }: Said) => ({
    ...remark,
    authorId: idOf(author),
    createdAt: now,
  });
  const questions = notes.flatMap(({ id, questions }) =>
    questions.map((question) => ({ ...question, noteId: id })),
  );
  await insertRows(
    db,
    "Question",
    questions.map(({ author, answerer, comments, ...question }) => ({
      ...question,
      askerId: idOf(author),
      answererId: idOf(answerer),
      answeredAt: question.answer ? now : null,
      createdAt: now,
    })),
  );
  await insertRows(
    db,
    "Comment",
    questions.flatMap(({ id, comments }) =>
      comments.map((comment) => ({ ...signed(comment), questionId: id })),
    ),
  );
  await insertRows(
    db,
    "Takeaway",
    notes.flatMap(({ id, takeaways }) => takeaways.map((takeaway) => ({ ...signed(takeaway), noteId: id }))),
  );
  for (const { id, ...answer } of notes.flatMap(({ answers }) => answers)) {
    await db.question.update({ where: { id }, data: { ...answer, answeredAt: now } });
  }
}

/** Writes new notes in bulk and adds to those that have grown. Returns each note with its `additions`, if any. */
export async function writeNotes(scope: Scope, prepared: PreparedNote[], run: Run) {
  const { db, now } = scope;
  const { importId, places } = run;
  const found = (
    await findOrCreatePapers(
      scope,
      prepared.flatMap(({ papers }) => papers),
      importId,
    )
  ).values();
  const notes = prepared.map((note) => {
    const papers = note.papers.flatMap(() => found.next().value ?? []);
    return {
      ...note,
      paperIds: [...new Set(papers.map(({ id }) => id))],
      presenterIds: [...new Set(note.presenters.map(run.personId))],
      text: { ...note.text, title: note.text.title ?? papers[0]?.title ?? null },
    };
  });

  await insertNotes(
    scope,
    notes.flatMap(({ id, existing, source, presenterIds, text }) =>
      existing ? [] : { id, kind: source.kind, importId, presenterIds, text, ...places.get(id) },
    ),
  );
  for (const { id, existing, text, presenterIds } of notes) {
    if (!existing) continue;
    if (text.title !== existing.title || text.summary !== existing.summary) await saveText(scope, id, text);
    await db.presenter.createMany({
      data: presenterIds.map((personId, position) => ({ noteId: id, personId, position })),
    });
  }
  await insertRows(
    db,
    "NotePaper",
    notes.flatMap(({ id, paperIds }) =>
      paperIds.map((paperId, position) => ({ noteId: id, paperId, position })),
    ),
  );
  await db.attachment.createMany({
    data: notes.flatMap(({ id, attachments }) =>
      attachments.map((file) => ({ ...file, noteId: id, createdAt: now })),
    ),
  });
  await writeRemarks(scope, notes, run);

  const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);
  return notes.map(({ id, source, existing, ...note }) => ({
    id,
    source,
    additions:
      existing &&
      ({
        version: existing.version,
        hasPresenters: note.presenterIds.length > 0,
        papers: note.paperIds,
        questions: idsOf(note.questions),
        answers: idsOf(note.answers),
        takeaways: idsOf(note.takeaways),
        attachments: idsOf(note.attachments),
      } satisfies z.output<typeof additions>),
  }));
}
