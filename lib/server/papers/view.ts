import { sqltag as sql } from "@prisma/client/runtime/client";
import { linkOf } from "@/lib/core/papers/details";
import { paths } from "@/lib/core/paths";
import type { Prisma } from "@/lib/platform/db/types";
import { holder } from "../notes/margin-questions";
import { noteRow, paperFacts, toNoteRow, toPaperFacts } from "../notes/view";

/** A note that is not in the bin, nor in a session that was cancelled. */
export const standing = {
  OR: [{ sessionId: null }, { session: { cancelledAt: null } }],
} satisfies Prisma.NoteWhereInput;

/** The ids of all other notes. They are few, so a count that leaves them out is quick. */
export const notStanding = sql`
  SELECT id FROM "Note" WHERE "deletedAt" IS NOT NULL
  UNION ALL SELECT n.id FROM "Session" s JOIN "Note" n ON n."sessionId" = s.id WHERE s."cancelledAt" IS NOT NULL`;

/** As `holder`: a question in the margin does not make a paper read. */
export const holders = sql`
  SELECT id FROM "Note" n WHERE kind = 'paper' AND summary = '' AND "importId" IS NULL
    AND (SELECT bool_or("authorId" IS NULL) AND bool_and(summary = '') FROM "Revision" WHERE "noteId" = n.id)`;

export const paperRow = {
  ...paperFacts,
  pmid: true,
  notes: {
    where: { note: { ...standing, NOT: holder } },
    select: { note: { select: noteRow } },
    orderBy: { note: { session: { date: "asc" } } },
  },
} satisfies Prisma.PaperSelect;

export function toPaperRow({ notes, ...paper }: Prisma.PaperGetPayload<{ select: typeof paperRow }>) {
  return {
    ...toPaperFacts(paper),
    url: paths.paper(paper.id),
    link: linkOf(paper),
    readings: notes.map(({ note }) => toNoteRow(note)),
  };
}

export type PaperRow = ReturnType<typeof toPaperRow>;
