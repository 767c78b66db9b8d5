import { useMemo, useSyncExternalStore } from "react";
import { call, type ResultOfCall } from "@/components/ui/call";
import type { OperationInput, OperationName } from "@/lib/server/operations";
import { subscribe } from "./channel";

interface Followed {
  result?: unknown;
  listeners: Set<() => void>;
  end(): void;
}

/** Components that follow the same query share one subscription. */
const followed = new Map<string, Followed>();

function startFollowing(key: string) {
  const [operation, input] = JSON.parse(key);
  let heard = 0;
  function hear(result: unknown) {
    heard++;
    entry.result = result;
    entry.listeners.forEach((listener) => listener());
  }
  async function poll() {
    const asked = ++heard;
    const { result } = await call(operation, input);
    if (result && asked === heard) hear(result);
  }
  const end = subscribe({ subscription: { type: "follow", operation, input }, hear, poll });
  const entry: Followed = { listeners: new Set(), end };
  followed.set(key, entry);
  return entry;
}

const listenTo = (key: string) => (listener: () => void) => {
  const { listeners, end } = followed.get(key) ?? startFollowing(key);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size) return;
    followed.delete(key);
    end();
  };
};

/** A query's result for this reader, kept current by the server. Undefined until it first arrives. */
export function useLive<Name extends OperationName>(operation: Name, input: OperationInput<Name>) {
  const key = JSON.stringify([operation, input]);
  return useSyncExternalStore(
    useMemo(() => listenTo(key), [key]),
    () => followed.get(key)?.result as ResultOfCall<Name> | undefined,
    () => undefined,
  );
}

/** A shared page does not know who reads it, until this arrives. */
export const useReaderId = () => useLive("profile.get", {})?.id;
