// Decides which notes of a log the lab already has, and what the log has gained since.
import { createHash } from "node:crypto";
import { relink } from "@/lib/core/imports/attachments";
import type { DraftNote } from "@/lib/core/imports/draft";
import { titleKey } from "@/lib/core/papers/details";
import { matchKey } from "@/lib/core/text";
import type { ReadDatabase, Prisma } from "@/lib/platform/db/types";
import { batchesOf } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import { nameKey, type People } from "./people";

export const hashOf = (value: unknown) =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 16);

/** Addresses are left out, because those of attachments change on the way in. */
const textKey = (text: string) => hashOf(matchKey(relink(text, () => "")));

export function sourceKeyOf(note: DraftNote) {
  const { date, presenters, title, url, summary } = note.asRead ?? note;
  const opening = date ? "" : summary.slice(0, 200);
  return hashOf([date, presenters.map(nameKey).toSorted(), title ? titleKey(title) : url, opening]);
}

export const seenIn = ({ url, summary, questions, takeaways }: DraftNote) =>
  [
    url,
    summary,
    ...questions.flatMap(({ body, answer }) => [body, answer]),
    ...takeaways.map(({ body }) => body),
  ].flatMap((text) => (text ? textKey(text) : []));

const held = {
  id: true,
  title: true,
  summary: true,
  version: true,
  deletedAt: true,
  session: { select: { date: true } },
  presenters: { select: { personId: true } },
  papers: { select: { paperId: true } },
  questions: { select: { id: true, body: true, answer: true } },
  takeaways: { select: { body: true } },
  imports: { select: { sourceKey: true, seen: true, version: true } },
} satisfies Prisma.NoteSelect;

type Held = Prisma.NoteGetPayload<{ select: typeof held }>;

/** Only what the lab lacks is taken. Text that people have edited here is never replaced. */
function compare(note: DraftNote, existing: Held) {
  const seen = new Set(existing.imports.flatMap((entry) => entry.seen));
  const isUnseen = (text: string | null) => !!text && !seen.has(textKey(text));
  const said = new Set([...existing.questions, ...existing.takeaways].map(({ body }) => textKey(body)));
  const isNew = ({ body }: { body: string }) => isUnseen(body) && !said.has(textKey(body));
  const isUnedited = existing.imports.some(({ version }) => version === existing.version);
  const isSameEntry = existing.imports.some(({ sourceKey }) => sourceKey === sourceKeyOf(note));
  const hasOtherSummary = isUnseen(note.summary) && textKey(note.summary) !== textKey(existing.summary);
  // The same talk in another file may say less, and must not wipe out what the first said.
  const mayReplace = !existing.summary || (isUnedited && note.summary.length >= existing.summary.length);
  const hasOtherTitle = !isSameEntry && titleKey(note.title ?? "") !== titleKey(existing.title ?? "");
  const unanswered = new Map(
    existing.questions.flatMap(({ id, body, answer }) => (answer ? [] : [[textKey(body), id]])),
  );

  const gains = {
    title: hasOtherTitle && (!existing.title || isUnedited) ? note.title : null,
    summary: hasOtherSummary && mayReplace ? note.summary : "",
    presenters: existing.presenters.length || isSameEntry ? [] : note.presenters,
    hasPaper: !existing.papers.length && !existing.title && !isSameEntry && !!(note.title ?? note.url),
    questions: note.questions.filter(isNew),
    takeaways: note.takeaways.filter(isNew),
    answers: note.questions.flatMap(({ body, answer }) => {
      const id = unanswered.get(textKey(body));
      return id && answer && isUnseen(answer) ? { id, answer } : [];
    }),
  };
  const hasGrown =
    !existing.deletedAt && Object.values(gains).some((gain) => (Array.isArray(gain) ? gain.length : gain));
  const status: "grown" | "differs" | "known" = hasGrown ? "grown" : hasOtherSummary ? "differs" : "known";
  const { id, title, summary, version } = existing;
  return { status, existing: { id, title, summary, version }, gains };
}

export type Match = { status: "new"; existing?: undefined; gains?: undefined } | ReturnType<typeof compare>;

/** One match for each note, in order. */
export async function matchNotes(db: ReadDatabase, notes: DraftNote[], people: People): Promise<Match[]> {
  const keys = notes.map(sourceKeyOf);
  const dates = [...new Set(notes.flatMap(({ date }) => date ?? []))];
  const hasUndated = notes.some(({ date }) => !date);
  const ids = await db.$queryRaw<{ id: string }[]>`
    SELECT "noteId" AS id FROM "ImportedNote" WHERE "sourceKey" = ANY(${keys}::text[])
    UNION SELECT n.id FROM "Note" n LEFT JOIN "Session" s ON s.id = n."sessionId"
      WHERE n."deletedAt" IS NULL AND (s.date = ANY(${dates}::text[]) OR (${hasUndated} AND s.id IS NULL))`;
  const candidates = new Map<string, Held[]>();
  for (const batch of batchesOf(ids.map(({ id }) => id).toSorted())) {
    for (const row of await withBin(db).note.findMany({
      where: { id: { in: batch } },
      select: held,
      orderBy: { position: "asc" },
    })) {
      const place = !row.deletedAt ? [row.session?.date ?? `untimed ${titleKey(row.title ?? "")}`] : [];
      for (const key of [...place, ...row.imports.map(({ sourceKey }) => sourceKey)]) {
        candidates.set(key, [...(candidates.get(key) ?? []), row]);
      }
    }
  }

  const sharesPresenter = (note: DraftNote, row: Held) =>
    note.presenters.some((name) =>
      row.presenters.some(({ personId }) => personId === people.get(nameKey(name))?.id),
    );
  const isSameTalk = (note: DraftNote, row: Held) =>
    titleKey(note.title ?? "") === titleKey(row.title ?? "") &&
    (sharesPresenter(note, row) ||
      (note.title
        ? !note.presenters.length || !row.presenters.length
        : !note.presenters.length && !row.presenters.length)) &&
    (!!note.date || textKey(note.summary) === textKey(row.summary));
  const isSameTurn = (note: DraftNote, row: Held) =>
    !!note.date &&
    sharesPresenter(note, row) &&
    (!row.title ||
      !(note.title ?? note.url) ||
      row.imports.some(({ seen }) => note.url && seen.includes(textKey(note.url))));

  // Surer kinds of match go first, and each of the lab's notes is matched once.
  const found = new Map<number, Held>();
  const taken = new Set<Held>();
  for (const test of [null, isSameTalk, isSameTurn]) {
    for (const [index, note] of notes.entries()) {
      if (found.has(index)) continue;
      const key = test ? (note.date ?? `untimed ${titleKey(note.title ?? "")}`) : keys[index];
      const row = candidates.get(key ?? "")?.find((row) => !taken.has(row) && (!test || test(note, row)));
      if (!row) continue;
      found.set(index, row);
      taken.add(row);
    }
  }
  return notes.map((note, index) => {
    const row = found.get(index);
    return row ? compare(note, row) : { status: "new" };
  });
}
