import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { ExportSection } from "@/components/imports/export-section";
import { ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("settings.data");

async function DataSettingsPage() {
  await signedIn("organiser");
  const t = await getTranslations();
  return (
    <>
      <Section title={t("imports.importTitle")} hint={t("imports.lead")}>
        <ButtonLink href="/import">{t("imports.openImport")}</ButtonLink>
      </Section>
      <ExportSection />
      <Section title={t("status.backups")} hint={t("imports.backupsHint")}>
        <ButtonLink href="/settings/status">{t("imports.openBackups")}</ButtonLink>
      </Section>
    </>
  );
}

export default livePage(DataSettingsPage);
