// A note's summary and title as live texts.
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import type { Sitting, TextKind } from "../texts/kind";
import { saveTyping } from "../texts/save";
import { forReaders, templateFor } from "./template";
import { saveText, storedText, type NoteText } from "./text";

const sourceOf = (text: string) => `
  SELECT ${text} AS text, n."deletedAt" IS NOT NULL AS "isBinned",
    (SELECT "authorId" FROM "Revision" r WHERE r."noteId" = n.id AND r.version = n.version) AS "authorId"
  FROM "Note" n WHERE n.id = $1`;

const saving =
  (id: string, part: Partial<NoteText>) =>
  async (scope: Scope, { authorIds }: Sitting) => {
    const stored = await storedText(scope, id);
    const text = { ...stored, ...part };
    if (text.title !== stored.title || text.summary !== stored.summary)
      await saveText(scope, id, text, authorIds);
  };

export const typedSummary: TextKind = {
  name: "note",
  owner: "noteId",
  source: sourceOf("n.summary"),
  longest: LIMITS.summary,
  template: templateFor,
  async prepare(runtime, id, text) {
    const rendered = await runtime.render(text, id);
    // A template with nothing under its headings is not a write-up.
    const isBlank = !text.replace(/^#.*$/gm, "").trim() && !(await forReaders(runtime.db, id, rendered.html));
    return saving(id, { summary: isBlank ? "" : text, rendered });
  },
};

export const typedTitle: TextKind = {
  name: "title",
  owner: "noteId",
  source: sourceOf("coalesce(n.title, '')"),
  longest: LIMITS.title,
  prepare: async (_runtime, id, text) => saving(id, { title: field.clearable(field.title).parse(text) }),
};

/** For before a write that is worked out from a note's newest version. */
export async function saveTypingIn(runtime: Runtime, id: string) {
  for (const kind of [typedSummary, typedTitle]) await saveTyping(runtime, { kind, id });
}
