// Which swaps are open to whom.
import { z } from "zod";
import * as field from "@/lib/core/fields";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { awayOn, type Absence } from "@/lib/core/schedule/days";
import { query, type ReadContext, type ResultOf } from "@/lib/platform/operation";
import { named } from "../people/rules";
import { shortList } from "@/lib/platform/short-list";
import { absencesAhead, held } from "./rota";
import { isUpcoming, loadTalk, loadTalks, presenterIdsIn, talkRow, toTalk, type Talk } from "./turns";

export async function upcomingTalks(context: ReadContext, personId?: string) {
  const talks = await loadTalks(
    context.db,
    { ...held, date: { gte: context.today } },
    { presenters: { some: { personId } } },
  );
  return talks.filter((talk) => isUpcoming(talk.session, context));
}

/** Whether two talks could trade dates with everyone free on their new one. */
export function canTrade(talk: Talk, other: Talk, absences: Absence[]) {
  const isFreeFor = (mover: Talk, target: Talk) => {
    const away = awayOn(absences, target.session.date);
    return presenterIdsIn(mover).every((id) => !away.has(id) && !presenterIdsIn(target).includes(id));
  };
  const isComparable =
    other.session.id !== talk.session.id && other.session.seriesId === talk.session.seriesId;
  return isComparable && isFreeFor(talk, other) && isFreeFor(other, talk);
}

export const listOffers = shortList({
  summary:
    "List open offers. Each says whether you can cover it, and which of your talks you could trade for it.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const { db, actor, today } = context;
    const rows = await db.swapOffer.findMany({
      where: { person: { leftAt: null }, note: { session: { ...held, date: { gte: today } } } },
      select: { id: true, kind: true, otherId: true, person: named, note: { select: talkRow } },
      orderBy: { note: { session: { date: "asc" } } },
    });
    const myTalks = rows.length && canWrite(actor) ? await upcomingTalks(context, actor.id) : [];
    const absences = rows.length ? await absencesAhead(context) : [];
    const items = rows.map(({ note, ...offer }) => {
      const talk = toTalk(note);
      const isMine = presenterIdsIn(talk).includes(actor.id);
      const isWanted = (mine: Talk) =>
        offer.otherId ? mine.id === offer.otherId : canTrade(talk, mine, absences);
      return {
        ...offer,
        talk,
        isMine,
        canWithdraw: canWrite(actor) && (isMine || canOrganise(actor)),
        canCover:
          offer.kind === "cover" &&
          canWrite(actor) &&
          !isMine &&
          !awayOn(absences, talk.session.date).has(actor.id),
        trades: (offer.kind === "swap" ? myTalks.filter(isWanted) : []).map(({ id, session }) => ({
          id,
          date: session.date,
        })),
      };
    });
    return { items: items.filter(({ talk }) => isUpcoming(talk.session, context)) };
  },
});

export type OfferView = ResultOf<typeof listOffers>["items"][number];

export const getTurn = query({
  summary:
    "Get a talk's place in the schedule, and the talks that it could trade dates with. `isFree` is false where an absence is in the way.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    const talk = await loadTalk(context.db, id);
    const absences = await absencesAhead(context);
    const partners = (await upcomingTalks(context))
      .filter((other) => canTrade(talk, other, []))
      .map((other) => ({ ...other, isFree: canTrade(talk, other, absences) }));
    return { ...talk, upcoming: isUpcoming(talk.session, context), partners };
  },
});

export type TurnView = ResultOf<typeof getTurn>;
