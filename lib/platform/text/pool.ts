import { LIMITS } from "@/lib/core/limits";
import { startThreads } from "../threads/pool";
import { runTextJob, type TextJob, type TextJobs } from "./jobs";

/** Too short to be slow, and with no math or code block. It need not wait for a thread to start. */
const isTrivial = ({ name, texts }: TextJob) =>
  texts.every((text) => text.length <= 1000 && (name !== "render" || !/[$\\]|```|~~~|language-/.test(text)));

export function startTextThreads() {
  const { run, close } = startThreads<TextJob, unknown>({
    bundle: "text-worker.js",
    maxThreads: 2,
    seconds: LIMITS.renderSeconds,
    megabytes: 200,
    tooCostly: "errors.markdownTooSlow",
  });
  const job =
    (name: TextJob["name"]) =>
    (...texts: string[]) =>
      isTrivial({ name, texts }) ? runTextJob({ name, texts }) : run({ name, texts });
  const jobs = { render: job("render"), compare: job("compare"), merge: job("merge") } as TextJobs;
  return { jobs, close };
}
