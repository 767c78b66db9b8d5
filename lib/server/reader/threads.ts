// A question or comment in the margin is an ordinary question of a note, with a mark.
import { z } from "zod";
import * as field from "@/lib/core/fields";
import { command } from "@/lib/platform/operation";
import type { ReadScope } from "@/lib/platform/scope";
import { postQuestion, remarkInput, renderRemark } from "../discussion/post";
import { startHolder } from "../notes/margin-questions";
import { standing } from "../papers/view";
import { findPlace, insertMark, place } from "./marks";

/** The note that a paper is being read for: the one asked for, else its next talk, else its latest reading. */
export async function noteFor({ db, today }: ReadScope, paperId: string, wanted?: string) {
  const notes = await db.note.findMany({
    where: { papers: { some: { paperId } }, kind: { not: "topic" }, ...standing },
    select: { id: true, session: { select: { id: true, date: true } } },
    orderBy: [{ session: { date: "asc" } }, { createdAt: "asc" }],
  });
  return (
    notes.find(({ id }) => id === wanted) ??
    notes.find(({ session }) => session && session.date >= today) ??
    notes.findLast(({ session }) => session) ??
    notes.at(-1) ??
    null
  );
}

export const askAtMark = command({
  summary:
    "Ask about a passage of a paper's PDF, or a box on it. With `isComment`, it is never an open question.",
  role: "member",
  input: place.extend({
    ...remarkInput,
    noteId: field.id.optional(),
    isComment: z.boolean().default(false),
    anonymous: z.boolean().default(false),
  }),
  prepare: async (context, input) => ({
    place: await findPlace(context, input),
    remark: await renderRemark(context, input),
  }),
  async run(context, { paperId, noteId: wanted, isComment, anonymous }, { place, remark }) {
    const noteId = (await noteFor(context, paperId, wanted))?.id ?? (await startHolder(context, paperId));
    const isNew = await postQuestion(context, { noteId, quote: place.quote, isComment, anonymous }, remark);
    if (isNew) await insertMark(context, place, { questionId: remark.id, isPrivate: false });
    return { id: remark.id, noteId };
  },
});
