// What is in the archive, for its page and for its exports.
import { z } from "zod";
import * as field from "@/lib/core/fields";
import type { Prisma } from "@/lib/platform/db/types";

/** A cancelled session stays in the record only for the sake of what was written for it. */
export const onRecord: Prisma.SessionWhereInput = {
  OR: [{ cancelledAt: null }, { talks: { some: { summary: { not: "" } } } }],
};

export const during = (year: number) => ({ gte: `${year}-01-01`, lte: `${year}-12-31` });

export const archiveCriteria = z.object({
  year: field.year.optional(),
  presenterId: field.id.optional(),
  seriesId: field.id.optional(),
  topicId: field.id.optional(),
});

export const archived = (
  today: string,
  { year, presenterId, seriesId, topicId }: z.output<typeof archiveCriteria>,
) => ({
  session: {
    AND: [onRecord, { date: { lte: today } }, { seriesId, date: year ? during(year) : undefined }],
  } satisfies Prisma.SessionWhereInput,
  talk: {
    presenters: presenterId ? { some: { personId: presenterId } } : undefined,
    topics: topicId ? { some: { topicId } } : undefined,
  } satisfies Prisma.NoteWhereInput,
});
