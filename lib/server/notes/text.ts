// A note's title and summary, with everything that is derived from them, are written only here.
import { detectLanguage } from "@/lib/core/languages";
import type { Rendered } from "@/lib/core/markdown/rendered";
import { visibleText } from "@/lib/core/markdown/visible-text";
import { matchKey } from "@/lib/core/text";
import { insertRows } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { NoteKind } from "@/lib/platform/db/types";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { recordTyping } from "./revisions";
import { forReaders } from "./template";
import { refuseTakenTopicName } from "./topic-names";

export interface NoteText {
  title: string | null;
  summary: string;
  /** The summary, rendered with the note's id as its scope. */
  rendered: Rendered;
}

export interface NewNote {
  id?: string;
  kind: NoteKind;
  sessionId?: string | null;
  position?: number;
  presenterIds?: string[];
  importId?: string;
  slidesUrl?: string;
  recordingUrl?: string;
  /** Left out for a rota turn. */
  text?: NoteText;
}

type Writer = Scope & { actor?: { id: string } };

export const BLANK: NoteText = { title: null, summary: "", rendered: { html: "", links: [], mentions: [] } };

const columnsOf = ({ now }: Scope, { title, summary, rendered }: NoteText) => ({
  title,
  summary,
  summaryHtml: rendered.html,
  summaryText: visibleText(rendered.html),
  language: detectLanguage(summary || (title ?? "")),
  updatedAt: now,
});

const revisionOf = (
  { actor, now }: Writer,
  noteId: string,
  version: number,
  { title, summary }: NoteText,
) => ({
  noteId,
  version,
  title,
  summary,
  authorId: actor?.id,
  createdAt: now,
});

const linksOf = (noteId: string, { rendered }: NoteText) =>
  rendered.links.map((title) => ({ noteId, target: matchKey(title) }));

/** Writes any number of notes in four statements, and returns their ids. */
export async function insertNotes(writer: Writer, drafts: NewNote[]) {
  const { db, now } = writer;
  const notes = drafts.map(({ id = newId(), text = BLANK, presenterIds = [], position = 0, ...place }) => ({
    id,
    text,
    presenterIds,
    place: { ...place, position },
  }));
  await insertRows(
    db,
    "Note",
    notes.map(({ id, text, place }) => ({ id, ...place, ...columnsOf(writer, text), createdAt: now })),
  );
  await insertRows(
    db,
    "Revision",
    notes.map(({ id, text }) => revisionOf(writer, id, 1, text)),
  );
  const presenters = notes.flatMap(({ id, presenterIds }) =>
    presenterIds.map((personId, position) => ({ noteId: id, personId, position })),
  );
  await insertRows(db, "Presenter", presenters);
  const links = notes.flatMap(({ id, text }) => linksOf(id, text));
  if (links.length) await db.noteLink.createMany({ data: links, skipDuplicates: true });
  return notes.map(({ id }) => id);
}

/** A note's text as it stands, even in the bin, for saving with one part changed. */
export async function storedText({ db }: Scope, id: string): Promise<NoteText> {
  const { title, summary, summaryHtml, links } = await withBin(db).note.findUniqueOrThrow({
    where: { id },
    select: { title: true, summary: true, summaryHtml: true, links: true },
  });
  return {
    title,
    summary,
    rendered: { html: summaryHtml, links: links.map(({ target }) => target), mentions: [] },
  };
}

/** Saves the next version of a note. With `typedBy`, history shows it as a part of the present sitting. */
export async function saveText(writer: Writer, id: string, text: NoteText, typedBy?: string[]) {
  const { db } = writer;
  const rendered = { ...text.rendered, html: await forReaders(db, id, text.rendered.html) };
  const retitled = { id, OR: [{ title: { not: text.title } }, ...(text.title ? [{ title: null }] : [])] };
  if (await db.note.count({ where: { ...retitled, kind: "topic" } }))
    await refuseTakenTopicName(db, { id, title: text.title });
  // Calendars show a talk's title, and take a change only with a higher sequence.
  await db.session.updateMany({
    where: { talks: { some: retitled } },
    data: { sequence: { increment: 1 }, updatedAt: writer.now },
  });
  const { version } = await db.note.update({
    where: { id },
    data: { ...columnsOf(writer, { ...text, rendered }), version: { increment: 1 } },
    select: { version: true },
  });
  if (typedBy)
    await recordTyping(writer, { noteId: id, version, title: text.title, summary: text.summary }, typedBy);
  else await db.revision.create({ data: revisionOf(writer, id, version, text), select: { version: true } });
  await db.noteLink.deleteMany({ where: { noteId: id } });
  await db.noteLink.createMany({ data: linksOf(id, text), skipDuplicates: true });
}
