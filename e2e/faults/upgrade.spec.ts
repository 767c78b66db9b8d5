import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { extract, list } from "tar";
import { splitPlace } from "../../lib/core/schedule/place";
import { hashSecret } from "../../lib/platform/ids";
import { signIn } from "../support/fixtures";
import { DATABASES, expect, test } from "../support/hosting";
import { startPostgres } from "../support/postgres";
import { ORGANISER, paperclub, ROOT } from "../support/product";
import { KEEPSAKE } from "./keepsake";

const STORED = path.join(import.meta.dirname, "stored");

async function succeed({ data, ...options }, ...args) {
  expect(await paperclub([...args, "--data", data], options)).toMatchObject({ code: 0 });
}

/** The rows in a backup, by table. */
function tablesIn(file) {
  const tables = {};
  function onReadEntry(entry) {
    const [table, chunks] = [/^tables\/(\w+)/.exec(entry.path)?.[1], []];
    const lines = () => Buffer.concat(chunks).toString().split("\n").filter(Boolean);
    entry.on("data", (chunk) => chunks.push(chunk));
    entry.on("end", () => table && (tables[table] = lines().map((line) => JSON.parse(line))));
  }
  list({ file, sync: true, onReadEntry });
  return tables;
}

async function tablesOf(lab) {
  const file = `${lab.data}.tar.gz`;
  await succeed(lab, "backup", file);
  return tablesIn(file);
}

/** How a row as it was stored is found in the present tables. */
const MIGRATED = {
  Note: ({ changeClock: _, ...note }) => note,
  CalendarFeed: ({ id, ...feed }) => ({ ...feed, tokenHash: hashSecret(id) }),
  Series: ({ place, ...series }) => ({ ...series, ...splitPlace(place) }),
  Session: ({ place, ...session }) => ({ ...session, ...splitPlace(place) }),
};

const migrated = (tables) =>
  Object.fromEntries(
    Object.entries(tables).map(([table, rows]) => [table, rows.map(MIGRATED[table] ?? ((row) => row))]),
  );

/** Every stored value is still there. A migration that moves or renames one has to say above where it went. */
function expectWhole(tables, { Change: _replacedByEverything, ...stored }) {
  for (const [table, rows] of Object.entries(stored)) {
    const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== "clock");
    const valuesOf = (row) => JSON.stringify(columns.map((column) => row[column]));
    const present = new Set(tables[table]?.map(valuesOf));
    expect(
      rows.map(valuesOf).filter((values) => !present.has(values)),
      table,
    ).toEqual([]);
  }
}

async function expectUsable(url, page) {
  await signIn(page.context(), url, ORGANISER.email);
  await page.goto(`${url}/search?q=오래된`);
  await page.getByRole("link", { name: KEEPSAKE.title }).click();
  await expect(page.getByText(KEEPSAKE.question)).toBeVisible();
  await expect(page.locator(".prose .katex")).toBeVisible();
  const file = await page.getByRole("link", { name: /slides.txt/ }).getAttribute("href");
  expect(await (await page.request.get(url + file)).text()).toBe(KEEPSAKE.file);
}

for (const release of fs.readdirSync(STORED)) {
  const backup = path.join(STORED, release, "backup.tar.gz");

  test(`a lab stored by ${release} opens whole`, async ({ folder, start, page }) => {
    const lab = { data: path.join(folder, "data") };
    fs.mkdirSync(lab.data);
    const archive = zlib.brotliDecompressSync(fs.readFileSync(path.join(STORED, release, "lab.tar.br")));
    extract({ cwd: lab.data, sync: true }).end(archive);
    expectWhole(await tablesOf(lab), migrated(tablesIn(backup)));
    await expectUsable((await start(lab)).url, page);
  });

  for (const database of DATABASES) {
    test(`a backup by ${release} restores whole: ${database}`, async ({
      folder,
      start,
      afterwards,
      page,
    }) => {
      const postgres = database === "PostgreSQL" ? await startPostgres() : undefined;
      afterwards(() => postgres?.remove());
      const lab = { data: path.join(folder, "data"), env: postgres?.env };
      await succeed(lab, "restore", backup);
      expectWhole(await tablesOf(lab), migrated(tablesIn(backup)));
      await expectUsable((await start(lab)).url, page);
    });
  }
}

/** The command of a later release: this one, with more migrations. */
function laterRelease(folder, ...statements) {
  const root = fs.mkdtempSync(path.join(folder, "release-"));
  for (const entry of ["package.json", "dist", "prisma/migrations"])
    fs.cpSync(path.join(ROOT, entry), path.join(root, entry), { recursive: true });
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(root, "node_modules"), "junction");
  for (const [index, sql] of statements.entries()) {
    const migration = path.join(root, "prisma", "migrations", `2999_later_${index}`);
    fs.mkdirSync(migration);
    fs.writeFileSync(path.join(migration, "migration.sql"), sql);
  }
  return path.join(root, "dist", "paperclub.js");
}

const ADD_INITIALS = `ALTER TABLE "Person" ADD initial text; UPDATE "Person" SET initial = left(name, 1)`;

for (const database of DATABASES) {
  test(`an upgrade is backed up first, and is all or nothing: ${database}`, async ({ folder, install }) => {
    const current = await install(database);
    const later = { ...current, bin: laterRelease(folder, ADD_INITIALS) };
    const before = await tablesOf(current);
    const open = ({ data, ...options }) => paperclub(["backup", `${data}.tar.gz`, "--data", data], options);

    const broken = await open({ ...current, bin: laterRelease(folder, ADD_INITIALS, "SELECT 1 / 0") });
    expect(broken).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/2999_later_1.*division by zero/),
    });
    expect(await tablesOf(current)).toEqual(before);

    const backups = path.join(current.data, "backups");
    fs.rmSync(backups, { recursive: true });
    const upgraded = await tablesOf(later);
    expect(upgraded.Person).toMatchObject([{ name: ORGANISER.name, initial: "O" }]);
    const [upgradeBackup] = fs.readdirSync(backups).map((name) => path.join(backups, name));
    expect([upgradeBackup, tablesIn(upgradeBackup)]).toEqual([expect.stringContaining("-upgrade."), before]);

    await test.step("the older version refuses the newer database, and leaves it untouched", async () => {
      expect(await open(current)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("newer Paperclub"),
      });
      expect(await tablesOf(later)).toEqual(upgraded);
    });

    await test.step("the older backup restores through the later migration", async () => {
      await succeed(later, "restore", upgradeBackup, "--replace");
      expectWhole(await tablesOf(later), upgraded);
    });
  });
}
