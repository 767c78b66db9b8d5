import { useEffect, useEffectEvent } from "react";
import { isComposing, isShortcut } from "@/components/ui/keys";

/** Single keys, while nothing is being typed. Escape and Ctrl-F, which is `/` here, work in fields too. */
export function useShortcuts(actions: Record<string, (() => unknown) | undefined>) {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const isFind = isShortcut(event, "f");
    const isTyping = (event.target as Element).closest("input, textarea, select, [role=dialog]");
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (isComposing(event) || (!isFind && (isModified || (isTyping && event.key !== "Escape")))) return;
    const action = actions[isFind ? "/" : event.key];
    if (!action) return;
    if (event.key !== "Escape") event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
