import { fieldError } from "@/lib/core/errors";
import { matchKey } from "@/lib/core/text";
import type { ReadDatabase } from "@/lib/platform/db/types";

/** Notes are tagged with a topic by its name, so a name means one topic. */
export async function topicNamed(db: ReadDatabase, name: string, besides?: string) {
  const topics = await db.note.findMany({
    where: { kind: "topic", id: { not: besides } },
    select: { id: true, title: true },
    orderBy: { createdAt: "asc" },
  });
  return topics.find(({ title }) => matchKey(title ?? "") === matchKey(name));
}

export async function refuseTakenTopicName(
  db: ReadDatabase,
  { id, title }: { id: string; title: string | null },
) {
  const other = title && (await topicNamed(db, title, id));
  if (other) throw fieldError("conflict", "title", "topics.nameTaken", { name: other.title ?? "" });
}
