// A backup is a gzipped tar of manifest.json, tables/NAME.jsonl with a row on each line, and files/HASH.
// It holds no database pages, so it restores into either kind of database and into later versions of Postgres.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { scratchPath } from "../files/store";
import type { Runtime } from "@/lib/platform/runtime";

/** The layout of the archive. The layout of the tables is given by the migrations that the manifest names. */
export const FORMAT = 1;

export const MANIFEST = "manifest.json";
export const ENTRY = /^(tables\/\w+\.jsonl|files\/[0-9a-f]{64})$/;
export const tableEntry = (table: string) => `tables/${table}.jsonl`;

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** The SHA-256 of every other entry. */
  entries: z.record(z.string().regex(ENTRY), z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

export async function hashFile(file: string) {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

/** Lends work an empty folder in which to lay out a backup's entries. */
export async function withStage<Result>(
  runtime: Pick<Runtime, "dataFolder">,
  work: (stage: string) => Promise<Result>,
) {
  const stage = await scratchPath(runtime);
  try {
    await fs.mkdir(stage);
    return await work(stage);
  } finally {
    await fs.rm(stage, { recursive: true, force: true });
  }
}
