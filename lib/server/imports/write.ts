import type { Remark } from "@/lib/core/imports/draft";
import { insertNotes } from "../notes/text";
import { findOrCreatePapers } from "../papers/catalogue";
import type { Scope } from "@/lib/platform/scope";
import { insertRows } from "@/lib/platform/db/batches";
import type { Additions, Place } from "./additions";
import type { PreparedNote } from "./prepare";
import { setPresenters } from "./presenters";
import { saveImportedText } from "./state";

interface Run {
  importId: string;
  personId(name: string): string;
  places: Map<string, { sessionId: string; position: number }>;
  /** Where the talks that have been moved were. */
  origins: Map<string, Place>;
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
    notes.flatMap(({ id, takeaways }) =>
      takeaways.map(({ assignee, isDone, ...takeaway }) => ({
        ...signed(takeaway),
        noteId: id,
        assigneeId: idOf(assignee),
        doneAt: isDone ? now : null,
      })),
    ),
  );
  for (const { id, ...answer } of notes.flatMap(({ answers }) => answers)) {
    await db.question.update({ where: { id }, data: { ...answer, answeredAt: now } });
  }
}

/** A new title names a paper in the place of the one that the old title named, unless the note has it already. */
async function makeWayForPapers({ db }: Scope, noteId: string, paperIds: string[]) {
  const linked = paperIds.length
    ? await db.notePaper.findMany({ where: { noteId }, orderBy: { position: "asc" } })
    : [];
  if (linked.some(({ paperId }) => paperIds.includes(paperId))) return { added: [] };
  const removed = linked[0]?.paperId;
  if (removed) await db.notePaper.deleteMany({ where: { noteId, paperId: removed } });
  return { added: paperIds, removed };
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
    notes.flatMap(({ id, existing, source, presenterIds, text, media }) =>
      existing ? [] : { id, kind: source.kind, importId, presenterIds, text, ...media, ...places.get(id) },
    ),
  );
  const replaced = new Map<string, string | undefined>();
  const replacedPresenters = new Map<string, Additions["replacedPresenters"]>();
  for (const note of notes) {
    const { id, existing, text, presenterIds, media } = note;
    if (!existing) continue;
    if (media.slidesUrl ?? media.recordingUrl) await db.note.update({ where: { id }, data: media });
    const { added, removed } = await makeWayForPapers(scope, id, note.paperIds);
    note.paperIds = added;
    replaced.set(id, removed);
    if (text.title !== existing.title || text.summary !== existing.summary)
      await saveImportedText(scope, id, text);
    if (presenterIds.length) replacedPresenters.set(id, await setPresenters(scope, id, presenterIds));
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
  return notes.map(({ id, source, existing, media, ...note }) => ({
    id,
    source,
    additions:
      existing &&
      ({
        version: existing.version,
        hasPresenters: note.presenterIds.length > 0,
        replacedPresenters: replacedPresenters.get(id) ?? [],
        papers: note.paperIds,
        questions: idsOf(note.questions),
        answers: idsOf(note.answers),
        takeaways: idsOf(note.takeaways),
        attachments: idsOf(note.attachments),
        media: (["slidesUrl", "recordingUrl"] as const).filter((name) => media[name]),
        isChange: note.isChange,
        replacedPaper: replaced.get(id),
        movedFrom: run.origins.get(id),
      } satisfies Omit<Additions, "topics" | "state">),
  }));
}
