import type { ExportedNote } from "@/lib/core/export/note-file";
import { detailsOf } from "../papers/details";
import type { Prisma } from "@/lib/platform/db/types";

const name = { select: { name: true } } as const;
const inOrder = { orderBy: { position: "asc" } } as const;
const remarks = { orderBy: { serial: "asc" }, select: { body: true, author: name } } as const;

export const exportedNote = {
  id: true,
  kind: true,
  title: true,
  summary: true,
  presenters: { ...inOrder, select: { person: name } },
  papers: { ...inOrder, select: { paper: true } },
  topics: { select: { topic: { select: { title: true } } } },
  readingList: { ...inOrder, include: { paper: true } },
  attachments: { select: { id: true, name: true }, orderBy: { createdAt: "asc" } },
  takeaways: remarks,
  questions: {
    ...remarks,
    select: {
      body: true,
      pointer: true,
      quote: true,
      anonymous: true,
      asker: name,
      answer: true,
      answerer: name,
      comments: { ...remarks, select: { ...remarks.select, anonymous: true } },
    },
  },
} satisfies Prisma.NoteSelect;

export type NoteRow = Prisma.NoteGetPayload<{ select: typeof exportedNote }>;

const remarkOf = ({ body, author }: NoteRow["takeaways"][number]) => ({ body, author: author?.name });

export function toExported({ kind, title, summary, ...note }: NoteRow): ExportedNote {
  return {
    kind,
    title,
    date: null,
    presenters: note.presenters.map(({ person }) => person.name),
    papers: note.papers.map(({ paper }) => detailsOf(paper)),
    topics: note.topics.flatMap(({ topic }) => topic.title ?? []),
    readingList: note.readingList.map(({ section, title, url, paper, remark, readAt }) => ({
      ...{ section, title, remark, url: url ?? undefined },
      paper: paper ? detailsOf(paper) : undefined,
      read: readAt !== null,
    })),
    summary,
    questions: note.questions.map(
      ({ body, answer, anonymous, asker, answerer, pointer, quote, comments }) => ({
        ...{ body, answer, pointer: pointer ?? undefined, quote: quote ?? undefined },
        author: anonymous ? undefined : asker?.name,
        answerer: answerer?.name,
        comments: comments.map((comment) => (comment.anonymous ? { body: comment.body } : remarkOf(comment))),
      }),
    ),
    takeaways: note.takeaways.map(remarkOf),
  };
}
