import { useLocale, useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { Badge } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { paths } from "@/lib/core/paths";
import { openSlotsOf } from "@/lib/core/schedule/slots";
import type { ResultOf } from "@/lib/platform/operation";
import type { getSession } from "@/lib/server/sessions/read";
import { Neighbours } from "./neighbours";
import { SessionFacts } from "./session-facts";

export type SessionInSeries = ResultOf<typeof getSession>;

interface SessionBylineProps {
  session: SessionInSeries;
  today: string;
  /** It stands above one of the session's talks. */
  isAboveTalk?: boolean;
}

export function SessionByline({ session, today, isAboveTalk }: SessionBylineProps) {
  const t = useTranslations();
  const language = useLocale();
  const { url, date, title, series, cancelled, talks } = session;
  const openSlots = !cancelled && date >= today ? openSlotsOf(session) : 0;
  const linkTo = (other: typeof session.next) =>
    other && { href: paths.session(other.id), label: formatDate(other.date, language) };
  return (
    <div className="mb-3 flex items-start gap-2">
      <div className="facts">
        <SessionFacts session={session} />
        {isAboveTalk && series && <span className="max-sm:hidden">{series.name}</span>}
        {isAboveTalk && title && <span>{title}</span>}
        {isAboveTalk && talks.length > 1 && (
          <Link href={url} className="link">
            {t("sessions.allTalks", { count: talks.length })}
          </Link>
        )}
        {cancelled && <Badge tone="danger">{t("sessions.cancelled")}</Badge>}
        {openSlots > 0 && <Badge>{t("schedule.openSlots", { count: openSlots })}</Badge>}
      </div>
      <Neighbours previous={linkTo(session.previous)} next={linkTo(session.next)} />
    </div>
  );
}
