import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Subject } from "@/lib/core/subjects";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import { query } from "@/lib/platform/operation";
import { questionsSelect, takeawaysSelect, toQuestion, toTakeaway } from "../notes/remarks";

const subjectsOfDiscussion = (noteId: string): Subject[] => [`discussion:${noteId}`, `note:${noteId}`];

/** A room full of readers costs one query. */
const loadRemarks = untilChanged("discussions", subjectsOfDiscussion, ({ db }, id: string) =>
  db.note.findUnique({ where: { id }, select: { questions: questionsSelect, takeaways: takeawaysSelect } }),
);

export const getDiscussion = query({
  summary: "Get a note's questions, with their comments, and its takeaways.",
  role: "guest",
  input: z.object({ noteId: field.id }),
  async run(context, { noteId }) {
    const { questions, takeaways } = found(await loadRemarks(context, noteId));
    return {
      noteId,
      questions: questions.map((question) => toQuestion(question, context.actor)),
      takeaways: takeaways.map((takeaway) => toTakeaway(takeaway, context.actor)),
    };
  },
  shows: ({ noteId }) => subjectsOfDiscussion(noteId),
  canBeFollowed: true,
});
