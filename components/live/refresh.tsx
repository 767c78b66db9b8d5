"use client";

import { useRouter } from "next/navigation";
import { useEffect, useSyncExternalStore } from "react";
import { call } from "@/components/ui/call";
import type { Subject } from "@/lib/core/subjects";
import { pollIfDown, subscribe } from "./channel";
import { useReaderId } from "./use-live";

function watchVisibility(onChange: () => void) {
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}

/** The router shows "Nothing here" until the address changes, so only loading anew brings a restored page back. */
async function reloadIfBack() {
  const reply = await fetch(location.href, { method: "HEAD", redirect: "error" }).catch(() => undefined);
  if (reply?.ok) location.reload();
}

interface RefreshProps {
  clock: number;
  subjects: Subject[];
  /** The page is one that was not found. */
  isMissing?: boolean;
}

/** Fetches the page again once something that it shows has been touched. React keeps what is being typed. */
export function Refresh({ clock, subjects, isMissing }: RefreshProps) {
  const router = useRouter();
  const isVisible = useSyncExternalStore(
    watchVisibility,
    () => !document.hidden,
    () => false,
  );
  // Held here, so that it is known at once on the next page.
  useReaderId();

  useEffect(() => {
    if (!isVisible) return;
    function hear() {
      router.refresh();
      if (isMissing) void reloadIfBack();
    }
    const poll = async () => (await call("change.check", { clock, subjects })).result?.changed && hear();
    const end = subscribe({ subscription: { type: "watch", clock, subjects }, hear, poll });
    pollIfDown();
    return end;
  }, [clock, subjects, isMissing, isVisible, router]);

  return null;
}
