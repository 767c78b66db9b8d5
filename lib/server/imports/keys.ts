// Hashes of what a log said, by which a later import knows it again.
import { createHash } from "node:crypto";
import { relink } from "@/lib/core/imports/attachments";
import type { DraftNote } from "@/lib/core/imports/draft";
import { titleKey } from "@/lib/core/papers/details";
import { matchKey } from "@/lib/core/text";
import { nameKey } from "./people";

const hashOf = (value: unknown) =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 16);

/** Addresses are left out, because those of attachments change on the way in. */
export const textKey = (text: string) => hashOf(matchKey(relink(text, () => "")));

export function sourceKeyOf(note: DraftNote) {
  const { date, presenters, title, url, summary } = note.asRead ?? note;
  const opening = date ? "" : summary.slice(0, 200);
  return hashOf([date, presenters.map(nameKey).toSorted(), title ? titleKey(title) : url, opening]);
}

export const dateMark = (date: string | null) => `date ${date}`;
export const isDateMark = (mark: string) => mark.startsWith("date ");
export const titleMark = (title: string | null) => `title ${hashOf(titleKey(title ?? ""))}`;
export const presentersMark = (names: string[]) => `by ${hashOf(names.map(nameKey).toSorted())}`;

/** Ties an entry to a note that its log already had, where no one import brought them both. */
export const companionMark = (noteId: string) => `with ${noteId}`;

export function seenIn(note: DraftNote) {
  const { url, summary, questions, takeaways, slides, recording, tags = [], attachments = {} } = note;
  const { date, title, presenters, summary: asWritten } = note.asRead ?? note;
  const texts = [
    ...new Set([summary, asWritten]),
    ...[url, slides, recording, ...tags, ...Object.values(attachments).map(nameOfFile)],
    ...questions.flatMap(({ body, answer }) => [body, answer]),
    ...takeaways.map(({ body }) => body),
  ];
  // What was typed over in the preview is the log's word too, and no edit made in the lab.
  const marks = new Set([
    ...[dateMark(date), titleMark(title), presentersMark(presenters)],
    ...[dateMark(note.date), presentersMark(note.presenters)],
  ]);
  return [...marks, ...texts.flatMap((text) => (text ? textKey(text) : []))];
}

export const nameOfFile = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** The source key of a topic that was added only because a note is tagged with it. */
export const TOPIC_OF_A_TAG = "tag";
