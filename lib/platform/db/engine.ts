// PGlite, made to last: its commits reach the disk, and it comes back after a crash as a PostgreSQL server would.
import fs from "node:fs";
import { PGlite, type Extension } from "@electric-sql/pglite";
import type { Logger } from "pino";

/** What the pool needs of PGlite. */
export type Engine = Pick<PGlite, "waitReady" | "execProtocolStream">;

/** The parts of PGlite's Emscripten module that are used here. */
interface Internals {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd: number }) => number };
    tryFSOperation(operation: () => void): void;
  };
  FS: { streams: ({ nfd?: number } | null)[] };
  _PostgresMainLoopOnce(): void;
  /** Reports an ordinary error and rolls back. */
  _PostgresMainLongJmp(): void;
  stackRestore(pointer: number): void;
}

const DURABILITY = [
  // Emscripten's fallocate reserves nothing, so a full disk would show only after the commit.
  ...["-c", "file_extend_method=write_zeros"],
  // How much of the write-ahead log a checkpoint keeps for reuse.
  ...["-c", "min_wal_size=32MB", "-c", "max_wal_size=64MB"],
];

/** The status with which Postgres leaves its main loop to report an ordinary error. */
const ORDINARY_ERROR = 100;
const RETRY_MS = 2000;

/** PGlite's file layer has no fsync. It is added before Postgres starts, because crash recovery needs it too. */
const fsyncToDisk: Extension = {
  name: "fsync",
  async setup(_pglite, options) {
    function addFsync({ NODEFS }: Internals) {
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        // Windows cannot flush a folder.
        if (process.platform !== "win32" || fs.fstatSync(nfd).isFile())
          NODEFS.tryFSOperation(() => fs.fsyncSync(nfd));
        return 0;
      };
    }
    return { emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } };
  },
};

/** Starts Postgres once. After a crash it refuses every message, where PGlite would go on in a broken state. */
async function boot(folder: string, startParams: string[]) {
  let complaint: string | undefined;
  let crash: Error | undefined;
  const pglite = new PGlite(folder, {
    startParams: [...startParams, ...DURABILITY],
    extensions: { fsyncToDisk },
    onStderr(line) {
      complaint ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return false;
    },
  });
  const internals = () => pglite.Module as unknown as Internals | undefined;

  /** Closes the files and writes nothing, as the end of a process would. */
  function abandon(cause: unknown) {
    const streams = internals()?.FS.streams.splice(3) ?? [];
    for (const nfd of new Set(streams.map((stream) => stream?.nfd))) if (nfd) fs.closeSync(nfd);
    return new Error(`The embedded database stopped: ${complaint ?? Object(cause).message}`);
  }

  await pglite.waitReady.catch((cause) => Promise.reject(abandon(cause)));
  const postgres = internals() as Internals;
  const watched = (step: () => void) => () => {
    try {
      step();
    } catch (error) {
      if (Object(error).status === ORDINARY_ERROR) throw error;
      crash = abandon(error);
      // PGlite swallows the error, calls this, and would step on through any messages that are left, for ever.
      postgres.stackRestore = () => {
        throw crash;
      };
      throw error;
    }
  };
  postgres._PostgresMainLoopOnce = watched(postgres._PostgresMainLoopOnce);
  postgres._PostgresMainLongJmp = watched(postgres._PostgresMainLongJmp);

  const engine: Engine = {
    waitReady: pglite.waitReady,
    async execProtocolStream(message, options) {
      if (crash) throw crash;
      const replies = await pglite
        .execProtocolStream(message, options)
        .catch((error) => Promise.reject(crash ?? error));
      if (crash) throw crash;
      return replies;
    },
  };
  return { engine, crash: () => crash, close: async () => (crash ? undefined : pglite.close()) };
}

/** Runs the Postgres in a folder. `connect` gives one that works, after recovering from a crash if need be. */
export async function startEngine(folder: string, startParams: string[], log: Logger) {
  let running = await boot(folder, startParams);
  let failure: { error: unknown; at: number } | undefined;

  async function connect() {
    if (!running.crash()) return running.engine;
    // An attempt holds up the process, so while the disk stays full most requests get the last one's answer.
    if (failure && performance.now() - failure.at < RETRY_MS) throw failure.error;
    try {
      const err = running.crash();
      running = await boot(folder, startParams);
      log.warn({ err }, "The embedded database has recovered from a crash");
      return running.engine;
    } catch (error) {
      failure = { error, at: performance.now() };
      throw error;
    }
  }

  return { connect, close: () => running.close() };
}
