import type { Timer } from "@/lib/platform/timers";
import { closePollsOnTime } from "./choosing/polls";
import { fillInPapers } from "./lookups/fill-in";

export const paperTimers: Timer[] = [
  { name: "paper look-ups", everySeconds: 5, run: fillInPapers },
  { name: "polls", everySeconds: 15, run: closePollsOnTime },
];
