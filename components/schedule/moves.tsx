import { useLocale, useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import type { Named } from "@/components/ui/avatar";
import { Badge, Rows } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { formatDate } from "@/lib/core/dates";
import type { toMoveView } from "@/lib/server/schedule/shift";

interface MovesProps {
  moves: (ReturnType<typeof toMoveView> & { isAway?: boolean })[];
  staying?: { id: string; presenters: Named[]; date: string; isCancelled: boolean }[];
}

/** Where each talk would go. */
export function Moves({ moves, staying = [] }: MovesProps) {
  const t = useTranslations("schedule");
  const language = useLocale();
  return (
    <Rows className="mt-4 *:py-2">
      {staying.map(({ id, presenters, date, isCancelled }) => (
        <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-3">
          {namesOf(presenters)}
          <span className="text-sm text-soft">
            {t("staysPut", { isCancelled: String(isCancelled), date: formatDate(date, language, "day") })}
          </span>
        </li>
      ))}
      {moves.map(({ id, presenters, from, to, isAway }) => (
        <li key={id} className="flex flex-wrap items-baseline gap-x-3">
          <span className="mr-auto">
            {namesOf(presenters) || t("openSlots", { count: 1 })}{" "}
            {isAway && <Badge tone="danger">{t("away")}</Badge>}
          </span>
          <span className="text-sm tabular-nums">
            <Day date={from} style="day" className="text-faint" /> → <Day date={to} style="day" />
          </span>
        </li>
      ))}
    </Rows>
  );
}
