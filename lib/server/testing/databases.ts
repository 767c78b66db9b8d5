import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { inject } from "vitest";
import { poolOver } from "@/lib/platform/db/embedded-pool";
import { migrate } from "@/lib/platform/db/migrate";
import { createServerDatabase, SERVER_URL } from "./server-database";

export async function openEmbeddedDatabase() {
  const pglite = await PGlite.create({
    loadDataDir: new Blob([fs.readFileSync(inject("migratedTemplate"))]),
  });
  const pool = poolOver(pglite);
  return { pool, url: undefined, close: () => pool.end().then(() => pglite.close()) };
}

export async function openServerDatabase() {
  const { url, drop } = await createServerDatabase();
  const pool = new pg.Pool({ connectionString: url });
  await migrate(pool);
  return { pool, url, close: () => pool.end().then(drop) };
}

/** A migrated, empty database: on the server in TEST_DATABASE_URL if there is one, else embedded. */
export const openDatabase = () => (SERVER_URL ? openServerDatabase() : openEmbeddedDatabase());

export async function emptyDatabase(pool) {
  const { rows } = await pool.query(
    "SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  );
  // Far quicker than TRUNCATE on small tables. The replica role skips foreign keys, so order does not matter.
  const deletions = rows.map(({ name }) => `DELETE FROM ${name};`).join("");
  await pool.query(`BEGIN; SET LOCAL session_replication_role = replica; ${deletions} COMMIT`);
}
