import { useLocale, useTranslations } from "next-intl";
import { ClientMessages } from "@/components/ui/client-messages";
import { Select, TextField } from "@/components/ui/fields";
import { TimeZoneField } from "@/components/ui/time-zone-field";
import { canWrite } from "@/lib/core/policy";
import { formatWeekday } from "@/lib/core/schedule/days";
import { writeUpTemplates } from "@/lib/core/write-up-templates";
import type { RosterEntry } from "@/lib/server/people/directory";
import type { SeriesView } from "@/lib/server/schedule/series";
import { PeopleField } from "./people-field";
import { RhythmFields } from "./rhythm-fields";
import { VenueFields } from "./session-fields";
import { TemplateField } from "./template-field";

interface SeriesFieldsProps {
  series: Omit<SeriesView, "id" | "createdAt" | "place">;
  people: RosterEntry[];
}

export function SeriesFields({ series, people }: SeriesFieldsProps) {
  const t = useTranslations();
  const language = useLocale();
  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((value) => ({ value, label: formatWeekday(value, language) }));
  const candidates = people.filter(canWrite).map(({ id, name, status }) => ({
    id,
    name,
    left: status === "left",
    hint: status === "noLogin" ? t("people.noLogin") : undefined,
  }));
  return (
    <>
      <TextField name="name" label={t("rota.name")} defaultValue={series.name} required autoComplete="off" />
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        <Select name="weekday" label={t("rota.weekday")} defaultValue={series.weekday} choices={weekdays} />
        <ClientMessages of={["rhythm"]}>
          <RhythmFields everyWeeks={series.everyWeeks} weeksOfMonth={series.weeksOfMonth} />
        </ClientMessages>
        <TextField name="time" type="time" label={t("schedule.time")} defaultValue={series.time} required />
        <TextField
          name="minutes"
          type="number"
          label={t("schedule.minutes")}
          defaultValue={series.minutes}
          required
        />
      </div>
      <div className="grid gap-4 sm:grid-cols-2">
        <VenueFields venue={series} />
        <TimeZoneField
          name="timeZone"
          label={t("access.timeZone")}
          defaultValue={series.timeZone}
          required
          className="sm:col-span-2"
        />
        <Select
          name="signUp"
          label={t("rota.signUp")}
          defaultValue={series.signUp}
          choices={(["rota", "open"] as const).map((value) => ({ value, label: t(`rota.${value}`) }))}
        />
        <TextField
          name="talksPerSession"
          type="number"
          label={t("rota.talksPerSession")}
          defaultValue={series.talksPerSession}
          required
        />
      </div>
      <PeopleField
        name="memberIds"
        label={t("rota.members")}
        hint={t(candidates.some(({ hint }) => hint) ? "rota.notJoinedHint" : "rota.membersHint")}
        people={candidates}
        chosen={series.members.map(({ id }) => id)}
      />
      <TemplateField
        label={t("rota.template")}
        hint={t("rota.templateHint")}
        value={series.template ?? ""}
        offered={writeUpTemplates(language)}
      />
    </>
  );
}
