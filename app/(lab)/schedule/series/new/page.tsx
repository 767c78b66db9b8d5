import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { SeriesFields } from "@/components/schedule/series-fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader } from "@/components/ui/page";
import { withQuery } from "@/lib/core/paths";
import { canWrite } from "@/lib/core/policy";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { newId } from "@/lib/platform/ids";
import { listRoster } from "@/lib/server/people/directory";
import { listSeries } from "@/lib/server/schedule/series";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("rota.newSeries");

async function NewSeriesPage({ searchParams }: RouteProps) {
  const { lab } = await signedIn("organiser");
  // The address names the series before it exists, so that going back and continuing again changes the same one.
  const { id } = await readQuery(searchParams);
  if (!id) redirect(withQuery(schedulePaths.newSeries, { id: newId() }));
  const begun = (await load(listSeries, {})).items.find((series) => series.id === id);
  const t = await getTranslations("rota");
  const { items: people } = await load(listRoster, {});
  const suggestion = {
    name: t("defaultName"),
    weekday: 4,
    everyWeeks: 1,
    weeksOfMonth: [],
    time: "15:00",
    minutes: 60,
    timeZone: lab.timeZone,
    room: null,
    callUrl: null,
    signUp: "rota" as const,
    talksPerSession: 1,
    template: null,
    // A name from an import may be a visitor's, or that of someone long gone.
    members: people
      .filter(canWrite)
      .filter(({ status, isInvited }) => status === "active" || (status === "noLogin" && isInvited)),
  };
  return (
    <Page width="reading">
      <PageHeader eyebrow={<BackLink />} title={t("newSeries")} lead={t("newSeriesLead")} />
      <Form operation="series.create" values={{ id }} goTo="/schedule/plan?series={id}">
        <SeriesFields series={begun ?? suggestion} people={people} />
        <Actions>
          <Submit>{t("continue")}</Submit>
        </Actions>
      </Form>
    </Page>
  );
}

export default livePage(NewSeriesPage);
