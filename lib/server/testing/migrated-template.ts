import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { poolOver } from "@/lib/platform/db/embedded-pool";
import { migrate } from "@/lib/platform/db/migrate";

/** Migrates one embedded database for the whole run. Each worker then opens a copy, which is much quicker. */
export default async function setup({ provide }) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "paperclub-template-"));
  const file = path.join(folder, "migrated.tar");
  const pglite = await PGlite.create();
  const pool = poolOver(pglite);
  await migrate(pool);
  fs.writeFileSync(file, await (await pglite.dumpDataDir("none")).arrayBuffer().then(Buffer.from));
  await pool.end();
  await pglite.close();
  provide("migratedTemplate", file);
  return () => fs.rmSync(folder, { recursive: true });
}
