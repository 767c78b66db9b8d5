import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { namesOf } from "@/components/notes/presenters";
import { BackLink } from "@/components/schedule/back-link";
import { Offers } from "@/components/schedule/offers";
import { PeopleField } from "@/components/schedule/people-field";
import { AskForSwap, MoveTalk, SwapNow } from "@/components/schedule/turn-forms";
import { Actions, Form, Submit } from "@/components/ui/form";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { Day } from "@/components/ui/time";
import { canOrganise } from "@/lib/core/policy";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { readersTime } from "@/lib/core/schedule/when";
import { listNames } from "@/lib/server/people/directory";
import { getSchedule } from "@/lib/server/schedule/overview";
import { getTurn, listOffers } from "@/lib/server/schedule/swaps";
import { load, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("schedule.arrangeTalk");

async function ArrangeTalkPage({ params }: RouteProps<"id">) {
  const { actor } = await signedIn("member");
  const t = await getTranslations();
  const turn = await load(getTurn, await params);
  const { id, title, presenters, session } = turn;
  if (!canArrangeTalk(actor, presenters)) redirect(session.url);
  const people = await load(listNames, {});
  const offers = (await load(listOffers, {})).items.filter(({ talk }) => talk.id === id);
  const chosen = presenterIdsIn(turn);
  const destinations = (await load(getSchedule, {})).items.filter(
    (other) =>
      other.upcoming &&
      other.id !== session.id &&
      !other.talks.flatMap(presenterIdsIn).some((personId) => chosen.includes(personId)) &&
      (canOrganise(actor) || other.openSlots || other.slots === null),
  );
  const canSwapNow = canOrganise(actor) && turn.partners.length > 0;
  const ownTime = readersTime(session, actor);
  const facts = [
    session.time,
    ownTime && t("schedule.yourTime", { time: ownTime }),
    namesOf(presenters) || t("schedule.openSlots", { count: 1 }),
    title ?? t("common.untitled"),
  ];

  return (
    <Page width="reading">
      <PageHeader
        eyebrow={<BackLink />}
        title={<Day date={session.date} style="full" />}
        lead={facts.filter(Boolean).join(" · ")}
      />
      <Offers offers={offers} />
      {turn.upcoming && presenters.length > 0 && !offers.length && <AskForSwap turn={turn} />}
      {(canSwapNow || destinations.length > 0) && (
        <Section title={t("schedule.changeDate")} hint={t("schedule.changeDateHint")}>
          <div key={session.id} className="grid gap-4">
            {canSwapNow && <SwapNow turn={turn} />}
            {destinations.length > 0 && <MoveTalk turn={turn} sessions={destinations} />}
          </div>
        </Section>
      )}
      <Section title={t("schedule.changePresenter")}>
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
            hint={turn.upcoming ? t("schedule.presentersHint") : undefined}
            people={people.items}
            chosen={chosen}
          />
          <Actions>
            <Submit look="plain">{t("common.save")}</Submit>
          </Actions>
        </Form>
      </Section>
    </Page>
  );
}

export default livePage(ArrangeTalkPage);
