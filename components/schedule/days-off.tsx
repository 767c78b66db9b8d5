import { useLocale, useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import type { Invocation } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { Section } from "@/components/ui/page";
import { formatDate } from "@/lib/core/dates";
import { canOrganise } from "@/lib/core/policy";
import type { Span } from "@/lib/core/schedule/days";
import type { Actor } from "@/lib/platform/operation";
import type { AbsenceView } from "@/lib/server/schedule/absences";
import type { BreakView } from "@/lib/server/schedule/breaks";
import { PersonSelect } from "./person-select";

function SpanForm({ hint }: { hint: string }) {
  const t = useTranslations();
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <TextField name="from" type="date" label={t("schedule.firstDay")} required />
        <TextField name="to" type="date" label={t("schedule.lastDay")} required />
      </div>
      <p className="text-sm text-faint">{hint}</p>
      <Actions>
        <Submit>{t("common.save")}</Submit>
      </Actions>
    </>
  );
}

export function AbsenceDialog({ actor }: { actor: Actor }) {
  const t = useTranslations();
  return (
    <Dialog trigger={t("schedule.addAbsence")} title={t("schedule.addAbsence")}>
      <Form operation="absence.add" done={t("common.saved")}>
        {canOrganise(actor) && (
          <PersonSelect label={t("schedule.who")} first={{ id: actor.id, name: actor.name }} />
        )}
        <SpanForm hint={t("schedule.absenceHint")} />
      </Form>
    </Dialog>
  );
}

interface SpanRowProps {
  name: string;
  span: Span;
  removal: false | { action: Invocation; undo: Invocation };
}

function SpanRow({ name, span: { from, to }, removal }: SpanRowProps) {
  const t = useTranslations("schedule");
  const language = useLocale();
  const dates = [...new Set([from, to])].map((date) => formatDate(date, language, "day")).join(" – ");
  return (
    <li className="flex items-center justify-between gap-3 py-1 text-sm">
      <span className="min-w-0">
        <span className="block truncate">{name}</span>
        <span className="text-faint tabular-nums">{dates}</span>
      </span>
      {removal && (
        <ActionButton
          look="quiet"
          aria-label={t("removeSpan", { name, dates })}
          done={t("removed")}
          {...removal}
        >
          <Icon name="close" />
        </ActionButton>
      )}
    </li>
  );
}

const NEAREST_ABSENCES = 8;

/** The nearest absences and the reader's own, unless `showAll` is set. */
export function Absences({
  absences,
  actor,
  showAll,
}: {
  absences: AbsenceView[];
  actor: Actor;
  showAll: boolean;
}) {
  const t = useTranslations("schedule");
  if (!absences.length) return null;
  const shown = absences.filter(
    ({ person }, index) => showAll || index < NEAREST_ABSENCES || person.id === actor.id,
  );
  const more = shown.length < absences.length && (
    <ButtonLink look="quiet" href="/schedule?away=all" scroll={false}>
      {t("showAll", { count: absences.length })}
    </ButtonLink>
  );
  return (
    <Section title={t("away")} action={more}>
      <ul>
        {shown.map(({ id, person, ...span }) => (
          <SpanRow
            key={id}
            name={person.name}
            span={span}
            removal={
              (canOrganise(actor) || person.id === actor.id) && {
                action: { operation: "absence.remove", input: { id } },
                undo: { operation: "absence.add", input: { ...span, personId: person.id } },
              }
            }
          />
        ))}
      </ul>
    </Section>
  );
}

export function BreakDialog() {
  const t = useTranslations("schedule");
  return (
    <Dialog look="quiet" trigger={t("addBreak")} title={t("addBreak")}>
      <Form operation="break.add">
        <TextField name="name" label={t("breakName")} autoComplete="off" />
        <SpanForm hint={t("breakHint")} />
      </Form>
    </Dialog>
  );
}

export function Breaks({ breaks, actor }: { breaks: BreakView[]; actor: Actor }) {
  const t = useTranslations("schedule");
  if (!breaks.length && !canOrganise(actor)) return null;
  return (
    <Section title={t("breaks")} action={canOrganise(actor) && <BreakDialog />}>
      {!breaks.length && <p className="text-sm text-faint">{t("noBreaks")}</p>}
      <ul>
        {breaks.map(({ id, ...pause }) => (
          <SpanRow
            key={id}
            name={pause.name ?? t("noSession")}
            span={pause}
            removal={
              canOrganise(actor) && {
                action: { operation: "break.remove", input: { id } },
                undo: { operation: "break.add", input: pause },
              }
            }
          />
        ))}
      </ul>
    </Section>
  );
}
