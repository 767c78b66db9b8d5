import { z } from "zod";
import { fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Database } from "@/lib/platform/db/types";
import { BLANK, insertNotes } from "../notes/text";
import { topicNamed } from "../notes/topic-names";
import { command, type Context } from "@/lib/platform/operation";

export const isTopic = { kind: "topic" } as const;

export const requireTopic = async (db: Database, id: string) =>
  found(await db.note.findUnique({ where: { id, ...isTopic }, select: { id: true } }));

async function findOrAddTopic(context: Context, title: string) {
  const known = await topicNamed(context.db, title);
  if (known) return known.id;
  return found((await insertNotes(context, [{ kind: "topic", text: { ...BLANK, title } }]))[0]);
}

export const tagNote = command({
  summary: "Tag a note with the topic of this title, which is created if the lab has none.",
  role: "member",
  input: z.object({ noteId: field.id, title: field.title }),
  async run(context, { noteId, title }) {
    const { db } = context;
    found(await db.note.findUnique({ where: { id: noteId }, select: { id: true } }));
    const topicId = await findOrAddTopic(context, title);
    if (topicId === noteId) throw fieldError("invalid", "title", "topics.notItself");
    await db.topicTag.createMany({ data: [{ noteId, topicId }], skipDuplicates: true });
    return { topicId };
  },
});

export const untagNote = command({
  summary: "Take a topic off a note.",
  role: "member",
  input: z.object({ noteId: field.id, topicId: field.id }),
  async run(context, tag) {
    await context.db.topicTag.deleteMany({ where: tag });
    return {};
  },
});
