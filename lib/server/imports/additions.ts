import { z } from "zod";

const ids = z.array(z.string());

/** Where a talk was before an import moved it. `emptied` is that session's row, if it went when its last talk did. */
const place = z.object({
  sessionId: z.string().nullable(),
  position: z.number(),
  date: z.string().optional(),
  /** The empty turns that it displaced where it went. */
  binned: ids.optional(),
  emptied: z
    .object({ importId: z.string() })
    .catchall(z.union([z.string(), z.number(), z.date(), z.null()]))
    .optional(),
});

export type Place = z.output<typeof place>;

/** What an import did to a note that was there before, for taking it back. */
export const additions = z.object({
  version: z.number(),
  state: z.string().optional(),
  hasPresenters: z.boolean(),
  /** With their names, by which one who has since been merged into another is found. */
  replacedPresenters: z.array(z.object({ id: z.string(), name: z.string() })).default([]),
  papers: ids,
  questions: ids,
  answers: ids,
  takeaways: ids,
  attachments: ids,
  topics: ids.default([]),
  media: z.array(z.enum(["slidesUrl", "recordingUrl"])).default([]),
  /** Its date, presenters or title were replaced. */
  isChange: z.boolean().default(false),
  replacedPaper: z.string().optional(),
  movedFrom: place.optional(),
});

export type Additions = z.output<typeof additions>;

/** What two imports did in a row, as if one had done it all. */
export const inOne = (first: Additions, next: Additions): Additions => ({
  version: first.version,
  state: first.state,
  hasPresenters: first.hasPresenters || next.hasPresenters,
  replacedPresenters: (first.hasPresenters ? first : next).replacedPresenters,
  papers: [...first.papers, ...next.papers],
  questions: [...first.questions, ...next.questions],
  answers: [...first.answers, ...next.answers],
  takeaways: [...first.takeaways, ...next.takeaways],
  attachments: [...first.attachments, ...next.attachments],
  topics: [...first.topics, ...next.topics],
  media: [...first.media, ...next.media],
  isChange: first.isChange || next.isChange,
  replacedPaper: (first.papers.length ? first : next).replacedPaper,
  movedFrom: first.movedFrom
    ? { ...first.movedFrom, binned: [first, next].flatMap(({ movedFrom }) => movedFrom?.binned ?? []) }
    : next.movedFrom,
});
