// The two shapes in which a note leaves the server: a row in a list, and the whole of it.
import { found } from "@/lib/core/errors";
import { paths } from "@/lib/core/paths";
import { subjectsOf } from "@/lib/core/subjects";
import type { Prisma, ReadDatabase } from "@/lib/platform/db/types";
import { questionsSelect, takeawaysSelect, toQuestion, toTakeaway } from "./remarks";
import type { Actor, ReadContext } from "@/lib/platform/operation";
import { named } from "../access/people";

const inOrder = { position: "asc" } as const;

export const presenters = {
  select: { person: named },
  orderBy: inOrder,
} satisfies Prisma.Note$presentersArgs;

export const noteRow = {
  id: true,
  kind: true,
  title: true,
  language: true,
  session: { select: { id: true, date: true } },
  presenters,
} satisfies Prisma.NoteSelect;

export const toNoteRow = <
  Row extends { id: string; presenters: { person: { id: string; name: string } }[] },
>({
  presenters,
  ...note
}: Row) => ({ ...note, url: paths.note(note.id), presenters: presenters.map(({ person }) => person) });

export type NoteRow = ReturnType<typeof toNoteRow<Prisma.NoteGetPayload<{ select: typeof noteRow }>>>;

/** What a paper's line shows. */
export const paperFacts = {
  files: { select: { id: true, state: true }, orderBy: { serial: "desc" }, take: 1 },
  id: true,
  title: true,
  authors: true,
  venue: true,
  year: true,
  type: true,
  volume: true,
  issue: true,
  pages: true,
  url: true,
  codeUrl: true,
  doi: true,
  arxivId: true,
} satisfies Prisma.PaperSelect;

/** `pdf` is the current version, if the paper has one. */
export function toPaperFacts<Row extends Prisma.PaperGetPayload<{ select: typeof paperFacts }>>({
  files: [file],
  ...paper
}: Row) {
  const pdf = file
    ? { id: file.id, thumbnail: file.state === "ready" ? paths.firstPage(file.id, "small") : null }
    : null;
  return { ...paper, pdf };
}

export const wholeNote = {
  ...noteRow,
  version: true,
  summary: true,
  summaryHtml: true,
  sessionId: true,
  slidesUrl: true,
  recordingUrl: true,
  updatedAt: true,
  papers: {
    select: {
      paper: { select: { ...paperFacts, abstract: true } },
    },
    orderBy: [inOrder, { paperId: "asc" }],
  },
  topics: {
    select: { topic: { select: { id: true, title: true } } },
    orderBy: [{ topic: { title: "asc" } }, { topicId: "asc" }],
  },
  attachments: {
    select: { id: true, name: true, mediaType: true, size: true },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  },
  questions: questionsSelect,
  takeaways: takeawaysSelect,
} satisfies Prisma.NoteSelect;

export const toAttachment = (file: Prisma.AttachmentGetPayload<typeof wholeNote.attachments>) => ({
  ...file,
  url: paths.file(file.id, file.name),
});

export function toNote(note: Prisma.NoteGetPayload<{ select: typeof wholeNote }>, viewer: Actor) {
  const papers = note.papers.map(({ paper }) => toPaperFacts(paper));
  return {
    ...toNoteRow(note),
    paper: papers[0] ?? null,
    papers,
    topics: note.topics.map(({ topic }) => topic),
    attachments: note.attachments.map(toAttachment),
    questions: note.questions.map((question) => toQuestion(question, viewer)),
    takeaways: note.takeaways.map((takeaway) => toTakeaway(takeaway, viewer)),
  };
}

export type NoteView = ReturnType<typeof toNote>;

export const subjectsOfNotes = (notes: { id: string }[]) => [
  ...subjectsOf("note", notes),
  ...subjectsOf("discussion", notes),
];

export async function loadNote({ db, actor }: ReadContext, id: string) {
  return toNote(found(await db.note.findUnique({ where: { id }, select: wholeNote })), actor);
}

/** The papers of a session's talks, in order. */
export async function papersOfSession(db: ReadDatabase, sessionId: string) {
  const rows = await db.notePaper.findMany({
    where: { note: { sessionId } },
    select: { noteId: true, paper: { select: paperFacts } },
    orderBy: [{ note: { position: "asc" } }, inOrder],
  });
  return rows.map(({ noteId, paper }) => ({ noteId, paper: toPaperFacts(paper) }));
}
