import fs from "node:fs";
import { zipSync } from "fflate";
import { expect } from "vitest";
import { test } from "../testing/lab";
import { locateOriginal } from "./history";
import { importFiles, notesOf, upload } from "./testing/import";
import { PNG } from "./testing/png";
import { filesFolder } from "../files/store";
import { retitleNote } from "../papers/details";
import { write } from "@/lib/platform/scope";

const LOG = `## 2025-01-06
Paper: [Tidal forcing](https://arxiv.org/abs/2401.00001)
Presenter: 王 伟, Mei
Summary: The tides **matter**.
Questions:
- Why the moon? It is near.
- And the sun?
Takeaways: Measure twice.

## 2025-01-13
Presenter: 王伟
Paper: TBD
`;

const GROWN = `${LOG.replace("- And the sun?", "- And the sun? Less so.\n- Which gauges?").replace("TBD", "Salt fingers")}
## 2025-01-20
Presenter: Ada
Paper: Rogue waves
`;

async function rowCounts(db) {
  const models = ["session", "note", "paper", "person", "question", "takeaway", "attachment", "import"];
  return Object.fromEntries(await Promise.all(models.map(async (name) => [name, await db[name].count()])));
}

test("a log comes in with its papers, people and discussion, and tells nobody", async ({ lab }) => {
  const { olivia, mei, db } = lab;
  const result = await importFiles(olivia, { "log.md": LOG });
  expect(result).toMatchObject({ sessions: 2, notes: 2, papers: 1, people: 1 });
  const [first, second] = await notesOf(lab);
  expect(first).toMatchObject({
    title: "Tidal forcing",
    summary: "The tides **matter**.",
    paper: { title: "Tidal forcing" },
    presenters: [{ name: "王伟" }, { id: mei.id }],
    questions: [
      { body: "Why the moon?", answer: "It is near." },
      { body: "And the sun?", answer: null },
    ],
    takeaways: [{ body: "Measure twice." }],
  });
  expect(second).toMatchObject({ title: null, paper: null, presenters: [{ id: first.presenters[0].id }] });
  expect((await db.paper.findFirst()).arxivId).toBe("2401.00001");
  expect([await db.notification.count(), await db.delivery.count()]).toEqual([0, 0]);
  expect((await mei.call("search.query", { q: "tides" })).total).toBe(1);
  expect((await olivia.call("audit.list")).items[0]).toMatchObject({ action: "imported", subject: "log.md" });

  const [{ files }] = (await olivia.call("import.list")).items;
  const original = await locateOriginal(await olivia.caller(), { id: files[0].url.split("/").at(-1) });
  expect(fs.readFileSync(original.path, "utf8")).toBe(LOG);
});

test("only organisers import, and a preview writes nothing", async ({ lab: { olivia, mei, db } }) => {
  const files = await upload(olivia, { "log.md": LOG });
  const before = await rowCounts(db);
  const preview = await olivia.call("import.preview", { files });
  expect(preview.people).toMatchObject([{ name: "王伟", id: null, count: 2 }, { id: mei.id }]);
  expect(await rowCounts(db)).toEqual(before);
  await expect(mei.call("import.apply", { files })).rejects.toMatchObject({ code: "forbidden" });
  const outside = [{ id: "../secret", name: "log.md" }];
  await expect(olivia.call("import.preview", { files: outside })).rejects.toMatchObject({ code: "invalid" });
});

test("corrections, columns and chosen people are carried out", async ({ lab }) => {
  const { olivia, minho } = lab;
  const csv = "Date,Who,Paper,Extra\n2025-01-06,MK,Tidl forcing,Why?\n2025-01-13,Bo,Salt fingers,\n";
  const files = await upload(olivia, { "log.csv": csv });
  const { notes, tables } = await olivia.call("import.preview", { files });
  const request = {
    files,
    answers: { columns: { [tables[0].columns[3].key]: "questions" } },
    corrections: { [notes[0].key]: { title: "Tidal forcing" }, [notes[1].key]: { omit: true } },
    people: { MK: minho.id },
  };
  expect(await olivia.call("import.apply", request)).toMatchObject({ notes: 1, people: 0 });
  expect(await notesOf(lab)).toMatchObject([
    { title: "Tidal forcing", presenters: [{ id: minho.id }], questions: [{ body: "Why?" }] },
  ]);
  // The row is known again as the log has it, the correction stays, and so does the row that was left out.
  const again = { files, answers: request.answers };
  expect(await olivia.call("import.apply", again)).toMatchObject({ notes: 0, known: 1, updated: 0 });
});

