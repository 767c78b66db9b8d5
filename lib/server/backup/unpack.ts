import fs from "node:fs/promises";
import path from "node:path";
import { extract } from "tar";
import { migrationsAfter } from "@/lib/platform/db/migrate";
import { hashFile } from "../files/check";
import { READ_SIZE } from "./archive";
import { ENTRY, FORMAT, MANIFEST, manifestSchema } from "./format";

const damaged = (reason: string) =>
  new Error(`This is not a Paperclub backup, or it is damaged (${reason}). Nothing was changed.`);

/** Unpacks as far as the archive can be read. The tables come first, so a fault among the files spares them. */
function extractReadable(file: string, stage: string) {
  try {
    // Synchronous, because otherwise it goes on writing after it has reported a fault.
    extract({
      sync: true,
      file,
      cwd: stage,
      strict: true,
      maxReadSize: READ_SIZE,
      preserveOwner: false,
      filter: (name, entry) =>
        "type" in entry && entry.type === "File" && (name === MANIFEST || ENTRY.test(name)),
    });
  } catch (error) {
    if (Object(error).code === "ENOSPC") throw error;
  }
}

/** Unpacks a backup, and refuses it unless this version can read it and every byte of its tables is right. */
export async function unpack(file: string, stage: string) {
  await fs.access(file);
  extractReadable(file, stage);
  const unchecked = await fs
    .readFile(path.join(stage, MANIFEST), "utf8")
    .then(JSON.parse)
    .catch(() => Promise.reject(damaged("it has no manifest")));
  if (unchecked?.format > FORMAT)
    throw new Error("This backup was written by a newer Paperclub. Upgrade Paperclub to open it.");
  const manifest = manifestSchema.safeParse(unchecked).data;
  if (!manifest) throw damaged("its manifest cannot be read");
  const laterMigrations = migrationsAfter(manifest.migrations, "backup");

  for (const [entry, hash] of Object.entries(manifest.entries).filter(([name]) =>
    name.startsWith("tables/"),
  )) {
    const actual = await hashFile(path.join(stage, entry)).catch(() => undefined);
    if (actual !== hash) throw damaged(`${entry} is ${actual ? "altered" : "missing"}`);
  }
  return { manifest, laterMigrations };
}
