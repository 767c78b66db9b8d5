// A service sees all of a lab's processes as one client, so they take turns at it through the database.
import { setTimeout } from "node:timers/promises";
import type { Runtime } from "@/lib/platform/runtime";

const POLL_MS = 100;
const LONGEST_WAIT_MS = 15_000;

/**
 * Waits until a service is free, and holds it for at most `longest` milliseconds, in case this process dies.
 * Rejects at once while the service is being left alone. Its row says until when, and counts a failed attempt.
 */
export async function takeTurn({ db, now }: Runtime, service: string, longest: number) {
  const key = `lookup:${service}`;
  const closedFor = (milliseconds: number, attempts = 0) => ({
    attempts,
    resetsAt: new Date(now().getTime() + milliseconds),
  });
  const close = (data: ReturnType<typeof closedFor>) =>
    db.throttle.upsert({ where: { key }, create: { key, ...data }, update: data });

  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += POLL_MS) {
    const row = await db.throttle.findUnique({ where: { key } });
    if (!row || row.resetsAt <= now()) {
      const data = closedFor(longest);
      const { count } = await (row
        ? db.throttle.updateMany({ where: { key, resetsAt: row.resetsAt }, data })
        : db.throttle.createMany({ data: { key, ...data }, skipDuplicates: true }));
      if (count)
        return {
          end: (gap: number) => close(closedFor(gap)),
          fail: (pause: number) => close(closedFor(pause, 1)),
        };
    } else if (row.attempts) throw new Error(`${service} is being left alone after a failure`);
    await setTimeout(POLL_MS);
  }
  throw new Error(`${service} is busy`);
}
