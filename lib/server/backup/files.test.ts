import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { create, extract, list } from "tar";
import { expect } from "vitest";
import { attachFile, locateFile } from "../files/attachments";
import { storedPath } from "../files/store";
import { backupsFolder, copyPath } from "./copies";
import { downloadBackup } from "./operations";
import { restoreBackup } from "./restore";
import { test as base } from "./testing/elsewhere";
import { writeBackup } from "./write";

const SIZE = 300_000;

const test = base.extend({
  /** Three attachments, in the order of their names. */
  files: async ({ lab: { mei, db, runtime } }, use) => {
    const { id: noteId } = await mei.call("note.create", { title: "Tides" });
    const files = [];
    for (const name of ["a.pdf", "b.pdf", "c.pdf"]) {
      const bytes = randomBytes(SIZE);
      const attach = async () => attachFile(await mei.caller(), { noteId, name, content: [bytes] });
      const { id } = await attach();
      const { sha256 } = await db.attachment.findUnique({ where: { id } });
      const isSoundIn = (other) =>
        fs.existsSync(storedPath(other, sha256)) && bytes.equals(fs.readFileSync(storedPath(other, sha256)));
      const copy = copyPath(backupsFolder(runtime), sha256);
      files.push({ id, sha256, attach, isSoundIn, copy, stored: storedPath(runtime, sha256) });
    }
    await use(files);
  },
});

function flipByte(file, at = SIZE / 2) {
  const bytes = fs.readFileSync(file);
  bytes[at] ^= 1;
  fs.writeFileSync(file, bytes);
}

async function backUpLater({ runtime, olivia }) {
  runtime.setTime(runtime.now().getTime() + 60_000);
  return (await olivia.call("backup.create")).name;
}

async function download({ runtime, olivia }, name) {
  const file = path.join(runtime.dataFolder, "downloaded.tar.gz");
  await fs.promises.writeFile(file, (await downloadBackup(await olivia.caller(), { name })).content);
  return file;
}

function filesIn(file) {
  const names = [];
  list({ file, sync: true, strict: true, onReadEntry: (entry) => names.push(entry.path) });
  return names.filter((name) => name.startsWith("files/"));
}

test("stored backups share one copy of each file, and the one downloaded is complete", async ({
  lab,
  files,
  elsewhere,
}) => {
  await backUpLater(lab);
  await backUpLater(lab);
  const file = await download(lab, await backUpLater(lab));
  expect((await lab.olivia.call("lab.status")).disk.backups).toBeLessThan(3.2 * SIZE);
  expect((await lab.olivia.call("backup.list")).items[0].size).toBeCloseTo(fs.statSync(file).size, -3);

  expect((await restoreBackup(elsewhere, file)).faultyFiles).toEqual([]);
  expect(files.map(({ isSoundIn }) => isSoundIn(elsewhere))).toEqual([true, true, true]);
});

test("the *.tar.gz of the backups folder are all that a restore needs", async ({ lab, files, elsewhere }) => {
  const name = await backUpLater(lab);
  const folder = backupsFolder(lab.runtime);
  expect(fs.readdirSync(folder).filter((file) => !file.endsWith(".tar.gz"))).toEqual([]);
  await restoreBackup(elsewhere, path.join(folder, name));
  expect(files.map(({ isSoundIn }) => isSoundIn(elsewhere))).toEqual([true, true, true]);
});

test("a backup mends a file from its copy, and a copy from its file", async ({ lab, files, elsewhere }) => {
  const [first, second, third] = files;
  const earlier = await backUpLater(lab);
  flipByte(first.stored);
  fs.rmSync(second.stored);
  flipByte(third.copy);
  expect(filesIn(await download(lab, earlier))).toHaveLength(3);

  const name = await backUpLater(lab);
  await restoreBackup(elsewhere, path.join(backupsFolder(lab.runtime), name));
  for (const { isSoundIn } of files)
    expect([isSoundIn(lab.runtime), isSoundIn(elsewhere)]).toEqual([true, true]);
  expect((await lab.olivia.call("inbox.list")).items).toEqual([]);
});

test("files that cannot be mended are reported once, and block no restore", async ({
  lab,
  files,
  elsewhere,
}) => {
  const { olivia } = lab;
  const [damaged, missing, sound] = files;
  flipByte(damaged.stored);
  fs.rmSync(missing.stored);
  await expect(locateFile(await olivia.caller(), { id: missing.id })).rejects.toThrow(
    /missing from the server/,
  );
  await backUpLater(lab);
  const name = await backUpLater(lab);

  const faults = [
    { name: "a.pdf", fault: "damaged" },
    { name: "b.pdf", fault: "missing" },
  ];
  const sorted = ({ faultyFiles }) => faultyFiles.toSorted((a, b) => a.name.localeCompare(b.name));
  expect(sorted(await olivia.call("lab.status"))).toEqual(faults);
  const { items } = await olivia.call("inbox.list");
  expect(items).toHaveLength(1);
  expect(JSON.stringify(items)).toMatch(/damaged or missing.*a\.pdf/);

  expect(sorted(await restoreBackup(elsewhere, await download(lab, name)))).toEqual(faults);
  expect(sound.isSoundIn(elsewhere)).toBe(true);
  expect(fs.readFileSync(storedPath(elsewhere, damaged.sha256)).equals(fs.readFileSync(damaged.stored))).toBe(
    true,
  );

  await damaged.attach();
  await missing.attach();
  expect((await olivia.call("lab.status")).faultyFiles).toEqual([]);
});

test("a backup with an altered file, or cut short among its files, gives back the rest", async ({
  lab,
  files,
  elsewhere,
}) => {
  const { runtime } = lab;
  const file = path.join(runtime.dataFolder, "backup.tar.gz");
  await writeBackup(runtime, file);
  const cwd = fs.mkdtempSync(path.join(runtime.dataFolder, "unpacked"));
  extract({ file, cwd, sync: true });
  flipByte(path.join(cwd, "files", files[0].sha256));
  create({ file: `${file}.altered`, cwd, gzip: true, sync: true }, fs.readdirSync(cwd));
  fs.truncateSync(file, 2.5 * SIZE);

  expect((await restoreBackup(elsewhere, file)).faultyFiles).toMatchObject([{ name: "c.pdf" }]);
  // The sound a.pdf that is there by now is not replaced by the altered one.
  expect((await restoreBackup(elsewhere, `${file}.altered`, { replace: true })).faultyFiles).toEqual([]);
});

test("an erased file is in no later backup, and its copy goes with the last earlier one", async ({
  lab,
  files,
}) => {
  const [erased] = files;
  const earlier = await backUpLater(lab);
  await lab.mei.call("file.delete", { id: erased.id });
  await lab.olivia.call("bin.empty");

  expect(filesIn(await download(lab, await backUpLater(lab)))).not.toContain(`files/${erased.sha256}`);
  expect(filesIn(await download(lab, earlier))).toContain(`files/${erased.sha256}`);
  await backUpLater(lab);
  await backUpLater(lab);
  expect(files.map(({ copy }) => fs.existsSync(copy))).toEqual([false, true, true]);
});
