// Pictures of a PDF: its first page, and what a box holds. Each is drawn when it is first wanted.
import fs from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { writeRect, type Rect } from "@/lib/core/reader/geometry";
import { query } from "@/lib/platform/operation";
import { renameDurably } from "@/lib/platform/rename-durably";
import { processState, type ReadRuntime } from "@/lib/platform/runtime";
import { picturesFolder, scratchPath, storedPath } from "../files/store";
import { visibleTo } from "./view";

const PAGE_WIDTHS = { small: 320, large: 1100, figure: 2400 };
const FIRST_PAGE = { page: 1, x: 0, y: 0, width: 1, height: 1 };

/** A room that opens a paper at once waits for one drawing. */
const underWay = processState("pictures", () => new Map<string, Promise<void>>());

export async function pictureOf(
  runtime: ReadRuntime,
  sha256: string,
  part: Rect,
  size: keyof typeof PAGE_WIDTHS,
) {
  const format = size === "figure" ? "png" : "webp";
  const name = `${sha256.slice(0, 16)}-${size}-${writeRect(part).replaceAll(",", "-")}.${format}`;
  const place = path.join(picturesFolder(runtime, sha256), name);

  async function draw() {
    const target = `${await scratchPath(runtime)}.${format}` as const;
    await runtime.pdf.drawPicture({
      file: storedPath(runtime, sha256),
      part,
      pageWidth: PAGE_WIDTHS[size],
      target,
    });
    await fs.mkdir(path.dirname(place), { recursive: true });
    await renameDurably(target, place);
  }

  const stats = await fs.stat(place).catch(async () => {
    const drawing = underWay(runtime);
    if (!drawing.has(place))
      drawing.set(
        place,
        draw().finally(() => drawing.delete(place)),
      );
    await drawing.get(place);
    return fs.stat(place);
  });
  return { name, path: place, size: stats.size, mediaType: `image/${format}` };
}

export const firstPagePicture = (runtime: ReadRuntime, sha256: string, size: "small" | "large") =>
  pictureOf(runtime, sha256, FIRST_PAGE, size);

/** Not in the JSON API's list, because its result is a place on disk: GET /pictures/KIND/ID */
export const locatePicture = query({
  summary: "Get a `small` or `large` picture of a PDF's first page, or the `figure` that a mark boxes.",
  role: "guest",
  input: z.object({ kind: z.enum(["small", "large", "figure"]), id: field.id }),
  async run({ db, runtime, actor }, { kind, id }) {
    if (kind !== "figure") {
      const { sha256 } = found(await db.paperFile.findUnique({ where: { id, state: "ready" } }));
      return firstPagePicture(runtime, sha256, kind);
    }
    const place = await db.markPlace.findFirst({
      where: {
        mark: { AND: [{ OR: [{ id }, { questionId: id }] }, visibleTo(actor)], quote: null },
        NOT: { rects: { equals: [] } },
      },
      select: { rects: true, file: { select: { sha256: true } } },
      orderBy: { isOriginal: "desc" },
    });
    const { rects, file } = found(place);
    return pictureOf(runtime, file.sha256, found((rects as Rect[])[0]), kind);
  },
  shows: ["paper", "marks"],
});
