// A row of an index, its write-up, their translations and the slides beside them are one talk.
import { addDays } from "../../dates";
import { titleKey } from "../../papers/details";
import { matchKey } from "../../text";
import { extensionOf, folderOf, stemOf } from "../archive";
import type { Finder } from "../attachments";
import { blankNote, type DraftNote } from "../draft";
import { absorb, grouped } from "../repeats";
import { dateInPath, foldersOf, isSlides, originalOf, partsOfName } from "./paths";
import { titleIn } from "./write-up";

/** A write-up is often dated by the day on which it was written. */
const NEAR_DAYS = [0, -1, 1, -2, 2, -3, 3];

const around = (date: string | null, byDate: Map<string, DraftNote[]>) =>
  date ? NEAR_DAYS.flatMap((days) => byDate.get(addDays(date, days)) ?? []) : [];

const overlap = (one: string, other: string) =>
  !!one && !!other && (one.includes(other) || other.includes(one));
const keyOf = ({ title }: DraftNote) => titleKey(title ?? "");
const sharePresenter = (a: DraftNote, b: DraftNote) =>
  a.presenters.some((one) => b.presenters.some((other) => overlap(matchKey(one), matchKey(other))));
const mayBeSame = (a: DraftNote, b: DraftNote) =>
  !a.presenters.length || !b.presenters.length || sharePresenter(a, b);
const shareTitle = (a: DraftNote, b: DraftNote) =>
  overlap(keyOf(a), keyOf(b)) || (!!a.url && a.url === b.url);

/** An export's notes are already whole. */
const isEntry = ({ kind, papers }: DraftNote) => kind !== "topic" && !papers;

/** Finds the rows that link a page, else those that have its title, else those whose slides lie beside it. */
export function rowFinder(notes: DraftNote[], find: Finder) {
  const rows = grouped(notes.filter(isEntry), (row) => {
    const linked = (row.links ?? []).flatMap(({ url }) => find(row.file, url) ?? []);
    const folders = linked.filter(isSlides).map(folderOf);
    return [...linked, keyOf(row), ...folders.filter((folder) => folder !== folderOf(row.file))];
  });
  return (page: DraftNote) => {
    const fits = (row: DraftNote) => !(row.date && page.date) && mayBeSame(row, page);
    const beside = rows.get(folderOf(page.file));
    const likely = (page.title && rows.get(keyOf(page))) || (beside?.length === 1 ? beside : []);
    return rows.get(page.file) ?? likely.filter(fits);
  };
}

/** A translation's entry belongs to the one in the same place of the original. */
export function withoutTranslations(notes: DraftNote[]) {
  const byPlace = grouped(notes, ({ file, kind, date }) => [[file, kind, date].join()]);
  return notes.filter((note) => {
    const { file, kind, date } = note;
    const own = byPlace.get([file, kind, date].join()) ?? [];
    const original =
      originalOf(file) === file
        ? undefined
        : byPlace.get([originalOf(file), kind, date].join())?.[own.indexOf(note)];
    if (original) absorb(original, note);
    return !original;
  });
}

/** Two logs, such as a README and a site's schedule, may word the one talk of a day differently. */
export function joinLogs(notes: DraftNote[]) {
  const byDate = grouped(notes, ({ date, papers }) => (date && !papers ? [date] : []));
  return notes.filter((note) => {
    const [first, second, third] = byDate.get(note.date ?? "") ?? [];
    const isRepeat = first && note === second && !third && first.file !== note.file && mayBeSame(first, note);
    if (isRepeat) absorb(first, note);
    return !isRepeat;
  });
}

/** `glow_ada.md` is Ada's, if she presents elsewhere. */
export function withPresentersInPaths(notes: DraftNote[]) {
  const known = new Map(notes.flatMap(({ presenters }) => presenters.map((name) => [matchKey(name), name])));
  return notes.map((note) => {
    if (note.presenters.length || !isEntry(note)) return note;
    const words = [...foldersOf(note.file), stemOf(note.file)].flatMap((step) => [
      step,
      ...step.split(/[_ -]/),
    ]);
    const name = words.map((word) => known.get(matchKey(word))).find(Boolean);
    return name ? { ...note, presenters: [name], guessed: true } : note;
  });
}

