import fs from "node:fs/promises";
import { z } from "zod";
import { shelvedBackups } from "../backup/shelf";
import { filesFolder, storedPath } from "../files/store";
import { query } from "@/lib/platform/operation";

const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size, 0);

/** A daily backup that is this late has failed at least once. */
const OVERDUE_MS = 26 * 3_600_000;

export const getStatus = query({
  summary: "Get the version, the last backup, the number of failed deliveries, and disk use in bytes.",
  role: "organiser",
  input: z.object({}),
  async run({ db, runtime, lab, now }) {
    const [database] = await db.$queryRaw<
      { bytes: number }[]
    >`SELECT pg_database_size(current_database())::float8 AS bytes`;
    const hashes = await fs.readdir(filesFolder(runtime)).catch(() => []);
    const files = await Promise.all(hashes.map((hash) => fs.stat(storedPath(runtime, hash))));
    const backups = await shelvedBackups(runtime);
    const { bavail, bsize } = await fs.statfs(runtime.dataFolder);
    const lastBackupAt = backups[0]?.createdAt ?? null;
    return {
      version: runtime.version,
      isEmbedded: !runtime.settings.DATABASE_URL,
      lastBackupAt,
      isBackupOverdue: now.getTime() - (lastBackupAt ?? lab.createdAt).getTime() > OVERDUE_MS,
      failedDeliveries: await db.delivery.count({ where: { state: "failed" } }),
      disk: {
        database: database?.bytes ?? 0,
        files: total(files.map(({ size }) => size)),
        backups: total(backups.map(({ size }) => size)),
        free: bavail * bsize,
      },
    };
  },
});
