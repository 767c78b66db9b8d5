// Reads every table as of one instant, without a long transaction: the embedded database has one connection, and
// everyone would wait. Rows that are older than the start are copied in short steps, while the lab goes on writing.
// One brief transaction at the end then reads the rows that are newer, and finds which of the copied ones are gone.
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import type pg from "pg";
import { appliedMigrations, column, inTransaction, tablesOf } from "@/lib/platform/db/sql";
import type { Entry } from "./archive";
import { tableEntry } from "./format";

/** Lends the connection for one step. */
export type Borrow = <Result>(step: (client: pg.PoolClient) => Promise<Result>) => Promise<Result>;

const PAGES_PER_STEP = 50;
const BYTES_PER_STEP = 400_000;
/** What a row costs besides its text, counted in bytes of text. */
const ROW_BYTES = 800;

/** Where a row was in its table, which stays the same until it is changed, and where its line is in the copy. */
interface Line {
  ctid: string;
  start: number;
  size: number;
}

const columnsWhere = (condition: string, select: string) =>
  `SELECT ${select} FROM information_schema.columns WHERE table_schema = current_schema() AND ${condition}`;

/** The places of a table's old rows, in groups that are quick to read. */
async function* stepsOf(borrow: Borrow, table: string, isOld: string) {
  const [pages] = await borrow((client) =>
    column(client, `SELECT pg_relation_size('"${table}"') / current_setting('block_size')::int`),
  );
  const lengths = await borrow((client) =>
    column(
      client,
      columnsWhere(
        `table_name = '${table}' AND data_type = 'text'`,
        "format('coalesce(octet_length(%I), 0)', column_name)",
      ),
    ),
  );
  for (let page = 0; page < Number(pages); page += PAGES_PER_STEP) {
    await setImmediate();
    const { rows } = await borrow((client) =>
      client.query<{ ctid: string; bytes: number }>(
        `SELECT ctid::text, ${[ROW_BYTES, ...lengths].join(" + ")} AS bytes FROM "${table}"
         WHERE ctid >= '(${page},0)' AND ctid < '(${page + PAGES_PER_STEP},0)' AND ${isOld}`,
      ),
    );
    let step: string[] = [];
    let total = 0;
    for (const { ctid, bytes } of rows) {
      step.push(ctid);
      total += bytes;
      if (total < BYTES_PER_STEP) continue;
      yield step;
      step = [];
      total = 0;
    }
    if (step.length) yield step;
  }
}

async function readRows(client: pg.PoolClient, table: string, places: string[], condition = "true") {
  const { rows } = await client.query<{ ctid: string; json: string }>(
    `SELECT ctid::text, to_jsonb(t)::text AS json FROM "${table}" t WHERE ctid = ANY($1::tid[]) AND ${condition}`,
    [places],
  );
  return rows;
}

async function copyOldRows(borrow: Borrow, table: string, isOld: string, file: string) {
  const lines: Line[] = [];
  let start = 0;
  async function* chunks() {
    for await (const step of stepsOf(borrow, table, isOld)) {
      const rows = await borrow((client) => readRows(client, table, step, isOld));
      for (const { ctid, json } of rows) {
        const size = Buffer.byteLength(json) + 1;
        lines.push({ ctid, start, size });
        start += size;
      }
      yield rows.map(({ json }) => `${json}\n`).join("");
    }
  }
  await fs.writeFile(file, chunks());
  return lines;
}

const changedUnderneath = () =>
  new Error("The database was upgraded, restored or rebuilt during the backup. Try again.");

