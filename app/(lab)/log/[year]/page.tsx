import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Contents } from "@/components/notes/contents";
import { ExportMenu } from "@/components/papers/export-menu";
import { LogEntry } from "@/components/sessions/log-entry";
import { Neighbours } from "@/components/sessions/neighbours";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Page, PageHeader } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { paths } from "@/lib/core/paths";
import { getYearLog } from "@/lib/server/sessions/read";
import { load, signedIn, type RouteProps } from "@/lib/web/page";

export async function generateMetadata({ params }: RouteProps<"year">) {
  return { title: (await getTranslations("sessions"))("logTitle", await params) };
}

async function YearLogPage({ params }: RouteProps<"year">) {
  const { actor, lab } = await signedIn();
  const t = await getTranslations("sessions");
  const { year } = await params;
  const { items, previousYear, nextYear } = await load(getYearLog, { year: Number(year) });
  const linkTo = (other: number | null) => (other ? { href: paths.year(other), label: String(other) } : null);
  const firstOfEachMonth = items.filter(
    ({ date }, index) => date.slice(0, 7) !== items[index - 1]?.date.slice(0, 7),
  );

  return (
    <Page width="reading">
      <PageHeader
        eyebrow={lab.name}
        title={t("logTitle", { year })}
        lead={items.length > 0 && t("logLead", { count: items.length })}
      >
        {items.length > 0 && (
          <ExportMenu look="plain" list={{ of: "sessions", from: `${year}-01-01`, to: `${year}-12-31` }} />
        )}
        <Neighbours previous={linkTo(previousYear)} next={linkTo(nextYear)} />
      </PageHeader>
      <Contents
        entries={firstOfEachMonth.map(({ id, date }) => ({
          id,
          label: formatDate(date, actor.language, "month"),
        }))}
      />
      {items.map((session) => (
        <LogEntry key={session.id} session={session} />
      ))}
      {!items.length && (
        <Empty text={t("emptyYear", { year })}>
          <ButtonLink href="/sessions">{t("archive")}</ButtonLink>
        </Empty>
      )}
    </Page>
  );
}

export default livePage(YearLogPage);
