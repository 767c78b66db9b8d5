import { useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { ActionButton } from "@/components/ui/action-button";
import { Select } from "@/components/ui/fields";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import type { ScheduledSession } from "@/lib/server/schedule/overview";
import type { TurnView } from "@/lib/server/schedule/swaps";
import { useReadersClock } from "./readers-clock";

const INLINE = "grid items-end gap-2 sm:grid-cols-[minmax(0,1fr)_auto]";

function PartnerSelect({ turn, label }: { turn: TurnView; label: string }) {
  const t = useTranslations("schedule");
  const clock = useReadersClock();
  const choices = turn.partners.map(({ id, session, presenters, isFree }) => ({
    value: id,
    label: [namesOf(presenters), clock.start(session), !isFree && t("someoneAway")]
      .filter(Boolean)
      .join(" · "),
  }));
  return (
    <Select
      name="otherId"
      label={label}
      choices={choices}
      defaultValue={turn.partners.find(({ isFree }) => isFree)?.id}
    />
  );
}

export function AskForSwap({ turn }: { turn: TurnView }) {
  const t = useTranslations("schedule");
  const noteId = turn.id;
  const canSwap = turn.partners.some(({ isFree }) => isFree);
  return (
    <Section title={t("askTitle")} hint={t("askHint")}>
      <div className="grid gap-4">
        <Actions>
          {canSwap && (
            <ActionButton
              look="primary"
              action={{ operation: "swap.offer", input: { noteId } }}
              done={t("asked")}
            >
              {t("askAnyone")}
            </ActionButton>
          )}
          <ActionButton
            action={{ operation: "swap.offer", input: { noteId, kind: "cover" } }}
            done={t("asked")}
          >
            {t("askCover")}
          </ActionButton>
        </Actions>
        {turn.partners.length > 0 && (
          <Form operation="swap.offer" values={{ noteId }} done={t("asked")} className={INLINE}>
            <PartnerSelect turn={turn} label={t("askOne")} />
            <Submit look="plain">{t("ask")}</Submit>
          </Form>
        )}
      </div>
    </Section>
  );
}

export function SwapNow({ turn }: { turn: TurnView }) {
  const t = useTranslations("schedule");
  return (
    <Form operation="note.swap" values={{ id: turn.id }} done={t("swapped")} className={INLINE}>
      <PartnerSelect turn={turn} label={t("swapWith")} />
      <Submit look="plain">{t("swapNow")}</Submit>
    </Form>
  );
}

export function MoveTalk({ turn, sessions }: { turn: TurnView; sessions: ScheduledSession[] }) {
  const t = useTranslations("schedule");
  const clock = useReadersClock();
  const choices = sessions.map((session) => ({
    value: session.id,
    label: [
      clock.start(session),
      session.title,
      namesOf(session.talks.flatMap((talk) => talk.presenters)),
      session.openSlots > 0 ? t("open") : session.slots !== null && t("full"),
    ]
      .filter(Boolean)
      .join(" · "),
  }));
  return (
    <Form operation="note.move" values={{ id: turn.id }} done={t("moved")} className={INLINE}>
      <Select name="sessionId" label={t("moveTo")} choices={choices} />
      <Submit look="plain">{t("move")}</Submit>
    </Form>
  );
}