/** The copied lines that still hold, and the lines of the rows that have been written since. */
async function catchUp(client: pg.PoolClient, table: string, isOld: string, copied: Line[]) {
  // Every row is looked at here while others wait, so the table is gone through once, and as plainly as can be.
  const { rows } = await client.query<{ total: number; places: string[] | null }>(
    `SELECT count(*)::int AS total, (array_agg(ctid) FILTER (WHERE NOT ${isOld}))::text[] AS places FROM "${table}"`,
  );
  const { total, places: newPlaces } = rows[0] ?? { total: 0 };
  const newRows = newPlaces ? await readRows(client, table, newPlaces) : [];
  const newer = Buffer.from(newRows.map(({ json }) => `${json}\n`).join(""));
  // Old rows only ever become fewer.
  if (total - newRows.length === copied.length) return { lines: copied, newer };
  const [places] = await column(client, `SELECT string_agg(ctid::text, ' ') FROM "${table}" WHERE ${isOld}`);
  const remaining = new Set(places?.split(" "));
  const lines = copied.filter(({ ctid }) => remaining.has(ctid));
  if (lines.length !== remaining.size) throw changedUnderneath();
  return { lines, newer };
}

function entryOf(table: string, file: string, lines: Line[], newer: Buffer): Entry {
  const runs: { start: number; end: number }[] = [];
  for (const { start, size } of lines) {
    const last = runs.at(-1);
    if (last?.end === start - 1) last.end += size;
    else runs.push({ start, end: start + size - 1 });
  }
  return {
    name: tableEntry(table),
    size: lines.reduce((total, { size }) => total + size, newer.length),
    async *content() {
      for (const run of runs) yield* createReadStream(file, run);
      yield newer;
    },
  };
}

/** Differs once a table has been made anew, which moves its rows. */
const layoutOf = async (client: pg.PoolClient) =>
  (
    await column(
      client,
      "SELECT relfilenode FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY 1",
    )
  ).join() + (await appliedMigrations(client)).join();

/**
 * For each table, a figure that any write to it changes. Only the embedded database has them: there, one session
 * does all the writing and can publish its counts at once. Elsewhere nobody waits for the last step anyway.
 */
async function writeCounts(client: pg.PoolClient) {
  await client.query("SELECT pg_stat_force_next_flush()");
  const { rows } = await client.query<[string, string]>({
    text: `SELECT relname::text, concat(n_tup_ins + n_tup_upd + n_tup_del, ' since ', pg_postmaster_start_time())
      FROM pg_stat_user_tables WHERE version() LIKE '%emcc%' AND current_setting('track_counts')::bool`,
    rowMode: "array",
  });
  return new Map(rows);
}

/** Asks the database, not the client, because the backup before an upgrade is of an older schema. */
async function filesNeeded(client: pg.PoolClient) {
  const queries = await column(
    client,
    columnsWhere("column_name = 'sha256'", "format('SELECT sha256 FROM %I', table_name)"),
  );
  return new Set(await column(client, queries.join(" UNION ALL ")));
}

/** The entries read from files in `stage`. */
export async function dumpTables(borrow: Borrow, stage: string) {
  const layout = await borrow(layoutOf);
  const countsAtStart = await borrow(writeCounts);
  const [oldestRunning] = await borrow((client) =>
    column(client, "SELECT pg_snapshot_xmin(pg_current_snapshot())::xid::text"),
  );
  const isOld = `age(xmin) > (SELECT age('${oldestRunning}'::xid))`;
  const copies = new Map<string, Line[]>();
  for (const table of await borrow(tablesOf))
    copies.set(table, await copyOldRows(borrow, table, isOld, path.join(stage, table)));

  async function finish(client: pg.PoolClient, counts: Map<string, string>) {
    if ((await layoutOf(client)) !== layout) throw changedUnderneath();
    const tables = [];
    for (const [table, copied] of copies) {
      const isUnwritten = counts.has(table) && counts.get(table) === countsAtStart.get(table);
      const { lines, newer } = isUnwritten
        ? { lines: copied, newer: Buffer.alloc(0) }
        : await catchUp(client, table, isOld, copied);
      tables.push({ table, lines, newer });
    }
    return { tables, migrations: await appliedMigrations(client), files: await filesNeeded(client) };
  }
  const { tables, ...facts } = await borrow(async (client) => {
    const counts = await writeCounts(client);
    return inTransaction(client, () => finish(client, counts), "ISOLATION LEVEL REPEATABLE READ READ ONLY");
  });
  return {
    ...facts,
    tables: tables.map(({ table, lines, newer }) => entryOf(table, path.join(stage, table), lines, newer)),
  };
}
