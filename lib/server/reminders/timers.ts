import type { Timer } from "@/lib/platform/timers";
import { giveReminders } from "./remind";

export const reminderTimers: Timer[] = [{ name: "reminders", everySeconds: 60, run: giveReminders }];
