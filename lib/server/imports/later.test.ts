import fc from "fast-check";
import { expect } from "vitest";
import { test } from "../testing/lab";
import { importFiles, upload } from "./testing/import";
import { logOf, previewOf, rowsIn } from "./testing/rows";

const ROWS = ["2025-01-06,Ada,Tidal forcing", "2025-01-13,Bo,Salt fingers", "2025-01-20,Cy,Rogue waves"];

const sessionsIn = ({ db }) =>
  db.session.findMany({ select: { id: true, date: true }, orderBy: { date: "asc" } });

test("a new date or title is offered as a change, and an undo takes it back", async ({ lab }) => {
  const first = await importFiles(lab.olivia, logOf(ROWS));
  const sessions = await sessionsIn(lab);
  const rows = [ROWS[0], "2025-01-14,Bo,Salt fingers", "2025-01-20,Cy,Ice shelves"];
  const { files, notes } = await previewOf(lab, rows);
  expect(notes).toMatchObject([
    { status: "known" },
    { status: "changed", was: ["2025-01-13"] },
    { status: "changed", was: ["Rogue waves"] },
  ]);
  const { id, ...result } = await lab.olivia.call("import.apply", { files });
  expect(result).toMatchObject({ notes: 0, updated: 2 });
  expect(await rowsIn(lab)).toEqual(rows);
  expect(await sessionsIn(lab)).toHaveLength(3);
  expect(await lab.db.notification.count()).toBe(0);

  expect(await lab.olivia.call("import.undo", { id })).toEqual({ undone: 2, kept: 0 });
  expect(await rowsIn(lab)).toEqual(ROWS);
  expect(await sessionsIn(lab)).toEqual(sessions);
  expect((await previewOf(lab, rows)).notes).toEqual(notes);
  expect(await lab.olivia.call("import.undo", { id: first.id })).toEqual({ undone: 3, kept: 0 });
  expect(await sessionsIn(lab)).toEqual([]);
});

test("a talk keeps its discussion when it moves, and a title that someone gave it here", async ({ lab }) => {
  const { olivia, mei, db } = lab;
  await importFiles(olivia, logOf(ROWS));
  const idOf = async (title) => (await db.note.findFirst({ where: { title } })).id;
  const noteId = await idOf("Salt fingers");
  await mei.call("question.ask", { noteId, body: "Why salt?" });
  await mei.call("note.update", { id: await idOf("Rogue waves"), baseVersion: 1, title: "Freak waves" });
  await importFiles(olivia, logOf([ROWS[0], "2025-01-14,Bo,Salt fingers", "2025-01-20,Cy,Ice shelves"]));
  expect(await rowsIn(lab)).toEqual([
    ROWS[0],
    "2025-01-14,Bo,Salt fingers",
    "2025-01-20,Cy,Freak waves,Rogue waves",
  ]);
  expect((await mei.call("note.get", { id: noteId })).questions).toHaveLength(1);
});

test.for([
  ["in the same log", ROWS, [...ROWS, "2025-01-27,Cy,Rogue waves"]],
  ["in another log", ROWS, ["2025-01-27,Cy,Rogue waves", "2025-02-03,Ada,Ice shelves"]],
  ["in the next week's paste", [ROWS[2]], ["2025-01-27,Cy,Rogue waves"]],
])("a paper that is taken up again %s is a second talk", async ([, first, second], { lab }) => {
  await importFiles(lab.olivia, logOf(first));
  await importFiles(lab.olivia, logOf(second));
  expect(await rowsIn(lab)).toEqual([...new Set([...first, ...second])]);
});

