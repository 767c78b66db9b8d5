import { matchKey } from "@/lib/core/text";
import { findOrCreatePapers } from "../papers/catalogue";
import type { Scope } from "@/lib/platform/scope";
import type { PreparedNote } from "./prepare";

/** Files new notes under their topics and fills topics' reading lists. */
export async function writeTopics(scope: Scope, notes: PreparedNote[], importId: string) {
  const { db, now } = scope;
  const entries = notes.flatMap(({ id, source }) =>
    (source.readingList ?? []).map((entry, position) => ({ ...entry, topicId: id, position })),
  );
  const papers = await findOrCreatePapers(
    scope,
    entries.map(({ paper }) => paper ?? {}),
    importId,
  );
  await db.readingEntry.createMany({
    data: entries.map(({ paper, read, ...entry }, index) => ({
      ...entry,
      paperId: papers[index]?.id,
      readAt: read ? now : null,
    })),
  });

  const topics = await db.note.findMany({
    where: { kind: "topic" },
    select: { id: true, title: true },
  });
  const byTitle = new Map(topics.map(({ id, title }) => [matchKey(title ?? ""), id]));
  const data = notes.flatMap(({ id, source }) =>
    (source.topics ?? []).flatMap((title) => {
      const topicId = byTitle.get(matchKey(title));
      return topicId ? { noteId: id, topicId } : [];
    }),
  );
  await db.topicTag.createMany({ data, skipDuplicates: true });
}
