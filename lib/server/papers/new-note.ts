import { z } from "zod";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { canOrganise } from "@/lib/core/policy";
import { newId } from "@/lib/platform/ids";
import { command } from "@/lib/platform/operation";
import { nextPosition } from "../sessions/position";
import { paperFromText } from "./from-text";
import { refuseUnknownPeople } from "../access/people";
import { addVisitor } from "../people/visitors";
import { admitTalk } from "../schedule/change";
import { adoptMarginQuestions } from "../notes/margin-questions";
import { insertNotes } from "../notes/text";
import { refuseTakenTopicName } from "../notes/topic-names";
import { loadNote } from "../notes/view";

export const createNote = command({
  summary:
    "Create a talk in a session or, with no session, a paper note or topic page. `paper` is any pasted text. An organiser may name a `visitor`, who is added as a guest and presents it.",
  role: "member",
  input: z.object({
    sessionId: field.id.nullish(),
    kind: z.enum(["paper", "topic"]).default("paper"),
    title: field.clearable(field.title).optional(),
    paper: field.clearable(z.string().max(LIMITS.remark)).optional(),
    presenterIds: field.ids.default([]),
    visitor: field.clearable(field.name).optional(),
    summary: field.summary.default(""),
  }),
  async prepare({ runtime }, { summary }) {
    const id = newId();
    return { id, rendered: await runtime.render(summary, id) };
  },
  async run(context, { sessionId, visitor, summary, ...input }, { id, rendered }) {
    const { db } = context;
    await refuseUnknownPeople(db, input.presenterIds, "presenterIds");
    const presenterIds = [...input.presenterIds, ...(visitor ? [await addVisitor(context, visitor)] : [])];
    const position = sessionId ? await nextPosition(db, sessionId) : 0;
    const paper = input.paper ? await paperFromText(context, input.paper) : null;
    const title = input.title ?? paper?.title ?? null;
    if (!sessionId && !title && !summary) throw fieldError("invalid", "title", "errors.required");

    const kind = sessionId ? "talk" : input.kind;
    if (kind === "topic") await refuseTakenTopicName(db, { id, title });
    await insertNotes(context, [
      { id, kind, sessionId, position, presenterIds, text: { title, summary, rendered } },
    ]);
    if (paper) {
      await db.notePaper.create({ data: { noteId: id, paperId: paper.id } });
      await adoptMarginQuestions(context, id);
    }
    if (sessionId) await admitTalk(context, id, { mayAddSlots: canOrganise(context.actor) });
    return loadNote(context, id);
  },
});
