import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import pino from "pino";
import { test as base } from "vitest";
import { PDF_JOBS } from "@/lib/platform/pdf/jobs";
import { TEXT_JOBS } from "@/lib/platform/text/jobs";
import { RENDERER_VERSION } from "@/lib/core/markdown/rendered";
import { callerOf } from "../access/caller";
import { clientOver } from "@/lib/platform/db/client";
import { operations } from "../operations";
import { readSettings } from "@/lib/platform/settings";
import { emptyDatabase, openDatabase } from "./databases";

/** A runtime over a test database, with a clock that stands still at a Monday morning until `setTime`. */
export function runtimeOver(database, dataFolder, db = clientOver(database.pool)) {
  let now = new Date("2025-03-03T09:00:00Z");
  return {
    db,
    pool: database.pool,
    dataFolder,
    secret: "a secret for tests",
    settings: readSettings({ DATABASE_URL: database.url, PAPERCLUB_LOOKUPS: "off" }),
    version: "0.0.0",
    localAddress: "http://127.0.0.1:3000",
    log: pino({ level: "silent" }),
    ...TEXT_JOBS,
    pdf: PDF_JOBS,
    readSources: async (job) => (await import("../imports/sources")).readSources(job),
    now: () => now,
    setTime: (instant) => void (now = new Date(instant)),
    state: new Map(),
    close: async () => {},
  };
}

/** A lab in UTC with an organiser, two members and a guest. Each is `{ id, name, email, call(operation, input) }`. */
export async function setUpTestLab(runtime) {
  const { db } = runtime;
  await db.lab.create({ data: { name: "Test Lab", timeZone: "UTC", rendererVersion: RENDERER_VERSION } });

  async function addPerson(name, role = "member") {
    const email = `${name.toLowerCase().replaceAll(" ", ".")}@example.org`;
    const { id } = await db.person.create({ data: { name, email, role, joinedAt: runtime.now() } });
    const caller = async () =>
      callerOf(runtime, await db.lab.findFirstOrThrow(), await db.person.findUnique({ where: { id } }));
    const call = async (operation, input = {}) => operations[operation](await caller(), input);
    return { id, name, email, caller, call };
  }

  return {
    runtime,
    db,
    addPerson,
    olivia: await addPerson("Olivia", "organiser"),
    mei: await addPerson("Mei"),
    minho: await addPerson("Minho"),
    gus: await addPerson("Gus", "guest"),
  };
}

export const test = base.extend({
  database: [
    async ({}, use) => {
      const database = await openDatabase();
      await use({ ...database, db: clientOver(database.pool) });
      await database.close();
    },
    { scope: "worker" },
  ],
  /** An installation that nobody has set up yet. */
  runtime: async ({ database }, use) => {
    await emptyDatabase(database.pool);
    const dataFolder = fs.mkdtempSync(path.join(os.tmpdir(), "paperclub-test-"));
    await use(runtimeOver(database, dataFolder, database.db));
    fs.rmSync(dataFolder, { recursive: true });
  },
  lab: async ({ runtime }, use) => use(await setUpTestLab(runtime)),
});
