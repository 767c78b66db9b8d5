import { useTranslations } from "next-intl";
import type { Stretch } from "@/lib/core/diff";

export function Changes({ stretches }: { stretches: Stretch[] }) {
  const t = useTranslations("notes");
  // A first text is all new, and easier to read unmarked.
  if (stretches.length === 1 && stretches[0]?.kind === "added") return stretches[0].text;
  return stretches.map(({ kind, text }, index) => {
    if (kind === "added")
      return (
        <ins
          key={index}
          className="rounded-xs bg-accent-wash text-accent underline decoration-accent/30 underline-offset-4"
        >
          {text}
        </ins>
      );
    if (kind === "removed")
      return (
        <del key={index} className="rounded-xs bg-danger-wash text-danger">
          {text}
        </del>
      );
    if (kind === "same") return text;
    return (
      <details key={index} className="my-2">
        <summary className="text-sm text-faint">{t("unchanged")}</summary>
        {text}
      </details>
    );
  });
}
