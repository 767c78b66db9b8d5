import { useMemo } from "react";
import { useLive } from "@/components/live/use-live";
import type { ResultOfCall } from "@/components/ui/call";

export type Thread = ResultOfCall<"reader.threads">["threads"][number];
export type Mark = ResultOfCall<"reader.highlights">["highlights"][number] &
  Partial<Pick<Thread, "question" | "noteId">>;

/** Down the first column, then the second. Those with no place in this version come last. */
function orderOf({ rects: [first] }: Mark) {
  return first ? first.page * 4 + (first.x > 0.49 ? 2 : 0) + first.y : Number.MAX_SAFE_INTEGER;
}

/** Everyone's threads and this reader's highlights, in the order of the paper. Undefined until they arrive. */
export function useMarks(paperId: string, fileId: string) {
  const threads = useLive("reader.threads", { paperId, fileId })?.threads;
  const highlights = useLive("reader.highlights", { paperId, fileId })?.highlights;
  return useMemo(
    () =>
      threads &&
      highlights &&
      ([...threads, ...highlights] as Mark[]).sort((one, other) => orderOf(one) - orderOf(other)),
    [threads, highlights],
  );
}

export const toneOf = ({ isPrivate, question }: Mark) =>
  isPrivate ? "mine" : question?.isComment || question?.answer ? "settled" : "open";
