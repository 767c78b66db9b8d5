// Files live under files/ in the data folder, named by their hash, so they never change and are stored once.
import { createHash } from "node:crypto";
import fs from "node:fs/promises";
import path from "node:path";
import { AppError } from "@/lib/core/errors";
import { newId } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import { renameDurably } from "@/lib/platform/rename-durably";

export type Folder = Pick<Runtime, "dataFolder">;

export const filesFolder = ({ dataFolder }: Folder) => path.join(dataFolder, "files");

export const storedPath = (runtime: Folder, sha256: string) => path.join(filesFolder(runtime), sha256);

export const isStored = (runtime: Folder, sha256: string) =>
  fs.access(storedPath(runtime, sha256)).then(
    () => true,
    () => false,
  );

/** What a response needs to send a row's file. */
export async function locate(
  runtime: Folder,
  { name, mediaType, size, sha256 }: { name: string; mediaType: string; size: number; sha256: string },
) {
  if (!(await isStored(runtime, sha256))) throw new AppError("not_found", "files.missing");
  return { name, mediaType, size, path: storedPath(runtime, sha256) };
}

/** What has been drawn from a stored PDF. It can be drawn again, so no backup holds it. */
export const picturesFolder = ({ dataFolder }: Folder, sha256: string) =>
  path.join(dataFolder, "pictures", sha256);

export const scratchFolder = ({ dataFolder }: Folder) => path.join(dataFolder, "incoming");

/** A new name for something unfinished, on the same disk as where it will end up. */
export async function scratchPath(runtime: Folder) {
  await fs.mkdir(scratchFolder(runtime), { recursive: true });
  return path.join(scratchFolder(runtime), newId());
}

/** Streams bytes to disk. They are there for good, or not at all, before a row can point at them. */
export async function storeFile(runtime: Folder, chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>) {
  const incoming = await scratchPath(runtime);
  await fs.mkdir(filesFolder(runtime), { recursive: true });

  const hash = createHash("sha256");
  let size = 0;
  async function* measured() {
    for await (const chunk of chunks) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }

  const file = await fs.open(incoming, "wx");
  try {
    await fs.writeFile(file, measured());
    await file.sync();
    const sha256 = hash.digest("hex");
    await renameDurably(incoming, storedPath(runtime, sha256));
    return { sha256, size };
  } finally {
    await file.close();
    await fs.rm(incoming, { force: true });
  }
}
