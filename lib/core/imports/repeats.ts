import { titleKey } from "../papers/details";
import { matchKey } from "../text";
import { mapTexts, relink } from "./attachments";
import type { DraftNote } from "./draft";
import { findDate, withoutDate } from "./words/written-date";

/** Each item under each of its keys. */
export function grouped<Item>(items: Item[], keysOf: (item: Item) => string[]) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Two pages in different folders may each show a `figure.png` of their own. */
function withOwnAddresses(note: DraftNote, taken: Record<string, string> = {}) {
  const own = new Map(Object.entries(note.attachments ?? {}));
  const renamed = (address: string) =>
    own.has(address) && (taken[address] ?? own.get(address)) !== own.get(address) ? `./${address}` : address;
  const attachments = Object.fromEntries([...own].map(([address, name]) => [renamed(address), name]));
  return { ...mapTexts(note, (text) => relink(text, renamed)), attachments };
}

const CELL = /^\*\*(.+?)\*\*: ([^]+)/;
const PROPERTY = /^(?:# |[^\n:]{1,100}: )/;

/** A page may open with the cells of its row, as Notion's do, and a second table may hold them too. */
function withoutCellsOf(row: string, text: string) {
  const repeats = row.split("\n\n").flatMap((cell) => {
    const [, label, value] = CELL.exec(cell) ?? [];
    if (!value) return [];
    // Reading a page takes its date out of the line that has it.
    const when = findDate(value);
    return [cell, `${label}: ${value}`, ...(when ? [`${label}: ${withoutDate(value, when)}`] : [])];
  });
  if (!repeats.length) return text;
  const paragraphs = text.split("\n\n");
  const end = [...paragraphs, ""].findIndex((paragraph) => !PROPERTY.test(paragraph));
  const opening = paragraphs
    .slice(0, end)
    .map((paragraph) =>
      repeats.reduce((left, one) => left.replace(`\n${one}\n`, "\n"), `\n${paragraph}\n`).trim(),
    );
  return [...opening.filter(Boolean), ...paragraphs.slice(end)].join("\n\n");
}

/** Fills the gaps of `first`, and adds to it what the other says. */
export function absorb(first: DraftNote, other: DraftNote) {
  const repeat = withOwnAddresses(other, first.attachments);
  if (!first.presenters.length) first.presenters = repeat.presenters;
  if (first.kind === "paper" && repeat.date) Object.assign(first, { kind: "talk", date: repeat.date });
  first.title ??= repeat.title;
  if (repeat.title && !titleKey(first.title + repeat.summary).includes(titleKey(repeat.title)))
    repeat.summary = `${repeat.title}\n\n${repeat.summary}`.trim();
  first.url ??= repeat.url;
  first.citation ??= repeat.citation;
  first.slides ??= repeat.slides;
  first.recording ??= repeat.recording;
  first.tags = [...new Set([...(first.tags ?? []), ...(repeat.tags ?? [])])];
  first.links = [...(first.links ?? []), ...(first.file === repeat.file ? (repeat.links ?? []) : [])];
  if (repeat.summary.includes(first.summary)) first.summary = repeat.summary;
  else if (!first.summary.includes(repeat.summary)) {
    const added = withoutCellsOf(first.summary, repeat.summary);
    if (added) first.summary += `\n\n${added}`;
  }
  first.attachments = Object.assign(first.attachments ?? {}, repeat.attachments);
  const said = new Set([...first.questions, ...first.takeaways].map(({ body }) => body));
  first.questions = first.questions.concat(repeat.questions.filter(({ body }) => !said.has(body)));
  first.takeaways = first.takeaways.concat(repeat.takeaways.filter(({ body }) => !said.has(body)));
  return first;
}

/**
 * A talk that is listed twice, as in a schedule and again with its notes, is one talk with all that was said of it.
 * One of the two may leave out the presenter or the paper. An export's notes are known to be distinct.
 */
export function mergeRepeats(notes: DraftNote[]) {
  const byKey = new Map<string, DraftNote>();
  return notes.filter((note) => {
    if (!note.date || note.papers) return true;
    const who = note.presenters.map(matchKey).join();
    const what = note.title ? titleKey(note.title) : (note.url ?? "");
    const key = (presenters: string, paper: string) => [note.date, presenters, paper].join("\n");
    const same = key(who, what);
    const anyone = key("*", what);
    const anything = key(who, "*");
    const candidates = who && what ? [same, key("", what), key(who, "")] : [same, who ? anything : anyone];
    const found = candidates.find((candidate) => byKey.has(candidate)) ?? same;
    const first = byKey.get(found);
    if (first) absorb(first, note);
    // The gap is filled, so the next talk of the day does not fall into it too.
    if (who && what) byKey.delete(found);
    for (const known of [same, anyone, anything]) byKey.set(known, first ?? note);
    return !first;
  });
}
