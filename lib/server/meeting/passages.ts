// What a talk can put on the stage, and where in that each question belongs.
import { LRUCache } from "lru-cache";
import { captionsIn, labelIn } from "@/lib/core/meeting/captions";
import type { Passage } from "@/lib/core/meeting/place";
import { paths } from "@/lib/core/paths";
import { pageInPointer, slideInPointer } from "@/lib/core/pointer";
import type { Rect } from "@/lib/core/reader/geometry";
import type { Prisma } from "@/lib/platform/db/types";
import { processState } from "@/lib/platform/runtime";
import type { ReadScope } from "@/lib/platform/scope";
import { pagesOf } from "../reader/pages";
import { PDF } from "../reader/versions";
import type { markSelect } from "../reader/view";
import { toMark } from "../reader/view";

const file = { id: true, name: true } as const;

export const sheetsSelect = {
  attachments: { where: { mediaType: PDF }, select: file, orderBy: { createdAt: "desc" } },
  papers: {
    select: {
      paper: {
        select: {
          title: true,
          files: { where: { state: "ready" }, select: file, orderBy: { serial: "desc" }, take: 1 },
        },
      },
    },
    orderBy: { position: "asc" },
  },
} satisfies Prisma.NoteSelect;

/** The newest attachment comes first, since corrected slides are attached beside the old. */
export const sheetsOf = ({ attachments, papers }: Prisma.NoteGetPayload<{ select: typeof sheetsSelect }>) => [
  ...attachments.map(({ id, name }) => ({ kind: "slides" as const, id, name, url: paths.file(id, name) })),
  ...papers.flatMap(({ paper: { title, files } }) =>
    files.map(({ id, name }) => ({ kind: "paper" as const, id, name: title, url: paths.pdf(id, name) })),
  ),
];

type Sheet = ReturnType<typeof sheetsOf>[number];

const REMEMBERED_PAPERS = 20;

/** A version's text never changes. */
const knownCaptions = processState(
  "captions",
  () => new LRUCache<string, Map<string, Rect[]>>({ max: REMEMBERED_PAPERS }),
);

const at = (sheetId: string, rects: Rect[] = []): Passage | null =>
  rects[0] ? { sheetId, page: rects[0].page, rects } : null;

const onPage = (sheet: Sheet | undefined, page: number | null): Passage | null =>
  sheet && page ? { sheetId: sheet.id, page, rects: [] } : null;

async function atCaption({ db, runtime }: ReadScope, paper: Sheet | undefined, text: string) {
  const label = labelIn(text);
  if (!paper || !label) return null;
  const captions = knownCaptions(runtime).get(paper.id) ?? captionsIn(await pagesOf(db, paper.id));
  knownCaptions(runtime).set(paper.id, captions);
  const passage = at(paper.id, captions.get(label));
  return passage && { ...passage, label };
}

interface Asked {
  body: string;
  pointer: string | null;
  quote: string | null;
  mark: Prisma.MarkGetPayload<{ select: typeof markSelect }> | null;
}

/** By its mark, its quotation, its pointer, or else a figure or table that its words name. */
export async function passageOf(
  scope: ReadScope,
  question: Asked,
  talkId: string,
  sheets: Sheet[],
): Promise<Passage | null> {
  const { body, quote, mark } = question;
  if (mark) return sheets.map(({ id }) => at(id, toMark(mark, id).rects)).find(Boolean) ?? null;
  if (quote) return { sheetId: talkId, page: 1, rects: [] };
  const pointer = question.pointer ?? "";
  const paper = sheets.find(({ kind }) => kind === "paper");
  const slides = sheets.find(({ kind }) => kind === "slides");
  return (
    onPage(slides, slideInPointer(pointer)) ??
    (await atCaption(scope, paper, pointer)) ??
    onPage(paper ?? slides, pageInPointer(pointer)) ??
    (await atCaption(scope, paper, body))
  );
}
