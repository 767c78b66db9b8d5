import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { CopyField } from "@/components/ui/copy-field";
import { Rows, Section } from "@/components/ui/page";

/** There is no webcal: link, as some calendar apps would fetch the secret address over plain HTTP. */
export function Feeds({ feeds }: { feeds: { kind: string; url: string | null }[] }) {
  const t = useTranslations("schedule");
  return (
    <Section id="calendar" title={t("feeds")} hint={t("feedsHint")}>
      <Rows>
        {(["all", "mine"] as const).map((kind) => {
          const feed = feeds.find((one) => one.kind === kind);
          const url = feed?.url;
          const name = t("feed", { kind });
          return (
            <li key={kind} className="grid gap-2">
              <div className="flex flex-wrap items-center gap-x-5">
                <h3 className="mr-auto font-medium">{name}</h3>
                {!url && (
                  <ActionButton action={{ operation: "calendar.link", input: { kind } }}>
                    {t("getFeed")}
                  </ActionButton>
                )}
                {feed && (
                  <ActionButton
                    look="quiet"
                    action={{ operation: "calendar.revoke", input: { kind } }}
                    done={t("revoked")}
                  >
                    {t("revoke")}
                  </ActionButton>
                )}
              </div>
              {url && <CopyField label={name} value={url} />}
              {feed && !url && <p className="text-sm text-faint">{t("feedHidden")}</p>}
            </li>
          );
        })}
      </Rows>
    </Section>
  );
}
