import { useLocale, useTimeZone, useTranslations } from "next-intl";
import { Day } from "@/components/ui/time";
import type { Venue } from "@/lib/core/schedule/place";
import { readersTime, type When } from "@/lib/core/schedule/when";

/** When and where, with the reader's own time as well if their clock shows another. */
export function SessionFacts({ session }: { session: When & Venue }) {
  const t = useTranslations();
  const { date, time, room, callUrl } = session;
  const ownTime = readersTime(session, { language: useLocale(), timeZone: useTimeZone() ?? "UTC" });
  return (
    <span>
      <Day date={date} className="font-medium text-ink" />
      {time && ` ${time}`}
      {ownTime && ` (${t("schedule.yourTime", { time: ownTime })})`}
      {room && " · "}
      {room && <span className="inline-block">{room}</span>}
      {callUrl && " · "}
      {callUrl && (
        <a href={callUrl} className="link">
          {t("sessions.joinCall")}
        </a>
      )}
    </span>
  );
}
