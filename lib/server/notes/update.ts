import { z } from "zod";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { mergeTexts, mergeWhole, type Region } from "@/lib/core/merge";
import { command } from "@/lib/platform/operation";
import { saveText } from "./text";
import { loadNote } from "./view";

/** The `details` of a conflict. Choose a side of each overlap, and save again from `version`. */
export interface Overlap {
  version: number;
  title: Region;
  summary: Region[];
}

const isAgreed = (region: Region) => typeof region === "string";

export const updateNote = command({
  summary:
    "Save a note's title or summary, merged with changes since `baseVersion`. Overlapping changes are a conflict.",
  role: "member",
  input: z.object({
    id: field.id,
    baseVersion: field.version,
    title: field.clearable(field.title).optional(),
    summary: field.summary.optional(),
    /** What the editor put in an empty write-up. Two people who both began from it merge from it. */
    template: field.markdown(LIMITS.remark).default(""),
  }),
  prepare: async ({ runtime }, { id, summary }) =>
    summary === undefined ? undefined : runtime.render(summary, id),
  async run(context, { id, baseVersion, template, ...mine }, prepared) {
    const { db, runtime } = context;
    const theirs = found(
      await db.note.findUnique({
        where: { id },
        select: { version: true, title: true, summary: true },
      }),
    );
    const base =
      baseVersion === theirs.version
        ? theirs
        : await db.revision.findUnique({ where: { noteId_version: { noteId: id, version: baseVersion } } });
    if (!base) throw fieldError("conflict", "baseVersion", "notes.noSuchVersion");

    const myTitle = mine.title === undefined ? base.title : mine.title;
    const title = mergeWhole(base.title ?? "", myTitle ?? "", theirs.title ?? "");
    const baseSummary = base.summary || (theirs.summary && template);
    const regions = mergeTexts(baseSummary, mine.summary ?? baseSummary, theirs.summary);
    if (!isAgreed(title) || !regions.every(isAgreed)) {
      const details: Overlap = { version: theirs.version, title, summary: regions };
      throw new AppError("conflict", "notes.overlap", { details });
    }

    const summary = regions.join("");
    if (summary.length > LIMITS.summary)
      throw fieldError("too_large", "summary", "errors.tooLong", { limit: LIMITS.summary });
    if (summary !== theirs.summary || title !== (theirs.title ?? "")) {
      const rendered = prepared && summary === mine.summary ? prepared : await runtime.render(summary, id);
      await saveText(context, id, { title: title || null, summary, rendered });
    }
    return loadNote(context, id);
  },
});
