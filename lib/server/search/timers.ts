import type { Timer } from "@/lib/platform/timers";
import { currentIndex } from "./search-index";

/** Spares the first search after a start or an import the reading of every note. */
export const searchTimers: Timer[] = [
  {
    name: "search index",
    everySeconds: 60,
    run: async (runtime) => currentIndex({ runtime, lab: await runtime.db.lab.findFirstOrThrow() }),
  },
];