test("nothing is imported until the year and the order of dates are known", async ({ lab }) => {
  const { olivia, db } = lab;
  const files = await upload(olivia, { "log.csv": "Date,Presenter\n03/04,Ada\n05/06,Bo\n" });
  expect((await olivia.call("import.preview", { files })).asks).toEqual(["order", "year"]);
  await expect(olivia.call("import.apply", { files, answers: { year: 2020 } })).rejects.toThrow(/03\/04/);
  await olivia.call("import.apply", { files, answers: { year: 2020, order: "dmy" } });
  expect((await db.session.findMany()).map(({ date }) => date).toSorted()).toEqual([
    "2020-04-03",
    "2020-06-05",
  ]);
});

test("a failure in the last statement leaves nothing behind", async ({ lab: { olivia, db, runtime } }) => {
  const before = await rowCounts(db);
  await runtime.pool.query(`ALTER TABLE "AuditEntry" ADD CONSTRAINT refuse CHECK (false) NOT VALID`);
  try {
    await expect(importFiles(olivia, { "log.md": LOG })).rejects.toThrow(/refuse/);
  } finally {
    await runtime.pool.query(`ALTER TABLE "AuditEntry" DROP CONSTRAINT refuse`);
  }
  expect(await rowCounts(db)).toEqual(before);
});

test("a second run adds nothing, even after edits, and even when two run at once", async ({ lab }) => {
  const { olivia, mei, db } = lab;
  await Promise.allSettled([1, 2].map(() => importFiles(olivia, { "log.md": LOG })));
  expect(await db.note.count()).toBe(2);
  const [note] = await notesOf(lab);
  await mei.call("note.update", { id: note.id, baseVersion: 1, title: "Tides", summary: "Rewritten." });
  await db.question.update({ where: { id: note.questions[0].id }, data: { body: "Why our moon?" } });
  const before = await notesOf(lab);
  expect(await importFiles(olivia, { "again.md": LOG })).toMatchObject({ id: null, known: 2 });
  expect(await notesOf(lab)).toEqual(before);
});

test("a log that has grown adds only what is new, and undoing that restores the rest", async ({ lab }) => {
  const { olivia, db } = lab;
  await importFiles(olivia, { "log.md": LOG });
  const counts = await rowCounts(db);
  const before = await notesOf(lab);
  const { id, ...result } = await importFiles(olivia, { "log.md": GROWN });
  expect(result).toMatchObject({ notes: 1, updated: 2, sessions: 1 });
  expect(await notesOf(lab)).toMatchObject([
    { questions: [{}, { answer: "Less so." }, { body: "Which gauges?" }], takeaways: [{}] },
    { id: before[1].id, title: "Salt fingers", paper: { title: "Salt fingers" } },
    { title: "Rogue waves" },
  ]);

  expect(await olivia.call("import.undo", { id })).toEqual({ undone: 3, kept: 0 });
  expect(await rowCounts(db)).toEqual(counts);
  expect(await notesOf(lab)).toEqual([before[0], { ...before[1], version: 3 }]);
});

test("a talk joins the session and fills the turn that the lab has on its date", async ({ lab }) => {
  const { olivia, mei, db } = lab;
  const { id: sessionId } = await olivia.call("session.create", { date: "2025-01-06" });
  const turn = await olivia.call("note.create", { sessionId, presenterIds: [mei.id] });
  const csv = "Date,Presenter,Paper\n2025-01-06,Bo,Salt fingers\n2025-01-06,mei,Rogue waves\n";
  await importFiles(olivia, { "log.csv": csv });
  expect(await db.session.count()).toBe(1);
  expect(await notesOf(lab)).toMatchObject([
    { id: turn.id, title: "Rogue waves" },
    { title: "Salt fingers" },
  ]);
});

test("undoing removes all that an import added", async ({ lab: { olivia, db } }) => {
  const before = await rowCounts(db);
  const bib = "@article{a, title={Ice shelves}, author={Varga, Ines}, year={2020}}";
  const { id, papers } = await importFiles(olivia, { "log.md": GROWN, "papers.bib": bib });
  expect(papers).toBe(4);
  await olivia.call("import.undo", { id });
  expect(await rowCounts(db)).toEqual(before);
  expect((await olivia.call("search.query", { q: "tides" })).total).toBe(0);
});

