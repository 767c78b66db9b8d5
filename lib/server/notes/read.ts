import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { query } from "@/lib/platform/operation";
import { templateFor } from "./template";
import { loadNote, subjectsOfNotes, wholeNote } from "./view";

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
  run: async (context, { id }) => ({ text: await templateFor(context, id) }),
  shows: ["note", "schedule"],
});

export const getSurroundings = query({
  summary:
    "Get what a note has besides its text and discussion: its session, presenters, papers, topics and files.",
  role: "guest",
  input: field.byId,
  async run({ db }, { id }) {
    const { session, presenters, papers, topics, attachments } = wholeNote;
    const select = { id: true, session, presenters, papers, topics, attachments } as const;
    return found(await db.note.findUnique({ where: { id }, select }));
  },
  shows: ({ id }) => [`note:${id}`],
  canBeFollowed: true,
});
