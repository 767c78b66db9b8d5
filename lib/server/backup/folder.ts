// The backups that the server makes by itself, under backups/ in the data folder.
import fs from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { HOUR } from "@/lib/core/dates";
import { AppError } from "@/lib/core/errors";
import { withFileLock } from "@/lib/platform/db/folder-lock";
import type { Folder } from "../files/store";
import { manifestOf } from "./archive";
import { backupsFolder, ensureCopies, removeCopiesBut } from "./copies";
import { writeBackup, type Source } from "./write";

export type Occasion = "daily" | "manual" | "upgrade" | "restore";

const NAME = /^paperclub-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-(daily|manual|upgrade|restore)\.tar\.gz$/;
const RETAINED = { days: 7, months: 6, ofEachOtherOccasion: 3 };

/** The clocks of several processes may differ a little. */
const CLOCK_SLACK_MS = HOUR;

/** Whether something was dated by a clock that was ahead, or is being judged by one that is behind. */
export const isInFuture = (instant: Date, now: Date) => instant.getTime() > now.getTime() + CLOCK_SLACK_MS;

/** Newest first. */
export async function storedBackups(folder: Folder) {
  await fs.mkdir(backupsFolder(folder), { recursive: true });
  const backups = [];
  for (const name of (await fs.readdir(backupsFolder(folder))).sort().reverse()) {
    const [, day, hour, minute, second, occasion] = NAME.exec(name) ?? [];
    const file = path.join(backupsFolder(folder), name);
    // Another process may be clearing old ones away.
    const stats = day && (await fs.stat(file).catch(() => undefined));
    const createdAt = new Date(`${day}T${hour}:${minute}:${second}Z`);
    if (stats) backups.push({ name, file, occasion: occasion as Occasion, createdAt, size: stats.size });
  }
  return backups;
}

export type StoredBackup = Awaited<ReturnType<typeof storedBackups>>[number];

/** Those that count for what is due and what is outdated. One from the future neither counts nor is removed. */
export const pastBackups = async (source: Pick<Source, "dataFolder" | "now">) =>
  (await storedBackups(source)).filter(({ createdAt }) => !isInFuture(createdAt, source.now()));

/** The hashes of the files that the latest backup found damaged or missing. */
export async function lastFaultyFiles(source: Pick<Source, "dataFolder" | "now">) {
  const [latest] = await pastBackups(source);
  return (latest && (await manifestOf(latest.file))?.faultyFiles) ?? [];
}

/** All but the last week's dailies, the first daily of each recent month, and the latest few of each other occasion. */
function outdated(backups: StoredBackup[]) {
  const on = (occasion: Occasion) => backups.filter((backup) => backup.occasion === occasion);
  const firstOfMonth = new Map(
    on("daily").map((backup) => [backup.createdAt.toISOString().slice(0, 7), backup]),
  );
  const retained = [
    ...on("daily").slice(0, RETAINED.days),
    ...[...firstOfMonth.values()].slice(0, RETAINED.months),
    ...(["manual", "upgrade", "restore"] as const).flatMap((occasion) =>
      on(occasion).slice(0, RETAINED.ofEachOtherOccasion),
    ),
  ];
  return backups.filter((backup) => !retained.includes(backup));
}

async function removeOutdated(source: Source) {
  for (const { file } of outdated(await pastBackups(source))) await fs.rm(file, { force: true });
  const needed = new Set<string>();
  for (const { file } of await storedBackups(source)) {
    const manifest = await manifestOf(file);
    // Nothing says which copies this one needs.
    if (!manifest) return;
    for (const hash of Object.values(manifest.beside?.entries ?? {})) needed.add(hash);
  }
  await removeCopiesBut(source, needed);
}

/** A backup must not be what fills the disk under the lab. */
async function refuseIfFull(folder: Folder, bytes: number) {
  const { bavail, bsize } = await fs.statfs(backupsFolder(folder));
  if (bavail * bsize < bytes * 2) throw new AppError("unavailable", "errors.diskFull");
}

/**
 * Makes a backup, then clears away those that it outdates. It takes turns with any other, whose new copies would
 * otherwise look unneeded.
 */
export const makeBackup = (source: Source, occasion: Occasion, client?: pg.PoolClient) =>
  withFileLock(path.join(source.dataFolder, "backups.lock"), async () => {
    const [latest] = await pastBackups(source);
    const tablesBytes = (latest && (await manifestOf(latest.file))?.beside?.tablesBytes) ?? 0;
    await refuseIfFull(source, tablesBytes);

    const stamp = source
      .now()
      .toISOString()
      .replace(/:|\.\d+/g, "");
    const name = `paperclub-${stamp}-${occasion}.tar.gz`;
    const faultyFiles = await writeBackup(source, path.join(backupsFolder(source), name), {
      client,
      storeBeside: (files) =>
        ensureCopies(source, files, (bytes) => refuseIfFull(source, bytes + tablesBytes)),
    });
    await removeOutdated(source);
    return { name, faultyFiles };
  });
