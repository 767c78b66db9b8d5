import { LRUCache } from "lru-cache";
import type { Subject } from "@/lib/core/subjects";
import { processState } from "../runtime";
import type { ReadScope } from "../scope";
import { ledgerAt } from "./ledger";

const MOST_REMEMBERED = 100;

/**
 * Remembers what a read gave until one of its subjects is touched, by any process, or the day ends. Readers who ask
 * at once share one read. Never call it in a command, whose clock may yet be rolled back.
 */
export function untilChanged<Result, Key extends string | void = void>(
  name: string,
  shows: (key: Key) => Subject[],
  read: (scope: ReadScope, key: Key) => Promise<Result>,
) {
  const memory = processState(
    name,
    () => new LRUCache<string, { clock: number; result: Promise<Result> }>({ max: MOST_REMEMBERED }),
  );
  return async (scope: ReadScope, key: Key) => {
    const ledger = await ledgerAt(scope);
    const results = memory(scope.runtime);
    const place = `${scope.today} ${key}`;
    const last = results.get(place);
    if (last && !ledger.touchedSince(last.clock, shows(key))) return last.result;
    const result = read(scope, key);
    results.set(place, { clock: scope.lab.clock, result });
    result.catch(() => results.delete(place));
    return result;
  };
}
