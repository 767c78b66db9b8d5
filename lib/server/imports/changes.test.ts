import { expect } from "vitest";
import { test } from "../testing/lab";
import { importFiles, upload } from "./testing/import";
import { logOf, previewOf, rowsIn } from "./testing/rows";

const [ADA, BO, CY, DI] = [
  "2099-01-06,Ada,",
  "2099-01-13,Bo,",
  "2099-01-20,Cy,Rogue waves",
  "2099-01-27,Di,",
];
const ROTA = [ADA, BO, CY, DI];
const past = (rows) => rows.map((row) => row.replace("2099", "2025"));
const noteOn = ({ db }, date) => db.note.findFirst({ where: { session: { date } } });

test.for([
  ["a turn's presenter", [ADA, "2099-01-13,Eve,", CY, DI]],
  ["a turn's presenter and title", [ADA, "2099-01-13,Eve,Salt fingers", CY, DI]],
  ["a turn's date", [ADA, "2099-01-14,Bo,", CY, DI]],
  ["a turn's date and title", [ADA, "2099-01-14,Bo,Salt fingers", CY, DI]],
  ["the first turn's place", [BO, CY, DI, "2099-02-03,Ada,"]],
  ["the order of two turns", ["2099-01-06,Bo,", "2099-01-13,Ada,", CY, DI]],
  ["all after a holiday", [ADA, "2099-01-20,Bo,", "2099-01-27,Cy,Rogue waves", "2099-02-03,Di,"]],
  ["a talk's presenter", [ADA, BO, "2099-01-20,Eve,Rogue waves", DI]],
])("a change of %s is carried out once, and undone", async ([, rows], { lab }) => {
  const first = await importFiles(lab.olivia, logOf(ROTA));
  const { id, notes } = await importFiles(lab.olivia, logOf(rows));
  expect([notes, await rowsIn(lab)]).toEqual([0, rows]);
  expect(await importFiles(lab.olivia, logOf(rows))).toMatchObject({ id: null });
  await lab.olivia.call("import.undo", { id });
  expect(await rowsIn(lab)).toEqual(ROTA);
  expect(await lab.olivia.call("import.undo", { id: first.id })).toEqual({ undone: 4, kept: 0 });
});

test.for([
  ["another group's rota on the same days", ROTA, ["2099-01-06,Eve,", "2099-01-13,Fay,", "2099-01-27,Gus,"]],
  ["the next term's rota", ROTA, ["2099-04-06,Ada,", "2099-04-13,Bo,", "2099-04-27,Di,"]],
  ["a rota that begins where the last ends", ROTA, [DI, "2099-02-03,Ada,", "2099-02-10,Bo,"]],
  ["a rota that has dropped a past turn", past(ROTA), past([BO, CY, DI, "2099-02-03,Ada,"])],
  ["two turns in the place of one", ROTA, [ADA, "2099-01-14,Bo,", CY, DI, "2099-02-03,Bo,"]],
])("%s only adds", async ([, first, second], { lab }) => {
  await importFiles(lab.olivia, logOf(first));
  await importFiles(lab.olivia, logOf(second));
  expect(await rowsIn(lab)).toEqual([...new Set([...first, ...second])].toSorted());
});

test("a turn that a later import added alone changes too, and changes back", async ({ lab }) => {
  await importFiles(lab.olivia, logOf([ADA, BO, CY]));
  for (const last of [DI, "2099-01-27,Eve,", "2099-01-28,Eve,", "2099-01-28,Di,"]) {
    await importFiles(lab.olivia, logOf([ADA, BO, CY, last]));
    expect(await rowsIn(lab)).toEqual([ADA, BO, CY, last]);
  }
});

test("one of two presenters changes, but a log that names fewer takes nobody away", async ({ lab }) => {
  await importFiles(lab.olivia, logOf([ADA, '2099-01-20,"Cy Holt, Di Marsh",Rogue waves']));
  const rowWith = async (names) =>
    (await previewOf(lab, [ADA, `2099-01-20,"${names}",Rogue waves`])).notes[1];
  expect(await rowWith("Cy Holt, Eve Lund")).toMatchObject({ status: "changed", was: ["Cy Holt, Di Marsh"] });
  expect(await rowWith("Cy Holt")).toMatchObject({ status: "known" });
});

