import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { formatDate } from "@/lib/core/dates";
import { withQuery } from "@/lib/core/paths";
import { addMonths, covers, weeksOf } from "@/lib/core/schedule/days";
import { inZone } from "@/lib/core/schedule/when";
import type { Actor } from "@/lib/platform/operation";
import type { BreakView } from "@/lib/server/schedule/breaks";
import type { Schedule, ScheduledSession } from "@/lib/server/schedule/overview";

interface MonthViewProps {
  month: string;
  schedule: Schedule;
  /** The reader's. */
  today: string;
  breaks: BreakView[];
  seriesId?: string;
  actor: Actor;
}

/** Sessions stand on the day and at the time that they start in the reader's zone. */
export function MonthView({ month, schedule: { items }, today, breaks, seriesId, actor }: MonthViewProps) {
  const t = useTranslations("schedule");
  const weeks = weeksOf(month);
  const sessions = items
    .map((session) => ({ ...session, ...inZone(session, actor.timeZone) }))
    .sort((a, b) => (a.time ?? "24").localeCompare(b.time ?? "24"));
  const turnPage = (step: 1 | -1) => {
    const other = addMonths(month, step);
    return (
      <ButtonLink
        href={withQuery("/schedule", { series: seriesId, month: other })}
        aria-label={formatDate(other, actor.language, "month")}
      >
        <Icon name={step > 0 ? "right" : "left"} />
      </ButtonLink>
    );
  };
  return (
    <section>
      <div className="mb-3 flex items-center gap-2">
        <h2 className="mr-auto font-semibold">{formatDate(month, actor.language, "month")}</h2>
        {turnPage(-1)}
        {turnPage(1)}
      </div>
      <table className="w-full table-fixed text-xs sm:text-sm">
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col" className="px-1 pb-2 text-left font-normal text-faint">
                {formatDate(date, actor.language, "shortWeekday")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y border-y">
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => {
                if (!date.startsWith(month)) return <td key={date} />;
                const pause = breaks.find((span) => covers(span, date));
                return (
                  <td key={date} className={clsx("h-22 py-1 align-top sm:px-0.5", pause && "bg-wash")}>
                    <time
                      dateTime={date}
                      aria-current={date === today ? "date" : undefined}
                      className="grid size-6 place-items-center rounded-full text-faint tabular-nums aria-[current]:bg-ink aria-[current]:text-page"
                    >
                      {Number(date.slice(8))}
                    </time>
                    {pause?.from === date && (
                      <p className="truncate px-1 text-faint">{pause.name ?? t("noSession")}</p>
                    )}
                    {sessions
                      .filter((session) => session.date === date)
                      .map((session) => (
                        <Entry key={session.id} session={session} actor={actor} />
                      ))}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Entry({
  session: { url, time, title, cancelled, talks, openSlots },
  actor,
}: {
  session: ScheduledSession;
  actor: Actor;
}) {
  const t = useTranslations();
  const presenters = talks.flatMap((talk) => talk.presenters);
  const isMine = presenters.some(({ id }) => id === actor.id);
  const look = cancelled
    ? "bg-wash text-faint"
    : isMine
      ? "bg-accent text-on-accent"
      : "bg-accent-wash text-accent";
  return (
    <Link
      href={url}
      className={clsx(
        "mt-0.5 block min-h-11 rounded-md px-1 py-1 leading-tight wrap-normal *:max-h-[3lh] *:overflow-hidden *:text-ellipsis sm:px-1.5",
        look,
      )}
    >
      <span className="block text-xs tabular-nums">{time}</span>
      <span className={clsx("block font-medium", cancelled && "whitespace-nowrap")}>
        {cancelled ? t("sessions.cancelled") : namesOf(presenters) || title}
      </span>
      {openSlots > 0 && <span className="block italic">{t("schedule.openSlots", { count: openSlots })}</span>}
    </Link>
  );
}
