import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { namesOf } from "@/components/notes/presenters";
import { ButtonLink } from "@/components/ui/button";
import { Rows, Section } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { daysBetween, formatDate, yearOf } from "@/lib/core/dates";
import type { Placed } from "@/lib/core/schedule/rearrange";
import type { PlanPreview } from "@/lib/server/schedule/plan";
import { Rearranging, TermChoice, WhenSettled } from "./term-choice";

interface TermPreviewProps {
  preview: PlanPreview;
  isByRota: boolean;
  /** The address of this preview with a date skipped, or put back. */
  toggled(date: string): string;
  choices: Placed[];
  query: Record<string, string>;
  /** The buttons below it. */
  children: ReactNode;
}

export function TermPreview({
  preview: { items, skipped, totals },
  isByRota,
  toggled,
  choices,
  query,
  children,
}: TermPreviewProps) {
  const t = useTranslations();
  const toggle = (date: string, label: string) => (
    <ButtonLink look="quiet" href={toggled(date)} scroll={false} className="-my-3 sm:-my-1">
      {label}
    </ButtonLink>
  );
  const rows: { date: string; body: ReactNode; control: ReactNode }[] = [
    ...items.map((item) => ({
      date: item.date,
      body: <Presenters item={item} isByRota={isByRota} />,
      control: item.isNew && toggle(item.date, t("rota.skip")),
    })),
    ...skipped.map(({ date, break: pause }) => ({
      date,
      body: <p className="text-faint">{pause?.name ?? t("schedule.noSession")}</p>,
      control: !pause && toggle(date, t("rota.putBack")),
    })),
  ];
  return (
    <Rearranging
      choices={choices}
      query={query}
      members={totals.map(({ person }) => person)}
      turns={items.flatMap(({ date, turns }) => turns.map(({ person }) => ({ date, personId: person.id })))}
      booked={items.flatMap(({ date, booked }) => booked.map(({ id }) => ({ date, personId: id })))}
    >
      <Rows>
        {rows
          .sort((a, b) => a.date.localeCompare(b.date))
          .map(({ date, body, control }, index) => (
            <li
              key={index}
              className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-2 sm:grid-cols-[6.5rem_1fr_5rem]"
            >
              <Day date={date} style="day" className="text-sm text-soft tabular-nums" />
              <div className="grid min-w-0 gap-2 max-sm:order-last max-sm:col-span-2">{body}</div>
              <div className="justify-self-end">{control && <WhenSettled>{control}</WhenSettled>}</div>
            </li>
          ))}
      </Rows>
      <div className="sticky bottom-(--foot) -mt-px border-t bg-page py-4">
        <WhenSettled>{children}</WhenSettled>
      </div>
    </Rearranging>
  );
}

export function TermTotals({ totals }: { totals: PlanPreview["totals"] }) {
  const t = useTranslations("rota");
  return (
    <Section title={t("totals")}>
      <ul className="grid grid-cols-2 gap-x-6 text-sm sm:grid-cols-3 sm:gap-x-12">
        {totals.map(({ person, turns, isNewcomer }) => (
          <li key={person.id} className="flex items-baseline justify-between gap-2 border-b py-1.5">
            <span className="min-w-0">
              {person.name}
              {isNewcomer && "*"}
            </span>
            <b className="font-semibold tabular-nums">{turns}</b>
          </li>
        ))}
      </ul>
      {totals.some(({ isNewcomer }) => isNewcomer) && (
        <p className="mt-2 text-sm text-faint">* {t("newcomer")}</p>
      )}
    </Section>
  );
}

function Presenters({ item, isByRota }: { item: PlanPreview["items"][number]; isByRota: boolean }) {
  const t = useTranslations();
  const language = useLocale();
  const { date, isNew, booked, turns, openSlots, awayIds } = item;
  const choice = (slot: number) => (
    <TermChoice date={date} slot={slot} label={t("rota.presenterOn", { date })} />
  );
  const line = (key: string, name: ReactNode, ...reasons: (string | false)[]) => (
    <p key={key} className="grid items-baseline gap-x-3 gap-y-1 sm:grid-cols-[13rem_1fr]">
      <span className="min-w-0 font-medium">{name}</span>
      <span className="text-sm text-faint empty:hidden">{reasons.filter(Boolean).join(" · ")}</span>
    </p>
  );
  return (
    <>
      {!isNew &&
        (booked.length > 0 || !turns.length) &&
        line("booked", namesOf(booked) || "—", t("rota.published"))}
      {turns.map(({ person, lastTalk, away, evensOut, isChosen }, index) =>
        line(
          String(index),
          choice(index),
          awayIds.includes(person.id) && t("rota.awayThen"),
          isChosen
            ? t("rota.yourChoice")
            : lastTalk
              ? t("rota.waited", {
                  days: daysBetween(lastTalk, date),
                  date: formatDate(lastTalk, language, yearOf(lastTalk) === yearOf(date) ? "day" : "date"),
                })
              : t("rota.firstTurn"),
          away.length > 0 && t("rota.passedOver", { names: namesOf(away) }),
          evensOut && t("rota.evensOut"),
        ),
      )}
      {openSlots > 0 &&
        (isByRota
          ? line(
              "open",
              choice(turns.length),
              t("schedule.openSlots", { count: openSlots }),
              t("rota.nobodyFree"),
            )
          : line("open", t("schedule.openSlots", { count: openSlots })))}
    </>
  );
}
