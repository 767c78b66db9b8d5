import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { translatorFor } from "@/lib/core/translate";
import { query } from "@/lib/platform/operation";
import { loadNote, subjectsOfNotes } from "./view";

export const getNote = query({
  summary: "Get a note with its papers, files, questions and takeaways.",
  role: "guest",
  input: field.byId,
  run: (context, { id }) => loadNote(context, id),
  shows: (note) => subjectsOfNotes([note]),
});

export const getTemplate = query({
  summary:
    "Get the text that a note's empty write-up starts from: its series' template, or the default in your language.",
  role: "member",
  input: field.byId,
  async run({ db, actor }, { id }) {
    const select = { kind: true, session: { select: { series: { select: { template: true } } } } } as const;
    const { kind, session } = found(await db.note.findUnique({ where: { id }, select }));
    return {
      text:
        kind === "topic"
          ? ""
          : (session?.series?.template ?? translatorFor(actor.language)("notes.template")),
    };
  },
  shows: ["note", "schedule"],
});
