import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type pg from "pg";
import { hasCurrentTriggers, installTriggers } from "../changes/triggers";
import { PACKAGE_ROOT } from "../package";
import { appliedMigrations, inTransaction, tablesOf, withConnection } from "./sql";

export const MIGRATIONS_FOLDER = path.join(PACKAGE_ROOT, "prisma", "migrations");

// The lock and the table are Prisma's own, so its command-line tools accept this history.
const ADVISORY_LOCK = 72707369;
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
  migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

export function readMigrations() {
  return fs
    .readdirSync(MIGRATIONS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const sql = fs.readFileSync(path.join(MIGRATIONS_FOLDER, name, "migration.sql"), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

type Migration = ReturnType<typeof readMigrations>[number];

/** Runs work while no other process migrates or restores. */
export const withSchemaLock = <Result>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<Result>) =>
  withConnection(pool, async (client) => {
    await client.query("SELECT pg_advisory_lock($1)", [ADVISORY_LOCK]);
    try {
      return await work(client);
    } finally {
      // A connection that broke has given the lock up already.
      await client.query("SELECT pg_advisory_unlock($1)", [ADVISORY_LOCK]).catch(() => {});
    }
  });

/** Applies the migrations that are missing, all or none. `beforeUpgrade` runs first if there is data to lose. */
export const migrate = (pool: pg.Pool, beforeUpgrade?: (client: pg.PoolClient) => Promise<unknown>) =>
  withSchemaLock(pool, async (client) => {
    const applied = await appliedMigrations(client);
    const [foreignTable] = applied.length ? [] : await tablesOf(client);
    if (foreignTable)
      throw new Error(
        `This database holds another program's table (${foreignTable}). Give Paperclub one of its own.`,
      );
    const pending = migrationsAfter(applied, "database");
    if (!pending.length && (await hasCurrentTriggers(client))) return;
    if (pending.length && applied.length) await beforeUpgrade?.(client);
    await inTransaction(client, async () => {
      await applyMigrations(client, pending);
      await installTriggers(client);
    });
  });

/** The migrations that are not among `applied`. Refuses a history that this version does not know. */
export function migrationsAfter(applied: string[], holder: "database" | "backup") {
  const known = readMigrations();
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown)
    throw new Error(
      `This ${holder} was written by a newer Paperclub (${unknown}). Upgrade Paperclub to open it.`,
    );
  return known.filter(({ name }) => !applied.includes(name));
}

export async function applyMigrations(client: pg.PoolClient, migrations: Migration[]) {
  await client.query(CREATE_HISTORY);
  for (const { name, sql, checksum } of migrations) {
    await client.query(sql).catch((cause: Error) => {
      throw new Error(`The migration ${name} failed, so nothing was changed: ${cause.message}`, { cause });
    });
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}
