import { LIMITS } from "@/lib/core/limits";
import { startJobs } from "../threads/pool";
import { PDF_JOBS } from "./jobs";

export const startPdfJobs = () =>
  startJobs(PDF_JOBS, {
    bundle: "pdf-worker.js",
    // Drawing is native code, whose crash would take a thread's whole process with it.
    inOwnProcess: true,
    maxThreads: 2,
    seconds: LIMITS.pdfSeconds,
    megabytes: 250,
    tooCostly: "reader.tooCostly",
  });
