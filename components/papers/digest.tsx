"use client";

import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { copyFrom } from "@/components/ui/copy-field";
import { FailureCallout } from "@/components/ui/failure";
import { Actions } from "@/components/ui/form";
import { useAnswer } from "@/components/ui/use-answer";
import type { PaperList } from "@/lib/server/papers/export";

/** A list's digest, ready to be copied. Its children are further buttons. */
export function Digest({ list, label, children }: { list: PaperList; label: string; children: ReactNode }) {
  const t = useTranslations("common");
  const field = useRef<HTMLTextAreaElement>(null);
  const { result, failure } = useAnswer("paper.export", { format: "digest", list });

  return (
    <div className="grid gap-4">
      <textarea
        ref={field}
        readOnly
        rows={14}
        aria-label={label}
        aria-busy={!result && !failure}
        value={result?.text ?? ""}
        className="control font-mono sm:text-sm"
      />
      <FailureCallout failure={failure} />
      <Actions>
        <Button look="primary" disabled={!result} onClick={() => copyFrom(field.current, t("copied"))}>
          {t("copy")}
        </Button>
        {children}
      </Actions>
    </div>
  );
}
