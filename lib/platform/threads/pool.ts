import path from "node:path";
import { pathToFileURL } from "node:url";
import pLimit from "p-limit";
import Tinypool from "tinypool";
import { AppError } from "@/lib/core/errors";
import type { MessageKey } from "@/lib/core/translate";
import { PACKAGE_ROOT } from "../package";
import { perform, type Call, type Jobs, type Reply } from "./reply";

interface Threads {
  /** The worker's file in dist/. */
  bundle: string;
  maxThreads: number;
  seconds: number;
  megabytes: number;
  inOwnProcess?: boolean;
  /** The refusal of a job that takes too long or too much memory. */
  tooCostly: MessageKey;
}

/** Runs jobs in threads, so that a long one never stalls the site and a pathological one can be stopped. */
export function startThreads<Job, Result>({
  bundle,
  maxThreads,
  seconds,
  megabytes,
  inOwnProcess,
  tooCostly,
}: Threads) {
  const pool = new Tinypool({
    filename: pathToFileURL(path.join(PACKAGE_ROOT, "dist", bundle)).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: 30_000,
    ...(inOwnProcess
      ? { runtime: "child_process", execArgv: [`--max-old-space-size=${megabytes}`] }
      : { resourceLimits: { maxOldGenerationSizeMb: megabytes } }),
  });

  async function run(job: Job) {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), seconds * 1000);
    try {
      const reply: Reply<Result> = await pool.run(job, { signal: deadline.signal });
      if (!("refusal" in reply)) return reply.result;
      throw new AppError(reply.refusal.code, reply.refusal.key, reply.refusal.particulars);
    } catch (error) {
      const { code, message } = Object(error);
      const hasDied = code === "ERR_WORKER_OUT_OF_MEMORY" || message === "Worker exited unexpectedly";
      if (!deadline.signal.aborted && !hasDied) throw error;
      throw new AppError("too_large", tooCostly, { values: { limit: seconds } });
    } finally {
      clearTimeout(timer);
    }
  }

  // Jobs wait here, not in the pool, so that waiting does not count against their time.
  const inTurn = pLimit(maxThreads);
  return { run: (job: Job) => inTurn(run, job), close: () => pool.destroy() };
}

/** The same table of functions, run in threads. Calls that are `isTrivial` are run here. */
export function startJobs<Table extends Jobs>(
  table: Table,
  threads: Threads,
  isTrivial?: (name: string, parameters: unknown[]) => boolean,
) {
  const { run, close } = startThreads<Call, unknown>(threads);
  const remote =
    (name: string) =>
    (...parameters: unknown[]) =>
      isTrivial?.(name, parameters) ? perform(table, { name, parameters }) : run({ name, parameters });
  const jobs = Object.fromEntries(Object.keys(table).map((name) => [name, remote(name)]));
  return { jobs: jobs as Jobs as Table, close };
}
