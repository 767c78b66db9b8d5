import type { Runtime } from "@/lib/platform/runtime";
import type { Timer } from "@/lib/platform/timers";
import { handOverMarginQuestions } from "../notes/margin-questions";
import { carryMarks } from "./carry";
import { fetchNextWanted } from "./fetch";
import { readText } from "./versions";

/** Longer than reading one takes, so that an upload under way is left to itself. */
const ABANDONED_MS = 150_000;

/** After a stop in the middle of an upload, a merge of papers, or a version's trip to the bin. */
export async function finishPdfs(runtime: Runtime) {
  const createdAt = { lt: new Date(runtime.now().getTime() - ABANDONED_MS) };
  for (const file of await runtime.db.paperFile.findMany({ where: { state: "pending", createdAt } }))
    await readText(runtime, file);
  await handOverMarginQuestions(runtime);
  await carryMarks(runtime);
}

export const readerTimers: Timer[] = [
  { name: "fetching PDFs", everySeconds: 10, run: fetchNextWanted },
  { name: "finishing PDFs", everySeconds: 10, run: finishPdfs },
];
