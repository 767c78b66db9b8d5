import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { namesOf } from "@/components/notes/presenters";
import { ScheduleHeader } from "@/components/schedule/schedule-header";
import { Link } from "@/components/ui/link";
import { Badge, Empty, Page, Rows } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { showMath } from "@/lib/core/plain-math";
import { getLab } from "@/lib/server/lab/profile";
import { listOverdue } from "@/lib/server/reminders/agenda";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("schedule.overdue");

async function OverduePage() {
  const { actor } = await signedIn("organiser");
  const t = await getTranslations("schedule");
  const { today } = await load(getLab, {});
  const { items } = await load(listOverdue, {});
  return (
    <Page width="site">
      <ScheduleHeader actor={actor} today={today} view="overdue" />
      {items.length ? (
        <Rows className="-mt-6 border-t-0 *:py-0">
          {items.map(({ kind, date, url, title, presenters }) => (
            <li key={url}>
              <Link href={url} className="dated-row group py-3">
                <Day date={date} style="day" />
                <span className="flex flex-wrap items-baseline gap-x-3">
                  <Badge tone="danger">{t(kind)}</Badge>
                  <span className="font-medium group-hover:text-accent">{namesOf(presenters)}</span>
                  <span className="min-w-0 text-soft">{showMath(title)}</span>
                </span>
              </Link>
            </li>
          ))}
        </Rows>
      ) : (
        <Empty text={t("nothingOverdue")} />
      )}
    </Page>
  );
}

export default livePage(OverduePage);
