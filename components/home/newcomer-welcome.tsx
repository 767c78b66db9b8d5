import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { Prose } from "@/components/ui/prose";

export function NewcomerWelcome({ labName, html }: { labName: string; html: string | null }) {
  const t = useTranslations();
  if (html === null) return null;
  const title = t("home.welcome", { labName });
  return (
    <aside
      aria-label={title}
      className="grid justify-items-start gap-3 rounded-2xl bg-accent-wash p-4 sm:p-6"
    >
      <p className="font-semibold">{title}</p>
      <Prose html={html} className="max-w-full min-w-0" />
      <ActionButton action={{ operation: "welcome.close", input: {} }}>{t("joining.gotIt")}</ActionButton>
    </aside>
  );
}
