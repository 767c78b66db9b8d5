import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NavLink } from "@/components/ui/nav-link";
import { Page, PageHeader } from "@/components/ui/page";
import { hasRole } from "@/lib/core/policy";
import { signedIn } from "@/lib/web/page";

const TABS = [
  ["profile", "/settings", "guest"],
  ["notifications", "/settings/notifications", "guest"],
  ["security", "/settings/security", "guest"],
  ["lab", "/settings/lab", "organiser"],
  ["reminders", "/settings/reminders", "organiser"],
  ["data", "/settings/data", "organiser"],
  ["status", "/settings/status", "organiser"],
] as const;

export default async function SettingsLayout({ children }: { children: ReactNode }) {
  const { actor } = await signedIn();
  const t = await getTranslations();
  return (
    <Page width="reading">
      <PageHeader title={t("shell.settings")} />
      <nav aria-label={t("shell.settings")} className="-mt-3 mb-8 flex flex-wrap gap-x-5 border-b">
        {TABS.filter(([, , role]) => hasRole(actor, role)).map(([name, href]) => (
          <NavLink key={name} href={href} exact>
            {t(`settings.${name}`)}
          </NavLink>
        ))}
      </nav>
      <div>{children}</div>
    </Page>
  );
}
