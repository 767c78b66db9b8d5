import fs from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { appliedMigrations, column, inTransaction, tablesOf, withConnection } from "@/lib/platform/db/sql";
import { renameDurably } from "@/lib/platform/rename-durably";
import { filesFolder } from "../files/store";
import { newId } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import { ENTRY, FORMAT, hashFile, MANIFEST, tableEntry, withStage, type Manifest } from "./format";

export type Source = Pick<Runtime, "dataFolder" | "version" | "now" | "pool">;

async function* linesOf(client: pg.PoolClient, table: string) {
  await client.query(`DECLARE backup NO SCROLL CURSOR FOR SELECT to_jsonb(t)::text FROM "${table}" t`);
  for (let rows; (rows = await column(client, "FETCH 200 FROM backup")).length;) yield `${rows.join("\n")}\n`;
  await client.query("CLOSE backup");
}

/** Every table as of one instant. Uncompressed, so that the embedded database's one connection is soon free again. */
function dumpTables(client: pg.PoolClient, stage: string) {
  async function dump() {
    const tables = await tablesOf(client);
    await fs.mkdir(path.join(stage, "tables"));
    for (const table of tables)
      await fs.writeFile(path.join(stage, tableEntry(table)), linesOf(client, table));
    return { tables, migrations: await appliedMigrations(client) };
  }
  return inTransaction(client, dump, "ISOLATION LEVEL REPEATABLE READ READ ONLY");
}

/** Writes a backup, which appears at `target` whole or not at all. Pass `client` if you hold the connection already. */
export const writeBackup = (source: Source, target: string, client?: pg.PoolClient) =>
  withStage(source, async (stage) => {
    const createdAt = source.now().toISOString();
    const { tables, migrations } = await (client
      ? dumpTables(client, stage)
      : withConnection(source.pool, (own) => dumpTables(own, stage)));
    const entries: Manifest["entries"] = {};
    for (const entry of tables.map(tableEntry)) entries[entry] = await hashFile(path.join(stage, entry));

    // Listed after the rows: a file is stored before any row points at it, and is never changed or removed.
    await fs.mkdir(filesFolder(source), { recursive: true });
    await fs.symlink(filesFolder(source), path.join(stage, "files"), "junction");
    for (const hash of await fs.readdir(filesFolder(source)))
      if (ENTRY.test(`files/${hash}`)) entries[`files/${hash}`] = hash;

    const manifest: Manifest = { format: FORMAT, version: source.version, createdAt, migrations, entries };
    await fs.writeFile(path.join(stage, MANIFEST), JSON.stringify(manifest, null, 2));

    const { create } = await import("tar");
    const unfinished = `${target}.${newId()}.part`;
    try {
      const archive = create({ cwd: stage, gzip: { level: 3 }, portable: true, strict: true }, [
        MANIFEST,
        ...Object.keys(entries),
      ]);
      // It holds password hashes and webhook addresses.
      await fs.writeFile(unfinished, archive, { mode: 0o600, flush: true });
      await renameDurably(unfinished, target);
    } finally {
      await fs.rm(unfinished, { force: true });
    }
  });
