import type { Rect } from "@/lib/core/reader/geometry";
import { insertRows } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";
import { pagesOf } from "./pages";

interface Uncarried {
  id: string;
  quote: string | null;
  rects: Rect[];
  from: string;
  to: string;
}

/** Each mark that has not been looked for in its paper's current version, from the place nearest to where it was made. */
const findUncarried = ({ db }: Runtime, paperId: string | null) => db.$queryRaw<Uncarried[]>`
  SELECT DISTINCT ON (m.id) m.id, m.quote, place.rects, place."fileId" AS "from", current.id AS "to"
  FROM (SELECT DISTINCT ON ("paperId") id, "paperId", state FROM "PaperFile"
        WHERE "deletedAt" IS NULL AND "paperId" = coalesce(${paperId}, "paperId") ORDER BY "paperId", serial DESC) current
  JOIN "Mark" m ON m."paperId" = current."paperId"
  JOIN "MarkPlace" place ON place."markId" = m.id AND place.rects <> '[]'
  WHERE current.state = 'ready' AND NOT EXISTS (SELECT FROM "MarkPlace" WHERE "markId" = m.id AND "fileId" = current.id)
  ORDER BY m.id, place."isOriginal" DESC`;

/** Gives marks their places in the current version: those of one paper, or of all. */
export async function carryMarks(runtime: Runtime, paperId: string | null = null) {
  const journeys = new Map<string, Uncarried[]>();
  for (const mark of await findUncarried(runtime, paperId)) {
    const journey = `${mark.from} ${mark.to}`;
    journeys.set(journey, [...(journeys.get(journey) ?? []), mark]);
  }

  for (const anchors of journeys.values()) {
    const { from = "", to = "" } = anchors[0] ?? {};
    const texts = { from: await pagesOf(runtime.db, from), to: await pagesOf(runtime.db, to) };
    const isSameFile =
      (await withBin(runtime.db).paperFile.groupBy({ by: "sha256", where: { id: { in: [from, to] } } }))
        .length === 1;
    const found = isSameFile
      ? anchors.map(({ rects }) => rects)
      : await runtime.pdf.carry({ ...texts, anchors });
    await write(runtime, async ({ db }) => {
      const left = await withBin(db).mark.findMany({
        where: { id: { in: anchors.map(({ id }) => id) } },
        select: { id: true },
      });
      const remaining = new Set(left.map(({ id }) => id));
      const places = anchors.map(({ id }, index) => ({ markId: id, fileId: to, rects: found[index] ?? [] }));
      await insertRows(
        db,
        "MarkPlace",
        places.filter(({ markId }) => remaining.has(markId)),
        { skipDuplicates: true },
      );
    });
  }
}
