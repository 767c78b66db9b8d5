// Who asked or commented is never searched, so that an anonymous asker cannot be found.
import { visibleText } from "@/lib/core/markdown/visible-text";
import { content, nameOnly, NOT_ON_A_NOTE, ownScope } from "./describe";

export const answerScope = (questionId: string) => `${questionId}-answer`;

export const discussionContent = [
  content("Question", {
    partOf: "note",
    orderBy: "serial",
    author: { column: "askerId", anonymousIf: "anonymous" },
    markdown: { body: ownScope, answer: answerScope },
    bin: { kind: "question", label: ["body"] },
    search: {
      select: { id: true, bodyHtml: true, answerHtml: true },
      passages: ({ id, bodyHtml, answerHtml }) => [
        { kind: "question", text: visibleText(bodyHtml), id },
        ...(answerHtml ? [{ kind: "answer" as const, text: visibleText(answerHtml), id }] : []),
      ],
    },
    export: {
      as: "questions",
      select: {
        body: true,
        pointer: true,
        quote: true,
        anonymous: true,
        isAloud: true,
        asker: nameOnly,
        answer: true,
        answerer: nameOnly,
      },
      value: ({ body, pointer, quote, anonymous, isAloud, asker, answer, answerer }) => ({
        body,
        answer,
        pointer: pointer ?? undefined,
        quote: quote ?? undefined,
        author: anonymous || isAloud ? undefined : asker?.name,
        answerer: answerer?.name,
      }),
    },
  }),

  content("Comment", {
    partOf: "question",
    orderBy: "serial",
    author: { column: "authorId", anonymousIf: "anonymous" },
    markdown: { body: ownScope },
    bin: { kind: "comment", label: ["body"] },
    search: {
      select: { id: true, bodyHtml: true },
      passages: ({ id, bodyHtml }) => [{ kind: "comment", text: visibleText(bodyHtml), id }],
    },
    export: {
      as: "comments",
      select: { body: true, anonymous: true, author: nameOnly },
      value: ({ body, anonymous, author }) => ({ body, author: anonymous ? undefined : author?.name }),
    },
  }),

  content("Takeaway", {
    partOf: "note",
    orderBy: "serial",
    author: { column: "authorId" },
    markdown: { body: ownScope },
    bin: { kind: "takeaway", label: ["body"] },
    search: {
      select: { id: true, bodyHtml: true },
      passages: ({ id, bodyHtml }) => [{ kind: "takeaway", text: visibleText(bodyHtml), id }],
    },
    export: {
      as: "takeaways",
      select: { body: true, author: nameOnly, assignee: nameOnly, doneAt: true },
      value: ({ body, author, assignee, doneAt }) => ({
        body,
        author: author?.name,
        assignee: assignee?.name,
        isDone: doneAt ? true : undefined,
      }),
    },
  }),

  content("Second", NOT_ON_A_NOTE),
];
