// Knows a turn again under another date or presenter. With no title to go by, the rest of the log must vouch for it.
import type { DraftNote } from "@/lib/core/imports/draft";
import { grouped } from "@/lib/core/imports/repeats";
import { hasImportedPresenters, isImportedText, isWrittenHere, lastSaid, type Held } from "./held";
import { companionMark, dateMark, presentersMark, titleMark } from "./keys";

const dateOf = (row: Held) => row.session?.date ?? "";
const isEmpty = ({ title, papers }: Held) => !title && !papers.length;

/** An entry that names a paper is no turn for which the lab has chosen another. */
const mayFill = ({ title, url }: DraftNote, row: Held) =>
  isEmpty(row) || !(title ?? url) || (!!url && isImportedText(row, url));

/** Gives the dates of the `known` notes that came from the same log as a turn, in order. */
function companionsAmong(known: Held[]) {
  const byTie = grouped(known, ({ id, imports }) => [
    companionMark(id),
    ...imports.map(({ importId }) => importId),
  ]);
  const found = new Map<Held, string[]>();
  return (row: Held) => {
    const ties = row.imports.flatMap(({ importId, seen }) => [importId, ...seen]);
    const dates =
      found.get(row) ??
      [...new Set(ties.flatMap((tie) => byTie.get(tie) ?? []))].map(dateOf).filter(Boolean).toSorted();
    found.set(row, dates);
    return dates;
  };
}

/** `known` are the notes that the log is sure to mean, and `freeUnder` gives those that no entry has yet. */
export function changedTurns(
  notes: DraftNote[],
  known: Held[],
  freeUnder: (mark: string) => Held[],
  today: string,
) {
  const companionsOf = companionsAmong(known);
  const dated = notes
    .filter(({ presenters }) => presenters.length)
    .flatMap((note) => (note.date ? { note, date: note.date } : []));
  dated.sort((a, b) => a.date.localeCompare(b.date));
  const pairs = new Map<DraftNote, Held>();

  /** A turn from before all that the log still has may only have dropped off its top, as past ones do. */
  function isVouchedFor(row: Held, date: string) {
    const dates = companionsOf(row);
    const [first] = dates;
    if (!first) return false;
    return first <= dateOf(row) || date <= first || (dateOf(row) >= today && dates.length >= dated.length);
  }

  /** Entries and turns under one mark are paired in order, unless there are more of one than of the other. */
  function pairBy(markOf: (note: DraftNote) => string, isFree: (row: Held) => boolean) {
    const paired = new Set(pairs.values());
    const left = dated.filter(({ note }) => !pairs.has(note));
    for (const [mark, entries] of grouped(left, ({ note }) => [markOf(note)])) {
      const turns = freeUnder(mark)
        .filter((row) => !paired.has(row) && lastSaid(row, titleMark(null)) && isFree(row))
        .filter((row) => row.session && entries.some(({ date }) => isVouchedFor(row, date)))
        .toSorted((a, b) => dateOf(a).localeCompare(dateOf(b)));
      if (turns.length !== entries.length) continue;
      for (const [index, { note, date }] of entries.entries()) {
        const row = turns[index];
        if (!row || paired.has(row) || !mayFill(note, row) || !isVouchedFor(row, date)) continue;
        pairs.set(note, row);
        paired.add(row);
      }
    }
  }

  // Moves go first, since what someone has written in a turn goes with them.
  pairBy(({ presenters }) => presentersMark(presenters), hasImportedPresenters);
  pairBy(
    ({ date }) => dateMark(date),
    (row) => isEmpty(row) && !isWrittenHere(row),
  );
  return pairs;
}
