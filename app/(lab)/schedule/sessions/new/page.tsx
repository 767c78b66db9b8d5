import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { SessionFields } from "@/components/schedule/session-fields";
import { Select } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader } from "@/components/ui/page";
import { listSeries } from "@/lib/server/schedule/series";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("schedule.addSession");

async function NewSessionPage() {
  const { lab } = await signedIn("member");
  const t = await getTranslations();
  const { items: series } = await load(listSeries, {});
  const { time, minutes, place, timeZone = lab.timeZone } = series[0] ?? {};
  const choices = [
    { value: "", label: t("schedule.oneOff") },
    ...series.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Page width="reading">
      <PageHeader eyebrow={<BackLink />} title={t("schedule.addSession")} />
      <Form operation="session.create" goTo="{url}">
        <SessionFields session={{ time, minutes, place, timeZone }} />
        {series.length > 0 && <Select name="seriesId" label={t("rota.series")} choices={choices} />}
        <Actions>
          <Submit>{t("schedule.addSession")}</Submit>
        </Actions>
      </Form>
    </Page>
  );
}

export default livePage(NewSessionPage);
