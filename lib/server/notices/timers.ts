import type { Timer } from "@/lib/platform/timers";
import { deliver } from "./deliver";
import { giveReminders } from "./remind";

export const noticeTimers: Timer[] = [
  { name: "reminders", everySeconds: 60, run: giveReminders },
  { name: "deliveries", everySeconds: 5, run: deliver },
];
