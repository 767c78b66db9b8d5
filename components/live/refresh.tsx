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

/** Fetches the page again once something that it shows has been touched. React keeps what is being typed. */
export function Refresh({ clock, subjects }: { clock: number; subjects: Subject[] }) {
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
    const hear = () => router.refresh();
    const poll = async () => (await call("change.check", { clock, subjects })).result?.changed && hear();
    const end = subscribe({ subscription: { type: "watch", clock, subjects }, hear, poll });
    pollIfDown();
    return end;
  }, [clock, subjects, isVisible, router]);

  return null;
}
