import { z } from "zod";
import { AppError, found, isAppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { changesBetween, textOf } from "@/lib/core/texts/changes";
import { task } from "@/lib/platform/operation";
import { findVersion } from "./revisions";
import { saveTypingIn } from "./typed";
import { updateNote } from "./update";

const BOX = /\[[ xX]\]/;

/** Where the box that was on a line of an earlier text is now. */
function placeOfBox(seen: string, line: number, summary: string) {
  const before = textOf(seen);
  const now = textOf(summary);
  const column = line <= before.lines ? before.line(line).text.search(BOX) : -1;
  if (column < 0) throw new AppError("not_found");
  const changes = changesBetween(before, now);
  const from = before.line(line).from + column;
  const at = changes.mapPos(from, 1);
  // Its words tell one box from the next, which the brackets alone cannot.
  const wordsAt = (text: typeof now, place: number) => text.sliceString(place + 3, text.lineAt(place).to);
  const words = wordsAt(before, from);
  const same = [...now.iterLines()].flatMap((text, index) => {
    const box = text.search(BOX);
    return box >= 0 && text.slice(box + 3) === words ? now.line(index + 1).from + box : [];
  });
  const [nearest] = same.sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
  const isExtended = BOX.test(now.sliceString(at, at + 3)) && wordsAt(now, at).startsWith(words);
  const place = nearest ?? (isExtended ? at : undefined);
  if (place === undefined) throw new AppError("conflict", "notes.taskChanged");
  return { text: now.toString(), place };
}

export const tickTask = task({
  summary: "Tick or untick the task box that was on `line` of a note's summary at `baseVersion`.",
  role: "member",
  input: z.object({ id: field.id, baseVersion: field.version, line: z.int32().min(1), done: z.boolean() }),
  async run(context, { id, baseVersion, line, done }) {
    const { db, runtime } = context;
    const seen = found(await findVersion(db, id, baseVersion));
    for (;;) {
      await saveTypingIn(runtime, id);
      const note = found(
        await db.note.findUnique({ where: { id }, select: { version: true, summary: true } }),
      );
      const { text, place } = placeOfBox(seen.summary, line, note.summary);
      const summary = text.slice(0, place + 1) + (done ? "x" : " ") + text.slice(place + 2);
      try {
        await updateNote(context, { id, baseVersion: note.version, summary });
        return {};
      } catch (error) {
        if (!isAppError(error) || error.key !== "notes.overlap") throw error;
      }
    }
  },
});
