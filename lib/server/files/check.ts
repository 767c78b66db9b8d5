import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { storedPath, type Folder } from "./store";

export async function hashFile(file: string) {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

/** The hash that a stored file's bytes have now, which is its name if it is sound. Null if it cannot be read. */
export const presentHash = (runtime: Folder, sha256: string) =>
  hashFile(storedPath(runtime, sha256)).catch(() => null);

export type FileFault = "damaged" | "missing";

export async function faultOf(runtime: Folder, sha256: string): Promise<FileFault | null> {
  const present = await presentHash(runtime, sha256);
  if (present === sha256) return null;
  return present ? "damaged" : "missing";
}

/** Takes each file as its hash and its name. */
export async function faultsAmong(runtime: Folder, files: [string, string][]) {
  const faults = [];
  for (const [sha256, name] of files) {
    const fault = await faultOf(runtime, sha256);
    if (fault) faults.push({ name, fault });
  }
  return faults;
}
