// What is searched of a note, and the facts that its hits are narrowed and shown by.
import type { Prisma, ReadDatabase } from "@/lib/platform/db/types";
import { passagesOf, selectForSearch } from "../content/parts";
import { noteRow, toNoteRow } from "../notes/view";

export type { Passage } from "../content/describe";

const facts = {
  papers: { select: { paperId: true } },
  ...noteRow,
  createdAt: true,
  session: { select: { date: true, seriesId: true } },
  topics: { select: { topicId: true } },
} satisfies Prisma.NoteSelect;

export const SUMMARY_PASSAGE = 1;

export async function loadDocuments(db: ReadDatabase, ids: string[]) {
  const notes = await db.note.findMany({
    where: { id: { in: ids } },
    select: { ...facts, ...selectForSearch },
  });
  return notes.map((note) => ({
    id: note.id,
    paperId: note.papers[0]?.paperId ?? null,
    kind: note.kind,
    title: note.title,
    language: note.language,
    date: note.session?.date ?? null,
    /** Orders and dates the notes that have no session. */
    day: note.session?.date ?? note.createdAt.toISOString().slice(0, 10),
    seriesId: note.session?.seriesId,
    presenters: toNoteRow(note).presenters.map(({ id, name }) => ({ id, name })),
    topicIds: note.topics.map(({ topicId }) => topicId),
    passages: passagesOf(note),
  }));
}

export type Document = Awaited<ReturnType<typeof loadDocuments>>[number];
