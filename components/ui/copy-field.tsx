"use client";

import { useTranslations } from "next-intl";
import { useRef } from "react";
import { Button } from "./button";
import { toast } from "./toast";

export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null, done: string) {
  field?.select();
  // navigator.clipboard does not exist on a lab's plain-HTTP network.
  if (document.execCommand("copy")) toast({ text: done });
}

/** A link or secret to be copied. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const t = useTranslations("common");
  const input = useRef<HTMLInputElement>(null);

  return (
    <div className="flex gap-2">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.target.select()}
        className="control font-mono sm:text-sm"
      />
      <Button onClick={() => copyFrom(input.current, t("copied"))} className="shrink-0">
        {t("copy")}
      </Button>
    </div>
  );
}
