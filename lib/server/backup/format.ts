// A backup is a gzipped tar of manifest.json, tables/NAME.jsonl with a row on each line, and files/HASH.
// It holds no database pages, so it restores into either kind of database and into later versions of Postgres.
import fs from "node:fs/promises";
import { z } from "zod";
import { scratchPath, type Folder } from "../files/store";

/** The layout of the archive. The layout of the tables is given by the migrations that the manifest names. */
export const FORMAT = 1;

export const MANIFEST = "manifest.json";
export const ENTRY = /^(tables\/\w+\.jsonl|files\/[0-9a-f]{64})$/;
export const tableEntry = (table: string) => `tables/${table}.jsonl`;
export const fileEntry = (sha256: string) => `files/${sha256}`;

/** The SHA-256 of each entry. A file's is its name, unless it was already damaged. */
const hashes = z.record(z.string().regex(ENTRY), z.string().regex(/^[0-9a-f]{64}$/));

export type Hashes = z.infer<typeof hashes>;

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  entries: hashes,
  /** The files that the lab needed, and that were damaged or missing. */
  faultyFiles: z.array(z.string()).default([]),
  /** For a backup in the data folder, whose files are in copies beside it that all those backups share. */
  beside: z.object({ entries: hashes, filesBytes: z.int(), tablesBytes: z.int() }).optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** Lends work an empty folder in which to lay out a backup's entries. */
export async function withStage<Result>(folder: Folder, work: (stage: string) => Promise<Result>) {
  const stage = await scratchPath(folder);
  try {
    await fs.mkdir(stage);
    return await work(stage);
  } finally {
    await fs.rm(stage, { recursive: true, force: true });
  }
}
