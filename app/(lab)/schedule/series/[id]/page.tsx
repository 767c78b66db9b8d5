import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { SeriesFields } from "@/components/schedule/series-fields";
import { SharedTextForm } from "@/components/settings/shared-text";
import { Dialog } from "@/components/ui/dialog";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { listRoster } from "@/lib/server/people/directory";
import { listSeries } from "@/lib/server/schedule/series";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("rota.series");

async function SeriesPage({ params }: RouteProps<"id">) {
  await signedIn("organiser");
  const t = await getTranslations();
  const { id } = await params;
  const series = (await load(listSeries, {})).items.find((one) => one.id === id) ?? notFound();
  const people = await load(listRoster, {});
  const confirmation = (label: string) => (
    <>
      <p className="text-sm text-soft">{t("rota.clearText")}</p>
      <Actions>
        <Submit look="danger">{label}</Submit>
      </Actions>
    </>
  );
  return (
    <Page width="reading">
      <PageHeader eyebrow={<BackLink />} title={series.name} lead={t("rota.editLead")} />
      <SharedTextForm
        operation="series.update"
        text={{ name: "template", stored: series.template ?? "" }}
        values={{ id }}
        done={t("common.saved")}
        goTo="/schedule"
      >
        <SeriesFields series={series} people={people.items} />
        <Actions>
          <Submit>{t("common.save")}</Submit>
        </Actions>
      </SharedTextForm>
      <Section title={t("rota.startOver")} hint={t("rota.startOverHint")}>
        <Actions>
          <Dialog look="danger" trigger={t("rota.clear")} title={t("rota.clear")}>
            <Form operation="series.clear" values={{ seriesId: id }} goTo={schedulePaths.plan(id)}>
              {confirmation(t("rota.clear"))}
            </Form>
          </Dialog>
          <Dialog look="danger" trigger={t("rota.deleteSeries")} title={t("rota.deleteSeries")}>
            <Form operation="series.delete" values={{ id }} goTo="/schedule">
              {confirmation(t("rota.deleteSeries"))}
            </Form>
          </Dialog>
        </Actions>
      </Section>
    </Page>
  );
}

export default livePage(SeriesPage);
