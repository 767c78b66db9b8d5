import { useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { Badge, Rows } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import type { toMoveView } from "@/lib/server/schedule/cancel";

/** Where each talk would go. */
export function Moves({ moves }: { moves: (ReturnType<typeof toMoveView> & { isAway?: boolean })[] }) {
  const t = useTranslations("schedule");
  return (
    <Rows className="mt-4 *:py-2">
      {moves.map(({ id, presenters, from, to, isAway }) => (
        <li key={id} className="flex items-baseline gap-3">
          <span className="truncate">{namesOf(presenters) || t("openSlots", { count: 1 })}</span>
          {isAway && <Badge tone="danger">{t("away")}</Badge>}
          <span className="ml-auto shrink-0 text-sm tabular-nums">
            <Day date={from} style="day" className="text-faint" /> → <Day date={to} style="day" />
          </span>
        </li>
      ))}
    </Rows>
  );
}
