import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { brief, read } from "@/lib/core/imports/testing/read";
import { attachFile } from "../files/attachments";
import { storedPath } from "../files/store";
import { importFiles } from "../imports/testing/import";
import { PNG } from "../imports/testing/png";
import { emptyDatabase } from "../testing/databases";
import { setUpTestLab, test } from "../testing/lab";
import { exportLab } from "./archive";
import { exportSchedule } from "./schedule";

async function fill({ olivia, mei, minho, addPerson, db }) {
  const shy = await addPerson("Shy Person");
  const session = { date: "2025-01-06", time: "09:15", title: "Tides week", intro: "Bring **tea**." };
  const { id: sessionId } = await olivia.call("session.create", session);
  const paper = "Ines Varga and Theo Marsh. 2024. Tidal forcing. In Proceedings of Ocean. doi:10.1000/tide";
  const { id: noteId } = await mei.call("note.create", { sessionId, paper, presenterIds: [mei.id] });
  await mei.call("note.create", { sessionId, presenterIds: [minho.id] });
  const image = await attachFile(await mei.caller(), { noteId, name: "潮 (1).png", content: [PNG] });
  await attachFile(await mei.caller(), { noteId, name: "notes.md", content: [Buffer.from("# Loose notes")] });
  const summary = `![](${image.url})\n\n## Questions\n\nNot a list.\n\n<!-- paperclub:takeaway {} -->\nStill the write-up.`;
  await mei.call("note.update", { id: noteId, baseVersion: 1, summary });
  const question = await minho.call("question.ask", {
    noteId,
    body: "Why?\n\n- a\n- b",
    pointer: "Fig. --> 2",
  });
  await mei.call("comment.add", { questionId: question.id, body: "Good point." });
  await mei.call("question.answer", { id: question.id, body: "The moon." });
  const nameless = await shy.call("question.ask", { noteId, body: "What is a tide?", anonymous: true });
  await shy.call("comment.add", { questionId: nameless.id, body: "I mean a spring tide." });
  await minho.call("takeaway.add", { noteId, body: "Measure twice." });
  const task = await minho.call("takeaway.add", { noteId, body: "Order gauges." });
  await db.takeaway.update({ where: { id: task.id }, data: { assigneeId: mei.id, doneAt: new Date() } });
  await mei.call("note.linkMedia", {
    id: noteId,
    slidesUrl: "https://example.org/s",
    recordingUrl: "https://example.org/r",
  });
  const topic = await mei.call("note.create", { kind: "topic", title: "Oceans: 2024", summary: "海" });
  await db.topicTag.create({ data: { noteId, topicId: topic.id } });
  await db.readingEntry.create({
    data: { topicId: topic.id, title: "A blog", url: "https://example.org/b" },
  });
  await db.readingEntry.create({ data: { topicId: topic.id, title: "In the bin", deletedAt: new Date() } });
  const binned = await mei.call("note.create", { title: "In the bin" });
  await db.note.update({ where: { id: binned.id }, data: { deletedAt: new Date() } });
}

async function exported({ olivia }) {
  const bytes = await buffer((await exportLab(await olivia.caller(), {})).content);
  const files = Object.entries(unzipSync(bytes)).map(([name, content]) => [
    name,
    strFromU8(content, !/\.(md|bib|csv)$/.test(name)),
  ]);
  return { bytes, files: Object.fromEntries(files) };
}

const withoutIds = (files) =>
  Object.entries(files)
    .map((entry) => entry.join("\n").replace(/files\/[\w-]{12}\/|_[\w-]{12}\.md/g, "ID"))
    .toSorted();

