import pLimit, { type LimitFunction } from "p-limit";
import { z } from "zod";
import { AppError, fieldError, found, isAppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { isAgreed, mergeWhole, type Region } from "@/lib/core/merge";
import { task, type Context } from "@/lib/platform/operation";
import { processState } from "@/lib/platform/runtime";
import { write, type ReadScope } from "@/lib/platform/scope";
import { findVersion } from "./revisions";
import { splitAtEnd, templateFor } from "./template";
import { saveText } from "./text";
import { saveTypingIn } from "./typed";
import { loadNote } from "./view";

/** The `details` of a conflict. Choose a side of each overlap, and save again from `version`. */
export interface Overlap {
  version: number;
  title: Region;
  summary: Region[];
}

const edit = z.object({
  id: field.id,
  baseVersion: field.version,
  title: field.clearable(field.title).optional(),
  summary: field.summary.optional(),
});

type Edit = z.output<typeof edit>;

/** The text that an edit makes of the note's newest version. It is null if nothing changes. */
async function mergeEdit({ db, runtime }: ReadScope, { id, baseVersion, ...mine }: Edit) {
  const select = { version: true, title: true, summary: true };
  const theirs = found(await db.note.findUnique({ where: { id }, select }));
  const base = baseVersion === theirs.version ? theirs : await findVersion(db, id, baseVersion);
  if (!base) throw fieldError("conflict", "baseVersion", "notes.noSuchVersion");

  const myTitle = mine.title === undefined ? base.title : mine.title;
  const title = mergeWhole(base.title ?? "", myTitle ?? "", theirs.title ?? "");
  const versions = [base.summary, mine.summary ?? base.summary, theirs.summary] as const;
  const whole = mergeWhole(...versions);
  const regions = isAgreed(whole) ? [whole] : await runtime.merge(...versions);
  if (!isAgreed(title) || !regions.every(isAgreed)) {
    const details: Overlap = { version: theirs.version, title, summary: regions };
    throw new AppError("conflict", "notes.overlap", { details });
  }

  const summary = regions.join("");
  if (summary.length > LIMITS.summary)
    throw fieldError("too_large", "summary", "errors.tooLong", { limit: LIMITS.summary });
  const isChanged = summary !== theirs.summary || title !== (theirs.title ?? "");
  const text = isChanged
    ? { title: title || null, summary, rendered: await runtime.render(summary, id) }
    : null;
  return { version: theirs.version, text };
}

/** Merging and rendering happen outside the lock, and again if another save came first. */
async function save(context: Context, input: Edit) {
  const { id } = input;
  await saveTypingIn(context.runtime, id);
  for (;;) {
    const { version, text } = await mergeEdit(context, input);
    if (!text) return;
    const isSaved = await write(context.runtime, async (scope) => {
      if (!(await scope.db.note.count({ where: { id, version } }))) return false;
      await saveText({ ...scope, actor: context.actor }, id, text);
      return true;
    });
    if (isSaved) return;
  }
}

/** Saves of one note take turns, or all but one of a crowd would do their work in vain. */
const queues = processState("note saves", () => new Map<string, LimitFunction>());

export const updateNote = task({
  summary:
    "Save a note's title or summary, merged with changes since `baseVersion`. Overlapping changes are a conflict.",
  role: "member",
  input: edit,
  async run(context, input) {
    const waiting = queues(context.runtime);
    const inTurn = waiting.get(input.id) ?? pLimit(1);
    waiting.set(input.id, inTurn);
    await inTurn(async () => {
      try {
        await save(context, input);
      } finally {
        if (!inTurn.pendingCount) waiting.delete(input.id);
      }
    });
    return loadNote(context, input.id);
  },
});

/** Adds a block where readers see a write-up end, after whatever others add meanwhile. A retry adds it once. */
export async function appendToNote(context: Context, id: string, block: string) {
  const { db, runtime } = context;
  for (;;) {
    await saveTypingIn(runtime, id);
    const select = { version: true, summary: true };
    const { version, summary } = found(await db.note.findUnique({ where: { id }, select }));
    const { written, rest } = await splitAtEnd(db, id, summary || (await templateFor(context, id)));
    if (written.trimEnd().endsWith(block)) return;
    // Without a blank line below a quotation, what is typed next would become a part of it.
    const longer = `${written && `${written}\n\n`}${block}\n\n${rest}`;
    try {
      return void (await updateNote(context, { id, baseVersion: version, summary: longer }));
    } catch (error) {
      if (!isAppError(error) || error.key !== "notes.overlap") throw error;
    }
  }
}
