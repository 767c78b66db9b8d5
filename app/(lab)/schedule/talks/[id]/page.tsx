import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { livePage } from "@/app/live-page";
import { namesOf } from "@/components/notes/presenters";
import { BackLink } from "@/components/schedule/back-link";
import { Offers } from "@/components/schedule/offers";
import { Replace, Swap } from "@/components/schedule/turn-changes";
import { SessionFacts } from "@/components/sessions/session-facts";
import { Link } from "@/components/ui/link";
import { Page, PageHeader } from "@/components/ui/page";
import { withQuery } from "@/lib/core/paths";
import { showMath } from "@/lib/core/plain-math";
import { schedulePaths } from "@/lib/core/schedule/paths";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { listNames } from "@/lib/server/people/directory";
import { getSchedule } from "@/lib/server/schedule/overview";
import { getTurn, listOffers } from "@/lib/server/schedule/swaps";
import { load, readQuery, signedIn, titled, type RouteProps } from "@/lib/web/page";

export const generateMetadata = titled("schedule.arrangeTalk");

async function ArrangeTalkPage({ params, searchParams }: RouteProps<"id">) {
  const { actor } = await signedIn("member");
  const t = await getTranslations();
  const turn = await load(getTurn, await params);
  const { id, title, presenters, session } = turn;
  if (!canArrangeTalk(actor, presenters)) redirect(session.url);
  const offers = (await load(listOffers, {})).items.filter(({ talk }) => talk.id === id);
  const canAsk = turn.upcoming && presenters.length > 0 && !offers.length;
  const { how = turn.upcoming ? "swap" : "replace" } = await readQuery(searchParams);

  return (
    <Page width="reading">
      <PageHeader
        eyebrow={<BackLink />}
        title={presenters.length ? t("turn.whose", { names: namesOf(presenters) }) : t("schedule.slotOpen")}
        lead={
          <>
            {title && <p className="mb-1.5">{showMath(title)}</p>}
            <p className="facts">
              <SessionFacts session={session} />
            </p>
          </>
        }
      />
      <div className="mb-8 empty:hidden">
        <Offers offers={offers} />
      </div>
      <nav aria-label={t("schedule.arrangeTalk")} className="mb-5 flex gap-x-6 border-b">
        {(["swap", "replace"] as const).map((name) => (
          <Link
            key={name}
            href={withQuery(schedulePaths.talk(id), { how: name })}
            aria-current={name === how ? "page" : undefined}
            className="tab"
          >
            {t(`turn.${name}`)}
          </Link>
        ))}
      </nav>
      {how === "swap" ? (
        <Swap turn={turn} sessions={(await load(getSchedule, {})).items} actor={actor} canAsk={canAsk} />
      ) : (
        <Replace turn={turn} people={(await load(listNames, {})).items} canAsk={canAsk} />
      )}
    </Page>
  );
}

export default livePage(ArrangeTalkPage);