test("matched names and dropped rows are remembered, until that import is undone", async ({ lab }) => {
  const { olivia, minho } = lab;
  const { files, notes } = await previewOf(lab, ROWS);
  const corrections = { [notes[1].key]: { omit: true } };
  const { id } = await olivia.call("import.apply", { files, corrections, people: { Ada: minho.id } });

  const grown = ["2024-12-30,Ada,Ice shelves", ...ROWS];
  const later = await previewOf(lab, grown);
  expect(later.notes.map(({ status }) => status)).toEqual(["new", "known", "omitted", "known"]);
  expect(later.people[0]).toMatchObject({ name: "Ada", id: minho.id });
  const wanted = { [later.notes[2].key]: { omit: false } };
  const second = await olivia.call("import.apply", { files: later.files, corrections: wanted });
  expect(await rowsIn(lab)).toEqual(grown.map((row) => row.replace("Ada", "Minho")));
  expect((await previewOf(lab, grown)).notes[2].status).toBe("known");

  await olivia.call("import.undo", { id: second.id });
  await olivia.call("import.undo", { id });
  const anew = await previewOf(lab, ROWS);
  expect(anew.notes.map(({ status }) => status)).toEqual(["new", "new", "new"]);
  expect(anew.people[0].id).toBeNull();
});

test("after any edits of a log the lab holds its rows, and undoing them in turn gives each earlier one", async ({
  lab,
}) => {
  const edit = fc.record({ row: fc.nat(2), isDate: fc.boolean(), choice: fc.nat(2) });
  const history = [];
  let rows = ROWS;
  for (const { row, isDate, choice } of [{ row: -1 }, ...fc.sample(edit, { seed: 7, numRuns: 10 })]) {
    rows = rows.map((text, index) => {
      const [date, name, title] = text.split(",");
      const dates = ["2025-01-06", "2025-01-13", "2025-01-20"];
      if (index !== row) return text;
      return [
        isDate ? dates[choice] : date,
        name,
        isDate ? title : `${["Tides", "Salt", "Waves"][choice]} of the ${name} sea`,
      ].join();
    });
    const before = await rowsIn(lab);
    const { id } = await importFiles(lab.olivia, logOf(rows));
    expect(await rowsIn(lab)).toEqual(rows.toSorted());
    if (id) history.unshift({ id, before });
  }
  for (const { id, before } of history) {
    expect(await lab.olivia.call("import.undo", { id })).toMatchObject({ kept: 0 });
    expect(await rowsIn(lab)).toEqual(before);
  }
  expect([await lab.db.session.count(), await lab.db.paper.count()]).toEqual([0, 0]);
});

const MISREAD = [
  "2025-01-06,Host One,Mixing: Salt fingers / kmori",
  "2025-01-13,Host Two,Storms: Rogue waves / ada",
  "2025-01-20,Host One,Ice: Eddy fluxes / bo",
];

test("a log is read again as it was taught, also under another name, and no other log is", async ({
  lab,
}) => {
  const { olivia } = lab;
  const files = await upload(olivia, logOf(MISREAD));
  const examples = [{ file: "log.csv", presenters: ["kmori"], title: "Salt fingers" }];
  const { notes } = await olivia.call("import.preview", { files, answers: { examples } });
  const corrections = { [notes[1].key]: { omit: true } };
  const { id } = await olivia.call("import.apply", { files, answers: { examples }, corrections });

  const grown = ["2024-12-30,Host Two,Ice: Melt ponds / cy", ...MISREAD];
  const later = await previewOf(lab, grown);
  expect(later.notes.map(({ status }) => status)).toEqual(["new", "known", "omitted", "known"]);
  expect(later.recalled).toEqual({ examples });
  const untaught = await olivia.call("import.preview", { files: later.files, answers: { examples: [] } });
  expect(untaught.notes[1].presenters).toEqual(["Host One"]);
  const other = await previewOf(lab, ["2026-03-02,Host One,Salt fingers / kmori", ...ROWS]);
  expect(other.notes[0].presenters).toEqual(["Host One"]);

  const second = await importFiles(olivia, { "log (1).csv": logOf(grown)["log.csv"] });
  expect(await rowsIn(lab)).toEqual([
    "2024-12-30,cy,Melt ponds",
    "2025-01-06,kmori,Salt fingers",
    "2025-01-20,bo,Eddy fluxes",
  ]);
  await olivia.call("import.undo", { id: second.id });
  await olivia.call("import.undo", { id });
  expect((await previewOf(lab, grown)).recalled).toEqual({});
});

