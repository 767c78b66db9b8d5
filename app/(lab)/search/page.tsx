import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { ExportMenu } from "@/components/papers/export-menu";
import { Results } from "@/components/search/results";
import { SearchBox } from "@/components/search/search-box";
import { Filter, FilterForm } from "@/components/ui/filter-form";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader } from "@/components/ui/page";
import { LIMITS } from "@/lib/core/limits";
import { listFilters, search } from "@/lib/server/search/query";
import { load, readQuery, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("search.title");

const KINDS = ["talk", "paper", "topic"] as const;

const choicesOf = (list: { id: string; name: string }[]) =>
  list.map(({ id, name }): [string, string] => [id, name]);

async function SearchPage({ searchParams }: RouteProps) {
  const t = await getTranslations("search");
  const { cursor, ...query } = await readQuery(searchParams);
  const { personId, seriesId, topicId } = query;
  const criteria = {
    q: query.q?.slice(0, LIMITS.title).toWellFormed(),
    year: Number(query.year) || undefined,
    kind: KINDS.find((kind) => kind === query.kind),
    personId,
    seriesId,
    topicId,
  };
  const { items, total, nextCursor, corrected } = await load(search, { ...criteria, cursor, limit: 20 });
  const { people, years, series, topics } = await load(listFilters, {});
  const isBlank = !Object.values(criteria).some(Boolean);

  return (
    <Page>
      <PageHeader title={t("title")} />
      <FilterForm path="/search">
        <SearchBox label={t("placeholder")} button={t("title")} value={query.q} autoFocus={isBlank} />
        <Filter
          name="kind"
          label={t("anyKind")}
          value={criteria.kind}
          choices={KINDS.map((kind) => [kind, t(kind)])}
        />
        <Filter name="personId" label={t("anyone")} value={personId} choices={choicesOf(people)} />
        <Filter
          name="year"
          label={t("anyYear")}
          value={query.year}
          choices={years.map((year) => [year, String(year)])}
        />
        {series.length > 1 && (
          <Filter name="seriesId" label={t("anySeries")} value={seriesId} choices={choicesOf(series)} />
        )}
        {topics.length > 0 && (
          <Filter name="topicId" label={t("anyTopic")} value={topicId} choices={choicesOf(topics)} />
        )}
      </FilterForm>
      {total === 0 ? (
        <Empty text={t(isBlank ? "help" : "nothing")} />
      ) : (
        <>
          {corrected && <p className="mb-2">{t("corrected", { typed: criteria.q ?? "", corrected })}</p>}
          <div className="mb-1 flex flex-wrap items-center justify-between gap-x-4">
            <p role="status" className="text-sm text-faint">
              {t("count", { total })}
            </p>
            <ExportMenu list={{ of: "search", ...criteria, q: corrected ?? criteria.q }} />
          </div>
          <Results items={items} />
          <MoreLink path="/search" query={query} cursor={nextCursor} />
        </>
      )}
    </Page>
  );
}

// Results that moved while they were being read would be no help.
export default livePage(SearchPage, { ignoring: ["note", "discussion", "paper", "schedule"] });
