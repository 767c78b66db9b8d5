import type { Timer } from "@/lib/platform/timers";
import { deliverMail, deliverPosts } from "./deliver";

export const deliveryTimers: Timer[] = [
  { name: "mail", everySeconds: 5, run: deliverMail },
  { name: "chat", everySeconds: 5, run: deliverPosts },
];
