import { z } from "zod";
import * as field from "../fields";
import { COLUMN_ROLES, DATE_ORDERS, FILE_KINDS, type Draft, type DraftNote } from "./draft";

export const answers = z.object({
  year: field.year.optional(),
  order: z.enum(DATE_ORDERS).optional(),
  columns: z.record(z.string(), z.enum(COLUMN_ROLES)).optional(),
  kinds: z.record(z.string(), z.enum(FILE_KINDS)).optional(),
});

const correction = z
  .object({
    date: field.clearable(field.date),
    presenters: z.array(field.name).max(50),
    title: field.clearable(field.title),
    omit: z.boolean(),
  })
  .partial();

/** By a note's `key` in the preview. */
export const corrections = z.record(z.string(), correction);
export type Correction = z.input<typeof correction>;

/** Keys go by place in the file, so a correction stays with its row when an answer changes what is read. */
function withKeys(notes: DraftNote[]) {
  const counts = new Map<string, number>();
  return notes.map((note) => {
    const place = `${note.file}:${note.line}`;
    counts.set(place, (counts.get(place) ?? 0) + 1);
    return { ...note, key: `${place}:${counts.get(place)}` };
  });
}

export function correct({ notes }: Draft, changes: z.output<typeof corrections>) {
  return withKeys(notes).map((note) => {
    const { omit = false, ...cells } = changes[note.key] ?? {};
    const undated = note.kind === "topic" ? "topic" : "paper";
    const kind = cells.date === undefined ? note.kind : cells.date ? "talk" : undated;
    const corrected: DraftNote = { ...note, ...cells, kind, asRead: note };
    return { ...corrected, key: note.key, omit };
  });
}
