import { createReadStream } from "node:fs";
import { AppError, found } from "@/lib/core/errors";
import type { DraftPaper } from "@/lib/core/imports/draft";
import { excerpt } from "@/lib/core/text";
import { requireStored } from "../files/in-use";
import { storeFile } from "../files/store";
import { newId } from "@/lib/platform/ids";
import { record } from "../audit/entries";
import type { Actor } from "@/lib/platform/operation";
import { findOrCreatePapers } from "../papers/catalogue";
import { write, type Scope } from "@/lib/platform/scope";
import { batchesOf, insertRows } from "@/lib/platform/db/batches";
import { seenIn, sourceKeyOf } from "./match";
import { everyoneIn, nameKey } from "./people";
import { planImport, type Plan } from "./plan";
import { prepareNotes, storeAttached, type PreparedNote } from "./prepare";
import { fitToImports, sessionsFilledBy } from "../schedule/rules";
import { placeTalks } from "./sessions";
import type { Source } from "./sources";
import { statesOf } from "./state";
import { writeTopics } from "./topics";
import type { Choices } from "./uploads";
import { writeNotes } from "./write";

/** The command line has no actor. */
type Importer = Scope & { actor?: Actor };

export const subjectOf = (files: { name: string }[]) =>
  excerpt(files.map(({ name }) => name).join(", "), 200);

async function writeImport(
  scope: Importer,
  importId: string,
  plan: Plan,
  notes: PreparedNote[],
  papers: DraftPaper[],
) {
  const { db, now } = scope;
  const newPeople = new Map<string, { id: string; name: string; aliases: string[]; createdAt: Date }>();
  for (const { presenters, questions, takeaways } of notes) {
    for (const name of everyoneIn({ presenters, questions, takeaways })) {
      const match = plan.people.get(nameKey(name));
      if (match && !match.id && !newPeople.has(nameKey(name))) {
        newPeople.set(nameKey(name), { id: newId(), name: match.name, aliases: [], createdAt: now });
      }
    }
  }
  const people = [...newPeople.values()];
  await db.person.createMany({ data: people });
  await db.import.create({
    data: { id: importId, personId: scope.actor?.id, newPeople: people.map(({ id }) => id), createdAt: now },
  });
  const personId = (name: string) =>
    plan.people.get(nameKey(name))?.id ?? newPeople.get(nameKey(name))?.id ?? "";

  for (const batch of batchesOf(papers)) await findOrCreatePapers(scope, batch, importId);
  const { places, count: sessions } = await placeTalks(scope, notes, importId);
  const written = [];
  for (const batch of batchesOf(notes))
    written.push(...(await writeNotes(scope, batch, { importId, personId, places })));
  await fitToImports(scope, await sessionsFilledBy(scope, importId));
  const created = notes.filter(({ existing }) => !existing);
  await writeTopics(scope, created, importId);

  const states = await statesOf(
    db,
    written.map(({ id }) => id),
  );
  await insertRows(
    db,
    "ImportedNote",
    written.map(({ id, source, additions }) => ({
      importId,
      noteId: id,
      additions,
      sourceKey: sourceKeyOf(source),
      seen: seenIn(source),
      ...found(states.get(id)),
    })),
  );
  return {
    sessions,
    notes: created.length,
    updated: notes.length - created.length,
    known: plan.items.length - notes.length,
    people: people.length,
    papers: await db.paper.count({ where: { importId } }),
  };
}

const outlineOf = ({ items }: Plan) => JSON.stringify(items.map(({ match }) => match));

/** Imports everything or nothing, and tells nobody. `id` is null if the lab had it all already. */
export async function runImport(
  importer: Importer,
  sources: Source[],
  choices: Choices,
  onProgress: (share: number) => void,
) {
  const { runtime, actor } = importer;
  const { draft, attached } = await runtime.readSources({ sources, answers: choices.answers });
  const planned = await planImport(importer.db, draft, choices);
  const [question] = planned.open;
  if (question) throw new AppError("invalid", question.key, { values: question.values, details: question });

  const items = planned.items.filter(({ match }) => match.status === "new" || match.status === "grown");
  let done = 0;
  const stored = await storeAttached(runtime, attached);
  const notes = await prepareNotes(runtime, items, stored, () => onProgress(++done / items.length));
  const files: { name: string; sha256: string; size: number }[] = [];
  for (const { name, path } of sources)
    files.push({ name, ...(await storeFile(runtime, createReadStream(path))) });

  return write(runtime, async (scope) => {
    const { db, lab } = scope;
    const isAsPlanned = lab.clock === importer.lab.clock + 1;
    const plan = isAsPlanned ? planned : await planImport(db, draft, choices);
    if (!isAsPlanned && outlineOf(plan) !== outlineOf(planned))
      throw new AppError("conflict", "imports.changedMeanwhile");

    await requireStored(
      scope,
      [...files, ...stored.values()].map(({ sha256 }) => sha256),
    );
    const id = newId();
    const counts = await writeImport({ ...scope, actor }, id, plan, notes, draft.papers);
    const result = { ...counts, warnings: draft.warnings };
    if (!notes.length && !counts.papers) {
      await db.import.delete({ where: { id } });
      return { id: null, ...result };
    }
    await db.importFile.createMany({ data: files.map((file) => ({ ...file, importId: id })) });
    await record({ db, actor }, "imported", subjectOf(files));
    return { id, ...result };
  });
}
