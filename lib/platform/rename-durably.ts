import fs from "node:fs/promises";
import path from "node:path";

/** Renames, and flushes the folder: until then, a power cut could undo the new name. */
export async function renameDurably(from: string, to: string) {
  await fs.rename(from, to);
  // Windows cannot flush a folder.
  if (process.platform === "win32") return;
  const folder = await fs.open(path.dirname(to));
  await folder.sync().finally(() => folder.close());
}
