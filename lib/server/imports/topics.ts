import { LIMITS } from "@/lib/core/limits";
import { excerpt, matchKey } from "@/lib/core/text";
import { newId } from "@/lib/platform/ids";
import { BLANK, insertNotes, type NewNote } from "../notes/text";
import { findOrCreatePapers } from "../papers/catalogue";
import type { Scope } from "@/lib/platform/scope";
import type { PreparedNote } from "./prepare";

export async function fillReadingLists(scope: Scope, notes: PreparedNote[], importId: string) {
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
}

/** Files notes under their topics, and adds those that the lab lacks. Returns the new topics, and each note's new tags. */
export async function fileUnderTopics(scope: Scope, notes: PreparedNote[], importId: string) {
  const { db } = scope;
  const topics = await db.note.findMany({
    where: { kind: "topic" },
    select: { id: true, title: true },
    orderBy: { createdAt: "desc" },
  });
  const byTitle = new Map(topics.map(({ id, title }) => [matchKey(title ?? ""), id]));
  const added: NewNote[] = [];
  function topicNamed(name: string) {
    const title = excerpt(name, LIMITS.title / 2);
    const known = byTitle.get(matchKey(title));
    if (known) return known;
    const id = newId();
    byTitle.set(matchKey(title), id);
    added.push({ id, kind: "topic", importId, text: { ...BLANK, title } });
    return id;
  }
  const tags = new Map(
    notes.map(({ id, topics }) => [id, topics.map(topicNamed).filter((topicId) => topicId !== id)]),
  );
  const topicIds = await insertNotes(scope, added);
  const data = [...tags].flatMap(([noteId, ids]) => ids.map((topicId) => ({ noteId, topicId })));
  await db.topicTag.createMany({ data, skipDuplicates: true });
  return { topicIds, tags };
}
