import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { test as base, expect } from "../support/hosting";
import { apiClient, paperclub } from "../support/product";
import { createWriters, report, upload } from "./writers";

const FULL = "The server’s disk is full, so this was not saved. Tell an organiser.";
const refusedAsFull = { status: 503, error: { message: FULL } };

const test = base.extend({
  /** A small disk of the test's own. */
  disk: async ({ folder, afterwards }, use) => {
    const isMounted = spawnSync("mount", ["-t", "tmpfs", "-o", "size=128m", "tmpfs", folder]).status === 0;
    test.skip(!isMounted, "It needs to mount a tmpfs, which takes root on Linux.");
    afterwards(() => spawnSync("umount", [folder]));
    const filler = path.join(folder, "filler");
    await use({
      fill: () => expect(() => fs.appendFileSync(filler, Buffer.alloc(128 * 2 ** 20))).toThrow(/ENOSPC/),
      free: () => fs.rmSync(filler),
    });
  },
});

/** A server on a lab that has been written in. It is started afresh, so that its timers have been over the tables. */
async function startInUse(lab, start) {
  const writers = createWriters(lab.token);
  const first = await start(lab);
  const stopWriting = await writers.start(first.url);
  await writers.untilMore(100).finally(stopWriting);
  await first.stop();
  return { server: await start(lab), writers };
}

test("a full disk refuses writes clearly, and all is well once there is room", async ({
  disk,
  install,
  start,
  afterwards,
}) => {
  const lab = await install("embedded");
  const { server, writers } = await startInUse(lab, start);
  const api = apiClient(server.url, lab.token);
  const { id } = await api("note.create", { title: "Written before" });
  const stopWriting = await writers.start(server.url);
  afterwards(stopWriting);
  await writers.untilMore(50);

  disk.fill();
  await expect.poll(() => writers.tally.failures.length, { timeout: 60_000 }).toBeGreaterThan(30);
  await expect(upload(server.url, lab.token, id, randomBytes(1e6))).rejects.toMatchObject(refusedAsFull);
  await expect(api("backup.create")).rejects.toMatchObject(refusedAsFull);
  expect(await api("note.get", { id })).toMatchObject({ title: "Written before" });

  disk.free();
  await writers.untilMore(50);
  await stopWriting();
  expect(writers.refusals()).toEqual([`503 ${FULL}`]);
  await writers.expectNothingLost(server.url);
  expect(fs.readdirSync(path.join(lab.data, "incoming"))).toEqual([]);
  report({ acknowledged: writers.tally.acknowledged, refused: writers.tally.failures.length });
});

test("no room for the write-ahead log stops the database, which recovers by itself", async ({
  disk,
  install,
  start,
}) => {
  const lab = await install("embedded");
  const { server, writers } = await startInUse(lab, start);
  const api = apiClient(server.url, lab.token);

  // Big notes go in until the log is near the end of its last file. Small changes then need no room but the log's.
  const { id } = await api("person.create", { name: "Mei" });
  const log = path.join(lab.data, "database", "pg_wal");
  const lastFile = path.join(
    log,
    fs.readdirSync(log).findLast((name) => /^\d/.test(name)),
  );
  const roomInLog = () => 2 ** 24 - fs.readFileSync(lastFile).findLastIndex(Boolean);
  for (let notes = 0; notes < 100 && roomInLog() > 150_000; notes++) {
    const text = randomBytes(Math.min(250_000, roomInLog() >> 4)).toString("hex");
    await api("note.create", { title: "Big", summary: `\`\`\`\n${text}\n\`\`\`` });
  }
  disk.fill();
  let name;
  for (let change = 0; change < 2000 && !server.output.stderr.includes("database stopped"); change++)
    await api("person.update", { id, name: `Mei ${change}` }).then(
      () => (name = `Mei ${change}`),
      (refusal) => expect(refusal, server.output.stderr.slice(-2000)).toMatchObject(refusedAsFull),
    );
  expect(server.output.stderr.slice(-2000)).toMatch(/database stopped: could not write to file \S+pg_wal/);
  await expect(api("person.get", { id })).rejects.toMatchObject(refusedAsFull);

  disk.free();
  const freedAt = Date.now();
  await expect
    .poll(async () => (await fetch(`${server.url}/api/health`)).status, { intervals: [100] })
    .toBe(200);
  report({ recoveryMs: Date.now() - freedAt });
  expect(JSON.stringify(await api("person.get", { id }))).toContain(`"${name}"`);
  await writers.expectNothingLost(server.url);

  await test.step("a start on a full disk says so, and harms nothing", async () => {
    expect(await server.stop()).toBe(0);
    disk.fill();
    const { code, stderr } = await paperclub(["start", "--data", lab.data, "--port", "0"]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^paperclub: .*No space left on device\n$/)]);
    disk.free();
    const { url } = await start(lab);
    await writers.expectNothingLost(url);
    // A backup reads every row, and Postgres checks each page's checksum as it does.
    await apiClient(url, lab.token)("backup.create");
  });
});
