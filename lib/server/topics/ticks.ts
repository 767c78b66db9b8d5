// "Read" on a reading list is each person's own. Where they have not said, the entry's `readAt` speaks for all.
import { z } from "zod";
import * as field from "@/lib/core/fields";
import type { Prisma } from "@/lib/platform/db/types";
import { query, type Context } from "@/lib/platform/operation";

export const unreadBy = (personId: string): Prisma.ReadingEntryWhereInput => ({
  OR: [{ ticks: { some: { personId, isRead: false } } }, { readAt: null, ticks: { none: { personId } } }],
});

export async function tick({ db, actor }: Context, entryIds: string[], isRead: boolean) {
  const personId = actor.id;
  await db.readingTick.deleteMany({ where: { personId, entryId: { in: entryIds } } });
  await db.readingTick.createMany({ data: entryIds.map((entryId) => ({ entryId, personId, isRead })) });
}

export const getTicks = query({
  summary: "Get the entries of a topic's reading list that you have ticked or unticked, by id.",
  role: "guest",
  input: z.object({ topicId: field.id }),
  async run({ db, actor }, { topicId }) {
    const ticks = await db.readingTick.findMany({
      where: { personId: actor.id, entry: { topicId } },
      orderBy: { entryId: "asc" },
    });
    return { topicId, read: Object.fromEntries(ticks.map(({ entryId, isRead }) => [entryId, isRead])) };
  },
  shows: ({ topicId }, actor) => [`note:${topicId}`, `person:${actor.id}`],
  canBeFollowed: true,
});
