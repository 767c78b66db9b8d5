"use client";

import { useRef } from "react";
import { TheirText } from "@/components/settings/shared-text";
import { Button } from "@/components/ui/button";
import { DraftArea } from "@/components/ui/draft-area";

interface TemplateFieldProps {
  label: string;
  hint: string;
  value: string;
  offered: { name: string; text: string }[];
}

export function TemplateField({ label, hint, value, offered }: TemplateFieldProps) {
  const area = useRef<HTMLTextAreaElement>(null);

  function replaceWith(text: string) {
    area.current?.select();
    // As if typed, so that Undo brings back what was there.
    document.execCommand("insertText", false, text);
  }

  return (
    <div className="grid gap-2">
      <DraftArea ref={area} name="template" label={label} hint={hint} rows={6} defaultValue={value} />
      <TheirText />
      <div className="flex flex-wrap gap-2">
        {offered.map(({ name, text }) => (
          <Button key={name} onClick={() => replaceWith(text)}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
