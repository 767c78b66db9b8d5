// What is searched of a note. Who asked or commented is left out, so an anonymous asker cannot be found.
import type { ReadDatabase, Prisma } from "@/lib/platform/db/types";
import { noteRow, toNoteRow } from "../notes/view";

const inOrder = { orderBy: { serial: "asc" } } as const;
const remarks = { ...inOrder, select: { id: true, body: true } };
const paper = { select: { title: true, authors: true, venue: true, doi: true, arxivId: true } } as const;

const searched = {
  ...noteRow,
  summary: true,
  createdAt: true,
  session: { select: { date: true, seriesId: true } },
  presenters: {
    ...noteRow.presenters,
    select: { person: { select: { id: true, name: true, aliases: true } } },
  },
  papers: { select: { paper } },
  topics: { select: { topicId: true } },
  readingList: { select: { id: true, title: true, url: true, remark: true, paper } },
  questions: { ...inOrder, select: { ...remarks.select, answer: true, comments: remarks } },
  takeaways: remarks,
} satisfies Prisma.NoteSelect;

type PassageKind =
  "title" | "summary" | "paper" | "presenters" | "question" | "answer" | "comment" | "takeaway" | "reading";

export interface Passage {
  kind: PassageKind;
  text: string;
  /** Its anchor on the note's page. */
  id?: string;
}

type Row = Prisma.NoteGetPayload<{ select: typeof searched }>;

const joined = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(" · ");
const paperLine = ({ title, authors, venue, doi, arxivId }: Row["papers"][number]["paper"]) =>
  joined(title, authors.join(", "), venue, doi, arxivId);

function passagesOf(note: Row): Passage[] {
  const of = (kind: PassageKind, text: string, id?: string) => ({ kind, text, id });
  return [
    of("title", note.title ?? ""),
    of("summary", note.summary),
    ...note.papers.map(({ paper }) =>
      of("paper", paperLine(paper.title === note.title ? { ...paper, title: "" } : paper)),
    ),
    ...note.presenters.map(({ person }) => of("presenters", joined(person.name, ...person.aliases))),
    ...note.questions.flatMap(({ id, body, answer, comments }) => [
      of("question", body, id),
      ...(answer ? [of("answer", answer, id)] : []),
      ...comments.map((comment) => of("comment", comment.body, comment.id)),
    ]),
    ...note.takeaways.map(({ id, body }) => of("takeaway", body, id)),
    ...note.readingList.map(({ id, title, url, remark, paper }) =>
      of("reading", joined(paper ? paperLine(paper) : title, url, remark), id),
    ),
  ];
}

export const SUMMARY_PASSAGE = 1;

export async function loadDocuments(db: ReadDatabase, ids: string[]) {
  const notes = await db.note.findMany({ where: { id: { in: ids } }, select: searched });
  return notes.map((note) => ({
    id: note.id,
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
