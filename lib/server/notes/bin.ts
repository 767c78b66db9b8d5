import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canOrganise } from "@/lib/core/policy";
import { excerpt } from "@/lib/core/text";
import { command, query, type Context } from "@/lib/platform/operation";
import { offsetOf, pageOf } from "@/lib/platform/paging";
import { withBin } from "@/lib/platform/db/hide-bin";
import { binningNote, displacedAmong, restoringNote } from "../schedule/talk-bin";

const setDeleted = async ({ db }: Context, id: string, deletedAt: Date | null) => {
  const { count } = await db.note.updateMany({ where: { id }, data: { deletedAt } });
  if (!count) throw new AppError("not_found");
};

export const deleteNote = command({
  summary:
    "Move a note to the bin, with its discussion and files. An upcoming talk only by its presenters or an organiser.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    await binningNote(context, id, () => setDeleted(context, id, context.now));
    return {};
  },
});

export const restoreNote = command({
  summary:
    "Bring a note back from the bin. A talk whose slot has been taken is a conflict, unless `asPaperNote` is set.",
  role: "member",
  input: z.object({ id: field.id, asPaperNote: z.boolean().optional() }),
  async run(context, input) {
    await restoringNote(context, input, () => setDeleted(context, input.id, null));
    return {};
  },
});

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

    const displacedIds = await displacedAmong(
      context,
      notes.map(({ id }) => id),
    );
    const entry = <Kind extends string>(
      kind: Kind,
      { id, deletedAt }: { id: string; deletedAt: Date | null },
      text: string,
      noteTitle: string | null,
    ) =>
      deletedAt
        ? [
            {
              kind,
              id,
              deletedAt,
              text: excerpt(text, 160),
              noteTitle,
              isDisplaced: displacedIds.includes(id),
            },
          ]
        : [];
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
