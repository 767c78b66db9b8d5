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
  papers: ids,
  questions: ids,
  answers: ids,
  takeaways: ids,
  attachments: ids,
  topics: ids.default([]),
  media: z.array(z.enum(["slidesUrl", "recordingUrl"])).default([]),
  /** Its date or title was replaced. */
  isChange: z.boolean().default(false),
  replacedPaper: z.string().optional(),
  movedFrom: place.optional(),
});

export type Additions = z.output<typeof additions>;
