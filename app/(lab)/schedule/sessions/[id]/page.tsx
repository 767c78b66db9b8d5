import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { DateField } from "@/components/schedule/date-field";
import { DescriptionFields, TimeAndPlaceFields } from "@/components/schedule/session-fields";
import { SharedTextForm } from "@/components/settings/shared-text";
import { ClientMessages } from "@/components/ui/client-messages";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { canOrganise } from "@/lib/core/policy";
import { getLab } from "@/lib/server/lab/profile";
import { getSession } from "@/lib/server/sessions/read";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("schedule.editSession");

async function EditSessionPage({ params }: RouteProps<"id">) {
  const { actor } = await signedIn("member");
  const t = await getTranslations();
  const session = await load(getSession, await params);
  const { today, timeZone } = await load(getLab, {});
  const { id, url, date, slots } = session;
  const isTimeFixed = session.seriesId !== null && date >= today && !canOrganise(actor);

  return (
    <Page width="reading">
      <PageHeader eyebrow={<BackLink session={{ url, date }} />} title={t("schedule.editSession")} />
      <SharedTextForm
        operation="session.update"
        text={{ name: "intro", stored: session.intro }}
        values={{ id }}
        done={t("common.saved")}
        goTo={url}
      >
        <div className="grid grid-cols-2 gap-4">
          <ClientMessages of={["turn"]}>
            <DateField
              label={t("schedule.date")}
              session={{ id, date }}
              today={today}
              disabled={isTimeFixed}
            />
          </ClientMessages>
          {slots !== null && canOrganise(actor) && (
            <TextField
              name="slots"
              type="number"
              min={1}
              label={t("schedule.slots")}
              defaultValue={slots}
              required
            />
          )}
        </div>
        {isTimeFixed && <p className="-mt-2 text-sm text-faint">{t("schedule.organisersMove")}</p>}
        <TimeAndPlaceFields
          usual={{ ...session, timeZone: session.timeZone ?? timeZone }}
          isTimeFixed={isTimeFixed}
        />
        <DescriptionFields title={session.title} intro={session.intro} />
        <Actions>
          <Submit>{t("common.save")}</Submit>
        </Actions>
      </SharedTextForm>
      {canOrganise(actor) && (
        <Section title={t("schedule.mistake")}>
          <Dialog look="danger" trigger={t("schedule.deleteSession")} title={t("schedule.deleteSession")}>
            <Form operation="session.delete" values={{ id }} goTo="/schedule">
              <p className="text-sm text-soft">{t("schedule.deleteText")}</p>
              <Actions>
                <Submit look="danger">{t("common.delete")}</Submit>
              </Actions>
            </Form>
          </Dialog>
        </Section>
      )}
    </Page>
  );
}

export default livePage(EditSessionPage);
