import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { SuggestionForm } from "@/components/papers/paper-forms";
import { ClientMessages } from "@/components/ui/client-messages";
import { Page, PageHeader } from "@/components/ui/page";
import { signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("palette.suggest");

async function SuggestPage() {
  await signedIn("member");
  const t = await getTranslations();
  return (
    <Page width="reading">
      <PageHeader title={t("palette.suggest")} lead={t("papers.suggestLead")} />
      <ClientMessages of={["paperBox"]}>
        <SuggestionForm />
      </ClientMessages>
    </Page>
  );
}

export default livePage(SuggestPage);
