import { EventEmitter } from "node:events";
import pLimit from "p-limit";
import { dateAt } from "@/lib/core/dates";
import type { Database, Lab, ReadDatabase } from "./db/types";
import { CLOCK_SETTING } from "./changes/triggers";
import { labFrom, type LabJson } from "./db/lab-row";
import { processState, type ReadRuntime, type Runtime } from "./runtime";

/** What a piece of work sees: the database, the lab, and one moment in the lab's time. */
export interface ReadScope {
  runtime: ReadRuntime;
  db: ReadDatabase;
  lab: Lab;
  now: Date;
  today: string;
}

/** The same, for work that may write. */
export interface Scope extends ReadScope {
  runtime: Runtime;
  db: Database;
}

export const CHANGE_CHANNEL = "paperclub_change";

/** Emits `change` after each write transaction. */
export const changes = processState("changes", () => new EventEmitter<{ change: [] }>());

export function readScope(runtime: Runtime, lab: Lab, db: Database = runtime.db): Scope {
  const now = runtime.now();
  return { runtime, db, lab, now, today: dateAt(now, lab.timeZone) };
}

/** Writes wait their turn here, without a connection, so that a crowd of them leaves the pool to readers. */
const inTurn = processState("writes", () => pLimit(1));

/**
 * Runs work in a transaction that first raises the lab's clock. That row lock makes writes take turns,
 * across processes too, so a rule that is checked here still holds at commit.
 */
export async function write<Result>(runtime: Runtime, work: (scope: Scope) => Promise<Result>) {
  const result = await inTurn(runtime)(() =>
    runtime.db.$transaction(async (db) => {
      const [row] = await db.$queryRaw<{ lab: LabJson }[]>`
        UPDATE "Lab" SET clock = clock + 1
        RETURNING to_json("Lab") AS lab, set_config(${CLOCK_SETTING}, clock::text, true)`;
      if (!row) throw new Error("The lab has not been set up.");
      if (runtime.settings.DATABASE_URL) await db.$executeRaw`SELECT pg_notify(${CHANGE_CHANNEL}, '')`;
      return work(readScope(runtime, labFrom(row.lab), db));
    }),
  );
  changes(runtime).emit("change");
  return result;
}

/** The origin that links in invitations, mail and chat start with. Never taken from a request. */
export const labAddress = ({ runtime, lab }: Pick<ReadScope, "runtime" | "lab">) =>
  runtime.settings.PAPERCLUB_URL ?? lab.url ?? runtime.localAddress;
