import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { installTriggers, touchEverything } from "@/lib/platform/changes/triggers";
import { applyMigrations, migrationsAfter, readMigrations, withSchemaLock } from "@/lib/platform/db/migrate";
import { column, inTransaction, tablesOf } from "@/lib/platform/db/sql";
import { storeFile } from "../files/store";
import type { Runtime } from "@/lib/platform/runtime";
import { tableEntry, withStage } from "./format";
import { keepBackup } from "./shelf";
import { unpack } from "./unpack";

const BATCH_CHARACTERS = 2_000_000;

/** Runs the statements that a query writes. */
const runEach = async (client: pg.PoolClient, query: string) =>
  client.query((await column(client, query)).join(";"));

async function dropEverything(client: pg.PoolClient) {
  await runEach(
    client,
    "SELECT format('DROP TABLE %I CASCADE', tablename) FROM pg_tables WHERE schemaname = current_schema()",
  );
  await runEach(
    client,
    "SELECT format('DROP TYPE %I', typname) FROM pg_type WHERE typtype = 'e' AND typnamespace = current_schema()::regnamespace",
  );
}

async function loadTable(client: pg.PoolClient, table: string, file: string) {
  let batch = "";
  async function flush() {
    await client.query(
      `INSERT INTO "${table}" SELECT * FROM jsonb_populate_recordset(NULL::"${table}", $1)`,
      [`[${batch.slice(1)}]`],
    );
    batch = "";
  }
  let partial = "";
  for await (const chunk of createReadStream(file, "utf8")) {
    // Not readline, which in newer versions of Node also breaks at U+2028.
    const lines = (partial + chunk).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) batch += `,${line}`;
    if (batch.length > BATCH_CHARACTERS) await flush();
  }
  await flush();
}

/** Foreign keys are taken off and put back, which checks them and needs neither an order nor a superuser. */
async function loadTables(client: pg.PoolClient, stage: string) {
  const foreignKeys =
    "FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace";
  const putBack = await column(
    client,
    `SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) ${foreignKeys}`,
  );
  await runEach(
    client,
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) ${foreignKeys}`,
  );
  for (const table of await tablesOf(client))
    await loadTable(client, table, path.join(stage, tableEntry(table)));
  await client.query(putBack.join(";"));
  await runEach(
    client,
    `SELECT format('SELECT setval(%L, max(%I)) FROM %I', pg_get_serial_sequence(quote_ident(table_name), column_name), column_name, table_name)
     FROM information_schema.columns WHERE table_schema = current_schema() AND column_default LIKE 'nextval%'`,
  );
}

/**
 * Makes the installation what the backup holds. In one transaction it builds the schema as it was then,
 * loads the rows, and migrates from there. A lab that is there already is replaced only if asked, and backed up first.
 */
export const restoreBackup = (runtime: Runtime, file: string, { replace = false } = {}) =>
  withStage(runtime, async (stage) => {
    const lab = await runtime.db.lab.findFirst();
    if (lab && !replace)
      throw new Error(
        `This installation holds the lab “${lab.name}”. To back it up and replace it, add --replace.`,
      );
    const manifest = await unpack(file, stage);
    const later = migrationsAfter(manifest.migrations, "backup");
    const earlier = readMigrations().filter(({ name }) => manifest.migrations.includes(name));
    const replaced = lab && (await keepBackup(runtime, "restore"));

    for (const entry of Object.keys(manifest.entries).filter((name) => name.startsWith("files/"))) {
      await storeFile(runtime, createReadStream(path.join(stage, entry)));
      await fs.rm(path.join(stage, entry));
    }
    await withSchemaLock(runtime.pool, (client) =>
      inTransaction(client, async () => {
        await dropEverything(client);
        await applyMigrations(client, earlier);
        await loadTables(client, stage);
        await applyMigrations(client, later);
        await installTriggers(client);
        if (lab) await touchEverything(client, lab.clock);
        await client.query("ANALYZE");
      }),
    );
    return { createdAt: manifest.createdAt, replaced };
  });
