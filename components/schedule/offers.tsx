import { useTranslations } from "next-intl";
import { namesOf } from "@/components/notes/presenters";
import { ActionButton } from "@/components/ui/action-button";
import { Rows, Section } from "@/components/ui/page";
import { showMath } from "@/lib/core/plain-math";
import type { OfferView } from "@/lib/server/schedule/swaps";
import { useReadersClock } from "./readers-clock";

const MOST_TRADES = 3;

/** Whether the reader made an offer, or could take it. */
export const concernsMe = (offer: OfferView) => offer.isMine || offer.canCover || offer.trades.length > 0;

export function Offers({ offers }: { offers: OfferView[] }) {
  const t = useTranslations("schedule");
  if (!offers.length) return null;
  return (
    <Section title={t("offers")}>
      <Rows>
        {offers.map((offer) => (
          <Offer key={offer.id} offer={offer} />
        ))}
      </Rows>
    </Section>
  );
}

function Offer({
  offer: { id, kind, person, talk, asked, isMine, canCover, canWithdraw, trades },
}: {
  offer: OfferView;
}) {
  const t = useTranslations();
  const clock = useReadersClock();
  const when = clock.start(talk.session);
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
      <p className="min-w-0 flex-1 basis-64">
        {isMine
          ? t("schedule.myOffer", { kind, when })
          : t(`notices.${kind}Wanted`, { who: person.name, when })}
        {asked && canWithdraw && (
          <span className="block text-sm text-soft">
            {t("schedule.waitingFor", { who: namesOf(asked.presenters), when: clock.start(asked) })}
          </span>
        )}
        {talk.title && <span className="block text-sm text-faint">{showMath(talk.title)}</span>}
      </p>
      <div className="flex flex-wrap items-center gap-2">
        {canCover && (
          <ActionButton
            action={{ operation: "swap.accept", input: { id } }}
            done={t("schedule.nowYours", { when })}
          >
            {t("schedule.cover")}
          </ActionButton>
        )}
        {trades.slice(0, MOST_TRADES).map((mine) => (
          <ActionButton
            key={mine.id}
            action={{ operation: "swap.accept", input: { id, otherId: mine.id } }}
            done={t("schedule.nowYours", { when })}
          >
            {t("schedule.trade", { date: clock.day(mine) })}
          </ActionButton>
        ))}
        {canWithdraw && (
          <ActionButton look="quiet" className="ml-0" action={{ operation: "swap.withdraw", input: { id } }}>
            {t("schedule.withdraw")}
          </ActionButton>
        )}
      </div>
    </li>
  );
}
