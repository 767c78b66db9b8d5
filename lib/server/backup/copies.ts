// The backups in the data folder share one copy of each file. A copy is an archive too, and lies beside them, so
// whatever carries *.tar.gz to another machine carries all that a restore needs.
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { extract } from "tar";
import { hashFile, presentHash } from "../files/check";
import { storeFile, type Folder } from "../files/store";
import { holds, piece, READ_SIZE, writeChecked } from "./archive";
import { fileEntry, withStage, type Hashes } from "./format";

const COPY = /^paperclub-file-([0-9a-f]{64})\.tar\.gz$/;

export const backupsFolder = ({ dataFolder }: Folder) => path.join(dataFolder, "backups");

export const copyPath = (folder: string, hash: string) => path.join(folder, `paperclub-file-${hash}.tar.gz`);

/** The piece that holds a stored file. An entry's name is also its path in the data folder. */
export async function* filePiece({ dataFolder }: Folder, name: string) {
  const file = path.join(dataFolder, name);
  const { size } = await fs.stat(file);
  yield* piece([{ name, size, content: () => createReadStream(file) }], 0);
}

/** Unpacks what it can of a copy into `stage`. The caller checks what came out. */
export const unpackCopy = (copy: string, name: string, stage: string) =>
  extract({
    file: copy,
    cwd: stage,
    strict: true,
    maxReadSize: READ_SIZE,
    preserveOwner: false,
    filter: (given, entry) => given === name && "type" in entry && entry.type === "File",
  }).catch((error) => {
    if (error.code === "ENOSPC") throw error;
  });

/** Moves an unpacked file into the store if it is sound, and says whether it was. */
export async function storeIfSound(folder: Folder, stage: string, sha256: string) {
  const file = path.join(stage, fileEntry(sha256));
  if ((await hashFile(file).catch(() => null)) !== sha256) return false;
  await storeFile(folder, createReadStream(file));
  await fs.rm(file);
  return true;
}

async function mendFromCopy(folder: Folder, sha256: string) {
  const copy = copyPath(backupsFolder(folder), sha256);
  if (!(await holds(copy, { [fileEntry(sha256)]: sha256 }))) return false;
  return withStage(folder, async (stage) => {
    await unpackCopy(copy, fileEntry(sha256), stage);
    return storeIfSound(folder, stage, sha256);
  });
}

/**
 * Reads each stored file, and mends from its copy any that is damaged or missing. One that cannot be mended is
 * `faulty`, and what is left of it is backed up all the same.
 */
export async function checkFiles(folder: Folder, hashes: Iterable<string>) {
  const entries: Hashes = {};
  const faulty = [];
  const mended = [];
  for (const sha256 of hashes) {
    let present = await presentHash(folder, sha256);
    if (present !== sha256 && (await mendFromCopy(folder, sha256))) {
      mended.push(sha256);
      present = sha256;
    }
    if (present !== sha256) faulty.push(sha256);
    if (present) entries[fileEntry(sha256)] = present;
  }
  return { entries, faulty, mended };
}

/** Makes the copies that are missing or damaged, and returns the size of all. */
export async function ensureCopies(
  folder: Folder,
  entries: Hashes,
  refuseIfFull: (bytes: number) => Promise<void>,
) {
  let bytes = 0;
  for (const [name, hash] of Object.entries(entries)) {
    const copy = copyPath(backupsFolder(folder), hash);
    if (!(await holds(copy, { [name]: hash }))) {
      await refuseIfFull((await fs.stat(path.join(folder.dataFolder, name))).size);
      await writeChecked(copy, filePiece(folder, name), { [name]: hash });
    }
    bytes += (await fs.stat(copy)).size;
  }
  return bytes;
}

export async function removeCopiesBut(folder: Folder, needed: Set<string>) {
  for (const name of await fs.readdir(backupsFolder(folder))) {
    const hash = COPY.exec(name)?.[1];
    if (hash && !needed.has(hash)) await fs.rm(path.join(backupsFolder(folder), name), { force: true });
  }
}
