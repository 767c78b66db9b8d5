import fs from "node:fs/promises";
import { startTally } from "@/lib/core/imports/archive";
import type { Answers } from "@/lib/core/imports/draft";
import { readLogs } from "@/lib/core/imports/read";

/** A file on disk, and the name that people know it by. */
export interface Source {
  name: string;
  path: string;
}

export interface ReadJob {
  sources: Source[];
  answers: Answers;
}

export async function readSources({ sources, answers }: ReadJob) {
  const count = startTally();
  for (const { path } of sources) count((await fs.stat(path)).size);
  const files = [];
  for (const { name, path } of sources) files.push({ name, bytes: await fs.readFile(path) });
  return readLogs(files, answers);
}

export type ReadSources = typeof readSources;

declare module "@/lib/platform/runtime" {
  interface Runtime {
    readSources: ReadSources;
  }
}
