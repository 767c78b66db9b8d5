import { clsx } from "clsx";
import { useLocale, useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { Avatar } from "@/components/ui/avatar";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Badge, Rows } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { showMath } from "@/lib/core/plain-math";
import { covers, isBreakOf } from "@/lib/core/schedule/days";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { isVacant } from "@/lib/core/schedule/slots";
import { clash, readersTime } from "@/lib/core/schedule/when";
import type { Actor } from "@/lib/platform/operation";
import type { BreakView } from "@/lib/server/schedule/breaks";
import type { Schedule, ScheduledSession } from "@/lib/server/schedule/overview";
import { SignUpButton } from "./sign-up-button";

interface SessionListProps {
  schedule: Schedule;
  breaks: BreakView[];
  /** The last date of the page before. */
  after?: string;
  actor: Actor;
}

export function SessionList({
  schedule: { items, series, today },
  breaks,
  after = "",
  actor,
}: SessionListProps) {
  const seriesName = (id: string | null) =>
    series.length > 1 ? series.find((one) => one.id === id)?.name : undefined;
  const lastDate = items.at(-1)?.date ?? "";
  const rows = [
    ...breaks
      .filter(({ from }) => after < from && from <= lastDate)
      .map((pause) => ({
        date: pause.from > today ? pause.from : today,
        row: <BreakRow key={pause.id} pause={pause} seriesName={seriesName(pause.seriesId)} />,
      })),
    ...items.map((session) => ({
      date: session.date,
      row: (
        <SessionRow
          key={session.id}
          session={session}
          seriesName={seriesName(session.seriesId)}
          isInBreak={breaks.some(
            (pause) => isBreakOf(pause, session.seriesId) && covers(pause, session.date),
          )}
          clashes={items.some((other) => clash(session, other))}
          actor={actor}
        />
      ),
    })),
  ].sort((one, other) => one.date.localeCompare(other.date));
  return [...new Set(rows.map(({ date }) => date.slice(0, 7)))].map((month) => (
    <section key={month} className="mb-8">
      <h2 className="mb-2 font-semibold">{formatDate(month, actor.language, "month")}</h2>
      <Rows>{rows.filter(({ date }) => date.startsWith(month)).map(({ row }) => row)}</Rows>
    </section>
  ));
}

function BreakRow({ pause: { name, from, to }, seriesName }: { pause: BreakView; seriesName?: string }) {
  const t = useTranslations("schedule");
  const language = useLocale();
  const until = to > from && t("until", { date: formatDate(to, language, "day") });
  return (
    <li className="turn-row text-sm text-faint">
      <span className="tabular-nums">{formatDate(from, language, "day")}</span>
      <p>{[name ?? t("noSession"), until, seriesName].filter(Boolean).join(" · ")}</p>
    </li>
  );
}

interface SessionRowProps {
  session: ScheduledSession;
  seriesName?: string;
  isInBreak: boolean;
  clashes: boolean;
  actor: Actor;
}

function SessionRow({ session, seriesName, isInBreak, clashes, actor }: SessionRowProps) {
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
      {upcoming && (isInBreak || clashes) && (
        <p className="flex-wrap justify-start! gap-2!">
          {clashes && <Badge tone="danger">{t("schedule.clashes")}</Badge>}
          {isInBreak && <Badge tone="danger">{t("schedule.inBreak")}</Badge>}
        </p>
      )}
      {notes && <p className="text-sm text-faint">{notes}</p>}
    </li>
  );
}
