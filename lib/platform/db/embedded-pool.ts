import { setImmediate } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";
import { createPgConfig } from "@electric-sql/pglite/node-postgres";
import pg from "pg";
import type { Engine } from "./engine";

/** The first bytes of Parse, Bind, Describe and Execute, whose replies no client waits for before it sends Sync. */
const PARTS_OF_A_STATEMENT = new Set(Buffer.from("PBDE"));

const LONGEST_TURN_MS = 15;
let busySince: number | undefined;

/** PGlite answers without leaving the event loop, so a run of statements would keep every other request unheard. */
async function letOthersIn() {
  if (busySince === undefined) {
    busySince = performance.now();
    void setImmediate().then(() => (busySince = undefined));
  } else if (performance.now() - busySince > LONGEST_TURN_MS) await setImmediate();
}

/** A connection to whichever engine `connect` gives. It stays with that one, so no transaction spans a crash. */
function connectionConfig(connect: () => Promise<Engine>) {
  const engine = connect();
  const unsent: Uint8Array[] = [];
  const config = createPgConfig({
    // A failure to connect is reported by the first statement, because PGlite's connection cannot report one.
    waitReady: engine.catch(() => {}),
    // Each call into Postgres has a fixed cost, so a statement's messages go in together.
    async execProtocolStream(message, options) {
      unsent.push(message);
      if (PARTS_OF_A_STATEMENT.has(message[0] ?? 0)) return [];
      const statement = Buffer.concat(unsent.splice(0));
      await letOthersIn();
      // That syncing is for a file system in a browser. Postgres's own fsync is what reaches the disk.
      return (await engine).execProtocolStream(statement, {
        ...options,
        syncToFs: false,
      });
    },
  } as PGlite);
  const parse = config.connection.parse.bind(config.connection);
  // Prisma's adapter passes type parsers where PGlite expects a list of parameter types.
  config.connection.parse = (query) =>
    parse({ ...query, types: Array.isArray(query.types) ? query.types : [] });
  // Messages that were queued behind a failure fail too, after their client has stopped listening.
  const end = config.connection.end.bind(config.connection);
  config.connection.end = () => {
    end();
    config.connection.on("error", () => {});
  };
  return config;
}

/** Presents PGlite as a pool of one connection, so that the rest of the program sees one kind of database. */
export function poolOver(source: Engine | (() => Promise<Engine>)) {
  const connect = typeof source === "function" ? source : async () => source;
  // The pool replaces its client after an error. On a shared connection, the new one would hear the old one's replies.
  class Client extends pg.Client {
    constructor() {
      super(connectionConfig(connect));
    }
  }
  const pool = new pg.Pool({
    Client,
    max: 1,
    idleTimeoutMillis: 0,
    // PGlite has one session, which still holds whatever the last client left in it.
    async onConnect(client) {
      await client.query("ROLLBACK");
      await client.query("DISCARD ALL");
    },
  });
  // The query that met the error reports it.
  return pool.on("error", () => {});
}