test("what a column holds is remembered, also under another name", async ({ lab }) => {
  const { olivia } = lab;
  const text = "Date,Presenter,Paper,Reader\n2025-01-06,Ada,Tidal forcing,Bo\n2025-01-13,Ada,Salt fingers,Cy";
  const files = await upload(olivia, { "log.csv": text });
  const [, host, , reader] = (await olivia.call("import.preview", { files })).tables[0].columns;
  const columns = { [host.key]: "other", [reader.key]: "presenter" };
  await olivia.call("import.apply", { files, answers: { columns } });
  expect(await importFiles(olivia, { "log (1).csv": text })).toMatchObject({ id: null, known: 2 });
});

test.for([
  ["is full", "minho", ["Salt fingers", null]],
  ["has an empty turn for its presenter", "mei", ["Salt fingers"]],
])("an upcoming talk moves to a session that %s, and back", async ([, holder, titles], { lab }) => {
  const { olivia, db } = lab;
  const { id: sessionId } = await olivia.call("session.create", { date: "2099-01-20" });
  await olivia.call("note.create", { sessionId, presenterIds: [lab[holder].id] });
  await db.session.update({ where: { id: sessionId }, data: { slots: 1 } });
  const logOn = (date) => logOf(["2099-01-06,Ada,Tidal forcing", `${date},Mei,Salt fingers`]);
  const first = await importFiles(olivia, logOn("2099-01-13"));
  const before = await rowsIn(lab);
  const target = () =>
    db.session.findUnique({ where: { id: sessionId }, include: { talks: { orderBy: { title: "asc" } } } });

  const { id } = await importFiles(olivia, logOn("2099-01-20"));
  expect(await target()).toMatchObject({ slots: titles.length, talks: titles.map((title) => ({ title })) });
  expect(await db.note.count({ where: { title: "Salt fingers" } })).toBe(1);
  expect(await olivia.call("import.undo", { id })).toEqual({ undone: 1, kept: 0 });
  expect(await rowsIn(lab)).toEqual(before);
  expect((await target()).slots).toBe(1);
  expect(await olivia.call("import.undo", { id: first.id })).toEqual({ undone: 2, kept: 0 });
});

test("a talk that was typed over is known again when it moves, and keeps the words that were displaced", async ({
  lab,
}) => {
  const { olivia, db } = lab;
  const logWith = (date, notes) => ({
    "log.csv": ["Date,Presenter,Paper,Notes", `${date},Adda,Tidal forcing,${notes}`, ...ROWS.slice(1)].join(
      "\n",
    ),
  });
  const files = await upload(olivia, logWith("2025-01-06", "Good."));
  const [{ key }] = (await olivia.call("import.preview", { files })).notes;
  await olivia.call("import.apply", { files, corrections: { [key]: { presenters: ["Ada"] } } });
  expect.soft((await olivia.call("import.preview", { files })).notes[0].status).toBe("known");

  await importFiles(olivia, logWith("2025-01-06", "Good. It ran long."));
  const { summary } = await db.note.findFirst({ where: { title: "Tidal forcing" } });
  expect.soft(summary).toBe("Adda\n\nGood. It ran long.");
  await importFiles(olivia, logWith("2025-01-07", "Good. It ran long."));
  expect(await rowsIn(lab)).toEqual(["2025-01-07,Ada,Tidal forcing", ...ROWS.slice(1)]);
});

test("a new talk takes the date that another has moved from, and both are undone", async ({ lab }) => {
  await importFiles(lab.olivia, logOf(ROWS));
  const later = [ROWS[0], ROWS[1], "2025-01-20,Di,Internal tides", "2025-01-27,Cy,Rogue waves"];
  const { id } = await importFiles(lab.olivia, logOf(later));
  expect(await rowsIn(lab)).toEqual(later);
  await lab.olivia.call("import.undo", { id });
  expect(await rowsIn(lab)).toEqual(ROWS);
  expect(await sessionsIn(lab)).toHaveLength(ROWS.length);
});
