import fs from "node:fs";
import path from "node:path";
import pg from "pg";
import { temporaryFolder } from "./product";
import { freePort, handOver, need, run, UNPRIVILEGED } from "./programs";

export const DATABASE_PASSWORD = "the-database-password";

/** A PostgreSQL server of a test's own, with an empty database whose owner is no superuser. */
export async function startPostgres() {
  const [initdb, pgCtl] = [need("initdb"), need("pg_ctl")];
  const [cluster, port] = [temporaryFolder(), await freePort()];
  handOver(cluster);
  const options = {
    ...UNPRIVILEGED,
    cwd: cluster,
    env: { PATH: process.env.PATH, LC_ALL: "C", PGDATA: cluster },
  };
  const listen = `-p ${port} -k ${cluster} -c listen_addresses=127.0.0.1`;
  const start = () => run(pgCtl, ["start", "-w", "-l", path.join(cluster, "log"), "-o", listen], options);
  const stop = (mode) => run(pgCtl, ["stop", "-w", "-m", mode], options);

  async function query(text, url = `postgres://lab:${DATABASE_PASSWORD}@127.0.0.1:${port}/lab`) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  await run(initdb, ["-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"], options);
  await start();
  for (const statement of ["CREATE ROLE lab LOGIN CREATEDB", "CREATE DATABASE lab OWNER lab"])
    await query(statement, `postgres://postgres@127.0.0.1:${port}/postgres`);

  return {
    env: { DATABASE_URL: `postgres://lab:${DATABASE_PASSWORD}@127.0.0.1:${port}/lab` },
    query,
    start,
    /** Restarts it with TLS on a self-signed certificate, and returns the certificate's path. */
    async turnOnTls() {
      const certify =
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt";
      await run(need("openssl"), certify.split(" "), options);
      fs.appendFileSync(path.join(cluster, "postgresql.conf"), "ssl = on\n");
      await stop("fast");
      await start();
      return path.join(cluster, "server.crt");
    },
    stop,
    async remove() {
      if (fs.existsSync(path.join(cluster, "postmaster.pid"))) await stop("immediate");
      fs.rmSync(cluster, { recursive: true });
    },
  };
}
