"use client";

import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { call, type Outcome } from "@/components/ui/call";
import { copyFrom } from "@/components/ui/copy-field";
import { FailureCallout } from "@/components/ui/failure";
import { Actions } from "@/components/ui/form";
import type { PaperList } from "@/lib/server/papers/export";

/** A list's digest, ready to be copied. Its children are further buttons. */
export function Digest({ list, label, children }: { list: PaperList; label: string; children: ReactNode }) {
  const t = useTranslations("common");
  const field = useRef<HTMLTextAreaElement>(null);
  const [digest, setDigest] = useState<Outcome<{ text: string }>>();
  useEffect(() => {
    void call("paper.export", { format: "digest", list }).then(setDigest);
  }, [list]);

  return (
    <div className="grid gap-4">
      <textarea
        ref={field}
        readOnly
        rows={14}
        aria-label={label}
        aria-busy={!digest}
        value={digest?.result?.text ?? ""}
        className="control font-mono sm:text-sm"
      />
      <FailureCallout failure={digest?.failure} />
      <Actions>
        <Button
          look="primary"
          disabled={!digest?.result}
          onClick={() => copyFrom(field.current, t("copied"))}
        >
          {t("copy")}
        </Button>
        {children}
      </Actions>
    </div>
  );
}
