// What the organiser has given and corrected. The tab keeps it, so it outlasts Back, a reload and a visit elsewhere.
import { useMemo, useSyncExternalStore } from "react";
import type { ImportRequest } from "./use-preview";

interface Kept {
  request?: ImportRequest;
  isReviewing?: boolean;
  /** After new files are given, some keys of the entries that the corrections were made for. */
  madeFor?: string[];
}

export const NO_CHOICES = { answers: {}, corrections: {}, people: {} };

const KEY = "paperclub-import";
const listeners = new Set<() => void>();
/** A browser may refuse to store it. */
let held: string | undefined;

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function read() {
  try {
    return (held ??= sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return "{}";
  }
}

export function keep(change: (kept: Kept) => Kept) {
  held = JSON.stringify(change(JSON.parse(read())));
  for (const listener of listeners) listener();
  try {
    sessionStorage.setItem(KEY, held);
  } catch {
    // Then it lasts as long as the page does.
  }
}

export function useKept() {
  const text = useSyncExternalStore(subscribe, read, () => "{}");
  return useMemo(() => JSON.parse(text) as Kept, [text]);
}