test("a presenter who was matched or merged is replaced, and comes back", async ({ lab }) => {
  const { olivia, minho, mei } = lab;
  await olivia.call("import.apply", { files: await upload(olivia, logOf(ROTA)), people: { Bo: minho.id } });
  const rows = [ADA, "2099-01-13,Eve,", "2099-01-20,Fay,Rogue waves", DI];
  const { id } = await importFiles(olivia, logOf(rows));
  expect(await rowsIn(lab)).toEqual(rows);
  const cy = await lab.db.person.findFirst({ where: { name: "Cy" } });
  await olivia.call("person.merge", { id: cy.id, intoId: mei.id });
  await olivia.call("import.undo", { id });
  expect(await rowsIn(lab)).toEqual([ADA, "2099-01-13,Minho,", "2099-01-20,Mei,Rogue waves", DI]);
});

const assign = ({ olivia, mei }, { id }) => olivia.call("note.assign", { id, presenterIds: [mei.id] });
const write = ({ olivia }, { id }) => olivia.call("note.update", { id, baseVersion: 1, summary: "Mine." });
const move = ({ olivia }, note) => olivia.call("session.update", { id: note.sessionId, date: "2099-01-15" });

test.for([
  ["a turn's presenter", BO, assign, "2099-01-13,Eve,"],
  ["a talk's presenter", CY, assign, "2099-01-20,Eve,Rogue waves"],
  ["the name on a write-up", CY, write, "2099-01-20,Eve,Rogue waves"],
  ["a turn's date", BO, move, "2099-01-14,Bo,"],
  ["a talk's date", CY, move, "2099-01-21,Cy,Rogue waves"],
])("%s stays as it was set here", async ([, row, edit, changed], { lab }) => {
  await importFiles(lab.olivia, logOf(ROTA));
  await edit(lab, await noteOn(lab, row.slice(0, 10)));
  const rows = ROTA.with(ROTA.indexOf(row), changed);
  expect((await previewOf(lab, rows)).notes[ROTA.indexOf(row)].status).toBe("differs");
  expect(await importFiles(lab.olivia, logOf(rows))).toMatchObject({ id: null });
});

test("a turn that was written in stays its author's", async ({ lab }) => {
  await importFiles(lab.olivia, logOf(ROTA));
  await write(lab, await noteOn(lab, "2099-01-13"));
  await importFiles(lab.olivia, logOf([ADA, "2099-01-13,Eve,", CY, DI]));
  expect(await rowsIn(lab)).toEqual([ADA, BO, "2099-01-13,Eve,", CY, DI]);
});

test.for([{ summary: "Mine." }, { title: "Freak waves" }])(
  "%o, which was edited here, outlasts any number of imports",
  async (edit, { lab }) => {
    const { olivia } = lab;
    const logWith = (cells) => ({
      "log.csv": `Date,Presenter,Paper,Notes,Questions\n2025-01-20,Cy,${cells}`,
    });
    await importFiles(olivia, logWith("Rogue waves,Good.,"));
    const { id } = await noteOn(lab, "2025-01-20");
    await olivia.call("note.update", { id, baseVersion: 1, ...edit });
    await importFiles(olivia, logWith("Rogue waves,Good.,Why?"));
    await importFiles(olivia, logWith("Ice shelves,Good. It ran long.,Why?"));
    expect(await lab.db.note.findMany()).toMatchObject([edit]);
  },
);

const HEADER = "Date,Presenter,Paper,Tags,Questions";
const OTHERS = "2025-01-06,Ada,Tidal forcing,,\n2025-01-20,Cy,Rogue waves,,";
const VERSIONS = [
  "2025-01-13,Bo,Salt fingers,Mixing,",
  "2025-01-14,Bo,Salt fingers,Mixing,Why salt?",
  "2025-01-14,Di,Salt fingers,Mixing,Why salt?\n2025-01-06,Ada,Eddy fluxes,,",
  "2025-01-20,Di,Salt fingers,Mixing,Why salt?\n2025-01-06,Ada,Eddy fluxes,,",
];

