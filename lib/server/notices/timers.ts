import type { Timer } from "@/lib/platform/timers";
import { deliverMail, deliverPosts } from "./deliver";
import { giveReminders } from "./remind";

export const noticeTimers: Timer[] = [
  { name: "reminders", everySeconds: 60, run: giveReminders },
  { name: "mail", everySeconds: 5, run: deliverMail },
  { name: "chat", everySeconds: 5, run: deliverPosts },
];
