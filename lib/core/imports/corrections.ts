import { createHash } from "node:crypto";
import { z } from "zod";
import * as field from "../fields";
import { blankNote, COLUMN_ROLES, DATE_ORDERS, FILE_KINDS, type Draft, type DraftNote } from "./draft";

const words = z.string().max(2000);
const where = { file: z.string(), at: z.int() };
export const example = z
  .strictObject({
    date: words.nullable(),
    presenters: z.array(words).max(50),
    title: words.nullable(),
    start: words,
    ...where,
  })
  .partial();

export const answers = z.object({
  year: field.year.optional(),
  order: z.enum(DATE_ORDERS).optional(),
  columns: z.record(z.string(), z.enum(COLUMN_ROLES)).optional(),
  kinds: z.record(z.string(), z.enum(FILE_KINDS)).optional(),
  examples: z.array(example).max(200).optional(),
});

/** Any date is let through, so that a mistyped one is refused by its row and not with the whole request. */
const cells = {
  date: z.string().max(40).nullable(),
  presenters: z.array(field.name).max(50),
  title: field.clearable(field.title),
};
const correction = z.object({ ...cells, omit: z.boolean() }).partial();

/** By a note's `key` in the preview. A key that opens with `added:` adds an entry. */
export const corrections = z.record(z.string(), correction);
export type Correction = z.input<typeof correction>;

/** Keys go by the words of an entry's line, so a correction stays with it when the reading changes or the log grows. */
function withKeys(notes: DraftNote[]) {
  const counts = new Map<string, number>();
  return notes.map((note) => {
    const written = note.source?.flatMap(({ line, text }) => (line === note.line ? text : [])).join();
    const own = written || `${note.title}\n${note.summary.split("\n", 1)[0]}`;
    const place = `${note.file}:${createHash("sha256").update(own).digest("hex").slice(0, 12)}`;
    counts.set(place, (counts.get(place) ?? 0) + 1);
    return { ...note, key: `${place}:${counts.get(place)}` };
  });
}

/** Words that were typed over, and that the entry no longer has anywhere, open its write-up. */
function withLostWords(note: DraftNote, { presenters, title }: DraftNote) {
  const said = [...note.presenters, note.title, note.summary].join("\n").toLowerCase();
  const lost = [...presenters, title ?? ""].filter((text) => !said.includes(text.toLowerCase()));
  return lost.length ? `${lost.join(" · ")}\n\n${note.summary}`.trim() : note.summary;
}

export function correct({ notes }: Draft, changes: z.output<typeof corrections>) {
  const added = Object.keys(changes).flatMap((key) =>
    key.startsWith("added:") ? { ...blankNote("", 0), key } : [],
  );
  return [...withKeys(notes), ...added].map(({ key, ...note }) => {
    const { omit = false, date: typed, ...texts } = changes[key] ?? {};
    const mistyped = typed && !field.date.safeParse(typed).success ? typed : undefined;
    const date = typed === undefined ? note.date : mistyped ? null : typed || null;
    const kind = typed === undefined ? note.kind : typed ? "talk" : note.kind === "topic" ? "topic" : "paper";
    const corrected: DraftNote = { ...note, ...texts, date, kind, asRead: note.file ? note : undefined };
    const isBlank = !note.file && !corrected.title && !(typed && corrected.presenters.length);
    const summary = kind === "topic" ? note.summary : withLostWords(corrected, note);
    return { ...corrected, summary, key, mistyped, omit: omit || isBlank };
  });
}
