"use client";

import { Select } from "@/components/ui/fields";
import { useAnswer } from "@/components/ui/use-answer";

/** Starts with one person, and fetches the others only once it is shown. */
export function PersonSelect({ label, first }: { label: string; first: { id: string; name: string } }) {
  const everyone = useAnswer("person.names", {}).result?.items ?? [];
  const others = everyone.filter(({ id, left }) => !left && id !== first.id);
  const choices = [first, ...others].map(({ id, name }) => ({ value: id, label: name }));
  return <Select name="personId" label={label} choices={choices} />;
}
