// What is searched of a note, or of a paper that has none, and the facts that its hits are narrowed and shown by.
import { detectLanguage } from "@/lib/core/languages";
import type { Prisma, ReadDatabase } from "@/lib/platform/db/types";
import type { Passage } from "../content/describe";
import { cited, paperLine } from "../content/papers";
import { passagesOf, selectForSearch } from "../content/parts";
import { noteRow, toNoteRow } from "../notes/view";

export type { Passage };

const facts = {
  papers: { select: { paperId: true } },
  ...noteRow,
  createdAt: true,
  session: { select: { date: true, seriesId: true } },
  topics: { select: { topicId: true } },
} satisfies Prisma.NoteSelect;

export const SUMMARY_PASSAGE = 1;

const dayOf = (moment: Date) => moment.toISOString().slice(0, 10);

async function loadNotes(db: ReadDatabase, ids: string[]) {
  const notes = await db.note.findMany({
    where: { id: { in: ids } },
    select: { ...facts, ...selectForSearch },
  });
  return notes.map((note) => ({
    id: note.id,
    isNote: true,
    paperId: note.papers[0]?.paperId ?? null,
    kind: note.kind,
    title: note.title,
    language: note.language,
    date: note.session?.date ?? null,
    /** Orders and dates the notes that have no session. */
    day: note.session?.date ?? dayOf(note.createdAt),
    seriesId: note.session?.seriesId,
    presenters: toNoteRow(note).presenters.map(({ id, name }) => ({ id, name })),
    topicIds: note.topics.map(({ topicId }) => topicId),
    passages: passagesOf(note),
  }));
}

export type Document = Awaited<ReturnType<typeof loadNotes>>[number];

export const WITHOUT_NOTE = { notes: { none: {} } } satisfies Prisma.PaperWhereInput;

async function loadPapers(db: ReadDatabase, ids: string[]): Promise<Document[]> {
  const papers = await db.paper.findMany({
    where: { id: { in: ids }, ...WITHOUT_NOTE },
    select: { ...cited, id: true, abstract: true, createdAt: true },
  });
  return papers.map((paper) => ({
    id: paper.id,
    isNote: false,
    paperId: paper.id,
    kind: "paper",
    title: paper.title,
    language: detectLanguage(paper.title),
    date: null,
    day: dayOf(paper.createdAt),
    seriesId: undefined,
    presenters: [],
    topicIds: [],
    passages: [
      { kind: "title", text: paper.title },
      { kind: "paper", text: paperLine({ ...paper, title: "" }) },
      { kind: "abstract", text: paper.abstract ?? "" },
    ],
  }));
}

/** The ids are those of notes or papers. */
export async function loadDocuments(db: ReadDatabase, ids: string[]) {
  const notes = await loadNotes(db, ids);
  return notes.length === ids.length ? notes : [...notes, ...(await loadPapers(db, ids))];
}
