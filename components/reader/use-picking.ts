import { useEffect, useState, type RefObject } from "react";
import { pickedIn, type Picked } from "./selection";

/** A selection counts once it has stood still for this long, or the mouse has let go. */
const SETTLE_MS = 200;

/** What is selected or boxed in the paper. */
export function usePicked(container: RefObject<HTMLElement | null>) {
  const [picked, setPicked] = useState<Picked>();
  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    let timer: ReturnType<typeof setTimeout>;
    let isDragging = false;
    function lookSoon(delay: number) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        const selected = container.current && !isDragging ? pickedIn(container.current) : undefined;
        // A box has no selection, and stays.
        setPicked((before) => selected ?? (before?.quote ? undefined : before));
      }, delay);
    }
    document.addEventListener("selectionchange", () => lookSoon(SETTLE_MS), { signal });
    container.current?.addEventListener("mousedown", () => (isDragging = true), { signal });
    document.addEventListener("mouseup", () => ((isDragging = false), lookSoon(0)), { signal });
    return () => {
      clearTimeout(timer);
      ended.abort();
    };
  }, [container]);

  function pick(box?: Picked) {
    getSelection()?.empty();
    setPicked(box);
  }

  /** Lets go of what is picked, and returns the way to take it up again. */
  function putDown() {
    const range = getSelection()?.rangeCount && getSelection()?.getRangeAt(0).cloneRange();
    pick(undefined);
    return () => {
      pick(picked);
      if (range) getSelection()?.addRange(range);
    };
  }
  return { picked, pick, putDown };
}
