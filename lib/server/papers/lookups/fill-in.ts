// Saving never waits for the network: a paper is marked as due, and a timer fills it in.
import { detailsOf, combine, IDENTIFIERS, missingFrom, type PaperDetails } from "@/lib/core/papers/details";
import { guessDoi } from "@/lib/core/papers/identifiers";
import type { Paper } from "@/lib/platform/db/types";
import type { Runtime } from "@/lib/platform/runtime";
import { write, type Scope } from "@/lib/platform/scope";
import { findPaper } from "../catalogue";
import { holderOf, saveDetails, withoutEdited } from "../details";
import { mergeInto } from "../merge";
import { lookUp, lookupsAreOn } from "./look-up";

const ROUND = { papers: 50, milliseconds: 3000 };

/** One minute, doubling up to a day. */
const retryDelay = (failures: number) => Math.min(2 ** failures, 24 * 60) * 60_000;

async function changesFor(
  { db }: Scope,
  paper: Paper,
  answer: PaperDetails | null,
): Promise<Partial<PaperDetails>> {
  if (!answer) return paper.url && paper.doi === guessDoi(paper.url) ? { doi: null } : {};
  const changes = missingFrom(detailsOf(paper), answer);
  // A printed reference cuts its authors short with "et al."
  if (answer.authors.length > paper.authors.length) changes.authors = answer.authors;
  for (const name of IDENTIFIERS) if (await holderOf(db, name, changes[name])) delete changes[name];
  return changes;
}

async function applyAnswer(scope: Scope, asked: Paper, answer: PaperDetails | null) {
  const { db } = scope;
  const paper = await db.paper.findUnique({ where: { id: asked.id } });
  if (!paper || [...IDENTIFIERS, "url" as const].some((name) => paper[name] !== asked[name])) return;

  // A bare identifier may turn out to name a paper that the lab has under its title.
  const same =
    answer &&
    !paper.titleKey &&
    !paper.editedFields.length &&
    (await findPaper(db, combine(answer), paper.id));
  const kept = same ? await mergeInto(scope, same, paper) : paper;
  await saveDetails(scope, kept, withoutEdited(await changesFor(scope, kept, answer), kept));
  await db.paper.update({ where: { id: kept.id }, data: { lookUpAt: null, lookUpFailures: 0 } });
}

export async function fillInPapers(runtime: Runtime) {
  const { db } = runtime;
  if (!runtime.settings.PAPERCLUB_LOOKUPS) return;
  // Newest first, so that a paste does not wait behind an import.
  const due = await db.paper.findMany({
    where: { lookUpAt: { lte: runtime.now() } },
    orderBy: { createdAt: "desc" },
    take: ROUND.papers,
  });
  if (!due.length || !lookupsAreOn({ runtime, lab: await db.lab.findFirstOrThrow() })) return;

  const end = performance.now() + ROUND.milliseconds;
  for (const [index, paper] of due.entries()) {
    if (performance.now() > end) break;
    // Booking the retry first also keeps other processes from asking about the same paper.
    const { count } = await db.paper.updateMany({
      where: { id: paper.id, lookUpAt: paper.lookUpAt },
      data: {
        lookUpAt: new Date(runtime.now().getTime() + retryDelay(paper.lookUpFailures)),
        lookUpFailures: { increment: 1 },
      },
    });
    if (!count) continue;
    const upcoming = due.slice(index).flatMap(({ arxivId }) => arxivId ?? []);
    const answer = await lookUp(runtime, paper, upcoming).catch((err: unknown) => {
      runtime.log.debug({ err, paper: paper.id }, "A look-up will be tried again");
    });
    if (answer !== undefined) await write(runtime, (scope) => applyAnswer(scope, paper, answer));
  }
}
