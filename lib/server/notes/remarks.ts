import { paths } from "@/lib/core/paths";
import { canDeleteRemark, canEditRemark, type Authorship } from "@/lib/core/policy";
import type { Prisma } from "@/lib/platform/db/types";
import type { Actor } from "@/lib/platform/operation";
import { named } from "../access/people";

const remark = { id: true, body: true, bodyHtml: true, createdAt: true, editedAt: true } as const;
const inOrder = { orderBy: { serial: "asc" } } as const;

export const takeawaysSelect = {
  ...inOrder,
  select: { ...remark, author: named, assignee: named, doneAt: true },
} satisfies Prisma.Note$takeawaysArgs;

export const askerSelect = { asker: named, anonymous: true, isAloud: true } satisfies Prisma.QuestionSelect;

/** An anonymous question's asker is never let out, nor is whoever noted one that was asked aloud. */
export const shownAsker = (question: Prisma.QuestionGetPayload<{ select: typeof askerSelect }>) =>
  question.anonymous || question.isAloud ? null : question.asker;

export const questionsSelect = {
  ...inOrder,
  select: {
    ...remark,
    pointer: true,
    quote: true,
    isComment: true,
    discussedAt: true,
    mark: { select: { paperId: true, places: { select: { fileId: true }, take: 1 } } },
    ...askerSelect,
    answer: true,
    answerHtml: true,
    answerer: named,
    seconds: { select: { personId: true } },
    comments: { ...inOrder, select: { ...remark, author: named, anonymous: true } },
  },
} satisfies Prisma.Note$questionsArgs;

const rightsOf = (viewer: Actor, authorship: Authorship) => ({
  canEdit: canEditRemark(viewer, authorship),
  canDelete: canDeleteRemark(viewer, authorship),
});

export const toTakeaway = (row: Prisma.TakeawayGetPayload<typeof takeawaysSelect>, viewer: Actor) => ({
  ...row,
  ...rightsOf(viewer, { authorId: row.author?.id ?? null }),
});

const bylineOf = (viewer: Actor, author: RemarkView["author"], anonymous: boolean) => ({
  ...rightsOf(viewer, { authorId: author?.id ?? null, anonymous }),
  author: anonymous ? null : author,
});

export function toQuestion(row: Prisma.QuestionGetPayload<typeof questionsSelect>, viewer: Actor) {
  const { asker, seconds, comments, mark, discussedAt, ...question } = row;
  return {
    ...question,
    ...bylineOf(viewer, asker, question.anonymous),
    author: shownAsker(row),
    isLeftOpen: discussedAt !== null && question.answer === null,
    /** Its place in a paper. A box has a `figure`, and a passage a `quote`. */
    mark: mark?.places.length
      ? {
          url: `${paths.read(mark.paperId)}#${question.id}`,
          figure: question.quote ? null : paths.figure(question.id),
        }
      : null,
    seconds: seconds.length,
    seconded: seconds.some(({ personId }) => personId === viewer.id),
    comments: comments.map((comment) => ({
      ...comment,
      ...bylineOf(viewer, comment.author, comment.anonymous),
    })),
  };
}

export type TakeawayView = ReturnType<typeof toTakeaway>;
export type RemarkView = Omit<TakeawayView, "assignee" | "doneAt">;
export type QuestionView = ReturnType<typeof toQuestion>;
