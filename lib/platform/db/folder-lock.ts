import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "fs-native-extensions";

/**
 * Two processes on one embedded database would silently lose rows. The lock is the operating system's,
 * so it ends with the process however that dies. Returns the function that releases it.
 */
export function lockFolder(folder: string) {
  const descriptor = fs.openSync(path.join(folder, "lock"), "a+");
  if (tryLock(descriptor)) return () => fs.closeSync(descriptor);
  fs.closeSync(descriptor);
  throw new Error(
    `The data folder ${folder} is in use by another Paperclub. Stop that one first, do this from its Settings page, or choose another folder with --data.`,
  );
}

/** Runs work once no other holds the lock on a file, in this process or another. */
export async function withFileLock<Result>(file: string, work: () => Promise<Result>) {
  const descriptor = fs.openSync(file, "a+");
  try {
    while (!tryLock(descriptor)) await sleep(100);
    return await work();
  } finally {
    fs.closeSync(descriptor);
  }
}
