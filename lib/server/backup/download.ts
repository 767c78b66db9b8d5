import { createReadStream } from "node:fs";
import path from "node:path";
import { hashFile } from "../files/check";
import type { Folder } from "../files/store";
import { END_MARK, holds, manifestOf, manifestPiece, type Bytes } from "./archive";
import { backupsFolder, copyPath, filePiece } from "./copies";
import type { StoredBackup } from "./folder";

/** The piece for a file: its copy, or else the lab's own file. Null if neither is what was backed up. */
async function soundPiece(folder: Folder, name: string, hash: string): Promise<(() => Bytes) | null> {
  const copy = copyPath(backupsFolder(folder), hash);
  if (await holds(copy, { [name]: hash })) return () => createReadStream(copy);
  const present = await hashFile(path.join(folder.dataFolder, name)).catch(() => null);
  return present === hash ? () => filePiece(folder, name) : null;
}

/** The bytes of a stored backup as one complete file. A bad copy is left out, so that it cannot spoil the rest. */
export async function* completeBackup(folder: Folder, { file, size }: StoredBackup) {
  const stored = await manifestOf(file);
  if (!stored?.beside) return yield* createReadStream(file);

  const { beside, ...manifest } = stored;
  const pieces = [];
  for (const [name, hash] of Object.entries(beside.entries)) {
    const piece = await soundPiece(folder, name, hash);
    if (piece) {
      manifest.entries[name] = hash;
      pieces.push(piece);
    } else manifest.faultyFiles.push(path.basename(name));
  }
  yield* manifestPiece(manifest);
  yield* createReadStream(file, { start: size - beside.tablesBytes });
  for (const piece of pieces) yield* piece();
  yield END_MARK;
}
