// Private highlights, and the place that any mark is given.
import { z } from "zod";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { tidy } from "@/lib/core/reader/geometry";
import type { Prisma } from "@/lib/platform/db/types";
import { newId } from "@/lib/platform/ids";
import { command } from "@/lib/platform/operation";
import type { ReadScope, Scope } from "@/lib/platform/scope";
import { shortList } from "@/lib/platform/short-list";
import { pagesOf } from "./pages";
import { currentFile } from "./versions";
import { markSelect, toMark, visibleTo } from "./view";

const share = z.number().min(0).max(1);
const pageNumber = z.int().min(1).max(LIMITS.pdfPages);
const rect = z.object({ page: pageNumber, x: share, y: share, width: share, height: share });

/** A passage, which is looked for unless its `rects` are given, or with no `quote` a box. */
export const place = z.object({
  paperId: field.id,
  /** The version that the reader has open. The default is the current one. */
  fileId: field.id.optional(),
  quote: field.line(LIMITS.quote).nullish(),
  page: pageNumber.optional(),
  rects: z.array(rect).min(1).max(LIMITS.markRects).optional(),
});

export async function findPlace(
  { db, runtime }: ReadScope,
  { paperId, fileId, quote = null, page, rects }: z.output<typeof place>,
) {
  const file = fileId
    ? await db.paperFile.findUnique({ where: { id: fileId, paperId } })
    : found(await currentFile(db, paperId));
  if (!file) throw new AppError("not_found", "reader.versionRemoved");
  if (rects) {
    if (
      rects.some((rect) => rect.page > file.pageCount) ||
      file.state !== "ready" ||
      (!quote && rects.length > 1)
    )
      throw fieldError("invalid", "rects", "errors.malformed");
    return { paperId, file, quote, rects: rects.map(tidy) };
  }
  if (!quote) throw fieldError("invalid", "quote", "errors.required");
  // A passage may run on to the next page.
  const pages = await pagesOf(db, file.id, page, page && page + 1);
  const located = await runtime.pdf.locate({ pages, quote, page });
  if (!located.length) throw fieldError("not_found", "quote", "reader.notInPdf");
  return { paperId, file, quote, rects: located };
}

export type Place = Awaited<ReturnType<typeof findPlace>>;

export async function insertMark(
  { db, now }: Scope,
  { paperId, file, quote, rects }: Omit<Place, "file"> & Partial<Pick<Place, "file">>,
  mark: Pick<Prisma.MarkUncheckedCreateInput, "id" | "isPrivate" | "ownerId" | "questionId" | "note">,
) {
  const files = file && { some: { id: file.id } };
  found(await db.paper.findUnique({ where: { id: paperId, files }, select: { id: true } }));
  const places = file && { create: { fileId: file.id, rects, isOriginal: true } };
  await db.mark.create({ data: { ...mark, paperId, quote, createdAt: now, places }, select: { id: true } });
}

const note = field.markdown(LIMITS.remark).trim();

export const addHighlight = command({
  summary: "Highlight a passage of a paper's PDF, whatever its spaces and line breaks. Only you can see it.",
  role: "guest",
  input: place.extend({
    id: field.chosenId.optional(),
    note: note.default(""),
    /** Empty for one that has outlived its versions, so that removing it can be undone. */
    rects: z.array(rect).max(LIMITS.markRects).optional(),
  }),
  prepare: async (context, { quote = null, ...input }) =>
    input.rects?.length === 0
      ? { paperId: input.paperId, quote, rects: [] }
      : findPlace(context, { ...input, quote }),
  async run(context, { id = newId(), paperId, note }, place) {
    const { db, actor } = context;
    const earlier = await db.mark.findUnique({ where: { id }, select: { ownerId: true } });
    if (earlier && earlier.ownerId !== actor.id) throw new AppError("conflict");
    if ((await db.mark.count({ where: { paperId, ownerId: actor.id } })) >= LIMITS.highlightsPerPaper)
      throw new AppError("too_large", "reader.tooManyHighlights", {
        values: { limit: LIMITS.highlightsPerPaper },
      });
    if (!earlier) await insertMark(context, place, { id, note, isPrivate: true, ownerId: actor.id });
    return { id, page: place.rects[0]?.page ?? null };
  },
});

export const editHighlight = command({
  summary: "Change the note on a highlight of yours. If it is no longer `previous`, both texts are kept.",
  role: "guest",
  input: z.object({ id: field.id, note, previous: z.string().optional() }),
  async run({ db, actor }, { id, note, previous }) {
    const { note: stored } = found(await db.mark.findUnique({ where: { id, ownerId: actor.id } }));
    const isUnseen = previous !== undefined && stored !== previous && !note.includes(stored);
    if (isUnseen && note && stored.endsWith(note)) return {};
    await db.mark.update({ where: { id }, data: { note: isUnseen ? `${stored}\n\n${note}`.trim() : note } });
    return {};
  },
});

export const removeHighlight = command({
  summary:
    "Remove a highlight of yours. It does not go to the bin, which organisers see. `mark.add` takes the result.",
  role: "guest",
  input: field.byId,
  async run({ db, actor }, { id }) {
    const select = {
      paperId: true,
      quote: true,
      note: true,
      places: { orderBy: { isOriginal: "desc" } },
    } as const;
    const { places, ...mark } = found(await db.mark.findUnique({ where: { id, ownerId: actor.id }, select }));
    await db.mark.delete({ where: { id }, select: { id: true } });
    const [first] = places.filter(({ rects }) => (rects as Place["rects"]).length);
    return { id, ...mark, fileId: first?.fileId, rects: (first?.rects ?? []) as Place["rects"] };
  },
});

export const listMarks = shortList({
  summary: "List the marks on a paper that you may see, with their places in the current PDF.",
  role: "guest",
  input: z.object({ paperId: field.id }),
  async run({ db, actor }, { paperId }) {
    found(await db.paper.findUnique({ where: { id: paperId }, select: { id: true } }));
    const file = await currentFile(db, paperId);
    const marks = await db.mark.findMany({
      where: { paperId, ...visibleTo(actor) },
      select: markSelect,
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    return { items: marks.map((mark) => toMark(mark, file?.id)) };
  },
  shows: (_, actor) => ["paper", "marks", `highlights:${actor.id}`],
});
