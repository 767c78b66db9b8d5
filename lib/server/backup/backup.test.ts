import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { create, extract } from "tar";
import { expect } from "vitest";
import { Prisma } from "@/lib/platform/db/generated/client";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { storedPath, storeFile } from "../files/store";
import { emptyDatabase } from "../testing/databases";
import { restoreBackup } from "./restore";
import { backupsFolder } from "./copies";
import { makeBackup, storedBackups } from "./folder";
import { test } from "./testing/elsewhere";
import { everyRow, fillEveryTable } from "./testing/every-table";
import { backUpIfDue } from "./timers";
import { writeBackup } from "./write";

async function columnsOf({ pool }) {
  const { rows } = await pool.query(`SELECT table_name, column_name, udt_name, column_default
    FROM information_schema.columns WHERE table_schema = current_schema() ORDER BY 1, 2`);
  return rows;
}

async function backUp(runtime) {
  const file = path.join(runtime.dataFolder, "backup.tar.gz");
  await writeBackup(runtime, file);
  return file;
}

test("every row of every table, and every file, goes to the other database and back", async ({
  runtime,
  elsewhere,
}) => {
  await fillEveryTable(runtime.pool);
  const bytes = randomBytes(300_000);
  const { sha256 } = await storeFile(runtime, [bytes]);
  await runtime.pool.query(`UPDATE "Attachment" SET sha256 = $1`, [sha256]);
  await runtime.pool.query(`UPDATE "ImportFile" SET sha256 = $1`, [sha256]);
  const rows = await everyRow(runtime.pool);
  expect(
    Object.keys(rows)
      .filter((table) => rows[table].length)
      .sort(),
  ).toEqual(Object.keys(Prisma.ModelName).sort());

  const columns = await columnsOf(elsewhere);
  await restoreBackup(elsewhere, await backUp(runtime));
  expect(await columnsOf(elsewhere)).toEqual(columns);
  expect(await everyRow(elsewhere.pool)).toEqual(rows);
  expect(fs.readFileSync(storedPath(elsewhere, sha256)).equals(bytes)).toBe(true);

  await emptyDatabase(runtime.pool);
  await restoreBackup(runtime, await backUp(elsewhere));
  expect(await everyRow(runtime.pool)).toEqual(rows);
});

test("a lab is replaced only when asked, is backed up first, and goes on in order afterwards", async ({
  lab: { runtime, mei },
}) => {
  const { id: noteId } = await mei.call("note.create", { title: "BERT" });
  for (const body of ["One", "Two"]) await mei.call("question.ask", { noteId, body });
  const file = await backUp(runtime);
  await mei.call("question.ask", { noteId, body: "After the backup" });
  const questions = async () =>
    (await mei.call("note.get", { id: noteId })).questions.map(({ body }) => body);

  await mei.call("profile.update", { language: null });
  await expect(restoreBackup(runtime, file)).rejects.toThrow(/holds the lab “Test Lab”.*--replace/);
  const { replaced } = await restoreBackup(runtime, file, { replace: true });
  // The same statement again, which names an enum.
  await mei.call("profile.update", { language: null });
  await mei.call("question.ask", { noteId, body: "Three" });
  expect(await questions()).toEqual(["One", "Two", "Three"]);

  await restoreBackup(runtime, path.join(backupsFolder(runtime), replaced), { replace: true });
  expect(await questions()).toEqual(["One", "Two", "After the backup"]);
});

test("a newer backup, or one with damaged tables, is refused, and nothing changes", async ({
  lab: { runtime },
}) => {
  const file = await backUp(runtime);
  const bytes = fs.readFileSync(file);
  const rows = await everyRow(runtime.pool);

  function repacked(entry, change) {
    const cwd = fs.mkdtempSync(path.join(runtime.dataFolder, "repacked"));
    extract({ file, cwd, sync: true });
    if (change)
      fs.writeFileSync(path.join(cwd, entry), change(fs.readFileSync(path.join(cwd, entry), "utf8")));
    else fs.rmSync(path.join(cwd, entry));
    return create({ cwd, gzip: true, sync: true }, fs.readdirSync(cwd)).read();
  }

  for (const [content, message] of [
    ["", /damaged/],
    ["date,presenter\n", /damaged/],
    [bytes.subarray(0, -500), /damaged/],
    [Buffer.from(bytes).fill(7, bytes.length - 500, bytes.length - 496), /damaged/],
    [repacked("tables/Person.jsonl", (text) => text.replace("Mei", "Mai")), /Person.jsonl is altered/],
    [repacked("tables/Note.jsonl"), /is missing/],
    [repacked("manifest.json", (text) => text.replace('"format": 1', '"format": 2')), /newer Paperclub/],
    [
      repacked("manifest.json", (text) => text.replace('"migrations": [', '"migrations": ["2999_future",')),
      /newer Paperclub/,
    ],
  ]) {
    fs.writeFileSync(`${file}.bad`, content);
    await expect(restoreBackup(runtime, `${file}.bad`, { replace: true })).rejects.toThrow(message);
  }
  expect(await everyRow(runtime.pool)).toEqual(rows);
});

