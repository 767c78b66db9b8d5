import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Database, ImportedNote } from "@/lib/platform/db/types";
import { writeAndRemoveFiles } from "../files/in-use";
import { record } from "../audit/entries";
import type { NoteText } from "../notes/text";
import { saveAllTyping } from "../typing/upkeep";
import { fitToImports, sessionsFilledBy } from "../schedule/rules";
import { task, type Context, type ResultOf } from "@/lib/platform/operation";
import { batchesOf } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import { additions } from "./additions";
import { handOver } from "./hand-over";
import { moveBack } from "./moves";
import { restorePresenters } from "./presenters";
import { subjectOf } from "./run";
import { saveImportedText, statesOf } from "./state";

/** What each note that an import added to was like before. */
async function earlierTexts({ db, runtime }: Context, importId: string) {
  const entries = await withBin(db).importedNote.findMany({
    where: { importId },
    select: { noteId: true, version: true, additions: true },
  });
  const texts = new Map<string, NoteText>();
  for (const { noteId, ...entry } of entries) {
    const version = entry.additions ? additions.parse(entry.additions).version : entry.version;
    if (version === entry.version) continue;
    const { title, summary } = found(
      await withBin(db).revision.findUnique({ where: { noteId_version: { noteId, version } } }),
    );
    texts.set(noteId, { title, summary, rendered: await runtime.render(summary, noteId) });
  }
  return texts;
}

async function takeOff(context: Context, { noteId, ...entry }: ImportedNote) {
  const { db } = context;
  const added = additions.parse(entry.additions);
  const among = (ids: string[]) => ({ where: { id: { in: ids } } });
  if (added.hasPresenters) await restorePresenters(context, noteId, added.replacedPresenters);
  await db.notePaper.deleteMany({ where: { noteId, paperId: { in: added.papers } } });
  await db.question.deleteMany(among(added.questions));
  await db.question.updateMany({
    ...among(added.answers),
    data: { answer: null, answerHtml: null, answeredAt: null },
  });
  await db.takeaway.deleteMany(among(added.takeaways));
  await db.attachment.deleteMany(among(added.attachments));
  await db.topicTag.deleteMany({ where: { noteId, topicId: { in: added.topics } } });
  for (const column of added.media) await db.note.update({ where: { id: noteId }, data: { [column]: null } });
  const paperId = added.replacedPaper;
  if (paperId && (await withBin(db).paper.count({ where: { id: paperId } })))
    await db.notePaper.createMany({ data: { noteId, paperId }, skipDuplicates: true });
  if (added.movedFrom) await moveBack(context, noteId, added.movedFrom);
}

/** The note is again as earlier imports left it, so they can be undone, and their texts replaced, as before. */
async function renewEarlierEntries(db: Database, { noteId, ...entry }: ImportedNote) {
  const before = additions.parse(entry.additions);
  const { version, state } = found((await statesOf(db, [noteId])).get(noteId));
  await db.importedNote.updateMany({ where: { noteId, version: before.version }, data: { version } });
  if (before.state)
    await db.importedNote.updateMany({ where: { noteId, state: before.state }, data: { state } });
}

const isUnused = ({ _count }: { _count: object }) => Object.values(_count).every((count) => count === 0);

async function deleteUnusedPeople(db: Database, ids: string[]) {
  for (const batch of batchesOf(ids)) {
    const people = await withBin(db).person.findMany({
      where: {
        id: { in: batch },
        aliases: { isEmpty: true },
        email: null,
        joinedAt: null,
        leftAt: null,
        accessLink: null,
      },
      select: { id: true, _count: true },
    });
    const unused = people.filter(isUnused);
    await db.person.deleteMany({ where: { id: { in: unused.map(({ id }) => id) } } });
  }
}

async function deleteUnusedPapers(db: Database, importId: string) {
  const papers = await withBin(db).paper.findMany({
    where: { importId, editedFields: { isEmpty: true }, deletedAt: null, suggestion: null },
    select: { id: true, _count: true },
  });
  for (const batch of batchesOf(papers.filter(isUnused)))
    await db.paper.deleteMany({ where: { id: { in: batch.map(({ id }) => id) } } });
}

/** The entries whose notes nobody has touched. A topic stays too while a note that stays is filed under it. */
async function entriesToUndo(db: Database, entries: ImportedNote[]) {
  const states = await statesOf(
    db,
    entries.map(({ noteId }) => noteId),
  );
  const untouched = entries.filter(({ noteId, state }) => states.get(noteId)?.state === state);
  const going = new Set(untouched.filter((entry) => !entry.additions).map(({ noteId }) => noteId));
  const tags = await withBin(db).topicTag.findMany();
  const untagged = new Map(
    untouched.map(({ noteId, ...entry }) => [
      noteId,
      entry.additions ? additions.parse(entry.additions).topics : [],
    ]),
  );
  const stays = ({ noteId, topicId }: (typeof tags)[number]) =>
    !going.has(noteId) && !untagged.get(noteId)?.includes(topicId);
  const needed = new Set(tags.filter(stays).map(({ topicId }) => topicId));
  return untouched.filter((entry) => entry.additions || !needed.has(entry.noteId));
}

async function undo(context: Context, importId: string, texts: ResultOf<typeof earlierTexts>) {
  const { db } = context;
  const { entries, files, newPeople } = found(
    await withBin(db).import.findUnique({ where: { id: importId }, include: { entries: true, files: true } }),
  );
  const filled = await sessionsFilledBy(context, importId);
  const undone = await entriesToUndo(db, entries);
  for (const entry of undone.filter((entry) => entry.additions)) {
    const text = texts.get(entry.noteId);
    await takeOff(context, entry);
    if (text) await saveImportedText(context, entry.noteId, text);
    await renewEarlierEntries(db, entry);
  }
  for (const batch of batchesOf(undone.filter((entry) => !entry.additions)))
    await db.note.deleteMany({ where: { id: { in: batch.map(({ noteId }) => noteId) } } });
  await fitToImports(context, filled);
  await db.$executeRaw`
    DELETE FROM "Session" WHERE "importId" = ${importId} AND "updatedAt" = "createdAt"
      AND NOT EXISTS (SELECT FROM "Note" WHERE "sessionId" = "Session".id)`;
  await deleteUnusedPapers(db, importId);
  const isUndone = new Set(undone);
  await handOver(
    db,
    importId,
    entries.filter((entry) => !isUndone.has(entry)),
  );
  await db.import.delete({ where: { id: importId } });
  await deleteUnusedPeople(db, newPeople);
  await record(context, "importUndone", subjectOf(files));
  return { undone: undone.length, kept: entries.length - undone.length };
}

export const undoImport = task({
  summary: "Take back an import. Whatever someone has changed, discussed or used since then stays.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    await saveAllTyping(context.runtime);
    const texts = await earlierTexts(context, id);
    return writeAndRemoveFiles(context.runtime, (scope) => undo({ ...context, ...scope }, id, texts));
  },
});
