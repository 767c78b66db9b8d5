import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Bars, Columns, Grid } from "@/components/overview/charts";
import { RangeForm } from "@/components/overview/range-form";
import { ExportMenu } from "@/components/papers/export-menu";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Page, PageHeader, Rows, Section } from "@/components/ui/page";
import { Prose } from "@/components/ui/prose";
import { Day } from "@/components/ui/time";
import { formatDate, yearOf } from "@/lib/core/dates";
import { paths } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { getOverview } from "@/lib/server/overview/read";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("palette.overview");

async function OverviewPage({ searchParams }: RouteProps) {
  const t = await getTranslations("overview");
  const { lab, actor } = await signedIn();
  const query = await readQuery(searchParams);
  const overview = await load(getOverview, { from: query.from, to: query.to });
  const { from, to, periods, totals, people, topics, openQuestions } = overview;
  const year = yearOf(from);
  const isYear = from === `${year}-01-01` && to === `${year}-12-31`;

  return (
    <Page>
      <PageHeader
        eyebrow={lab.name}
        title={isYear ? t("yearTitle", { year: String(year) }) : t("termTitle")}
        lead={
          !isYear && (
            <>
              <Day date={from} /> – <Day date={to} />
            </>
          )
        }
      >
        <ButtonLink href={paths.year(year)}>{t("log", { year: String(year) })}</ButtonLink>
        <ExportMenu look="plain" list={{ of: "sessions", from, to }} />
      </PageHeader>
      <RangeForm from={from} to={to} years={overview.years} />
      {totals.sessions === 0 ? (
        <Empty text={t("none")} />
      ) : (
        <>
          <dl className="grid grid-cols-2 gap-4 border-y py-4 sm:grid-cols-4 print:grid-cols-4">
            {(["sessions", "talks", "papers", "openQuestions"] as const).map((name) => (
              <div key={name}>
                <dt className="text-sm text-faint">{t(name)}</dt>
                <dd className="text-2xl font-semibold tabular-nums">{totals[name]}</dd>
              </div>
            ))}
          </dl>
          <Section title={t("sessions")}>
            <Columns label={t("sessions")} periods={periods} counts={overview.sessions} />
          </Section>
          {people.length > 0 && (
            <Section title={t("turns")}>
              <Bars rows={people} pathOf={paths.person} />
            </Section>
          )}
          {topics.length > 0 ? (
            <Section title={t("topics")}>
              <Grid label={t("topic")} periods={periods} rows={topics} pathOf={paths.note} />
            </Section>
          ) : (
            <p className="mt-6 text-sm text-faint print:hidden">{t("noTopics")}</p>
          )}
          {openQuestions.length > 0 && (
            <Section
              title={t("openQuestions")}
              hint={
                openQuestions.length < totals.openQuestions && t("latest", { count: openQuestions.length })
              }
            >
              <Rows>
                {openQuestions.map(({ id, url, bodyHtml, note }) => (
                  <li key={id} className="break-inside-avoid">
                    <Prose html={bodyHtml} lang={note.language} />
                    <a href={url} className="mt-1 line-clamp-1 text-sm text-faint hover:text-accent">
                      {[note.session && formatDate(note.session.date, actor.language), showMath(note.title)]
                        .filter(Boolean)
                        .join(" · ")}
                    </a>
                  </li>
                ))}
              </Rows>
            </Section>
          )}
        </>
      )}
    </Page>
  );
}

export default livePage(OverviewPage);
