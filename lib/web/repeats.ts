// Someone whose reply was lost sends the form again, and must not get two of what it creates.
import { LRUCache } from "lru-cache";
import { HOUR } from "@/lib/core/dates";
import type { Caller } from "@/lib/platform/operation";
import { processState } from "@/lib/platform/runtime";

const ENTRY_BYTES = 1000;

const recentResults = processState(
  "web.repeats",
  () => new LRUCache<string, Promise<unknown>>({ maxSize: 4_000_000, ttl: HOUR }),
);

/** Runs `act`, unless this person's request with the same key has succeeded or is under way in this process. */
export async function actOnce({ runtime, actor }: Caller, key: string, act: () => Promise<unknown>) {
  const results = recentResults(runtime);
  const entry = JSON.stringify([actor.id, actor.loginId, key]);
  const earlier = results.get(entry);
  if (earlier) return earlier;
  const acting = act();
  results.set(entry, acting, { size: ENTRY_BYTES + entry.length });
  try {
    const result = await acting;
    results.set(entry, Promise.resolve(result), {
      size: ENTRY_BYTES + entry.length + JSON.stringify(result).length,
    });
    return result;
  } catch (error) {
    results.delete(entry);
    throw error;
  }
}
