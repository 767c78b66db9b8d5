import fs from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { HOUR } from "@/lib/core/dates";
import { batchesOf } from "@/lib/platform/db/batches";
import { query } from "@/lib/platform/operation";
import type { ReadScope } from "@/lib/platform/scope";
import { faultsAmong } from "../files/check";
import { filesInUse } from "../files/in-use";
import { filesFolder } from "../files/store";
import { backupsFolder } from "./copies";
import { isInFuture, lastFaultyFiles, storedBackups } from "./folder";

/** A daily backup that is this late has failed at least once. */
const OVERDUE_MS = 26 * HOUR;

const namesIn = (folder: string) => fs.readdir(folder).catch((): string[] => []);

async function bytesIn(folder: string) {
  const sizeOf = async (name: string) =>
    (await fs.stat(path.join(folder, name)).catch(() => null))?.size ?? 0;
  let bytes = 0;
  for (const names of batchesOf(await namesIn(folder)))
    for (const size of await Promise.all(names.map(sizeOf))) bytes += size;
  return bytes;
}

/** Only a backup reads every file. Those that it found faulty are read again here, since they may have been mended. */
async function faultyFiles({ db, runtime }: ReadScope) {
  const stored = new Set(await namesIn(filesFolder(runtime)));
  const reported = new Set(await lastFaultyFiles(runtime));
  const suspects = [...(await filesInUse(db))].filter(([hash]) => reported.has(hash) || !stored.has(hash));
  return faultsAmong(runtime, suspects);
}

export const getStatus = query({
  summary:
    "Get the version, the last backup, damaged or missing files, the number of failed deliveries, and disk use in bytes.",
  role: "organiser",
  input: z.object({}),
  async run(context) {
    const { db, runtime, lab, now } = context;
    const [database] = await db.$queryRaw<{ bytes: number }[]>`
      SELECT pg_database_size(current_database())::float8 AS bytes`;
    const dates = (await storedBackups(runtime)).map(({ createdAt }) => createdAt);
    const lastBackupAt = dates.find((date) => !isInFuture(date, now)) ?? null;
    const { bavail, bsize } = await fs.statfs(runtime.dataFolder);
    return {
      version: runtime.version,
      isEmbedded: !runtime.settings.DATABASE_URL,
      lastBackupAt,
      isBackupOverdue: Math.abs(now.getTime() - (lastBackupAt ?? lab.createdAt).getTime()) > OVERDUE_MS,
      hasFutureBackup: dates.some((date) => isInFuture(date, now)),
      faultyFiles: await faultyFiles(context),
      failedDeliveries: await db.delivery.count({ where: { state: "failed" } }),
      disk: {
        database: database?.bytes ?? 0,
        files: await bytesIn(filesFolder(runtime)),
        backups: await bytesIn(backupsFolder(runtime)),
        free: bavail * bsize,
      },
    };
  },
  shows: ["everything"],
});
