import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { DateField } from "@/components/schedule/date-field";
import { SeriesChoice } from "@/components/schedule/series-choice";
import { DescriptionFields, TimeAndPlaceFields } from "@/components/schedule/session-fields";
import { ClientMessages } from "@/components/ui/client-messages";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader } from "@/components/ui/page";
import { getLab } from "@/lib/server/lab/profile";
import { listSeries } from "@/lib/server/schedule/series";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("schedule.addSession");

async function NewSessionPage() {
  await signedIn("member");
  const { today, ...lab } = await load(getLab, {});
  const t = await getTranslations();
  const { items: series } = await load(listSeries, {});
  const { time, minutes, room, callUrl, timeZone = lab.timeZone } = series[0] ?? {};
  const oneOff = { id: "", name: t("schedule.oneOff"), time, minutes, room, callUrl, timeZone };
  const choices = [oneOff, ...series].map((usual) => ({
    value: usual.id,
    label: usual.name,
    fields: <TimeAndPlaceFields usual={usual} />,
  }));
  return (
    <Page width="reading">
      <PageHeader eyebrow={<BackLink />} title={t("schedule.addSession")} />
      <Form operation="session.create" goTo="{url}">
        <div className="grid gap-4">
          <ClientMessages of={["turn"]}>
            <DateField label={t("schedule.date")} today={today} />
          </ClientMessages>
        </div>
        <SeriesChoice label={t("rota.series")} choices={choices} />
        <DescriptionFields />
        <Actions>
          <Submit>{t("schedule.addSession")}</Submit>
        </Actions>
      </Form>
    </Page>
  );
}

export default livePage(NewSessionPage);
