import { LIMITS } from "@/lib/core/limits";
import { startJobs } from "../threads/pool";
import { TEXT_JOBS } from "./jobs";

/** Too short to be slow, and with no math or code block. It need not wait for a thread to start. */
const isTrivial = (name: string, texts: unknown[]) =>
  texts
    .map(String)
    .every(
      (text) =>
        text.length <= 1000 &&
        (!["render", "preview"].includes(name) || !/[$\\]|```|~~~|language-/.test(text)),
    );

export const startTextJobs = () =>
  startJobs(
    TEXT_JOBS,
    {
      bundle: "text-worker.js",
      maxThreads: 2,
      seconds: LIMITS.renderSeconds,
      megabytes: 200,
      tooCostly: "errors.markdownTooSlow",
    },
    isTrivial,
  );
