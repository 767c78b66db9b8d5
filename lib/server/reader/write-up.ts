import { createReadStream } from "node:fs";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { paths, withQuery } from "@/lib/core/paths";
import { tidy, union, writeRect } from "@/lib/core/reader/geometry";
import { translatorFor } from "@/lib/core/translate";
import { task } from "@/lib/platform/operation";
import { attachFile } from "../files/attachments";
import { appendToNote } from "../notes/update";
import { findPlace, place } from "./marks";
import { pictureOf } from "./pictures";

/** In CSS pixels, at which a page's own type is about as large as a write-up's. */
const FULL_WIDTH = 1000;

export const sendToWriteUp = task({
  summary:
    "Add a passage of a PDF, or a picture of a box on it, after what is written in a write-up, with a link to its place.",
  role: "member",
  input: place.extend({ noteId: field.id }),
  async run(context, { noteId, ...input }) {
    const { paperId, file, quote, rects } = await findPlace(context, input);
    const first = found(rects[0]);
    const whole = rects.filter(({ page }) => page === first.page).reduce(union);
    const t = translatorFor(context.actor.language);
    const address = withQuery(paths.read(paperId), { version: file.id, at: writeRect(tidy(whole)) });
    const link = `[${t("reader.page", { page: first.page })}](${address})`;

    async function figure() {
      const picture = await pictureOf(context.runtime, file.sha256, first, "figure");
      const { url } = await attachFile(context, {
        noteId,
        name: `figure-p${first.page}.png`,
        content: createReadStream(picture.path),
      });
      return `![${t("reader.figure")}](${url} =${Math.round(first.width * FULL_WIDTH)}x)\n${link}`;
    }

    const { literal } = await import("@/lib/core/export/note-file");
    await appendToNote(context, noteId, quote ? `> ${literal(quote)} (${link})` : await figure());
    return { url: paths.note(noteId) };
  },
});
