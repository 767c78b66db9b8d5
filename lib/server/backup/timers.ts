import fs from "node:fs/promises";
import path from "node:path";
import { DAY, HOUR } from "@/lib/core/dates";
import { withSchemaLock } from "@/lib/platform/db/migrate";
import { scratchFolder } from "../files/store";
import type { Runtime } from "@/lib/platform/runtime";
import type { Timer } from "@/lib/platform/timers";
import { backupsFolder } from "./copies";
import { isInFuture, pastBackups } from "./folder";
import { backUpAndReport } from "./report";

/** Due a day after the last one, so a server that is off at night still makes them. A new lab has its first after an hour. */
async function isDue(runtime: Runtime) {
  const now = runtime.now();
  const latest = (await pastBackups(runtime)).find(({ occasion }) => occasion === "daily");
  if (latest) return now.getTime() >= latest.createdAt.getTime() + DAY;
  const { createdAt } = await runtime.db.lab.findFirstOrThrow();
  return now.getTime() >= createdAt.getTime() + HOUR || isInFuture(createdAt, now);
}

export async function backUpIfDue(runtime: Runtime) {
  if (!(await isDue(runtime))) return;
  const backUp = async () => (await isDue(runtime)) && backUpAndReport(runtime, "daily");
  // Processes on one server take turns, so that the second finds it done.
  await (runtime.settings.DATABASE_URL ? withSchemaLock(runtime.pool, backUp) : backUp());
}

/** Removes what an upload or a backup left behind when its process was killed. */
async function sweep(runtime: Runtime) {
  const inside = async (folder: string) =>
    (await fs.readdir(folder).catch(() => [])).map((name) => path.join(folder, name));
  const unfinished = (await inside(backupsFolder(runtime))).filter((file) => file.endsWith(".part"));
  for (const file of [...(await inside(scratchFolder(runtime))), ...unfinished]) {
    const { mtimeMs = Infinity } = (await fs.lstat(file).catch(() => undefined)) ?? {};
    if (Date.now() - mtimeMs > DAY) await fs.rm(file, { recursive: true, force: true });
  }
}

export const backupTimers: Timer[] = [
  { name: "backup", everySeconds: 600, run: backUpIfDue },
  { name: "sweep", everySeconds: 3600, run: sweep },
];
