import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { ExportItems } from "@/components/papers/export-menu";
import { SessionRows } from "@/components/sessions/session-rows";
import { ButtonLink } from "@/components/ui/button";
import { Filter, FilterForm } from "@/components/ui/filter-form";
import { Menu } from "@/components/ui/menu";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader } from "@/components/ui/page";
import { paths } from "@/lib/core/paths";
import { canOrganise } from "@/lib/core/policy";
import { getArchiveFilters, listArchive } from "@/lib/server/sessions/read";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("sessions.archive");

async function ArchivePage({ searchParams }: RouteProps) {
  const { actor } = await signedIn();
  const t = await getTranslations("sessions");
  const glance = (await getTranslations("palette"))("overview");
  const { year, presenter, series, topic, cursor } = await readQuery(searchParams);
  const filters = await load(getArchiveFilters, {});
  const input = {
    year: year ? Number(year) : undefined,
    presenterId: presenter,
    seriesId: series,
    topicId: topic,
    cursor,
    limit: 25,
  };
  const { items, nextCursor } = await load(listArchive, input);
  const logYear = input.year ?? filters.years[0];

  if (!filters.years.length || !logYear) {
    return (
      <Page>
        <PageHeader title={t("archive")} />
        <Empty text={t("emptyArchive")}>
          {canOrganise(actor) && (
            <ButtonLink look="primary" href="/import">
              {t("import")}
            </ButtonLink>
          )}
        </Empty>
      </Page>
    );
  }

  return (
    <Page>
      <PageHeader title={t("archive")}>
        <ButtonLink href={paths.year(logYear)}>{t("readYear", { year: String(logYear) })}</ButtonLink>
        <Menu>
          <ButtonLink look="item" href={`/overview?from=${logYear}-01-01`}>
            {glance}
          </ButtonLink>
          <hr />
          <ExportItems
            list={{
              of: "archive",
              year: input.year,
              presenterId: presenter,
              seriesId: series,
              topicId: topic,
            }}
          />
        </Menu>
      </PageHeader>
      <FilterForm path="/sessions">
        <Filter
          name="year"
          label={t("anyYear")}
          value={year}
          choices={filters.years.map((year) => [year, String(year)])}
        />
        <Filter
          name="presenter"
          label={t("anyPresenter")}
          value={presenter}
          choices={filters.people.map(({ id, name }) => [id, name])}
        />
        {filters.series.length > 1 && (
          <Filter
            name="series"
            label={t("anySeries")}
            value={series}
            choices={filters.series.map(({ id, name }) => [id, name])}
          />
        )}
        {filters.topics.length > 0 && (
          <Filter
            name="topic"
            label={t("anyTopic")}
            value={topic}
            choices={filters.topics.map(({ id, title }) => [id, title ?? ""])}
          />
        )}
      </FilterForm>
      {items.length ? (
        <SessionRows sessions={items} />
      ) : (
        <Empty text={t("noMatches")}>
          <ButtonLink href="/sessions">{t("showAll")}</ButtonLink>
        </Empty>
      )}
      <MoreLink path="/sessions" query={{ year, presenter, series, topic }} cursor={nextCursor} />
    </Page>
  );
}

export default livePage(ArchivePage);
