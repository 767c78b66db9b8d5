import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { canOrganise } from "@/lib/core/policy";
import { formatWeekday, formatWeeks } from "@/lib/core/schedule/days";
import { schedulePaths } from "@/lib/core/schedule/paths";
import type { Actor } from "@/lib/platform/operation";
import type { Newcomer, SeriesView } from "@/lib/server/schedule/series";

interface SeriesSummaryProps {
  series: SeriesView;
  newcomers: Newcomer[];
  actor: Actor;
}

export function SeriesSummary({ series, newcomers, actor }: SeriesSummaryProps) {
  const t = useTranslations();
  const { id, name, everyWeeks, time, timeZone, signUp, members } = series;
  const weekday = formatWeekday(series.weekday, actor.language);
  const weeks = formatWeeks(series.weeksOfMonth, actor.language, (week) => t("rhythm.week", { week }));
  const memberIds = members.map((member) => member.id);
  const candidates = newcomers.filter(({ createdAt }) => signUp === "rota" && createdAt > series.createdAt);
  return (
    <Section
      title={name}
      action={
        canOrganise(actor) && (
          <ButtonLink look="quiet" href={schedulePaths.series(id)}>
            {t("common.edit")}
          </ButtonLink>
        )
      }
    >
      <p className="-mt-2 text-sm text-soft">
        {weeks
          ? t("rhythm.onWeeksAt", { weeks, weekday, time })
          : t("rota.rhythm", { everyWeeks, weekday, time })}
        {timeZone !== actor.timeZone && ` (${timeZone})`}
        <br />
        {signUp === "open" ? t("rota.open") : t("rota.takeTurns", { count: members.length })}
      </p>
      {candidates.map((person) => (
        <ActionButton
          key={person.id}
          className="mt-2 w-full"
          action={{ operation: "series.update", input: { id, memberIds: [...memberIds, person.id] } }}
          done={t("common.saved")}
        >
          {t("rota.addNewcomer", { who: person.name })}
        </ActionButton>
      ))}
    </Section>
  );
}
