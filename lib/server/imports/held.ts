// A note that the lab has: what logs have said of it, and what people have done to it since.
import type { Prisma } from "@/lib/platform/db/types";
import { additions } from "./additions";
import { dateMark, isDateMark, presentersMark, textKey } from "./keys";

export const held = {
  id: true,
  kind: true,
  title: true,
  summary: true,
  version: true,
  deletedAt: true,
  slidesUrl: true,
  recordingUrl: true,
  session: { select: { date: true } },
  presenters: {
    select: {
      personId: true,
      person: { select: { name: true, aliases: true, importedNames: { select: { name: true } } } },
    },
    orderBy: { position: "asc" },
  },
  papers: { select: { paperId: true } },
  topics: { select: { topic: { select: { title: true } } } },
  attachments: { select: { name: true } },
  questions: { select: { id: true, body: true, answer: true } },
  takeaways: { select: { body: true } },
  revisions: { select: { version: true, title: true, authorId: true }, orderBy: { version: "asc" } },
  imports: {
    select: { importId: true, sourceKey: true, seen: true, version: true, additions: true },
    orderBy: { import: { serial: "asc" } },
  },
} satisfies Prisma.NoteSelect;

export type Held = Prisma.NoteGetPayload<{ select: typeof held }>;

/** What a log said before it changed is no longer its word, so changing back is a change too. */
export function currentEntries({ imports }: Held) {
  const last = imports.findLastIndex((entry) => entry.additions && additions.parse(entry.additions).isChange);
  return imports.slice(Math.max(0, last));
}

export const lastSaid = (existing: Held, mark: string) =>
  currentEntries(existing).some(({ seen }) => seen.includes(mark));

/** Version 0.1.0 kept no mark of a date, so its talks count as unmoved. */
export const hasImportedDate = (existing: Held) =>
  lastSaid(existing, dateMark(existing.session?.date ?? null)) ||
  !existing.imports.some(({ seen }) => seen.some(isDateMark));

const MOST_SPELLINGS = 100;

/** The log's names are kept only as a hash, so each way of spelling the note's presenters is tried. */
export function hasImportedPresenters(existing: Held) {
  let lists: string[][] = [[]];
  for (const { person } of existing.presenters) {
    const spellings = new Set([
      person.name,
      ...person.aliases,
      ...person.importedNames.map(({ name }) => name),
    ]);
    lists = lists.flatMap((names) => [...spellings].map((name) => [...names, name])).slice(0, MOST_SPELLINGS);
  }
  return lists.some((names) => lastSaid(existing, presentersMark(names)));
}

export function isImportedText({ imports }: Held, text: string) {
  const key = textKey(text);
  return imports.some(({ seen }) => seen.includes(key));
}

/** Writing keeps its author's name, so such a note passes to nobody else. */
export const isWrittenHere = (existing: Held) =>
  [
    existing.summary,
    existing.slidesUrl,
    existing.recordingUrl,
    ...existing.attachments.map(({ name }) => name),
  ].some((text) => text && !isImportedText(existing, text));

export function isRetitledHere({ imports, revisions }: Held) {
  const spans = imports.map((entry) => ({
    after: entry.additions ? additions.parse(entry.additions).version : 0,
    until: entry.version,
  }));
  const isImported = (version: number) =>
    spans.some(({ after, until }) => after < version && version <= until);
  const isRetitling = ({ version, title, authorId }: Held["revisions"][number], index: number) =>
    authorId && title !== (revisions[index - 1]?.title ?? null) && !isImported(version);
  return !imports.length || revisions.some(isRetitling);
}
