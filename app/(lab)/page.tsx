import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { DeviceZone } from "@/components/home/device-zone";
import { MeetingBanner } from "@/components/home/meeting-banner";
import { MyTurn } from "@/components/home/my-turn";
import { NewcomerWelcome } from "@/components/home/newcomer-welcome";
import { NextSession } from "@/components/home/next-session";
import { Waiting } from "@/components/home/waiting";
import { Welcome } from "@/components/home/welcome";
import { PutToVote, SuggestionList } from "@/components/papers/suggestions";
import { AskForSwapLink } from "@/components/schedule/ask-for-swap-link";
import { concernsMe, Offers } from "@/components/schedule/offers";
import { SessionRows } from "@/components/sessions/session-rows";
import { ButtonLink } from "@/components/ui/button";
import { Page, Section } from "@/components/ui/page";
import { anchors } from "@/lib/core/paths";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { getLab } from "@/lib/server/lab/profile";
import { getWelcome } from "@/lib/server/lab/welcome";
import { listSuggestions } from "@/lib/server/papers/suggestions";
import { listOffers } from "@/lib/server/schedule/swaps";
import { getHome } from "@/lib/server/sessions/home";
import { load, signedIn, titled } from "@/lib/web/page";

export const generateMetadata = titled("home.title");

async function HomePage() {
  const { actor, lab, runtime } = await signedIn();
  const t = await getTranslations("home");
  const { name } = await load(getLab, {});
  const home = await load(getHome, {});
  const offers = await load(listOffers, {});
  const suggestions = await load(listSuggestions, { limit: 3 });

  if (canOrganise(actor) && !home.nextSession && !home.recent.length) {
    return (
      <Page width="reading">
        <Welcome labName={name} />
      </Page>
    );
  }

  return (
    <Page width="site">
      {home.meetingUrls.map((url) => (
        <MeetingBanner key={url} url={url} />
      ))}
      <NextSession
        session={home.nextSession}
        now={runtime.now()}
        actor={actor}
        isLeading={!home.meetingUrls.length}
        votedOn={suggestions.polls.map(({ noteId }) => noteId)}
      />
      <DeviceZone labZone={lab.timeZone} />
      <div className="mt-8 flex flex-col gap-x-14 gap-y-10 sm:mt-10 lg:flex-row-reverse">
        {canWrite(actor) && (
          <div className="shrink-0 lg:w-80">
            <MyTurn turn={home.myNextTurn} now={runtime.now()} actor={actor}>
              <PutToVote talkId={home.myNextTurn?.id} suggestions={suggestions} />
              {home.myNextTurn && <AskForSwapLink talkId={home.myNextTurn.id} />}
            </MyTurn>
            <Waiting home={home} />
          </div>
        )}
        <div className="min-w-0 flex-1">
          <NewcomerWelcome {...await load(getWelcome, {})} />
          <Offers offers={offers.items.filter(concernsMe)} />
          {(suggestions.items.length > 0 || canWrite(actor)) && (
            <Section
              id={anchors.suggestions}
              title={t("suggested")}
              action={
                suggestions.items.length > 0 && (
                  <ButtonLink look="quiet" href="/papers">
                    {t("allSuggestions")}
                  </ButtonLink>
                )
              }
            >
              <SuggestionList suggestions={suggestions} editable={canWrite(actor)} />
              {!suggestions.items.length && (
                <div className="border-t pt-3">
                  <p className="mb-3 text-faint">{t("noSuggestions")}</p>
                  <ButtonLink href="/papers">{t("suggest")}</ButtonLink>
                </div>
              )}
            </Section>
          )}
          {home.recent.length > 0 && (
            <Section
              title={t("recent")}
              action={
                <ButtonLink look="quiet" href="/sessions">
                  {t("allSessions")}
                </ButtonLink>
              }
            >
              <SessionRows sessions={home.recent} />
            </Section>
          )}
        </div>
      </div>
    </Page>
  );
}

export default livePage(HomePage);