test("a backup is made each day, and a week of them and a few months' first are kept", async ({
  lab: { runtime, db },
}) => {
  await db.lab.updateMany({ data: { createdAt: new Date("2024-01-01") } });
  fs.mkdirSync(backupsFolder(runtime));
  for (let day = 1; day <= 300; day++) {
    const date = new Date(Date.UTC(2024, 4, day)).toISOString().slice(0, 10);
    fs.writeFileSync(path.join(backupsFolder(runtime), `paperclub-${date}T090000Z-daily.tar.gz`), "");
  }
  fs.writeFileSync(path.join(backupsFolder(runtime), "someone's own copy.tar.gz"), "");

  for (const time of ["2025-03-03T09:00Z", "2025-03-04T08:59Z", "2025-03-04T09:01Z"]) {
    runtime.setTime(time);
    await backUpIfDue(runtime);
  }
  expect((await storedBackups(runtime)).map(({ name }) => name.slice(15, 20))).toEqual([
    "03-04",
    "03-03",
    "02-24",
    "02-23",
    "02-22",
    "02-21",
    "02-20",
    "02-01",
    "01-01",
    "12-01",
    "11-01",
    "10-01",
  ]);
  expect(fs.readdirSync(backupsFolder(runtime))).toContain("someone's own copy.tar.gz");
});

test("a start with the clock a year ahead stops no later backup, and the status says so", async ({
  lab: { runtime, db, olivia },
}) => {
  await db.lab.updateMany({ data: { createdAt: new Date("2024-01-01") } });
  for (const time of ["2025-03-03T09:00Z", "2026-03-03T10:00Z", "2025-03-04T09:00Z"]) {
    runtime.setTime(time);
    await backUpIfDue(runtime);
  }
  expect(await olivia.call("lab.status")).toMatchObject({
    lastBackupAt: new Date("2025-03-04T09:00Z"),
    isBackupOverdue: false,
    hasFutureBackup: true,
  });
  runtime.setTime("2025-03-06T09:00Z");
  expect((await olivia.call("lab.status")).isBackupOverdue).toBe(true);
});

test("a backup is of one instant, though the lab writes between all its steps", async ({
  lab,
  elsewhere,
}) => {
  const { runtime, mei, db } = lab;
  const notes = [];
  for (let count = 0; count < 40; count++)
    notes.push(await mei.call("note.create", { title: `Note ${count}`, summary: "Long. ".repeat(3000) }));

  const writes = [
    ({ id }) => mei.call("question.ask", { noteId: id, body: "Why?" }),
    ({ id }) => db.note.updateMany({ where: { id }, data: { position: { increment: 1 } } }),
    ({ id }) => db.note.deleteMany({ where: { id } }),
    () => runtime.pool.query(`VACUUM "Note", "Revision"`),
    async () => notes.push(await mei.call("note.create", { title: "Written meanwhile" })),
  ];
  let steps = 0;
  async function connect() {
    const note = notes[(++steps * 7) % notes.length];
    await writes[steps % writes.length](note).catch((error) => expect(error.code).toBe("not_found"));
    return runtime.pool.connect();
  }
  await restoreBackup(elsewhere, await backUp({ ...runtime, pool: { connect } }));
  expect(steps).toBeGreaterThan(50);
  expect(await everyRow(elsewhere.pool)).toEqual(await everyRow(runtime.pool));
});

test("a database from a newer version is left untouched", async ({ elsewhere }) => {
  const { pool } = elsewhere;
  const { name } = readMigrations().at(-1);
  const rename = (from, to) =>
    pool.query("UPDATE _prisma_migrations SET migration_name = $2 WHERE migration_name = $1", [from, to]);
  await fillEveryTable(pool);
  const rows = await everyRow(pool);

  await rename(name, "2999_future");
  await expect(migrate(pool, (client) => makeBackup(elsewhere, "upgrade", client))).rejects.toThrow(
    /newer Paperclub/,
  );
  await rename("2999_future", name);
  expect([await everyRow(pool), await storedBackups(elsewhere)]).toEqual([rows, []]);
});
