import { IMPORT_LIMITS } from "@/lib/core/imports/limits";
import { startThreads } from "@/lib/platform/threads/pool";
import type { ReadJob, ReadSources } from "./sources";

export function startReader() {
  const { run, close } = startThreads<ReadJob, Awaited<ReturnType<ReadSources>>>({
    bundle: "import-worker.js",
    maxThreads: 1,
    seconds: IMPORT_LIMITS.seconds,
    megabytes: 1024,
    tooCostly: "imports.tooSlow",
  });
  return { read: run, close };
}
