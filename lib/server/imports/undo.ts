import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Database, ImportedNote } from "@/lib/platform/db/types";
import { record } from "../lab/audit";
import { saveText } from "../notes/text";
import { command, type Context } from "@/lib/platform/operation";
import { batchesOf } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import { subjectOf } from "./run";
import { statesOf } from "./state";
import { additions } from "./write";

/** What each note that an import added to was like before. */
async function earlierTexts({ db, runtime }: Context, importId: string) {
  const entries = await withBin(db).importedNote.findMany({
    where: { importId },
    select: { noteId: true, version: true, additions: true },
  });
  const texts = new Map<string, Parameters<typeof saveText>[2]>();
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
  if (added.hasPresenters) await db.presenter.deleteMany({ where: { noteId } });
  await db.notePaper.deleteMany({ where: { noteId, paperId: { in: added.papers } } });
  await db.question.deleteMany(among(added.questions));
  await db.question.updateMany({
    ...among(added.answers),
    data: { answer: null, answerHtml: null, answeredAt: null },
  });
  await db.takeaway.deleteMany(among(added.takeaways));
  await db.attachment.deleteMany(among(added.attachments));
}

async function deleteUnusedPeople(db: Database, ids: string[]) {
  for (const batch of batchesOf(ids)) {
    const people = await withBin(db).person.findMany({
      where: { id: { in: batch }, aliases: { isEmpty: true }, email: null, joinedAt: null, accessLink: null },
      select: { id: true, _count: true },
    });
    const unused = people.filter(({ _count }) => Object.values(_count).every((count) => count === 0));
    await db.person.deleteMany({ where: { id: { in: unused.map(({ id }) => id) } } });
  }
}

export const undoImport = command({
  summary: "Take back an import. Whatever someone has edited, discussed or used since then stays.",
  role: "organiser",
  input: field.byId,
  prepare: (context, { id }) => earlierTexts(context, id),
  async run(context, { id: importId }, texts) {
    const { db } = context;
    const { entries, files, newPeople, createdAt } = found(
      await withBin(db).import.findUnique({
        where: { id: importId },
        include: { entries: true, files: true },
      }),
    );
    const states = await statesOf(
      db,
      entries.map(({ noteId }) => noteId),
    );
    const untouched = entries.filter(({ noteId, state }) => states.get(noteId)?.state === state);
    for (const entry of untouched.filter((entry) => entry.additions)) {
      const text = texts.get(entry.noteId);
      await takeOff(context, entry);
      if (text) await saveText(context, entry.noteId, text);
    }
    for (const batch of batchesOf(untouched.filter((entry) => !entry.additions))) {
      await db.note.deleteMany({ where: { id: { in: batch.map(({ noteId }) => noteId) } } });
    }
    await db.session.deleteMany({ where: { importId, updatedAt: createdAt, talks: { none: {} } } });
    await db.paper.deleteMany({
      where: {
        importId,
        editedFields: { isEmpty: true },
        suggestion: null,
        notes: { none: {} },
        readingEntries: { none: {} },
      },
    });
    await db.import.delete({ where: { id: importId } });
    await deleteUnusedPeople(db, newPeople);
    await record(context, "importUndone", subjectOf(files));
    return { undone: untouched.length, kept: entries.length - untouched.length };
  },
});
