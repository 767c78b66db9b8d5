"use client";

import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { isShortcut } from "@/components/ui/keys";
import type { Role } from "@/lib/core/policy";

const Palette = lazy(() => import("./palette"));

/** Opens the palette at Ctrl-K or ⌘-K. Its code is fetched at the first opening. */
export function PaletteKey({ role }: { role: Role }) {
  const [isOpen, setIsOpen] = useState(false);
  const [q, setQ] = useState("");
  const opener = useRef<HTMLElement>(null);

  useEffect(() => {
    function toggle(event: KeyboardEvent) {
      // The editor uses the same key to make a link.
      if (event.defaultPrevented || !isShortcut(event, "k")) return;
      event.preventDefault();
      if (!isOpen) opener.current = document.activeElement as HTMLElement;
      setQ("");
      // The next key may come before React would render.
      flushSync(() => setIsOpen(!isOpen));
    }
    document.addEventListener("keydown", toggle);
    return () => document.removeEventListener("keydown", toggle);
  }, [isOpen]);

  // Takes what is typed while the palette's code is on its way.
  const standIn = (
    <input
      autoFocus
      aria-hidden
      onChange={({ target }) => setQ(target.value)}
      className="fixed top-0 opacity-0"
    />
  );

  return (
    isOpen && (
      <Suspense fallback={standIn}>
        <Palette role={role} q={q} setQ={setQ} onClose={() => setIsOpen(false)} returnFocusTo={opener} />
      </Suspense>
    )
  );
}
