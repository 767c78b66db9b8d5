import type pg from "pg";
import type { Logger } from "pino";
import type { PrismaClient, ReadDatabase } from "./db/types";
import type { PdfJobs } from "./pdf/jobs";
import type { Settings } from "./settings";
import type { TextJobs } from "./text/jobs";

/** What one running installation has at hand. It is passed in, never imported, so tests can run several. */
export interface Runtime extends TextJobs {
  db: PrismaClient;
  /** For plain SQL. Never use it, or `db`, inside a transaction: the embedded database has one connection. */
  pool: pg.Pool;
  dataFolder: string;
  /** Generated on first start. Signs cookies and the set-up link. */
  secret: string;
  settings: Settings;
  version: string;
  /** Where the product is installed. Code that Next.js bundles cannot work that out. */
  packageRoot: string;
  /** Where this process listens; the lab's address until someone configures one. */
  localAddress: string;
  /** The `--host` and `--port` that it serves on, if it does. */
  listening?: { host: string; port: number };
  log: Logger;
  pdf: PdfJobs;
  now(): Date;
  state: Map<string, unknown>;
  close(): Promise<void>;
}

/** What a query has at hand. Nothing in it can write to the database. */
export type ReadRuntime = Omit<Runtime, "db" | "pool"> & { db: ReadDatabase };

/**
 * Declares something that a process keeps in memory. It hangs on the runtime because Next.js loads
 * a module once per bundle, so a module variable would exist several times over.
 */
export function processState<State>(name: string, create: (runtime: ReadRuntime) => State) {
  return (runtime: ReadRuntime) => {
    if (!runtime.state.has(name)) runtime.state.set(name, create(runtime));
    return runtime.state.get(name) as State;
  };
}
