import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { create, extract } from "tar";
import { expect } from "vitest";
import { Prisma } from "@/lib/platform/db/generated/client";
import { migrate, readMigrations } from "@/lib/platform/db/migrate";
import { storedPath, storeFile } from "../files/store";
import { emptyDatabase, openEmbeddedDatabase } from "../testing/databases";
import { runtimeOver, test as base } from "../testing/lab";
import { restoreBackup } from "./restore";
import { keepBackup, shelfFolder, shelvedBackups } from "./shelf";
import { everyRow, fillEveryTable } from "./testing/every-table";
import { backUpIfDue } from "./timers";
import { writeBackup } from "./write";

const test = base.extend({
  spare: [
    async ({}, use) => {
      const database = await openEmbeddedDatabase();
      await use(database);
      await database.close();
    },
    { scope: "file" },
  ],
  /** A second installation, always embedded. With TEST_DATABASE_URL, the first is on a server. */
  elsewhere: async ({ runtime, spare }, use) => {
    await emptyDatabase(spare.pool);
    await use(runtimeOver(spare, path.join(runtime.dataFolder, "elsewhere")));
  },
});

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
  const rows = await everyRow(runtime.pool);
  expect(
    Object.keys(rows)
      .filter((table) => rows[table].length)
      .sort(),
  ).toEqual(Object.keys(Prisma.ModelName).sort());

  await restoreBackup(elsewhere, await backUp(runtime));
  expect(await everyRow(elsewhere.pool)).toEqual(rows);
  expect(fs.readFileSync(storedPath(elsewhere, sha256)).equals(bytes)).toBe(true);

  await emptyDatabase(runtime.pool);
  await restoreBackup(runtime, await backUp(elsewhere));
  expect(await everyRow(runtime.pool)).toEqual(rows);
});

test("a lab is replaced only when asked, is kept first, and goes on in order afterwards", async ({
  lab: { runtime, mei },
}) => {
  const { id: noteId } = await mei.call("note.create", { title: "BERT" });
  for (const body of ["One", "Two"]) await mei.call("question.ask", { noteId, body });
  const file = await backUp(runtime);
  await mei.call("question.ask", { noteId, body: "After the backup" });
  const questions = async () =>
    (await mei.call("note.get", { id: noteId })).questions.map(({ body }) => body);

  await expect(restoreBackup(runtime, file)).rejects.toThrow(/holds the lab “Test Lab”.*--replace/);
  const { replaced } = await restoreBackup(runtime, file, { replace: true });
  await mei.call("question.ask", { noteId, body: "Three" });
  expect(await questions()).toEqual(["One", "Two", "Three"]);

  await restoreBackup(runtime, path.join(shelfFolder(runtime), replaced), { replace: true });
  expect(await questions()).toEqual(["One", "Two", "After the backup"]);
});

test("a damaged or newer backup is refused, and nothing changes", async ({ lab: { runtime } }) => {
  const { sha256 } = await storeFile(runtime, [randomBytes(100_000)]);
  const file = await backUp(runtime);
  const [bytes, rows] = [fs.readFileSync(file), await everyRow(runtime.pool)];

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
    [bytes.subarray(0, -5000), /damaged/],
    [Buffer.from(bytes).fill(7, 50_000, 50_004), /damaged/],
    [repacked("tables/Person.jsonl", (text) => text.replace("Mei", "Mai")), /Person.jsonl is altered/],
    [repacked(`files/${sha256}`), /is missing/],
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
  fs.mkdirSync(shelfFolder(runtime));
  for (let day = 1; day <= 300; day++) {
    const date = new Date(Date.UTC(2024, 4, day)).toISOString().slice(0, 10);
    fs.writeFileSync(path.join(shelfFolder(runtime), `paperclub-${date}T090000Z-daily.tar.gz`), "");
  }
  fs.writeFileSync(path.join(shelfFolder(runtime), "someone's own copy.tar.gz"), "");

  for (const time of ["2025-03-03T09:00Z", "2025-03-04T08:59Z", "2025-03-04T09:01Z"]) {
    runtime.setTime(time);
    await backUpIfDue(runtime);
  }
  expect((await shelvedBackups(runtime)).map(({ name }) => name.slice(15, 20))).toEqual([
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
  expect(fs.readdirSync(shelfFolder(runtime))).toContain("someone's own copy.tar.gz");
});

test("a database from a newer version is left untouched", async ({ elsewhere }) => {
  const { pool } = elsewhere;
  const { name } = readMigrations().at(-1);
  const rename = (from, to) =>
    pool.query("UPDATE _prisma_migrations SET migration_name = $2 WHERE migration_name = $1", [from, to]);
  await fillEveryTable(pool);
  const rows = await everyRow(pool);

  await rename(name, "2999_future");
  await expect(migrate(pool, (client) => keepBackup(elsewhere, "upgrade", client))).rejects.toThrow(
    /newer Paperclub/,
  );
  await rename("2999_future", name);
  expect([await everyRow(pool), await shelvedBackups(elsewhere)]).toEqual([rows, []]);
});
