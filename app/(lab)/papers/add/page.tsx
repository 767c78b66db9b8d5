import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { AddPapersForm } from "@/components/papers/paper-forms";
import { ClientMessages } from "@/components/ui/client-messages";
import { Page, PageHeader } from "@/components/ui/page";
import { signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("palette.addPapers");

async function AddPapersPage() {
  await signedIn("member");
  const t = await getTranslations();
  return (
    <Page width="reading">
      <PageHeader title={t("palette.addPapers")} lead={t("papers.addLead")} />
      <ClientMessages of={["paperBox"]}>
        <AddPapersForm />
      </ClientMessages>
    </Page>
  );
}

export default livePage(AddPapersPage);
