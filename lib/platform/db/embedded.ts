import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { Logger } from "pino";
import { renameDurably } from "../rename-durably";
import { poolOver } from "./embedded-pool";
import { startEngine } from "./engine";
import { lockFolder } from "./folder-lock";

const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
  ...["-c", "wal_sync_method=fsync"],
  // The operating system caches the files anyway. The default would hold 128 MB for good.
  ...["-c", "shared_buffers=16MB"],
];

/** Opens the Postgres that lives in the data folder, for this process alone. */
export async function openEmbedded(dataFolder: string, log: Logger) {
  const unlock = lockFolder(dataFolder);
  try {
    const folder = path.join(dataFolder, "database");
    if (!fs.existsSync(folder)) await createCluster(folder);
    const engine = await startEngine(folder, START_PARAMETERS, log);
    const pool = poolOver(engine.connect);
    return {
      pool,
      async close() {
        await pool.end();
        await engine.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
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
