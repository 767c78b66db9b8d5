import { useLocale, useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { formatDate } from "@/lib/core/dates";
import type { PaperRow } from "@/lib/server/papers/view";

/** When the lab read a paper, or will. */
export function Readings({
  readings,
  today,
  newTab,
}: {
  readings: PaperRow["readings"];
  today: string;
  newTab?: boolean;
}) {
  const t = useTranslations("paperBox");
  const language = useLocale();
  return readings.map(({ id, url, session, presenters }) => (
    <a key={id} href={url} target={newTab ? "_blank" : undefined} className="link mr-3 inline-block text-sm">
      {session
        ? t(session.date < today ? "readOn" : "plannedOn", { date: formatDate(session.date, language) })
        : t("hasNote")}
      {presenters.length > 0 && ` (${namesOf(presenters)})`}
    </a>
  ));
}
