"use client";

import { useEffect, useRef } from "react";
import { call } from "@/components/ui/call";
import { toast } from "@/components/ui/toast";

/** Lets the task boxes in the write-up that it stands beside be ticked. */
export function TaskBoxes({ noteId, version }: { noteId: string; version: number }) {
  const marker = useRef<HTMLTemplateElement>(null);
  useEffect(() => {
    const text = marker.current?.parentElement?.querySelector(".prose");
    if (!text) return;
    let inOrder = Promise.resolve();
    let focusedLine: string | undefined;

    function enable() {
      for (const box of text?.querySelectorAll<HTMLInputElement>("input[data-line]") ?? []) {
        box.disabled = false;
        // The saved text replaces the box that has the keyboard's focus.
        if (box.dataset.line === focusedLine && document.activeElement === document.body)
          box.focus({ preventScroll: true });
      }
    }

    function tick({ target: box }: Event) {
      if (!(box instanceof HTMLInputElement)) return;
      const done = box.checked;
      focusedLine = box.dataset.line;
      const baseVersion = Number(marker.current?.dataset.version);
      inOrder = inOrder.then(async () => {
        const { failure } = await call("note.tick", {
          id: noteId,
          baseVersion,
          line: Number(box.dataset.line),
          done,
        });
        if (!failure) return;
        box.checked = !done;
        toast({ failure });
      });
    }

    const observer = new MutationObserver(enable);
    observer.observe(text, { childList: true });
    text.addEventListener("change", tick);
    enable();
    return () => {
      observer.disconnect();
      text.removeEventListener("change", tick);
    };
  }, [noteId]);
  return <template ref={marker} data-version={version} />;
}
