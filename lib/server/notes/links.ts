import { z } from "zod";
import * as field from "@/lib/core/fields";
import { subjectsOf } from "@/lib/core/subjects";
import { matchKey } from "@/lib/core/text";
import { currentIndex } from "../search/search-index";
import { shortList } from "@/lib/platform/short-list";
import { noteRow, toNoteRow } from "./view";

export const listTitles = shortList({
  summary:
    "List the notes whose titles contain a text, for completing a [[link]]. An exact title comes first.",
  role: "guest",
  input: z.object({ text: z.string().max(500) }),
  async run(context, { text }) {
    const wanted = matchKey(text);
    const { notes } = await currentIndex(context);
    const matches = notes.filter(({ title, titleKey }) => title && titleKey.includes(wanted));
    const items = matches.map(({ id, title, titleKey }) => ({
      id,
      title: title ?? "",
      exact: titleKey === wanted,
    }));
    return { items: items.sort((a, b) => Number(b.exact) - Number(a.exact)).slice(0, 20) };
  },
});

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
