// What is searched of a note, or of a paper that has none, and the facts that its hits are narrowed and shown by.
import { detectLanguage } from "@/lib/core/languages";
import type { Prisma, ReadDatabase } from "@/lib/platform/db/types";
import { cited, paperLine } from "../content/papers";
import { passagesOf, selectForSearch } from "../content/parts";
import { holder } from "../notes/margin-questions";
import { noteRow, toNoteRow } from "../notes/view";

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
  const onPapers = notes.flatMap(({ id, kind, papers }) => (kind === "paper" && papers.length ? id : []));
  const holders = onPapers.length
    ? await db.note.findMany({ where: { id: { in: onPapers }, ...holder }, select: { id: true } })
    : [];
  return notes.map((note) => ({
    id: note.id,
    isNote: true,
    /** It only holds what was said of a paper, so it is shown as that paper. */
    isHolder: holders.some(({ id }) => id === note.id),
    paperIds: note.papers.map(({ paperId }) => paperId),
    kind: note.kind,
    title: note.title,
    language: note.language,
    date: note.session?.date ?? null,
    /** Orders and dates the notes that have no session. */
    day: note.session?.date ?? dayOf(note.createdAt),
    seriesId: note.session?.seriesId,
    // Without the aliases that were read for searching.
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
    isHolder: false,
    paperIds: [paper.id],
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
