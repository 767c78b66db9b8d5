import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { MarkRead } from "@/components/notices/mark-read";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { MoreLink } from "@/components/ui/more-link";
import { Badge, Empty, Page, PageHeader, Rows } from "@/components/ui/page";
import { Moment } from "@/components/ui/time";
import { withPlainMath } from "@/lib/core/plain-math";
import { listInbox } from "@/lib/server/notices/inbox";
import { load, readQuery, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("reminders.inbox");

async function InboxPage({ searchParams }: RouteProps) {
  const t = await getTranslations("reminders");
  const { items, nextCursor } = await load(listInbox, { cursor: (await readQuery(searchParams)).cursor });
  return (
    <Page width="reading">
      <PageHeader title={t("inbox")}>
        <ButtonLink href="/settings/notifications">{t("mailSettings")}</ButtonLink>
      </PageHeader>
      {items.length ? (
        <Rows className="*:py-0">
          {items.map(({ id, url, headline, lines, createdAt, isNew }) => (
            <li key={id}>
              <Link href={url} className="group grid gap-0.5 py-3">
                <span className={isNew ? "font-medium group-hover:text-accent" : "group-hover:text-accent"}>
                  {headline} {isNew && <Badge tone="accent">{t("new")}</Badge>}
                </span>
                {lines.length > 0 && (
                  <span className="line-clamp-2 text-sm text-soft">
                    {lines.map(
                      (line, index) => (index && !line.startsWith("•") ? " · " : " ") + withPlainMath(line),
                    )}
                  </span>
                )}
                <span className="text-xs text-faint">
                  <Moment at={createdAt} />
                </span>
              </Link>
            </li>
          ))}
        </Rows>
      ) : (
        <Empty text={t("emptyInbox")} />
      )}
      <MoreLink path="/inbox" cursor={nextCursor} />
      <MarkRead ids={items.filter(({ read }) => !read).map(({ id }) => id)} />
    </Page>
  );
}

export default livePage(InboxPage);
