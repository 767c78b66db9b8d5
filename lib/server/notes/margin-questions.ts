import { withBin } from "@/lib/platform/db/hide-bin";
import type { Scope } from "@/lib/platform/scope";

/**
 * A talk takes over what was asked in its papers' margins before anyone was to present them. Until then those
 * questions were on a paper note that had nothing else, which goes.
 */
export async function adoptMarginQuestions({ db }: Scope, talkId: string) {
  const holders = await db.note.findMany({
    where: {
      kind: "paper",
      summary: "",
      revisions: { every: { authorId: null } },
      importId: null,
      questions: { some: { mark: { paper: { notes: { some: { note: { id: talkId, kind: "talk" } } } } } } },
    },
    select: { id: true },
  });
  for (const { id } of holders) {
    await db.question.updateMany({ where: { noteId: id }, data: { noteId: talkId } });
    const none = { none: {} };
    const where = { id, takeaways: none, attachments: none, topics: none, presenters: none };
    if (await withBin(db).note.count({ where })) await db.note.delete({ where: { id }, select: { id: true } });
    for (const table of ["Notification", "Delivery"])
      await db.$executeRawUnsafe(
        `UPDATE "${table}" SET notice = jsonb_set(notice, '{path}', to_jsonb(replace(notice->>'path', $1, $2)))
         WHERE starts_with(notice->>'path', '/notes/' || $1 || '#')`,
        id,
        talkId,
      );
  }
}
