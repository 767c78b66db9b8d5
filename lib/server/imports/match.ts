// Decides which notes of a log the lab already has, also under an earlier date, presenter or title.
import type { DraftNote } from "@/lib/core/imports/draft";
import { grouped } from "@/lib/core/imports/repeats";
import { titleKey } from "@/lib/core/papers/details";
import type { ReadDatabase } from "@/lib/platform/db/types";
import type { ReadScope } from "@/lib/platform/scope";
import { batchesOf } from "@/lib/platform/db/batches";
import { withBin } from "@/lib/platform/db/hide-bin";
import { compare } from "./compare";
import { currentEntries, held, isImportedText, lastSaid, type Held } from "./held";
import { dateMark, presentersMark, sourceKeyOf, textKey, titleMark, TOPIC_OF_A_TAG } from "./keys";
import { presents, type People } from "./people";
import { changedTurns } from "./turns";

export type Match =
  { status: "new"; was?: undefined; existing?: undefined; gains?: undefined } | ReturnType<typeof compare>;

const undated = (title: string | null) => `undated ${titleKey(title ?? "")}`;

/** The notes that may be meant, under each key by which one is looked for. */
async function loadCandidates(db: ReadDatabase, notes: DraftNote[]) {
  const keys = notes.map(sourceKeyOf);
  const dates = [...new Set(notes.flatMap(({ date }) => date ?? []))];
  const titles = notes.flatMap(({ title }) => title ?? []);
  const marks = [...titles.map(titleMark), ...dates.map(dateMark)];
  const presenters = [...new Set(notes.map(({ presenters }) => presentersMark(presenters)))];
  const hasUndated = notes.some(({ date }) => !date);
  const ids = await db.$queryRaw<{ id: string }[]>`
    SELECT "noteId" AS id FROM "ImportedNote" WHERE "sourceKey" = ANY(${keys}::text[])
    UNION SELECT "noteId" FROM "ImportedNote", unnest(seen) AS mark WHERE mark IN (SELECT unnest(${marks}::text[]))
    UNION SELECT "noteId" FROM "ImportedNote" WHERE ${titleMark(null)} = ANY(seen) AND seen && ${presenters}::text[]
    UNION SELECT n.id FROM "Note" n LEFT JOIN "Session" s ON s.id = n."sessionId"
      WHERE n."deletedAt" IS NULL AND (s.date = ANY(${dates}::text[]) OR (${hasUndated} AND s.id IS NULL)
        OR (n."importId" IS NOT NULL AND n.title IN (SELECT unnest(${titles}::text[]))))`;
  const rows: Held[] = [];
  for (const batch of batchesOf(ids.map(({ id }) => id).toSorted()))
    rows.push(
      ...(await withBin(db).note.findMany({
        where: { id: { in: batch } },
        select: held,
        orderBy: { position: "asc" },
      })),
    );
  return grouped(rows, (row) => {
    const date = row.session?.date ?? null;
    const asImported = [
      dateMark(date),
      titleMark(row.title),
      ...currentEntries(row).flatMap(({ seen }) => seen),
    ];
    const places = [date ?? undated(row.title), ...(row.imports.length ? asImported : [])];
    return [...(row.deletedAt ? [] : places), ...row.imports.map(({ sourceKey }) => sourceKey)];
  });
}

/**
 * A paper may be taken up again in another log, so a change counts only in a new version of the same one: this log
 * must account for half of what the earlier import brought, and by more than the one title.
 */
async function withoutOtherLogs(db: ReadDatabase, changes: Map<DraftNote, Held>, accounted: Set<Held>) {
  if (!changes.size) return [];
  const sizes = await db.importedNote.groupBy({
    by: ["importId"],
    where: { sourceKey: { not: TOPIC_OF_A_TAG } },
    _count: true,
  });
  const here = grouped([...accounted], ({ imports }) => imports.map(({ importId }) => importId));
  const sameLogs = new Set(
    sizes.flatMap(({ importId, _count }) =>
      (here.get(importId)?.length ?? 0) * 2 >= _count ? importId : [],
    ),
  );
  const imported = new Set([...here.values()].flat());
  return [...changes].filter(
    ([note, row]) =>
      row.imports.some(({ importId }) => sameLogs.has(importId)) &&
      (imported.size > 1 ||
        note.date === row.session?.date ||
        (!!note.summary && lastSaid(row, textKey(note.summary)))),
  );
}

/** One match for each note, in order. */
export async function matchNotes(
  { db, today }: ReadScope,
  notes: DraftNote[],
  people: People,
): Promise<Match[]> {
  const candidates = await loadCandidates(db, notes);
  const sharesPresenter = (note: DraftNote, row: Held) =>
    note.presenters.some((name) => presents(name, row, people));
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
    (!row.title || !(note.title ?? note.url) || (!!note.url && isImportedText(row, note.url)));
  const mayBeChange = (note: DraftNote, row: Held) =>
    !!note.title &&
    (note.kind === "topic") === (row.kind === "topic") &&
    (sharesPresenter(note, row) ||
      (note.presenters.length ? lastSaid(row, presentersMark(note.presenters)) : !row.presenters.length));
  const mayBeRecast = (note: DraftNote, row: Held) =>
    !!note.title && !!note.date && (note.date === row.session?.date || lastSaid(row, dateMark(note.date)));

  // Surer kinds of match go first, and each of the lab's notes is matched once.
  const taken = new Set<Held>();
  function pair(left: DraftNote[], keyOf: (note: DraftNote) => string, test: typeof isSameTalk = () => true) {
    const pairs = new Map<DraftNote, Held>();
    for (const note of left) {
      const row = candidates.get(keyOf(note))?.find((row) => !taken.has(row) && test(note, row));
      if (!row) continue;
      pairs.set(note, row);
      taken.add(row);
    }
    return pairs;
  }
  const found = pair(notes, sourceKeyOf);
  const changes = new Map<DraftNote, Held>();
  const left = () => notes.filter((note) => !found.has(note) && !changes.has(note));
  const dayOf = ({ date, title }: DraftNote) => date ?? undated(title);
  for (const [note, row] of pair(left(), dayOf, isSameTalk)) found.set(note, row);
  const turns = pair(left(), dayOf, isSameTurn);
  // A talk that has moved to its presenter's empty turn must not fill that, and stay on its old date too.
  const mayHaveMoved = left().filter((note) => !turns.get(note)?.title);
  const moved = pair(mayHaveMoved, ({ title }) => titleMark(title), mayBeChange);
  for (const [note, row] of moved) changes.set(note, row);
  for (const [note, row] of turns) found.set(note, row);
  for (const [note, row] of pair(left(), ({ date }) => (date ? dateMark(date) : ""), mayBeChange))
    changes.set(note, row);
  for (const [note, row] of pair(left(), ({ title }) => titleMark(title), mayBeRecast))
    changes.set(note, row);
  const freeUnder = (mark: string) => candidates.get(mark)?.filter((row) => !taken.has(row)) ?? [];
  for (const [note, row] of changedTurns(left(), [...found.values()], freeUnder, today)) {
    changes.set(note, row);
    taken.add(row);
  }
  for (const [note, row] of turns) if (moved.has(note)) taken.delete(row);
  for (const [note, row] of await withoutOtherLogs(db, changes, taken)) found.set(note, row);

  return notes.map((note) => {
    const row = found.get(note);
    return row ? compare(note, row, people) : { status: "new" };
  });
}
