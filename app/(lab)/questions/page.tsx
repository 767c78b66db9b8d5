import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { OpenQuestions } from "@/components/discussion/open-questions";
import { Filter, FilterForm } from "@/components/ui/filter-form";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader } from "@/components/ui/page";
import { canWrite } from "@/lib/core/policy";
import { listOpenQuestions } from "@/lib/server/discussion/questions";
import { listNames } from "@/lib/server/people/directory";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("notes.openQuestions");

async function QuestionsPage({ searchParams }: RouteProps) {
  const t = await getTranslations();
  const { actor } = await signedIn();
  const { presenter, cursor } = await readQuery(searchParams);
  const { items, nextCursor } = await load(listOpenQuestions, { presenterId: presenter, cursor, limit: 30 });
  const people = await load(listNames, {});

  return (
    <Page>
      <PageHeader title={t("notes.openQuestions")} lead={t("notes.openQuestionsLead")} />
      {(items.length > 0 || presenter) && (
        <FilterForm path="/questions">
          <Filter
            name="presenter"
            label={t("sessions.anyPresenter")}
            value={presenter}
            choices={people.items.map(({ id, name }) => [id, name])}
          />
        </FilterForm>
      )}
      {items.length ? (
        <OpenQuestions questions={items} canReply={canWrite(actor)} />
      ) : (
        <Empty text={t("notes.noOpenQuestions")} />
      )}
      <MoreLink path="/questions" query={{ presenter }} cursor={nextCursor} />
    </Page>
  );
}

export default livePage(QuestionsPage);
