import { z } from "zod";
import * as field from "@/lib/core/fields";
import { subjectsOf } from "@/lib/core/subjects";
import { matchKey } from "@/lib/core/text";
import { shortList } from "@/lib/platform/short-list";
import { noteRow, toNoteRow } from "./view";

export const listBacklinks = shortList({
  summary: "List the notes that link to a title.",
  role: "guest",
  input: z.object({ title: field.title }),
  async run({ db }, { title }) {
    const notes = await db.note.findMany({
      where: { links: { some: { target: matchKey(title) } } },
      select: noteRow,
      orderBy: { createdAt: "desc" },
    });
    return { items: notes.map(toNoteRow) };
  },
  shows: ({ items }) => ["links", ...subjectsOf("note", items)],
});
