import { useEffect, useEffectEvent } from "react";
import { isComposing } from "@/components/ui/keys";

const FIELDS = "textarea, select, input:not([type=checkbox]), [contenteditable=true], [role=tab]";

/** Keys act unless they are typing or moving a caret. The page keys, which are what a clicker sends, always do. */
export function useKeys(actions: Record<string, (() => void) | undefined>) {
  const act = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof HTMLElement) || target.closest("[role=dialog]")) return;
    if (target.closest(FIELDS) && !key.startsWith("Page")) return void (key === "Escape" && target.blur());
    if (!actions[key]) return;
    event.preventDefault();
    event.stopPropagation();
    actions[key]();
  });
  useEffect(() => {
    // Before an editor can take the page keys for itself.
    addEventListener("keydown", act, true);
    return () => removeEventListener("keydown", act, true);
  }, []);
}
