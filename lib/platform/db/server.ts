import pg from "pg";
import type { Logger } from "pino";

/** Makes `sslmode` mean what it does to psql. The driver would take each of these for `verify-full`. */
const withStandardSslModes = (url: string) =>
  /[?&]sslmode=(prefer|require|verify-ca)(&|$)/.test(url) ? `${url}&uselibpqcompat=true` : url;

/** Gives up on a server that does not answer. The pool's own limit also counts the wait for a free connection. */
export class ServerClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({
      connectionString: withStandardSslModes(config?.connectionString ?? ""),
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      // A machine that loses power in a write would otherwise keep the lab's lock from the others for hours.
      idle_in_transaction_session_timeout: 120_000,
    });
  }
}

async function refuseUnfit(pool: pg.Pool) {
  const { rows } = await pool.query<{ encoding: string; version: number }>(
    "SELECT current_setting('server_encoding') AS encoding, current_setting('server_version_num')::int AS version",
  );
  for (const { encoding, version } of rows) {
    if (version < 150_000) throw new Error("Paperclub needs PostgreSQL 15 or later.");
    // Any other would refuse or garble Chinese, Japanese and Korean, and only once someone had typed some.
    if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}. Create it with --encoding UTF8.`);
  }
}

/** Connects to a PostgreSQL server. The pool replaces connections that break, so it outlives a restart. */
export async function openServer(connectionString: string, log: Logger) {
  const pool = new pg.Pool({
    Client: ServerClient,
    connectionString,
    max: 10,
    connectionTimeoutMillis: 60_000,
  });
  pool.on("error", (error) => log.warn({ reason: error.message }, "Lost a database connection"));
  try {
    await refuseUnfit(pool);
  } catch (cause) {
    await pool.end();
    const { message, code } = cause as NodeJS.ErrnoException;
    const hint = /CERT|UNABLE_TO_VERIFY/.test(code ?? "")
      ? ". Name its authority's certificate with sslrootcert=FILE."
      : "";
    throw new Error(`Cannot use the database in DATABASE_URL: ${message || code}${hint}`, { cause });
  }
  return { pool, close: () => pool.end() };
}