async function importVersions({ olivia, runtime }, count) {
  const ids = [];
  for (const rows of VERSIONS.slice(0, count)) {
    runtime.setTime(runtime.now().getTime() + 60_000);
    ids.push((await importFiles(olivia, { "log.csv": [HEADER, OTHERS, rows].join("\n") })).id);
  }
  return ids;
}

const countsIn = ({ db }) =>
  Promise.all(["session", "note", "paper", "person", "question"].map((model) => db[model].count()));

test.for(["01", "0123", "1032", "2013", "0312", "1203"])(
  "imports that are undone in the order %s leave nothing behind",
  async (order, { lab }) => {
    const before = await countsIn(lab);
    const ids = await importVersions(lab, order.length);
    for (const index of order) await lab.olivia.call("import.undo", { id: ids[index] });
    expect(await countsIn(lab)).toEqual(before);
  },
);

test.for(["01", "10"])(
  "a new title keeps no session when imports are undone in the order %s",
  async (order, { lab }) => {
    const before = await countsIn(lab);
    const later = () => lab.runtime.setTime(lab.runtime.now().getTime() + 60_000);
    const ids = [];
    for (const title of ["Rogue waves", "Ice shelves"]) {
      ids.push((await importFiles(lab.olivia, logOf([ADA, `2099-01-20,Cy,${title}`]))).id);
      later();
    }
    for (const index of order) await lab.olivia.call("import.undo", { id: ids[index] });
    expect(await countsIn(lab)).toEqual(before);
  },
);

test("later imports that are undone oldest first leave what the first brought", async ({ lab }) => {
  const [, ...later] = await importVersions(lab, 4);
  for (const id of later) await lab.olivia.call("import.undo", { id });
  expect(await rowsIn(lab)).toEqual([
    "2025-01-06,Ada,Tidal forcing",
    "2025-01-13,Bo,Salt fingers",
    "2025-01-20,Cy,Rogue waves",
  ]);
  expect([await lab.db.session.count(), await lab.db.question.count()]).toEqual([3, 0]);
});

test("a talk that was discussed between two imports outlasts the undoing of both", async ({ lab }) => {
  const first = await importFiles(lab.olivia, logOf(ROTA));
  await lab.mei.call("question.ask", { noteId: (await noteOn(lab, "2099-01-20")).id, body: "How high?" });
  const second = await importFiles(lab.olivia, logOf([ADA, BO, "2099-01-21,Cy,Rogue waves", DI]));
  for (const { id } of [first, second]) await lab.olivia.call("import.undo", { id });
  expect(await rowsIn(lab)).toEqual([CY]);
});

test("a session that was edited here outlasts its import", async ({ lab }) => {
  const { id } = await importFiles(lab.olivia, logOf(ROTA));
  lab.runtime.setTime("2025-03-04T09:00:00Z");
  const { sessionId } = await noteOn(lab, "2099-01-13");
  await lab.olivia.call("session.update", { id: sessionId, title: "Retreat" });
  await lab.olivia.call("import.undo", { id });
  expect(await lab.db.session.findMany()).toMatchObject([{ title: "Retreat" }]);
});

test("a talk of an import that kept no marks, as version 0.1.0's did, still moves and is known", async ({
  lab,
}) => {
  const rows = ["2025-01-06,Ada,Tidal forcing", "2025-01-13,Bo,Salt fingers"];
  await importFiles(lab.olivia, logOf(rows));
  await lab.db.importedNote.updateMany({ data: { seen: [] } });
  const { notes } = await previewOf(lab, ["2025-01-07,Ada,Tidal forcing", "2025-01-13,Cy,Salt fingers"]);
  expect(notes.map(({ status }) => status)).toEqual(["changed", "differs"]);
});
