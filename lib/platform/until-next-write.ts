import { processState } from "./runtime";
import type { Scope } from "./scope";

/**
 * Remembers what a read gave until anything in the lab is written, by any process, or its day ends. For what many
 * pages ask again and again. Never call it in a command, whose clock may yet be rolled back.
 */
export function untilNextWrite<Reader extends Scope, Result>(
  name: string,
  read: (scope: Reader) => Promise<Result>,
  keyOf: (scope: Reader) => string = () => "",
) {
  const kept = processState(name, () => new Map<string, { clock: number; today: string; result: Result }>());
  return async (scope: Reader) => {
    const [results, key, { clock }, today] = [kept(scope.runtime), keyOf(scope), scope.lab, scope.today];
    const last = results.get(key);
    if (last?.clock === clock && last.today === today) return last.result;
    const result = await read(scope);
    results.set(key, { clock, today, result });
    return result;
  };
}
