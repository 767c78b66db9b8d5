import { z } from "zod";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canOrganise } from "@/lib/core/policy";
import { loadNote } from "../notes/view";
import { command } from "@/lib/platform/operation";
import { withBin } from "@/lib/platform/db/hide-bin";
import { admitTalk } from "../schedule/change";
import { closeOffers } from "../schedule/turn-news";
import { blank } from "../schedule/turns";
import { nextPosition } from "../sessions/position";

export const makeTalk = command({
  summary:
    "Turn a paper note into a talk. It takes the place of your empty turn in that session, if you have one.",
  role: "member",
  input: z.object({ id: field.id, sessionId: field.id }),
  async run(context, { id, sessionId }) {
    const { db, actor } = context;
    const note = found(await db.note.findUnique({ where: { id }, select: { kind: true, presenters: true } }));
    if (note.kind !== "paper") throw new AppError("conflict", "papers.notPaperNote");
    const session = found(await db.session.findUnique({ where: { id: sessionId } }));
    if (session.cancelledAt) throw fieldError("conflict", "sessionId", "papers.sessionCancelled");

    const turn = await withBin(db).note.findFirst({
      where: { sessionId, presenters: { some: { personId: actor.id } }, ...blank },
      include: { presenters: true },
    });
    const position = turn?.position ?? (await nextPosition(db, sessionId));
    if (turn) {
      await closeOffers(context, [turn.id]);
      await db.note.delete({ where: { id: turn.id } });
    }
    await db.note.update({ where: { id }, data: { kind: "talk", sessionId, position } });

    const joining = turn?.presenters ?? (note.presenters.length ? [] : [{ personId: actor.id }]);
    await db.presenter.createMany({
      data: joining.map(({ personId }, index) => ({
        noteId: id,
        personId,
        position: note.presenters.length + index,
      })),
      skipDuplicates: true,
    });
    await admitTalk(context, id, { mayAddSlots: canOrganise(actor) });
    return loadNote(context, id);
  },
});