/** The row gives the date and the title. Returns the write-ups that have no row. */
export function joinWriteUps(notes: DraftNote[], writeUps: DraftNote[], find: Finder) {
  const rows = notes.filter(isEntry);
  const rowsOf = rowFinder(rows, find);
  const byDate = grouped(rows, ({ date }) => (date ? [date] : []));
  const pagesOn = grouped(writeUps, ({ date }) => (date ? [date] : []));
  const taken = new Set<DraftNote>();
  const onDay = ({ date }: DraftNote) => byDate.get(date ?? "") ?? [];
  const near = ({ date }: DraftNote) => around(date, byDate);
  const only = (found: DraftNote[]) => (found.length === 1 ? found[0] : undefined);
  const surestFirst: ((page: DraftNote) => DraftNote | undefined)[] = [
    (page) => rowsOf(page).find((row) => shareTitle(row, page)) ?? rowsOf(page)[0],
    (page) =>
      near(page).find(
        (row) => page.title && keyOf(row) === keyOf(page) && (mayBeSame(row, page) || !taken.has(row)),
      ),
    (page) => near(page).find((row) => shareTitle(row, page) && mayBeSame(row, page)),
    (page) => onDay(page).find((row) => sharePresenter(row, page) && !taken.has(row)),
    (page) => (page.guessed ? only(onDay(page).filter((row) => mayBeSame(row, page))) : undefined),
    (page) =>
      only(pagesOn.get(page.date ?? "") ?? []) &&
      only(near(page).filter((row) => !taken.has(row) && mayBeSame(row, page))),
  ];
  return surestFirst.reduce(
    (left, rowOf) =>
      left.filter((page) => {
        const row = isEntry(page) && rowOf(page);
        if (row) taken.add(absorb(row, page));
        return !row;
      }),
    writeUps,
  );
}

/** Slides that nothing links go to the talk of their day or name. Returns the talks that only slides tell of. */
export function joinSlides(notes: DraftNote[], slides: string[], dayOf: (file: string) => string | null) {
  const entries = notes.filter(isEntry);
  const byDate = grouped(entries, ({ date }) => (date ? [date] : []));
  const byName = grouped(entries, (note) => [keyOf(note), folderOf(note.file) + stemOf(note.file)]);
  const told = new Set<DraftNote>();
  // A PDF beside a deck is the paper or a copy, so the deck names the talk.
  const isPdf = (name: string) => Number(extensionOf(name) === "pdf");
  for (const file of slides.toSorted((a, b) => isPdf(a) - isPdf(b))) {
    const date = dayOf(file);
    const path = dateInPath(file);
    const own = partsOfName(stemOf(file));
    const ofFolder = partsOfName(path?.words ?? "");
    const deck: DraftNote = {
      ...blankNote(file),
      ...{ kind: "talk", date, guessed: true, attachments: { [file]: file } },
      presenters: own.presenters.length ? own.presenters : ofFolder.presenters,
      title: titleIn(ofFolder.title) ?? titleIn(own.title),
    };
    const sameDay = byDate.get(date ?? "") ?? [];
    const isOwnTalk = (talk: DraftNote) => told.has(talk) && !path?.isOfFolder;
    const talk =
      sameDay.find((other) => shareTitle(other, deck) || sharePresenter(other, deck)) ??
      sameDay.find((other) => !told.has(other) || (mayBeSame(other, deck) && !isOwnTalk(other))) ??
      around(date, byDate).find((other) => !told.has(other) && mayBeSame(other, deck)) ??
      (byName.get(folderOf(file) + stemOf(file)) ?? byName.get(titleKey(stemOf(file))))?.[0];
    if (talk)
      absorb(talk, {
        ...deck,
        title: talk.title ?? deck.title,
        presenters: sameDay.length > 1 ? [] : deck.presenters,
      });
    else if (date) {
      byDate.set(date, [...sameDay, deck]);
      told.add(deck);
    }
  }
  return [...told];
}
