import { createReadStream, existsSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { installTriggers, touchEverything } from "@/lib/platform/changes/triggers";
import { applyMigrations, readMigrations, withSchemaLock } from "@/lib/platform/db/migrate";
import { column, inTransaction, replaceConnections, tablesOf } from "@/lib/platform/db/sql";
import type { Runtime } from "@/lib/platform/runtime";
import { faultsAmong } from "../files/check";
import { filesInUse } from "../files/in-use";
import { filesFolder, isStored, storedPath } from "../files/store";
import { copyPath, storeIfSound, unpackCopy } from "./copies";
import { makeBackup } from "./folder";
import { tableEntry, withStage, type Manifest } from "./format";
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

/**
 * Before version 17, PostgreSQL refuses a value that was added to an enum in the same transaction, as a migration's
 * is here. So each enum is made anew with all its values, while the tables are still empty.
 */
const remakeEnums = (client: pg.PoolClient) =>
  runEach(
    client,
    `SELECT format('ALTER TYPE %1$I RENAME TO replaced; CREATE TYPE %1$I AS ENUM (%2$s); %3$s DROP TYPE replaced',
       typname,
       (SELECT string_agg(quote_literal(enumlabel), ',' ORDER BY enumsortorder) FROM pg_enum WHERE enumtypid = t.oid),
       (SELECT string_agg(format('ALTER TABLE %1$s ALTER %2$I DROP DEFAULT, ALTER %2$I TYPE %3$s USING %2$I::text::%3$s, ALTER %2$I SET DEFAULT %4$s;',
            attrelid::regclass, attname, format_type(atttypid, NULL), coalesce(pg_get_expr(adbin, adrelid), 'NULL')), '')
          FROM pg_attribute JOIN pg_class c ON c.oid = attrelid AND relkind = 'r'
          LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum WHERE atttypid IN (t.oid, t.typarray)))
     FROM pg_type t WHERE typtype = 'e' AND typnamespace = current_schema()::regnamespace`,
  );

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

/** Stores each file as well as it can be had, and returns the hashes of those that are sound. */
async function restoreFiles(runtime: Runtime, { entries, beside }: Manifest, backup: string, stage: string) {
  const sound = new Set<string>();
  await fs.mkdir(filesFolder(runtime), { recursive: true });
  for (const [name, hash] of Object.entries({ ...entries, ...beside?.entries })) {
    if (!name.startsWith("files/")) continue;
    const sha256 = path.basename(name);
    if (beside) await unpackCopy(copyPath(path.dirname(backup), hash), name, stage);
    if (await storeIfSound(runtime, stage, sha256)) sound.add(sha256);
    // What is left of a damaged file is better than nothing, but never replaces what is here.
    else if (existsSync(path.join(stage, name)) && !(await isStored(runtime, sha256)))
      await fs.rename(path.join(stage, name), storedPath(runtime, sha256));
  }
  return sound;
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
    const { manifest, laterMigrations } = await unpack(file, stage);
    const earlier = readMigrations().filter(({ name }) => manifest.migrations.includes(name));
    // The files first: making a backup may clear away this one, and the copies beside it.
    const sound = await restoreFiles(runtime, manifest, file, stage);
    const replaced = lab && (await makeBackup(runtime, "restore")).name;

    await withSchemaLock(runtime.pool, (client) =>
      inTransaction(client, async () => {
        await dropEverything(client);
        await applyMigrations(client, earlier);
        await remakeEnums(client);
        await loadTables(client, stage);
        await applyMigrations(client, laterMigrations);
        await installTriggers(client);
        if (lab) await touchEverything(client, lab.clock);
        await client.query("ANALYZE");
      }),
    );
    await replaceConnections(runtime.pool);
    const unsure = [...(await filesInUse(runtime.db))].filter(([hash]) => !sound.has(hash));
    return { createdAt: manifest.createdAt, replaced, faultyFiles: await faultsAmong(runtime, unsure) };
  });
