"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { FailureCallout } from "@/components/ui/failure";
import { Actions, Form, Submit } from "@/components/ui/form";
import { useAnswer } from "@/components/ui/use-answer";
import { showMath } from "@/lib/core/plain-math";
import { byline } from "./byline";

export function MergeForm({ id, title }: { id: string; title: string }) {
  const t = useTranslations("paperFields");
  const [q, setQ] = useState(title.split(" ").slice(0, 3).join(" "));
  const { result, failure } = useAnswer("paper.list", { q, limit: 8 });
  const others = result?.items.filter((paper) => paper.id !== id);
  return (
    <Form operation="paper.merge" values={{ id }} done={t("merged")}>
      <p className="text-sm text-soft">{t("mergeHint")}</p>
      <input
        type="search"
        aria-label={t("findDuplicate")}
        value={q}
        onChange={(event) => setQ(event.target.value)}
        className="control"
      />
      <FailureCallout failure={failure} />
      {others?.length === 0 && <p className="text-sm text-faint">{t("noOther")}</p>}
      {others?.map((paper) => (
        <label key={paper.id} className="flex min-h-11 cursor-pointer items-center gap-3 text-sm">
          <input type="radio" name="duplicateId" value={paper.id} required className="size-4 shrink-0" />
          <span className="min-w-0">
            {showMath(paper.title)}
            <span className="block text-faint">{byline(paper)}</span>
          </span>
        </label>
      ))}
      <Actions>
        <Submit disabled={!others?.length}>{t("merge")}</Submit>
      </Actions>
    </Form>
  );
}
