"use client";

import { useRouter } from "next/navigation";
import type { FormEvent, ReactNode } from "react";
import { withQuery } from "@/lib/core/paths";

/** Puts its fields in the address: at once for a menu, and on Enter for text. */
export function FilterForm({ path, children }: { path: string; children: ReactNode }) {
  const router = useRouter();

  function apply(event: FormEvent<HTMLFormElement>) {
    if (event.type === "change" && !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    router.push(
      withQuery(path, Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>),
    );
  }

  return (
    <form action={path} onChange={apply} onSubmit={apply} className="mb-6 flex flex-wrap gap-2 print:hidden">
      {children}
    </form>
  );
}

interface FilterProps {
  name: string;
  /** Also what the menu shows when nothing is chosen, such as "Any year". */
  label: string;
  value: string | undefined;
  choices: [value: string | number, label: string][];
}

export function Filter({ name, label, value = "", choices }: FilterProps) {
  return (
    <select
      key={value}
      name={name}
      aria-label={label}
      defaultValue={value}
      className="control w-auto max-w-48 max-sm:grow sm:text-sm"
    >
      <option value="">{label}</option>
      {choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
