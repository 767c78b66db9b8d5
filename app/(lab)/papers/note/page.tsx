import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { PaperNoteForm } from "@/components/papers/paper-forms";
import { ClientMessages } from "@/components/ui/client-messages";
import { Page, PageHeader } from "@/components/ui/page";
import { signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("palette.paperNote");

async function PaperNotePage() {
  await signedIn("member");
  const t = await getTranslations();
  return (
    <Page width="reading">
      <PageHeader title={t("palette.paperNote")} lead={t("papers.noteLead")} />
      <ClientMessages of={["paperBox"]}>
        <PaperNoteForm />
      </ClientMessages>
    </Page>
  );
}

export default livePage(PaperNotePage);
