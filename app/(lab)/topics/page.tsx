import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { MoreLink } from "@/components/ui/more-link";
import { Empty, Page, PageHeader } from "@/components/ui/page";
import { showMath, withPlainMath } from "@/lib/core/plain-math";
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
    <Page width="site">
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
        <ul className="grid gap-4 *:min-w-0 sm:grid-cols-2 lg:grid-cols-3">
          {items.map(({ id, url, title, language, lead, latest, noteCount, toRead }) => (
            <li key={id} className="topic-card">
              <Link href={url} lang={language ?? undefined}>
                {showMath(title) ?? t("topics.topic")}
              </Link>
              {lead && <p lang={language ?? undefined}>{withPlainMath(lead)}</p>}
              <ul>
                {latest.map((talk, index) => (
                  <li key={index}>{showMath(talk)}</li>
                ))}
              </ul>
              <small>
                {[
                  noteCount && t("topics.noteCount", { noteCount }),
                  toRead && t("topics.toReadCount", { toRead }),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </li>
          ))}
        </ul>
      )}
      <MoreLink path="/topics" cursor={nextCursor} />
    </Page>
  );
}

export default livePage(TopicsPage);
