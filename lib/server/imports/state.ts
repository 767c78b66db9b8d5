import type { Database } from "@/lib/platform/db/types";
import { batchesOf } from "@/lib/platform/db/batches";
import { hashOf } from "./match";

/**
 * For each note, a hash of all that a person can do to it or write on it. While that stays the same, undoing the
 * import loses nobody's work. People are counted, not named, so that merging two does not count as a change.
 */
export async function statesOf(db: Database, noteIds: string[]) {
  const states = new Map<string, { version: number; state: string }>();
  for (const batch of batchesOf(noteIds)) {
    const rows = await db.$queryRaw<{ id: string; version: number }[]>`
      SELECT n.id, n.version, n."sessionId",
        (SELECT count(*)::int FROM "Presenter" WHERE "noteId" = n.id) AS presenters,
        (SELECT count(*)::int FROM "NotePaper" WHERE "noteId" = n.id) AS papers,
        (SELECT count(*)::int FROM "Attachment" WHERE "noteId" = n.id) AS attachments,
        (SELECT count(*)::int FROM "TopicTag" WHERE "noteId" = n.id) AS topics,
        (SELECT count(*)::int FROM "TopicTag" WHERE "topicId" = n.id) AS tagged,
        (SELECT count(*)::int FROM "SwapOffer" WHERE "noteId" = n.id) AS offers,
        (SELECT md5(string_agg(concat(id, body), '' ORDER BY id COLLATE "C")) FROM "Takeaway" WHERE "noteId" = n.id) AS takeaways,
        (SELECT md5(string_agg(concat(id, section, title, url, remark, "readAt" IS NULL), '' ORDER BY id COLLATE "C"))
          FROM "ReadingEntry" WHERE "topicId" = n.id) AS reading,
        (SELECT md5(string_agg(concat(q.id, q.body, q.pointer, q.answer,
            (SELECT count(*) FROM "Second" WHERE "questionId" = q.id),
            (SELECT string_agg(concat(id, body), '' ORDER BY id COLLATE "C") FROM "Comment" WHERE "questionId" = q.id)
          ), '' ORDER BY q.id COLLATE "C")) FROM "Question" q WHERE q."noteId" = n.id) AS questions
      FROM "Note" n WHERE n.id = ANY(${batch}::text[])`;
    for (const row of rows) states.set(row.id, { version: row.version, state: hashOf(row) });
  }
  return states;
}
