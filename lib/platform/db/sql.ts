// Plain SQL for migrating, backing up and restoring, which must work on schemas that Prisma's client does not match.
import type pg from "pg";

export async function withConnection<Result>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Result>,
) {
  const client = await pool.connect();
  // A connection that breaks also fails its query, which is where the error is dealt with.
  const ignore = () => {};
  client.on("error", ignore);
  try {
    return await work(client);
  } finally {
    client.off("error", ignore).release();
  }
}

/** After the schema has been made anew: a connection's prepared statements still name the old types. */
export async function replaceConnections(pool: pg.Pool) {
  const clients = await Promise.all(Array.from({ length: pool.totalCount }, () => pool.connect()));
  for (const client of clients) client.release(true);
}

export async function inTransaction<Result>(client: pg.PoolClient, work: () => Promise<Result>, mode = "") {
  await client.query(`BEGIN ${mode}`);
  try {
    const result = await work();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    // A connection that broke has rolled back already, and the first error is the one that says why.
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  }
}

/** The first column of a query's rows. */
export async function column(client: pg.PoolClient, text: string) {
  return (await client.query<[string]>({ text, rowMode: "array" })).rows.map(([value]) => value);
}

/** Every table but the history of migrations. Asking the database means that no new table can be forgotten. */
export const tablesOf = (client: pg.PoolClient) =>
  column(
    client,
    "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() AND tablename <> '_prisma_migrations' ORDER BY 1",
  );

export async function appliedMigrations(client: pg.PoolClient) {
  const [history] = await column(client, "SELECT to_regclass('_prisma_migrations')::text");
  return history ? column(client, "SELECT migration_name FROM _prisma_migrations ORDER BY 1") : [];
}
