import { detailsOf } from "@/lib/core/papers/details";
import type { Paper } from "@/lib/platform/db/types";
import { content, joined, NOT_ON_A_NOTE } from "./describe";

export const cited = {
  title: true,
  authors: true,
  venue: true,
  doi: true,
  arxivId: true,
  citationKey: true,
  keywords: true,
} as const;

export const paperLine = (paper: Pick<Paper, keyof typeof cited>) =>
  joined(
    paper.title,
    paper.authors.join(", "),
    paper.venue,
    paper.doi,
    paper.arxivId,
    paper.citationKey,
    paper.keywords.join(", "),
  );

export const paperContent = [
  content("Paper", { ...NOT_ON_A_NOTE, bin: { kind: "paper", label: ["title"] } }),

  content("PaperFile", {
    ...NOT_ON_A_NOTE,
    bin: { kind: "pdf", label: ["name"] },
    automatic: { rows: `t."uploaderId" IS NULL` },
  }),
  content("Mark", { ...NOT_ON_A_NOTE, author: { column: "ownerId", anonymousIf: "isPrivate" } }),

  content("NotePaper", {
    partOf: "note",
    orderBy: "position",
    search: {
      select: { paperId: true, paper: { select: { ...cited, abstract: true } } },
      passages: ({ paper }, note) => [
        { kind: "paper", text: paperLine(paper.title === note.title ? { ...paper, title: "" } : paper) },
        { kind: "abstract", text: paper.abstract ?? "" },
      ],
    },
    export: { as: "papers", select: { paper: true }, value: ({ paper }) => detailsOf(paper) },
  }),

  content("TopicTag", {
    partOf: "note",
    search: null,
    export: {
      as: "topics",
      select: { topic: { select: { title: true } } },
      value: ({ topic }) => topic.title ?? "",
    },
  }),

  content("ReadingEntry", {
    partOf: "topic",
    orderBy: "position",
    bin: { kind: "reading", label: ["title", "url"] },
    search: {
      select: { id: true, title: true, url: true, remark: true, paper: { select: cited } },
      passages: ({ id, title, url, remark, paper }) => [
        { kind: "reading", text: joined(paper ? paperLine(paper) : title, url, remark), id },
      ],
    },
    export: {
      as: "readingList",
      select: { section: true, title: true, remark: true, url: true, paper: true, readAt: true },
      value: ({ url, paper, readAt, ...wording }) => ({
        ...wording,
        url: url ?? undefined,
        paper: paper ? detailsOf(paper) : undefined,
        read: readAt !== null,
      }),
    },
  }),

  content("ReadingTick", NOT_ON_A_NOTE),

  content("Suggestion", NOT_ON_A_NOTE),
  content("Interest", NOT_ON_A_NOTE),
  content("Poll", NOT_ON_A_NOTE),
];
