"use client";

import { Fragment, useState, type ReactNode } from "react";
import { Select } from "@/components/ui/fields";

interface SeriesChoiceProps {
  label: string;
  /** Each with the fields to show for it, filled in with its usual time and place. */
  choices: { value: string; label: string; fields: ReactNode }[];
}

export function SeriesChoice({ label, choices }: SeriesChoiceProps) {
  const [chosen, setChosen] = useState("");
  return (
    <>
      {choices.length > 1 && (
        <Select
          name="seriesId"
          label={label}
          choices={choices}
          onChange={(event) => setChosen(event.target.value)}
        />
      )}
      <Fragment key={chosen}>{choices.find(({ value }) => value === chosen)?.fields}</Fragment>
    </>
  );
}
