import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { BackLink } from "@/components/schedule/back-link";
import { BreakDialog } from "@/components/schedule/days-off";
import { TermForm } from "@/components/schedule/term-form";
import { TermPreview, TermTotals } from "@/components/schedule/term-preview";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Select, TextField } from "@/components/ui/fields";
import { Callout, Page, PageHeader, Section } from "@/components/ui/page";
import { addDays } from "@/lib/core/dates";
import { isAppError } from "@/lib/core/errors";
import { withQuery } from "@/lib/core/paths";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { readChoices, writeChoices } from "@/lib/core/schedule/rearrange";
import { translatorFor } from "@/lib/core/translate";
import { getLab } from "@/lib/server/lab/profile";
import { previewPlan } from "@/lib/server/schedule/plan";
import { listSeries } from "@/lib/server/schedule/series";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("rota.plan");

const TERM_DAYS = 15 * 7 - 1;
const DATE_FIELD = { type: "date", min: "1900-01-01", required: true };

async function PlanPage({ searchParams }: RouteProps) {
  const caller = await signedIn("organiser");
  const t = await getTranslations();
  const query = await readQuery(searchParams);
  const { items: allSeries } = await load(listSeries, {});
  const series = allSeries.find(({ id }) => id === query.series) ?? allSeries[0];
  if (!series) redirect(schedulePaths.newSeries);

  const { today } = await load(getLab, {});
  const { from = today, to = addDays(today, TERM_DAYS) } = query;
  const skip = query.skip?.split("_") ?? [];
  const chosen = readChoices(query.chosen).filter(({ date }) => from <= date && date <= to);
  const term = { seriesId: series.id, from, to, skip, chosen };
  const unarranged = { series: series.id, from, to, skip: skip.join("_") };
  const preview = await previewPlan(caller, term).catch((error) => {
    if (!isAppError(error)) throw error;
    const { fields = {}, values } = error.particulars;
    const wording = Object.values(fields)[0] ?? { key: error.key, values };
    return translatorFor(caller.actor.language)(wording.key, wording.values);
  });

  function toggled(date: string) {
    const dates = skip.includes(date) ? skip.filter((other) => other !== date) : [...skip, date];
    const kept = writeChoices(chosen.filter((choice) => choice.date !== date));
    return withQuery("/schedule/plan", { ...unarranged, skip: dates.join("_"), chosen: kept });
  }

  const startAgain = chosen.length > 0 && (
    <ButtonLink look="quiet" href={withQuery("/schedule/plan", unarranged)} scroll={false}>
      {t("rota.startAgain")}
    </ButtonLink>
  );
  const changes = typeof preview === "string" ? [] : preview.items.filter(({ isChanged }) => isChanged);
  return (
    <Page>
      <PageHeader
        eyebrow={<BackLink />}
        title={t("rota.plan")}
        lead={series.signUp === "rota" && t("rota.planLead")}
      />
      <TermForm>
        <TextField name="from" label={t("schedule.firstDay")} defaultValue={from} {...DATE_FIELD} />
        <TextField name="to" label={t("schedule.lastDay")} defaultValue={to} {...DATE_FIELD} />
        {allSeries.length > 1 && (
          <Select
            name="series"
            label={t("rota.series")}
            defaultValue={series.id}
            choices={allSeries.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
        <input type="hidden" name="skip" value={skip.join("_")} />
        <input type="hidden" name="chosen" value={query.chosen ?? ""} />
      </TermForm>
      {typeof preview !== "string" && series.signUp === "rota" && preview.items.length > 0 && (
        <TermTotals totals={preview.totals} />
      )}
      {typeof preview === "string" ? (
        <>
          <Callout tone="danger">{preview}</Callout>
          {startAgain}
        </>
      ) : (
        <Section title={t("rota.preview")} action={<BreakDialog />}>
          <TermPreview
            preview={preview}
            isByRota={series.signUp === "rota"}
            toggled={toggled}
            choices={chosen}
            query={unarranged}
          >
            {changes.length ? (
              <ActionButton
                look="primary"
                action={{ operation: "series.plan", input: term }}
                done={t("rota.planned")}
                goTo="/schedule"
              >
                {t("rota.publish", { count: changes.length })}
              </ActionButton>
            ) : (
              <Callout>{t("rota.nothingToPlan")}</Callout>
            )}
            {startAgain}
          </TermPreview>
        </Section>
      )}
    </Page>
  );
}

export default livePage(PlanPage);