test("an export imports into an empty lab, which then exports the same", async ({ lab }) => {
  await fill(lab);
  const { bytes, files } = await exported(lab);
  const all = Object.values(files).join("\n");
  for (const text of ["Good point.", "What is a tide?", "10.1000/tide", "A blog", "Bring **tea**."])
    expect(all).toContain(text);
  for (const text of ["Shy Person", "In the bin"]) expect(all).not.toContain(text);
  expect(await importFiles(lab.olivia, { "lab.zip": bytes })).toMatchObject({ id: null, known: 3 });

  await emptyDatabase(lab.runtime.pool);
  const other = await setUpTestLab(lab.runtime);
  expect(await importFiles(other.olivia, { "lab.zip": bytes })).toMatchObject({
    notes: 3,
    sessions: 1,
    papers: 1,
  });
  expect(await other.db.attachment.count()).toBe(2);
  const include = {
    topics: { include: { topic: true } },
    takeaways: { include: { assignee: true }, orderBy: { serial: "asc" } },
  };
  expect(await other.db.note.findFirst({ where: { title: "Tidal forcing" }, include })).toMatchObject({
    slidesUrl: "https://example.org/s",
    recordingUrl: "https://example.org/r",
    topics: [{ topic: { title: "Oceans: 2024" } }],
    takeaways: [
      { assignee: null, doneAt: null },
      { assignee: { name: "Mei" }, doneAt: expect.any(Date) },
    ],
  });
  expect(withoutIds((await exported(other)).files)).toEqual(withoutIds(files));
});

test("a missing or damaged attachment is named, and stops nothing else", async ({ lab }) => {
  await fill(lab);
  const stored = async (name) =>
    storedPath(lab.runtime, (await lab.db.attachment.findFirst({ where: { name } })).sha256);
  fs.rmSync(await stored("潮 (1).png"));
  fs.writeFileSync(await stored("notes.md"), "# Loose nodes");

  const { files } = await exported(lab);
  expect(files["Home.md"]).toMatch(/潮 \(1\).png: Missing/);
  expect(files["Home.md"]).toMatch(/notes.md: Damaged/);
  expect(Object.values(files)).toContain("# Loose nodes");
  expect(files["Log-2025.md"]).toContain("Good point.");
});

test("a year's log and the schedule each read as a log", async ({ lab }) => {
  await fill(lab);
  const { files } = await exported(lab);
  for (const name of ["Log-2025.md", "schedule.csv"]) {
    expect(brief(await read(files[name], name))).toEqual([
      "2025-01-06 | Mei | Tidal forcing",
      "2025-01-06 | Minho |",
    ]);
  }
});

test("no cell of the schedule can run as a formula", async ({ lab: { olivia, gus } }) => {
  const titles = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"];
  const { id: sessionId } = await olivia.call("session.create", { date: "2025-01-06" });
  for (const title of titles) await olivia.call("note.create", { sessionId, title });
  const rows = parse(await exportSchedule(await gus.caller(), {}), { bom: true, columns: true });
  expect(rows.map(({ Title }) => Title)).toEqual(titles.map((title) => `'${title}`));
  await expect(exportLab(await gus.caller(), {})).rejects.toMatchObject({ code: "forbidden" });
});

test("the schedule is narrowed by dates and series, and keeps a session with no talks", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  const series = { name: "S", weekday: 1, time: "09:00", minutes: 60, timeZone: "UTC", memberIds: [] };
  const { id: seriesId } = await olivia.call("series.create", series);
  await olivia.call("session.create", { date: "2025-01-06" });
  const { id: sessionId } = await olivia.call("session.create", { date: "2025-01-13", seriesId });
  const { id: noteId } = await mei.call("note.create", {
    sessionId,
    paper: "Tides 10.1000/a",
    presenterIds: [minho.id, mei.id],
  });
  await mei.call("paper.attach", { noteId, paper: "10.1000/b" });
  await mei.call("note.delete", await mei.call("note.create", { sessionId, title: "In the bin" }));

  const rows = async (range) =>
    parse(await exportSchedule(await mei.caller(), range), { bom: true, from: 2 }).map((row) =>
      row.join("|"),
    );
  const empty = "2025-01-06|||||||";
  const talk = "2025-01-13|09:00|Minho, Mei|Tides|https://doi.org/10.1000/a||S|";
  expect(await rows({})).toEqual([empty, talk]);
  expect(await rows({ to: "2025-01-06" })).toEqual([empty]);
  for (const range of [{ from: "2025-01-13" }, { seriesId }]) expect(await rows(range)).toEqual([talk]);
});
