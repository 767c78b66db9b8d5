import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader } from "@/components/ui/page";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("palette.newTopic");

async function NewTopicPage() {
  await signedIn("member");
  const t = await getTranslations();
  return (
    <Page width="reading">
      <PageHeader title={t("palette.newTopic")} lead={t("topics.lead")} />
      <Form operation="note.create" values={{ kind: "topic" }} goTo={paths.note("{id}")}>
        <TextField name="title" label={t("topics.topic")} required autoFocus maxLength={LIMITS.title} />
        <Actions>
          <Submit>{t("topics.create")}</Submit>
        </Actions>
      </Form>
    </Page>
  );
}

export default livePage(NewTopicPage);
