import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { ButtonLink } from "@/components/ui/button";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader, Rows } from "@/components/ui/page";
import { canWrite } from "@/lib/core/policy";
import { listTopics } from "@/lib/server/topics/read";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("shell.topics");

async function TopicsPage({ searchParams }: RouteProps) {
  const t = await getTranslations();
  const { actor } = await signedIn();
  const { items, nextCursor } = await load(listTopics, {
    cursor: (await readQuery(searchParams)).cursor,
    limit: 100,
  });
  return (
    <Page>
      <PageHeader title={t("shell.topics")}>
        <ButtonLink href="/overview">{t("palette.overview")}</ButtonLink>
        {canWrite(actor) && (
          <ButtonLink look="primary" href="/topics/new">
            {t("palette.newTopic")}
          </ButtonLink>
        )}
      </PageHeader>
      {items.length === 0 ? (
        <Empty text={t("topics.lead")} />
      ) : (
        <Rows>
          {items.map(({ id, url, title, language, noteCount, toRead }) => (
            <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-4">
              <a href={url} lang={language ?? undefined} className="min-w-0 font-medium hover:text-accent">
                {title ?? t("topics.topic")}
              </a>
              <span className="text-sm text-faint">
                {[
                  noteCount && t("topics.noteCount", { noteCount }),
                  toRead && t("topics.toReadCount", { toRead }),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </li>
          ))}
        </Rows>
      )}
      <MoreLink path="/topics" cursor={nextCursor} />
    </Page>
  );
}

export default livePage(TopicsPage);
