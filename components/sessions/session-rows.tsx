import { useLocale, useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { Link } from "@/components/ui/link";
import { Rows } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { showMath } from "@/lib/core/plain-math";
import type { SessionView } from "@/lib/server/sessions/view";

/** Sessions as a dense list in which each whole row is a link. */
export function SessionRows({ sessions }: { sessions: SessionView[] }) {
  const t = useTranslations();
  const language = useLocale();
  return (
    <Rows className="*:py-0">
      {sessions.map(({ id, url, date, title, cancelled, talks }) => (
        <li key={id}>
          <Link href={url} className="dated-row session-row">
            <time dateTime={date}>{formatDate(date, language)}</time>
            <div>
              {cancelled && <small>{t("sessions.cancelled")}</small>}
              {title && <small>{showMath(title)}</small>}
              {!talks.length && !title && <small>{t("sessions.noTalks")}</small>}
              {talks.map((talk) => (
                <p key={talk.id}>
                  {talk.title ? (
                    <b lang={talk.language ?? undefined}>{showMath(talk.title)}</b>
                  ) : (
                    <small>{t("common.untitled")}</small>
                  )}
                  <span>{namesOf(talk.presenters)}</span>
                </p>
              ))}
            </div>
          </Link>
        </li>
      ))}
    </Rows>
  );
}
