"use client";

import { useRouter } from "next/navigation";
import type { FormEvent, ReactNode } from "react";
import { withQuery } from "@/lib/core/paths";

/** Puts its fields in the address as they change, so that the preview is always of what the form shows. */
export function TermForm({ children }: { children: ReactNode }) {
  const router = useRouter();

  function preview(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const query = Object.fromEntries(new FormData(form)) as Record<string, string>;
    // Turns were chosen among one series' dates and people.
    if (event.target === form.elements.namedItem("series")) delete query.chosen;
    if (form.checkValidity()) router.replace(withQuery("/schedule/plan", query), { scroll: false });
  }

  return (
    <form onChange={preview} onSubmit={preview} className="mb-8 grid grid-cols-2 gap-4 sm:grid-cols-3">
      {children}
    </form>
  );
}
