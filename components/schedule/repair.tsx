import { useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { ActionButton } from "@/components/ui/action-button";
import { Actions } from "@/components/ui/form";
import { Day } from "@/components/ui/time";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import type { RepairView } from "@/lib/server/schedule/repair";

/** Shows a proposed repair date by date: who has it now, and who would. */
export function Repair({
  repair: { seriesId, name, fingerprint, causes, changes, canDismiss },
}: {
  repair: RepairView;
}) {
  const t = useTranslations("rota");
  const dates = [...new Set(changes.map(({ before }) => before.date))];
  const namesOn = (date: string, side: "before" | "after") =>
    namesOf(changes.flatMap((change) => (change[side].date === date ? change[side].presenters : [])));
  const handsOverWriting = changes.some(
    ({ hasWriting, before, after }) =>
      hasWriting && !before.presenters.some(({ id }) => presenterIdsIn(after).includes(id)),
  );
  return (
    <section className="mb-8 rounded-xl bg-wash p-5">
      <h2 className="font-semibold">{t("repair", { name })}</h2>
      <p className="mt-1 text-sm text-soft">
        {causes.map(({ cause, person }) => t("repairCause", { cause, who: person.name })).join(" ")}
        {handsOverWriting && ` ${t("draftStays")}`}
      </p>
      <ul className="my-4 grid gap-1.5">
        {dates.map((date) => (
          <li key={date} className="flex items-baseline gap-4">
            <Day date={date} style="day" className="w-22 shrink-0 text-sm text-soft tabular-nums" />
            <span>
              <del className="inline-block text-faint">{namesOn(date, "before")}</del> →{" "}
              <ins className="inline-block font-medium no-underline">
                {namesOn(date, "after") || t("staysOpen")}
              </ins>
            </span>
          </li>
        ))}
      </ul>
      <Actions>
        <ActionButton
          action={{ operation: "repair.apply", input: { seriesId, fingerprint } }}
          done={t("repaired")}
        >
          {t("applyRepair")}
        </ActionButton>
        {canDismiss && (
          <ActionButton action={{ operation: "repair.dismiss", input: { seriesId } }}>
            {t("keepTurns")}
          </ActionButton>
        )}
      </Actions>
    </section>
  );
}
