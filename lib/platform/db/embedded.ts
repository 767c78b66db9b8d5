import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { Logger } from "pino";
import { renameDurably } from "../rename-durably";
import { checkTables, DamagedFolder, isUnused } from "./damage";
import { poolOver } from "./embedded-pool";
import { startEngine } from "./engine";
import { lockFolder } from "./folder-lock";

const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
  ...["-c", "wal_sync_method=fsync"],
  // The operating system caches the files anyway. The default would hold 128 MB for good.
  ...["-c", "shared_buffers=16MB"],
];

/** Failures that a restore would not cure. */
const NOT_DAMAGE = /No space left|ENOSPC|quota|Permission denied|EACCES|Read-only|EROFS|memory|incompatible/i;

async function openDatabase(dataFolder: string, log: Logger) {
  const folder = path.join(dataFolder, "database");
  if (isUnused(dataFolder)) await createCluster(folder);
  let close = async () => {};
  try {
    const engine = await startEngine(folder, START_PARAMETERS, log);
    const pool = poolOver(engine.connect);
    close = async () => {
      await pool.end();
      await engine.close();
    };
    await checkTables(pool);
    return { pool, close };
  } catch (cause) {
    await close();
    const reason = String(Object(cause).message).replace(/^The embedded database stopped: /, "");
    throw NOT_DAMAGE.test(reason) ? cause : new DamagedFolder(dataFolder, reason, { cause });
  }
}

/** Opens the Postgres that lives in the data folder, for this process alone. */
export async function openEmbedded(dataFolder: string, log: Logger) {
  const unlock = lockFolder(dataFolder);
  try {
    const { pool, close } = await openDatabase(dataFolder, log);
    return { pool, close: () => close().then(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

/** Puts an empty database in place of a damaged one, which is renamed. Returns its new path, if there was one. */
export async function replaceDamaged(dataFolder: string) {
  const unlock = lockFolder(dataFolder);
  try {
    const folder = path.join(dataFolder, "database");
    const aside = fs.existsSync(folder) ? `${folder}-damaged-${Date.now()}` : null;
    if (aside) await renameDurably(folder, aside);
    await createCluster(folder);
    return aside;
  } finally {
    unlock();
  }
}

/** Built under another name, so that a first start that is interrupted leaves no half-made database. */
async function createCluster(folder: string) {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  for (const entry of fs.readdirSync(unfinished, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const descriptor = fs.openSync(path.join(entry.parentPath, entry.name), "r+");
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
  }
  await renameDurably(unfinished, folder);
}
