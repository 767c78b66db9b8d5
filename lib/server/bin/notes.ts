import { z } from "zod";
import * as field from "@/lib/core/fields";
import { command } from "@/lib/platform/operation";
import { moveToBin, takeFromBin } from "../content/bin";
import { binningNote, restoringNote } from "../schedule/talk-bin";
import { refuseTakenTopicName } from "../notes/topic-names";

export const deleteNote = command({
  summary:
    "Move a note to the bin, with its discussion and files. An upcoming talk only by its presenters or an organiser.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    await binningNote(context, id, () => moveToBin(context, "Note", id));
    return {};
  },
});

export const restoreNote = command({
  summary:
    "Bring a note back from the bin. A talk whose slot has been taken is a conflict, unless `asPaperNote` is set.",
  role: "member",
  input: z.object({ id: field.id, asPaperNote: z.boolean().optional() }),
  async run(context, input) {
    await restoringNote(context, input, () => takeFromBin(context, "Note", input.id));
    const note = await context.db.note.findUnique({
      where: { id: input.id, kind: "topic" },
      select: { id: true, title: true },
    });
    if (note) await refuseTakenTopicName(context.db, note);
    return {};
  },
});
