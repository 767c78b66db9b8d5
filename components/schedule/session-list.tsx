import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { Avatar } from "@/components/ui/avatar";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Badge, Rows } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { showMath } from "@/lib/core/plain-math";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { isVacant } from "@/lib/core/schedule/slots";
import { readersTime } from "@/lib/core/schedule/when";
import type { Actor } from "@/lib/platform/operation";
import type { Schedule, ScheduledSession } from "@/lib/server/schedule/overview";
import { SignUpButton } from "./sign-up-button";

export function SessionList({ schedule: { items, series }, actor }: { schedule: Schedule; actor: Actor }) {
  const months = [...new Set(items.map(({ date }) => date.slice(0, 7)))];
  const seriesName = (id: string | null) =>
    series.length > 1 ? series.find((one) => one.id === id)?.name : undefined;
  return months.map((month) => (
    <section key={month} className="mb-8">
      <h2 className="mb-2 font-semibold">{formatDate(month, actor.language, "month")}</h2>
      <Rows>
        {items
          .filter(({ date }) => date.startsWith(month))
          .map((session) => (
            <SessionRow
              key={session.id}
              session={session}
              seriesName={seriesName(session.seriesId)}
              actor={actor}
            />
          ))}
      </Rows>
    </section>
  ));
}

function SessionRow({
  session,
  seriesName,
  actor,
}: {
  session: ScheduledSession;
  seriesName?: string;
  actor: Actor;
}) {
  const t = useTranslations();
  const { url, date, time, title, cancelled, upcoming, openSlots, awayIds } = session;
  const talks = cancelled ? [] : session.talks.filter((talk) => !isVacant(talk));
  const ownTime = upcoming && readersTime(session, actor);
  const notes = [seriesName, title, ownTime && t("schedule.yourTime", { time: ownTime })]
    .filter(Boolean)
    .join(" · ");
  return (
    <li className="turn-row">
      <Link href={url}>
        <time dateTime={date} className={cancelled ? "line-through" : undefined}>
          {formatDate(date, actor.language, "day")}
        </time>{" "}
        {time}
      </Link>
      {talks.map(({ id, title, language, presenters }) => (
        <div key={id}>
          <Link href={url}>
            {presenters[0] ? <Avatar person={presenters[0]} /> : <i className="avatar nobody" />}
            <span>
              {title && <b lang={language ?? undefined}>{showMath(title)}</b>}
              <span
                className={clsx(
                  title && "text-sm text-soft",
                  presenters.some((person) => person.id === actor.id) && "font-medium text-accent!",
                )}
              >
                {namesOf(presenters) || (upcoming && t("schedule.slotOpen"))}
              </span>{" "}
              {presenters.some((person) => awayIds.includes(person.id)) && (
                <Badge tone="danger">{t("schedule.away")}</Badge>
              )}
              {!title && <small>{t("common.untitled")}</small>}
            </span>
          </Link>
          {upcoming && canArrangeTalk(actor, presenters) && (
            <ButtonLink look="quiet" href={schedulePaths.talk(id)}>
              {t("schedule.change")}
            </ButtonLink>
          )}
        </div>
      ))}
      {openSlots > 0 && (
        <div>
          <span className="flex items-center gap-3 text-soft">
            <i className="avatar nobody" />
            {t("schedule.openSlots", { count: openSlots })}
          </span>
          <SignUpButton session={session} actor={actor} />
        </div>
      )}
      {!talks.length && !openSlots && (
        <p className="text-faint">{t(cancelled ? "sessions.cancelled" : "sessions.noTalks")}</p>
      )}
      {notes && <p className="text-sm text-faint">{notes}</p>}
    </li>
  );
}
