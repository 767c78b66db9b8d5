import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canOrganise } from "@/lib/core/policy";
import { excerpt } from "@/lib/core/text";
import { command, query } from "@/lib/platform/operation";
import { offsetOf, pageOf } from "@/lib/platform/paging";
import { withBin } from "@/lib/platform/db/hide-bin";
import { reviseSessions } from "../schedule/turns";

const setDeleted = (summary: string, isDeleted: boolean) =>
  command({
    summary,
    role: "member",
    input: field.byId,
    async run(context, { id }) {
      const { db, now } = context;
      const { sessionId } = found(
        await withBin(db).note.findUnique({ where: { id }, select: { sessionId: true } }),
      );
      if (sessionId) await reviseSessions(context, [sessionId]);
      await db.note.updateMany({
        where: { id },
        data: { deletedAt: isDeleted ? now : null },
      });
      return {};
    },
  });

export const deleteNote = setDeleted("Move a note to the bin, with its discussion and files.", true);
export const restoreNote = setDeleted("Bring a note back from the bin.", false);

export const listBin = query({
  summary:
    "List what has been deleted and you may bring back, latest first. Restore each with `KIND.restore`.",
  role: "member",
  input: z.object(field.paging),
  async run(context, { limit, cursor }) {
    const { actor } = context;
    const db = withBin(context.db);
    const skip = offsetOf(cursor);
    const latest = { orderBy: { deletedAt: "desc" }, take: skip + limit + 1 } as const;
    const binned = { deletedAt: { not: null } };
    const mineIn = (column: string, unowned = {}) =>
      canOrganise(actor)
        ? binned
        : { ...binned, OR: [{ [column]: actor.id }, { [column]: null, ...unowned }] };
    const row = { id: true, deletedAt: true };
    const note = { select: { title: true } };

    const notes = await db.note.findMany({
      ...latest,
      where: binned,
      select: { ...row, title: true, summary: true },
    });
    const files = await db.attachment.findMany({
      ...latest,
      where: binned,
      select: { ...row, name: true, note },
    });
    const questions = await db.question.findMany({
      ...latest,
      where: mineIn("askerId", { anonymous: false }),
      select: { ...row, body: true, note },
    });
    const takeaways = await db.takeaway.findMany({
      ...latest,
      where: mineIn("authorId"),
      select: { ...row, body: true, note },
    });
    const comments = await db.comment.findMany({
      ...latest,
      where: mineIn("authorId", { anonymous: false }),
      select: { ...row, body: true, question: { select: { note } } },
    });

    const entry = <Kind extends string>(
      kind: Kind,
      { id, deletedAt }: { id: string; deletedAt: Date | null },
      text: string,
      noteTitle: string | null,
    ) => (deletedAt ? [{ kind, id, deletedAt, text: excerpt(text, 160), noteTitle }] : []);
    const entries = [
      ...notes.flatMap((item) => entry("note", item, item.title ?? item.summary, null)),
      ...files.flatMap((item) => entry("file", item, item.name, item.note.title)),
      ...questions.flatMap((item) => entry("question", item, item.body, item.note.title)),
      ...takeaways.flatMap((item) => entry("takeaway", item, item.body, item.note.title)),
      ...comments.flatMap((item) => entry("comment", item, item.body, item.question.note.title)),
    ].sort((a, b) => b.deletedAt.getTime() - a.deletedAt.getTime());
    return pageOf(entries.slice(skip), limit, () => String(skip + limit));
  },
});
