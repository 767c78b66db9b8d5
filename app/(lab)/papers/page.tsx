import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { Cover } from "@/components/notes/cover";
import { ExportMenu } from "@/components/papers/export-menu";
import { PaperBox } from "@/components/papers/paper-box";
import { PaperSummary } from "@/components/papers/paper-summary";
import { SuggestionList } from "@/components/papers/suggestions";
import { SearchBox } from "@/components/search/search-box";
import { ButtonLink } from "@/components/ui/button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Filter, FilterForm } from "@/components/ui/filter-form";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader, Rows, Section } from "@/components/ui/page";
import { canWrite } from "@/lib/core/policy";
import { listPapers } from "@/lib/server/papers/read";
import { listSuggestions } from "@/lib/server/papers/suggestions";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("shell.papers");

const SHOWN = ["read", "unread"] as const;

async function PapersPage({ searchParams }: RouteProps) {
  const t = await getTranslations();
  const editable = canWrite((await signedIn()).actor);
  const { cursor, q, ...query } = await readQuery(searchParams);
  const criteria = { q, show: SHOWN.find((show) => show === query.show) };
  const papers = await load(listPapers, { ...criteria, cursor, limit: 30 });
  const suggestions = await load(listSuggestions, {});
  const isNarrowed = Boolean(q ?? criteria.show ?? cursor);

  return (
    <Page>
      <PageHeader title={t("shell.papers")} />
      {editable && (
        <ClientMessages of={["paperBox"]}>
          <PaperBox purpose={query.to} />
        </ClientMessages>
      )}
      {!isNarrowed && suggestions.items.length > 0 && (
        <Section title={t("papers.suggested")} action={<ExportMenu list={{ of: "suggestions" }} />}>
          <SuggestionList suggestions={suggestions} editable={editable} />
        </Section>
      )}
      {papers.total === 0 && !isNarrowed ? (
        <Empty text={t("papers.none")} />
      ) : (
        <Section
          title={t("paperBox.count", { count: papers.total })}
          action={papers.total > 0 && <ExportMenu list={{ of: "papers", ...criteria }} />}
        >
          <FilterForm path="/papers">
            <SearchBox label={t("papers.find")} button={t("search.title")} value={q} />
            <Filter
              name="show"
              label={t("papers.all")}
              value={criteria.show}
              choices={SHOWN.map((show) => [show, t(`papers.${show}`)])}
            />
            <ButtonLink look="quiet" className="ml-auto self-center" href="/search?kind=paper">
              {t("papers.paperNotes")}
            </ButtonLink>
          </FilterForm>
          {papers.total === 0 ? (
            <Empty text={t("search.nothing")} />
          ) : (
            <Rows>
              {papers.items.map((paper) => (
                <li key={paper.id} className="flex items-start gap-4">
                  <Cover
                    media={{ firstPage: paper.pdf?.thumbnail ?? null, figure: null }}
                    paper={paper}
                    className="w-12"
                  />
                  <div className="min-w-0">
                    <PaperSummary paper={paper} today={suggestions.today} />
                  </div>
                </li>
              ))}
            </Rows>
          )}
          <MoreLink path="/papers" query={criteria} cursor={papers.nextCursor} />
        </Section>
      )}
    </Page>
  );
}

export default livePage(PapersPage);