test.for([
  ["note.update", ({ id }) => ({ id, baseVersion: 1, summary: "Rewritten." })],
  ["question.ask", ({ id }) => ({ noteId: id, body: "And wind?" })],
  ["takeaway.add", ({ id }) => ({ noteId: id, body: "Tides matter." })],
  ["comment.add", ({ questions }) => ({ questionId: questions[0].id, body: "Very near." })],
  ["question.answer", ({ questions }) => ({ id: questions[1].id, body: "Less so." })],
  [
    "note.assign",
    ({ id, presenters }, { minho }) => ({
      id,
      presenterIds: [minho, ...presenters.slice(1)].map(({ id }) => id),
    }),
  ],
  ["question.delete", ({ questions }) => ({ id: questions[0].id })],
  ["question.second", ({ questions }) => ({ id: questions[0].id, seconded: true })],
  ["topic.tag", ({ id }) => ({ noteId: id, title: "Oceans" })],
  ["session.update", ({ sessionId }) => ({ id: sessionId, date: "2025-01-05" })],
])("undoing keeps a note after %s", async ([operation, inputFor], { lab }) => {
  const { id } = await importFiles(lab.olivia, { "log.md": LOG });
  await lab.olivia.call(operation, inputFor((await notesOf(lab))[0], lab));
  const [written] = await notesOf(lab);
  expect(await lab.olivia.call("import.undo", { id })).toEqual({ undone: 1, kept: 1 });
  expect((await notesOf(lab)).filter(({ kind }) => kind === "talk")).toEqual([written]);
});

test("undoing keeps a note whose paper was exchanged, and a person who was renamed", async ({ lab }) => {
  const { olivia } = lab;
  const csv = "Date,Presenter,Paper\n2025-01-06,Bo,Salt fingers\n2025-01-13,Cy,Rogue waves\n";
  const { id } = await importFiles(olivia, { "log.csv": csv });
  const [first, second] = await notesOf(lab);
  await olivia.call("paper.attach", { noteId: first.id, paper: "Ice shelves" });
  await olivia.call("paper.detach", { noteId: first.id, paperId: first.paper.id });
  await olivia.call("person.update", { id: second.presenters[0].id, name: "Cyrus" });

  expect(await olivia.call("import.undo", { id })).toEqual({ undone: 1, kept: 1 });
  expect(await notesOf(lab)).toMatchObject([{ id: first.id, paper: { title: "Ice shelves" } }]);
  expect(await lab.db.person.count({ where: { name: "Cyrus" } })).toBe(1);
});

test("a title that a look-up found does not stop an undo, which also removes the import's files", async ({
  lab,
}) => {
  const { olivia, runtime } = lab;
  const { id } = await importFiles(olivia, { "log.md": LOG });
  const [note] = await notesOf(lab);
  await write(runtime, (scope) => retitleNote(scope, note.id, "The title in the catalogue"));
  expect(await olivia.call("import.undo", { id })).toEqual({ undone: 2, kept: 0 });
  expect(fs.readdirSync(filesFolder(runtime))).toEqual([]);
});

test("a wiki's images become attachments of the pages that show them", async ({ lab }) => {
  const page = "# Tides\n\n![Gauge](images/潮%20位.png) [[images/潮 位.png]] ![](missing.png)";
  const wiki = {
    "w/Tides.md": Buffer.from(page),
    "w/images/潮 位.png": PNG,
    "w/_Sidebar.md": Buffer.from("Menu"),
  };
  await importFiles(lab.olivia, { "wiki.zip": zipSync(wiki) });
  const attachments = await lab.db.attachment.findMany();
  expect(attachments).toMatchObject([{ name: "潮 位.png", mediaType: "image/png" }]);
  const url = `/files/${attachments[0].id}/${encodeURIComponent("潮 位.png")}`;
  expect(await notesOf(lab)).toMatchObject([
    { summary: `# Tides\n\n![Gauge](${url}) ![](${url}) ![](missing.png)` },
  ]);
  expect(await importFiles(lab.olivia, { "wiki.zip": zipSync(wiki) })).toMatchObject({ id: null });
});

test("a mistyped date names its row and stops the import until it is mended, and an entry can be added", async ({
  lab,
}) => {
  const { olivia } = lab;
  const files = await upload(olivia, {
    "log.csv": "Date,Who,Paper\n2023-02-22,Ada,Tides\n2023-02-30,Bo,Waves",
  });
  const { notes, warnings } = await olivia.call("import.preview", { files });
  expect(warnings).toEqual([expect.stringMatching(/^line 3: /)]);

  const added = { "added:1": { date: "2023-03-08", title: "Eddies" }, "added:2": {} };
  const dated = (date) => ({ files, corrections: { [notes[1].key]: { date }, ...added } });
  const mistyped = await olivia.call("import.preview", dated("20233-03-01"));
  expect(mistyped.notes.map(({ isMistyped }) => isMistyped)).toEqual([false, true, false, false]);
  await expect(olivia.call("import.apply", dated("20233-03-01"))).rejects.toThrow(
    "line 3 “Waves” is no date",
  );

  expect((await olivia.call("import.preview", dated("2023-03-01"))).warnings).toEqual([]);
  expect(await olivia.call("import.apply", dated("2023-03-01"))).toMatchObject({ notes: 3, sessions: 3 });
  expect((await notesOf(lab)).map(({ title }) => title)).toEqual(["Tides", "Waves", "Eddies"]);
});
