// A note's versions. Typing makes a new one every few seconds, and a script may name any of them as its base.
// So a sitting has one Revision, which moves on with it and leaves behind a small step for each earlier version.
import { ChangeSet } from "@codemirror/state";
import { changesBetween, textOf } from "@/lib/core/texts/changes";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { ReadDatabase } from "@/lib/platform/db/types";
import type { Scope } from "@/lib/platform/scope";

const SITTING_PAUSE_MS = 15 * 60_000;
/** A deletion of more characters than this begins a new revision, so that history can bring them back. */
const LARGE_DELETION = 300;

interface Version {
  noteId: string;
  version: number;
  title: string | null;
  summary: string;
}

/** A note's text at any version that it has had, with the revision that the version belongs to. */
export async function findVersion(db: ReadDatabase, noteId: string, version: number) {
  const revision = await db.revision.findFirst({
    where: { noteId, OR: [{ version }, { version: { gt: version }, firstVersion: { lte: version } }] },
  });
  if (!revision || revision.version === version) return revision && { ...revision, revision };
  const steps = await db.revisionStep.findMany({
    where: { noteId, version: { gte: version, lt: revision.version } },
    orderBy: { version: "desc" },
  });
  const text = steps.reduce(
    (later, { back }) => ChangeSet.fromJSON(back).apply(later),
    textOf(revision.summary),
  );
  return { version, title: steps.at(-1)?.title ?? null, summary: text.toString(), revision };
}

/** Returns the sitting's first version, if the newest revision is of a sitting that this version goes on with. */
async function continueSitting({ db, now }: Scope, next: Version) {
  const { noteId } = next;
  const where = { noteId_version: { noteId, version: next.version - 1 } };
  const last = await withBin(db).revision.findUnique({ where });
  if (!last?.firstVersion || +now - +last.createdAt > SITTING_PAUSE_MS) return;
  const back = changesBetween(textOf(next.summary), textOf(last.summary));
  let deleted = 0;
  back.iterChangedRanges((_from, _to, start, end) => (deleted += end - start));
  if (deleted > LARGE_DELETION || (last.summary && !next.summary)) return;
  await db.revisionStep.create({
    data: { noteId, version: last.version, title: last.title, back: back.toJSON() },
  });
  await db.revision.update({ where, data: { ...next, createdAt: now }, select: { version: true } });
  return last.firstVersion;
}

export async function recordTyping(scope: Scope, next: Version, authorIds: string[]) {
  const { db, now } = scope;
  const firstVersion = (await continueSitting(scope, next)) ?? next.version;
  if (firstVersion === next.version)
    await db.revision.create({
      data: { ...next, firstVersion, authorId: authorIds[0], createdAt: now },
      select: { version: true },
    });
  await db.coauthor.createMany({
    data: authorIds.map((personId) => ({ noteId: next.noteId, firstVersion, personId })),
    skipDuplicates: true,
  });
}
