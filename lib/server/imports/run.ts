import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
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
import { companionMark, seenIn, sourceKeyOf, TOPIC_OF_A_TAG } from "./keys";
import { moveTalks } from "./moves";
import { everyoneIn, nameKey } from "./people";
import { planImport, type Plan } from "./plan";
import { counted, prepareNotes, storeAttached, type PreparedNote } from "./prepare";
import { fitToImports, sessionsFilledBy } from "../schedule/rules";
import { placeTalks } from "./sessions";
import { statesOf } from "./state";
import { readAsTaught, teachingOf } from "./teaching";
import { fileUnderTopics, fillReadingLists } from "./topics";
import type { Source } from "./unpack";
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
  chosenNames: string[],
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
    data: {
      id: importId,
      personId: scope.actor?.id,
      newPeople: people.map(({ id }) => id),
      dropped: plan.all.filter(({ omit }) => omit).map(sourceKeyOf),
      createdAt: now,
    },
  });
  const personId = (name: string) =>
    plan.people.get(nameKey(name))?.id ?? newPeople.get(nameKey(name))?.id ?? "";
  await db.importedName.createMany({
    data: chosenNames.filter(personId).map((name) => ({ importId, name, personId: personId(name) })),
  });

  for (const batch of batchesOf(papers)) await findOrCreatePapers(scope, batch, importId);
  const { places, count: sessions } = await placeTalks(scope, notes, importId);
  const before = await statesOf(
    db,
    notes.flatMap(({ id, existing }) => (existing ? id : [])),
  );
  const moves = notes.flatMap(({ id, existing }) => {
    const place = existing && places.get(id);
    return place ? { id, ...place } : [];
  });
  const inLog = new Set(plan.items.flatMap(({ match }) => match.existing?.id ?? []));
  const awaited = new Set([...places.values()].map(({ sessionId }) => sessionId));
  const origins = await moveTalks(scope, moves, inLog, awaited);
  const written = [];
  for (const batch of batchesOf(notes))
    written.push(...(await writeNotes(scope, batch, { importId, personId, places, origins })));
  await fitToImports(scope, await sessionsFilledBy(scope, importId));
  const created = notes.filter(({ existing }) => !existing);
  await fillReadingLists(scope, created, importId);
  const { topicIds, tags } = await fileUnderTopics(scope, notes, importId);

  const companion = [...inLog].at(-1);
  const entries = [
    ...written.map(({ id, source, additions }) => ({
      noteId: id,
      additions: additions && { ...additions, topics: tags.get(id), state: before.get(id)?.state },
      sourceKey: sourceKeyOf(source),
      seen: [...seenIn(source), ...(companion && !additions ? [companionMark(companion)] : [])],
    })),
    ...topicIds.map((noteId) => ({ noteId, sourceKey: TOPIC_OF_A_TAG, seen: [] })),
  ];
  const states = await statesOf(
    db,
    entries.map(({ noteId }) => noteId),
  );
  await insertRows(
    db,
    "ImportedNote",
    entries.map((entry) => ({ ...entry, importId, ...found(states.get(entry.noteId)) })),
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

/** Preparing a note takes about as long as storing this much. */
const BYTES_FOR_A_NOTE = 500_000;

const outlineOf = ({ items }: Plan) => JSON.stringify(items.map(({ match }) => match));

/** Imports everything or nothing, and tells nobody. `id` is null if the lab had it all already. */
export async function runImport(
  importer: Importer,
  sources: Source[],
  choices: Choices,
  onProgress: (share: number) => void,
) {
  const { runtime, actor } = importer;
  const { draft, attached, answers } = await readAsTaught(importer, sources, choices.answers);
  const teaching = teachingOf(sources, answers, draft);
  const planned = await planImport(importer, draft, choices);
  const [question] = planned.open;
  if (question) throw new AppError("invalid", question.key, { values: question.values, details: question });

  const items = planned.items.filter(({ match }) => ["new", "grown", "changed"].includes(match.status));
  const wanted = new Set(items.flatMap(({ note }) => Object.values(note.attachments ?? {})));
  const needed = attached.filter(({ name }) => wanted.has(name));
  const sizes = [...needed, ...(await Promise.all(sources.map(({ path }) => stat(path))))];
  const total = sizes.reduce((sum, { size }) => sum + size, items.length * BYTES_FOR_A_NOTE);
  let done = 0;
  const advance = (bytes: number) => onProgress((done += bytes) / total);
  const { stored, faults } = await storeAttached(runtime, sources, needed, advance);
  const notes = await prepareNotes(runtime, items, stored, () => advance(BYTES_FOR_A_NOTE));
  const files: { name: string; sha256: string; size: number }[] = [];
  for (const { name, path } of sources)
    files.push({ name, ...(await storeFile(runtime, counted(createReadStream(path), advance))) });

  return write(runtime, async (scope) => {
    const { db, lab } = scope;
    const isAsPlanned = lab.clock === importer.lab.clock + 1;
    const plan = isAsPlanned ? planned : await planImport(scope, draft, choices);
    if (!isAsPlanned && outlineOf(plan) !== outlineOf(planned))
      throw new AppError("conflict", "imports.changedMeanwhile");

    await requireStored(
      scope,
      [...files, ...stored.values()].map(({ sha256 }) => sha256),
    );
    const id = newId();
    const counts = await writeImport(
      { ...scope, actor },
      id,
      plan,
      notes,
      draft.papers,
      Object.keys(choices.people),
    );
    const result = { ...counts, warnings: draft.warnings, files: draft.files, faults };
    if (!notes.length && !counts.papers) {
      await db.import.delete({ where: { id } });
      return { id: null, ...result };
    }
    if (teaching) await db.import.update({ where: { id }, data: { teaching } });
    await db.importFile.createMany({ data: files.map((file) => ({ ...file, importId: id })) });
    await record({ db, actor }, "imported", subjectOf(files));
    return { id, ...result };
  });
}
