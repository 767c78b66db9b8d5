import { found } from "@/lib/core/errors";
import { detailsOf, IDENTIFIERS, standInTitle, titleKey, type PaperDetails } from "@/lib/core/papers/details";
import { pageAt } from "@/lib/core/papers/sites";
import type { Database, ReadDatabase, Paper } from "@/lib/platform/db/types";
import { saveText, storedText } from "../notes/text";
import type { Scope } from "@/lib/platform/scope";
import { withBin } from "@/lib/platform/db/hide-bin";

export const withoutEdited = (details: Partial<PaperDetails>, paper?: Paper): Partial<PaperDetails> =>
  Object.fromEntries(Object.entries(details).filter(([name]) => !paper?.editedFields.includes(name)));

/** Changes a note's title alone, as a version of its own, so that an open editor merges with it. */
export async function retitleNote(scope: Scope, id: string, title: string | null) {
  await saveText(scope, id, { ...(await storedText(scope, id)), title });
}

/** Notes that were named after a paper follow its title. One that a person has named keeps its name. */
export async function followTitle(scope: Scope, paper: Pick<Paper, "id" | "title">, title: string) {
  if (title === paper.title) return;
  const namesakes = await withBin(scope.db).note.findMany({
    where: { title: paper.title, papers: { some: { paperId: paper.id } } },
    select: { id: true },
  });
  for (const { id } of namesakes) await retitleNote(scope, id, title);
}

/** Every change to a stored paper's details goes through here. */
export async function saveDetails(scope: Scope, paper: Paper, changes: Partial<PaperDetails>) {
  const details = { ...detailsOf(paper), ...changes };
  const title = details.title ?? standInTitle(details) ?? paper.title;
  const gained = IDENTIFIERS.filter((name) => details[name] && details[name] !== paper[name]);
  // An identifier has one holder, and a paper in the bin gives way.
  for (const name of gained)
    await scope.db.paper.updateMany({
      where: { [name]: details[name], deletedAt: { not: null } },
      data: { [name]: null },
    });
  await scope.db.paper.update({
    where: { id: paper.id },
    data: {
      ...changes,
      title,
      titleKey: details.title && titleKey(details.title),
      ...((gained.length || (details.url !== paper.url && pageAt(details.url))) && {
        lookUpAt: scope.now,
        lookUpFailures: 0,
      }),
    },
    select: { id: true },
  });
  await followTitle(scope, paper, title);
}

/** The paper that has an identifier, if any does. */
export const holderOf = async (
  db: Database,
  name: (typeof IDENTIFIERS)[number],
  value: string | null | undefined,
) => (value ? db.paper.findFirst({ where: { [name]: value }, select: { id: true, title: true } }) : null);

export const loadPaper = async (db: ReadDatabase, id: string) =>
  found(await db.paper.findUnique({ where: { id } }));
