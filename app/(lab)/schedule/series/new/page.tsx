import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { SeriesFields } from "@/components/schedule/series-fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader } from "@/components/ui/page";
import { LIMITS } from "@/lib/core/limits";
import { canWrite } from "@/lib/core/policy";
import { listNames, listPeople } from "@/lib/server/people/directory";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("rota.newSeries");

async function NewSeriesPage() {
  const { lab } = await signedIn("organiser");
  const t = await getTranslations("rota");
  const names = await load(listNames, {});
  const people = await load(listPeople, { limit: LIMITS.pageSize });
  const suggestion = {
    name: t("defaultName"),
    weekday: 4,
    everyWeeks: 1,
    time: "15:00",
    minutes: 60,
    timeZone: lab.timeZone,
    place: null,
    signUp: "rota" as const,
    talksPerSession: 1,
    template: null,
    members: people.items.filter((person) => canWrite(person) && person.status !== "left"),
  };
  return (
    <Page width="reading">
      <PageHeader eyebrow={<BackLink />} title={t("newSeries")} lead={t("newSeriesLead")} />
      <Form operation="series.create" goTo="/schedule/plan?series={id}">
        <SeriesFields series={suggestion} people={names.items} />
        <Actions>
          <Submit>{t("continue")}</Submit>
        </Actions>
      </Form>
    </Page>
  );
}

export default livePage(NewSeriesPage);
