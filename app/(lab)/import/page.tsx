import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { ExportSection } from "@/components/imports/export-section";
import { Importer } from "@/components/imports/importer";
import { PastImports } from "@/components/imports/past-imports";
import { ClientMessages } from "@/components/ui/client-messages";
import { Page, PageHeader } from "@/components/ui/page";
import { listImports } from "@/lib/server/imports/history";
import { load, titled } from "@/lib/web/page";

export const generateMetadata = titled("imports.heading");

async function ImportPage() {
  const [t, imports] = await Promise.all([getTranslations("imports"), load(listImports, {})]);
  return (
    <Page>
      <PageHeader title={t("heading")} lead={t("lead")} />
      <ClientMessages of={["imports"]}>
        <Importer />
        <PastImports imports={imports.items} />
      </ClientMessages>
      <ExportSection />
    </Page>
  );
}

export default livePage(ImportPage);
