import { useTranslations } from "next-intl";
import { Button, ButtonLink } from "@/components/ui/button";
import type { ResultOfCall } from "@/components/ui/call";
import { Actions } from "@/components/ui/form";
import { Callout } from "@/components/ui/page";

export function ImportResult({
  result: { id, unread, ...counts },
  onMore,
}: {
  result: ResultOfCall<"import.apply">;
  onMore(): void;
}) {
  const t = useTranslations("imports");
  const goesTo = counts.sessions || counts.updated ? "sessions" : counts.papers ? "papers" : "topics";
  return (
    <div className="grid gap-4">
      <Callout tone="accent">{id ? t("result", counts) : t("nothingNew")}</Callout>
      {unread.map((cause) => (
        <Callout key={cause}>{cause}</Callout>
      ))}
      <Actions>
        <ButtonLink look="primary" href={`/${goesTo}`}>
          {t("browse")}
        </ButtonLink>
        <Button onClick={onMore}>{t("importMore")}</Button>
      </Actions>
    </div>
  );
}
