import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { PeopleField } from "@/components/schedule/people-field";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader } from "@/components/ui/page";
import { canOrganise } from "@/lib/core/policy";
import { openSlotsOf } from "@/lib/core/schedule/slots";
import { getLab } from "@/lib/server/lab/profile";
import { listNames } from "@/lib/server/people/directory";
import { getSession } from "@/lib/server/sessions/read";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("schedule.addTalk");

async function NewTalkPage({ searchParams }: RouteProps) {
  const { actor } = await signedIn("member");
  const t = await getTranslations("schedule");
  const session = await load(getSession, { id: (await readQuery(searchParams)).session ?? "" });
  const { id, url, date } = session;
  const isFull = session.slots !== null && !openSlotsOf(session) && date >= (await load(getLab, {})).today;
  const people = await load(listNames, {});

  return (
    <Page width="reading">
      <PageHeader
        eyebrow={<BackLink session={{ url, date }} />}
        title={t("addTalk")}
        lead={isFull && t(canOrganise(actor) ? "addsSlot" : "sessionFull")}
      />
      <Form operation="note.create" values={{ sessionId: id }} goTo={`${url}#{id}`}>
        <TextField name="paper" label={t("paper")} hint={t("paperHint")} autoComplete="off" />
        <PeopleField
          name="presenterIds"
          label={t("presenters")}
          people={people.items}
          chosen={canOrganise(actor) ? [] : [actor.id]}
        />
        {canOrganise(actor) && (
          <TextField name="visitor" label={t("visitor")} hint={t("visitorHint")} autoComplete="off" />
        )}
        <Actions>
          <Submit>{t("addTalk")}</Submit>
        </Actions>
      </Form>
    </Page>
  );
}

export default livePage(NewTalkPage);
