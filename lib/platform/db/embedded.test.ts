import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import pino from "pino";
import { test as base, expect, vi } from "vitest";
import { clientOver } from "./client";
import { openEmbedded } from "./embedded";
import { withConnection } from "./sql";
import { checkpointIfDue, vacuumIfDue } from "./timers";

const test = base.extend({
  embedded: [
    async ({}, use) => {
      const folder = fs.mkdtempSync(path.join(os.tmpdir(), "paperclub-test-"));
      const { pool, close } = await openEmbedded(folder, pino({ level: "silent" }));
      const value = async (text) => (await pool.query({ text, rowMode: "array" })).rows[0][0];
      await use({ pool, value, folder });
      await close();
      fs.rmSync(folder, { recursive: true });
    },
    { scope: "file" },
  ],
});

test("a failed statement leaves the queries around it alone", async ({ embedded: { pool } }) => {
  const divisors = [1, 0, 2, 0, 0, 3];
  const results = divisors.map((divisor) =>
    pool.query("SELECT 6 / $1::int AS n", [divisor]).then(
      ({ rows }) => rows[0].n,
      ({ code }) => code,
    ),
  );
  expect(await Promise.all(results)).toEqual([6, "22012", 3, "22012", "22012", 2]);
});

test("a connection that is thrown away takes its transaction with it", async ({ embedded }) => {
  const client = await embedded.pool.connect();
  await client.query("BEGIN; CREATE TABLE unfinished ()");
  client.release(true);
  expect(await embedded.value("SELECT to_regclass('unfinished')")).toBeNull();
});

test("a transaction that gave up waiting does not swallow later writes", async ({ embedded }) => {
  const { pool, value } = embedded;
  await withConnection(pool, () =>
    expect(clientOver(pool).$transaction(async () => {}, { maxWait: 10 })).rejects.toThrow(/Unable to start/),
  );
  expect(await value("SELECT pg_current_xact_id()")).not.toBe(await value("SELECT pg_current_xact_id()"));
});

test("a write whose fsync fails is refused, and the database recovers by itself", async ({ embedded }) => {
  const { pool, value } = embedded;
  await pool.query("CREATE TABLE kept AS SELECT 1 AS n");
  const fsync = vi.spyOn(fs, "fsyncSync").mockImplementationOnce(() => {
    throw Object.assign(new Error("The disk failed"), { code: "EIO" });
  });
  await expect(pool.query("INSERT INTO kept VALUES (2)")).rejects.toThrow(/stopped: could not fsync/);
  fsync.mockClear();

  await pool.query("SELECT 1");
  // Recovery ends in a checkpoint, which is worthless unless it is flushed.
  expect(fsync).toHaveBeenCalled();
  fsync.mockRestore();
  await pool.query("INSERT INTO kept VALUES (3)");
  expect(await value("SELECT array_agg(n) FROM kept WHERE n <> 2")).toEqual([1, 3]);
});

test("a crash in the middle of a statement's messages ends it", async ({ embedded: { pool, value } }) => {
  const client = await pool.connect();
  await client.query("BEGIN; CREATE TABLE doubtful ()");
  const fsync = vi.spyOn(fs, "fsyncSync").mockImplementationOnce(() => {
    throw Object.assign(new Error("The disk failed"), { code: "EIO" });
  });
  client.on("error", () => {});
  await expect(client.query({ text: "COMMIT", queryMode: "extended" })).rejects.toThrow(/could not fsync/);
  fsync.mockRestore();
  client.release(true);
  expect(await value("SELECT 1")).toBe(1);
});

test("a crash while a failed statement is rolled back is a crash too", async ({
  embedded: { pool, value },
}) => {
  await pool.query("CREATE TABLE filler (text text)");
  // With every buffer of the log unwritten, the record of some rollback will need room on the disk.
  await pool.query(
    "BEGIN; INSERT INTO filler SELECT repeat('x', 1000) FROM generate_series(1, 6000); ROLLBACK",
  );
  const fail = (client) => client.query("SELECT txid_current() / 0").catch((error) => error);
  await fail(pool);
  const write = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("The disk is full"), { code: "ENOSPC" });
  });
  const client = (await pool.connect()).on("error", () => {});
  let failure;
  for (let tries = 0; tries < 1000; tries++) {
    failure = await fail(client);
    if (!/division by zero/.test(failure.message)) break;
  }
  write.mockRestore();
  client.release(true);
  expect(failure.message).toMatch(/stopped: .*No space left/);
  expect(await value("SELECT count(*)::int FROM filler")).toBe(0);
});

test("rewriting the same rows for a long time grows neither their table nor the log", async ({
  embedded,
}) => {
  const { pool, value, folder } = embedded;
  await pool.query(
    "CREATE TABLE busy AS SELECT n, repeat(md5(n::text), 50) AS text FROM generate_series(1, 5000) n",
  );
  const size = () => value("SELECT pg_total_relation_size('busy')::float8");
  const sizeAtFirst = await size();
  for (let round = 0; round < 15; round++) {
    await pool.query("UPDATE busy SET text = reverse(text)");
    await vacuumIfDue(embedded);
    await checkpointIfDue(embedded);
  }

  expect(await size()).toBeLessThan(sizeAtFirst * 2.5);
  expect(await value("SELECT (pg_current_wal_lsn() - '0/0')::float8")).toBeGreaterThan(150e6);
  const segments = fs.readdirSync(path.join(folder, "database", "pg_wal")).filter((name) => /^\d/.test(name));
  expect(segments.length).toBeLessThanOrEqual(5);
});
