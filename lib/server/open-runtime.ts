import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { startPdfJobs } from "@/lib/platform/pdf/pool";
import { clientOver } from "@/lib/platform/db/client";
import { migrate } from "@/lib/platform/db/migrate";
import { openServer } from "@/lib/platform/db/server";
import { startReader } from "./imports/reader";
import { openLog } from "@/lib/platform/log";
import { startTextJobs } from "@/lib/platform/text/pool";
import { PACKAGE_ROOT, VERSION } from "@/lib/platform/package";
import type { Runtime } from "@/lib/platform/runtime";
import type { Settings } from "@/lib/platform/settings";

const now = () => new Date();

/** Opens a data folder and its database, creating and migrating them as needed. */
export async function openRuntime(dataFolder: string, settings: Settings): Promise<Runtime> {
  fs.mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const log = openLog(settings);
  const secret = readSecret(dataFolder);
  const { pool, close } = settings.DATABASE_URL
    ? await openServer(settings.DATABASE_URL, log)
    : await (await import("@/lib/platform/db/embedded")).openEmbedded(dataFolder, log);
  try {
    await migrate(pool, async (client) => {
      const { makeBackup } = await import("./backup/folder");
      await makeBackup({ dataFolder, version: VERSION, now, pool, log }, "upgrade", client);
    });
  } catch (error) {
    await close();
    throw error;
  }
  const text = startTextJobs();
  const pdf = startPdfJobs();
  const reader = startReader();
  return {
    db: clientOver(pool),
    pool,
    dataFolder,
    secret,
    settings,
    version: VERSION,
    packageRoot: PACKAGE_ROOT,
    localAddress: "http://127.0.0.1:3000",
    log,
    ...text.jobs,
    pdf: pdf.jobs,
    readSources: reader.read,
    now,
    state: new Map(),
    async close() {
      await text.close();
      await pdf.close();
      await reader.close();
      await close();
    },
  };
}

function readSecret(dataFolder: string) {
  const file = path.join(dataFolder, "secret");
  // An empty one would sign cookies with a key that anyone knows. A new one only signs everybody out.
  if (fs.existsSync(file) && !fs.statSync(file).size) fs.rmSync(file);
  if (!fs.existsSync(file)) {
    // Linking is atomic and never overwrites, so processes that start together agree on one secret.
    const candidate = `${file}.${randomBytes(8).toString("hex")}`;
    fs.writeFileSync(candidate, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    try {
      fs.linkSync(candidate, file);
    } catch (error) {
      if (!fs.existsSync(file)) throw error;
    } finally {
      fs.rmSync(candidate);
    }
  }
  return fs.readFileSync(file, "utf8");
}
