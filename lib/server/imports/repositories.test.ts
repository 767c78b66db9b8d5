import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readSources } from "./sources";

const SAMPLES = path.join(import.meta.dirname, "../../core/imports/repository/samples");
const names = fs.readdirSync(SAMPLES).filter((name) => !/expected|README/.test(name));

function sourcesOf(sample, top = sample) {
  const folder = path.join(SAMPLES, sample);
  if (sample.endsWith(".zip")) return [{ name: top, path: folder }];
  return fs
    .readdirSync(folder, { recursive: true })
    .map((name) => ({ name: `${top}/${name}`, path: path.join(folder, String(name)) }))
    .filter((source) => fs.statSync(source.path).isFile());
}

const byTitle = (a, b) => a.title.localeCompare(b.title);

test.each(
  names.flatMap((name) => [
    [name, name],
    [name, `2019-${name}`],
  ]),
)("%s reads as expected under the name %s", async (sample, top) => {
  const expected = JSON.parse(
    fs.readFileSync(path.join(SAMPLES, `${sample.replace(".zip", "")}.expected.json`), "utf8"),
  );
  const { draft } = await readSources({ sources: sourcesOf(sample, top), answers: {} });
  const inSample = (name) => name.slice(top.length + 1);
  const notes = draft.notes
    .filter(({ kind }) => kind !== "topic")
    .map(({ kind, date, title, presenters, summary, questions, takeaways, attachments = {} }) => ({
      ...{ kind, date, title, presenters },
      phrase: JSON.stringify([summary, questions, takeaways]),
      files: [...new Set(Object.values(attachments))].map((name) => path.basename(name)),
    }));
  expect(notes.toSorted(byTitle)).toEqual(
    expected.notes
      .map((note) => ({ ...note, phrase: expect.stringContaining(note.phrase ?? "") }))
      .toSorted(byTitle),
  );
  const skipped = draft.files.filter(({ kind }) => kind === "ignored").map(({ name }) => inSample(name));
  expect(skipped).toEqual(expect.arrayContaining(expected.skipped));
  const topics = draft.notes.filter(({ kind }) => kind === "topic").map(({ file }) => inSample(file));
  expect(expected.mayBeTopics).toEqual(expect.arrayContaining(topics));
  expect(draft.warnings.filter(({ asks }) => asks)).toEqual([]);
});

test("a Notion export gives each property of a page once", async () => {
  const { draft } = await readSources({ sources: sourcesOf("notion-export.zip"), answers: {} });
  expect(draft.notes.map(({ summary }) => summary.match(/Created|Date|Status/g))).toEqual([
    ["Created", "Status"],
    ["Created", "Date", "Status"],
    ["Created", "Status"],
  ]);
});
