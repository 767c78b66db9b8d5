// How many of a repository's records come out right, with no example:
//   npx tsx e2e/bench/imports/repositories.ts CLONES [--set NAME]
// CLONES holds OWNER/NAME for each repository in repositories.json, checked out at its commit.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import type { DraftNote } from "@/lib/core/imports/draft";
import { titleKey } from "@/lib/core/papers/details";
import { readSources } from "@/lib/server/imports/sources";
import { isClutter } from "@/lib/server/imports/unpack";

/** Each name and title is the hashes of the spellings that the repository has for it. */
interface Label {
  date: string | null;
  presenters: string[][];
  title: string[];
}

interface Repository {
  name: string;
  commit: string;
  set: string;
  labels: Label[];
}

const hashOf = (text: string) => createHash("sha256").update(titleKey(text)).digest("hex").slice(0, 10);

const hasTitle = (note: DraftNote, { title }: Label) =>
  note.title ? title.includes(hashOf(note.title)) : !title.length;

const hasPresenters = (note: DraftNote, { presenters }: Label) =>
  note.presenters.length === presenters.length &&
  presenters.every((spellings) => note.presenters.some((name) => spellings.includes(hashOf(name))));

/** Right is one note with the record's date, presenters and title, and no second note that is the same record. */
function verdictOn(label: Label, notes: DraftNote[]) {
  const isRight = (note: DraftNote) =>
    note.kind !== "topic" && note.date === label.date && hasTitle(note, label) && hasPresenters(note, label);
  const isSame = (note: DraftNote) =>
    isRight(note) ||
    (!!note.title &&
      hasTitle(note, label) &&
      (!note.date || note.date === label.date) &&
      (!note.presenters.length || hasPresenters(note, label)));
  if (notes.some(isRight)) return notes.filter(isSame).length > 1 ? "twice" : "right";
  return notes.some((note) => note.title && hasTitle(note, label)) ? "wrong" : "missing";
}

async function notesIn(folder: string) {
  const sources = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .toSorted()
    .map((file) => ({ name: path.relative(path.dirname(folder), file), path: file }))
    .filter(({ name }) => !isClutter(name));
  return (await readSources({ sources, answers: {} })).draft.notes;
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { set: { type: "string" } },
});
const all: Repository[] = JSON.parse(
  fs.readFileSync(path.join(import.meta.dirname, "repositories.json"), "utf8"),
);
const totals: Record<string, Record<string, number>> = {};
for (const { name, set, labels } of all.filter(({ set }) => set === (values.set ?? set))) {
  const notes = await notesIn(path.resolve(positionals[0] ?? ".", name)).catch((error: Error) => {
    console.error(`${name} is refused: ${error.message}`);
    return [];
  });
  const verdicts = labels.map((label) => verdictOn(label, notes));
  const total = (totals[set] ??= { right: 0, twice: 0, wrong: 0, missing: 0 });
  for (const verdict of verdicts) total[verdict] = (total[verdict] ?? 0) + 1;
  console.log(`${name}: ${verdicts.join(" ")}`);
}
console.table(totals);
