// The two ways to change a turn: it goes to another date, or to other people.
import { useTranslations } from "next-intl";
import { ActionButton } from "@/components/ui/action-button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Actions, Form, Submit } from "@/components/ui/form";
import { canOrganise } from "@/lib/core/policy";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import type { Actor } from "@/lib/platform/operation";
import type { PersonName } from "@/lib/server/people/directory";
import type { ScheduledSession } from "@/lib/server/schedule/overview";
import type { TurnView } from "@/lib/server/schedule/swaps";
import { PeopleField } from "./people-field";
import { useReadersClock } from "./readers-clock";
import { SwapForm, type Destination } from "./swap-form";

interface TurnProps {
  turn: TurnView;
  /** It lies ahead, and nobody has been asked yet. */
  canAsk: boolean;
}

export function Swap({
  turn,
  sessions,
  actor,
  canAsk,
}: TurnProps & { sessions: ScheduledSession[]; actor: Actor }) {
  const t = useTranslations();
  const clock = useReadersClock();
  const canDecide = canOrganise(actor);
  const mine = presenterIdsIn(turn);
  const partners = canAsk || canDecide ? turn.partners : [];

  const turns = partners.map(({ id, session, presenters, isFree }) => ({
    kind: "turn" as const,
    id,
    session,
    people: presenters,
    isAway: !isFree,
  }));
  const slots = sessions
    .filter(({ id, upcoming }) => upcoming && id !== turn.session.id)
    .filter(({ talks }) => !talks.flatMap(presenterIdsIn).some((id) => mine.includes(id)))
    .map((session) => ({ ...session, isFull: !session.openSlots && session.slots !== null }))
    .filter(({ isFull }) => canDecide || !isFull)
    .map((session) => ({
      kind: "session" as const,
      id: session.id,
      session,
      people: session.isFull ? session.talks.flatMap((talk) => talk.presenters) : [],
      isFull: session.isFull,
      remark: [session.title, !session.isFull && t("schedule.openSlots", { count: session.openSlots || 1 })]
        .filter(Boolean)
        .join(" · "),
    }));
  const destinations: Destination[] = [...turns, ...slots]
    .sort((one, other) => one.session.date.localeCompare(other.session.date))
    .map(({ session, ...destination }) => ({ ...destination, when: clock.start(session) }));
  if (canAsk && partners.some(({ isFree }) => isFree))
    destinations.unshift({ kind: "anyone", id: "anyone", people: [] });
  if (!destinations.length)
    return (
      <p className="text-soft">
        {t(turn.upcoming && turn.partners.length ? "turn.withdrawFirst" : "turn.nowhere")}
      </p>
    );

  return (
    <ClientMessages of={["turn"]}>
      <SwapForm noteId={turn.id} sessionId={turn.session.id} {...{ destinations, canAsk, canDecide }} />
    </ClientMessages>
  );
}

export function Replace({ turn, people, canAsk }: TurnProps & { people: PersonName[] }) {
  const t = useTranslations();
  const { id, session, upcoming } = turn;
  const chosen = presenterIdsIn(turn);
  return (
    <Form
      key={chosen.join()}
      operation="note.assign"
      values={{ id }}
      done={t("common.saved")}
      goTo={session.url}
    >
      <PeopleField
        name="presenterIds"
        label={t("schedule.presenters")}
        hint={upcoming ? t("schedule.presentersHint") : undefined}
        people={people}
        chosen={chosen}
      />
      <Actions>
        <Submit>{t("turn.replace")}</Submit>
        {canAsk && (
          <ActionButton
            action={{ operation: "swap.offer", input: { noteId: id, kind: "cover" } }}
            done={t("turn.asked")}
          >
            {t("schedule.askCover")}
          </ActionButton>
        )}
      </Actions>
    </Form>
  );
}
