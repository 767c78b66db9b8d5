// A data folder that has lost part of its database is never taken for a new one.
import fs from "node:fs";
import path from "node:path";
import type pg from "pg";
import { column, tablesOf, withConnection } from "./sql";

export class DamagedFolder extends Error {
  constructor(dataFolder: string, reason: string, options?: ErrorOptions) {
    super(
      `The database in ${dataFolder} is damaged (${reason}). Restore a backup, such as the latest in its backups folder: paperclub restore FILE --data ${dataFolder}`,
      options,
    );
  }
}

const holdsAnything = (folder: string) => fs.existsSync(folder) && fs.readdirSync(folder).length > 0;

/** Whether no lab has been here yet. Refuses a folder that shows signs of one, but has no database to open. */
export function isUnused(dataFolder: string) {
  const within = (...names: string[]) => path.join(dataFolder, ...names);
  if (holdsAnything(within("database"))) {
    // PGlite takes a folder without this file for an empty one, and writes a new database over it.
    if (!fs.existsSync(within("database", "PG_VERSION")))
      throw new DamagedFolder(dataFolder, "PG_VERSION is missing");
    return false;
  }
  if (holdsAnything(within("files")) || holdsAnything(within("backups")))
    throw new DamagedFolder(dataFolder, "there are files or backups, but no database and no DATABASE_URL");
  return true;
}

/** Opens every table and index, which Postgres would not do until some page needed it. Throws what is wrong. */
export const checkTables = (pool: pg.Pool) =>
  withConnection(pool, async (client) => {
    const filled = [];
    for (const table of await tablesOf(client))
      if ((await column(client, `SELECT 1 FROM "${table}" LIMIT 1`)).length) filled.push(table);
    if (filled.includes("Person") !== filled.includes("Lab")) throw new Error("a table has lost its rows");
  });
