import { z } from "zod";
import { matchKey } from "@/lib/core/text";
import { shortList } from "@/lib/platform/short-list";
import { currentIndex } from "./search-index";

export const listTitles = shortList({
  summary:
    "List the notes whose titles contain a text, for completing a [[link]]. An exact title comes first.",
  role: "guest",
  input: z.object({ text: z.string().max(500) }),
  async run(context, { text }) {
    const wanted = matchKey(text);
    const { notes } = await currentIndex(context);
    const matches = notes.filter(
      ({ isNote, title, titleKey }) => isNote && title && titleKey.includes(wanted),
    );
    const items = matches.map(({ id, title, titleKey }) => ({
      id,
      title: title ?? "",
      exact: titleKey === wanted,
    }));
    return { items: items.sort((a, b) => Number(b.exact) - Number(a.exact)).slice(0, 20) };
  },
  shows: ["note"],
});
