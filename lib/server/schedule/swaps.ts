// Which swaps are open to whom.
import { z } from "zod";
import * as field from "@/lib/core/fields";
import { canOrganise, canWrite } from "@/lib/core/policy";
import { awayOn } from "@/lib/core/schedule/days";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { whenOf } from "@/lib/core/schedule/when";
import { query, type ReadContext, type ResultOf } from "@/lib/platform/operation";
import { named } from "../access/people";
import { shortList } from "@/lib/platform/short-list";
import { absencesAhead } from "./rota";
import { fromToday, held, isUpcoming, loadTalk, talkRow, toTalk, upcomingTalks, type Talk } from "./turns";

/** The upcoming talks, and who could take whose date. */
export async function loadAvailability(context: ReadContext) {
  const talks = await upcomingTalks(context);
  const absences = await absencesAhead(context);
  const talksIn = new Map<string, Talk[]>();
  for (const talk of talks) talksIn.set(talk.session.id, [...(talksIn.get(talk.session.id) ?? []), talk]);

  const isPresentingWith = (personId: string, { session }: Talk) =>
    talksIn.get(session.id)?.some((talk) => presenterIdsIn(talk).includes(personId));
  const isAwayFor = (personId: string, { session }: Talk) => awayOn(absences, session.date).has(personId);
  const eitherWay = (talk: Talk, other: Talk, test: typeof isPresentingWith) =>
    presenterIdsIn(talk).some((id) => test(id, other)) || presenterIdsIn(other).some((id) => test(id, talk));

  /** Trading would put nobody in a session twice. */
  const fits = (talk: Talk, other: Talk) =>
    other.session.id !== talk.session.id && !eitherWay(talk, other, isPresentingWith);
  const isPartner = (talk: Talk, other: Talk) =>
    other.session.seriesId === talk.session.seriesId && fits(talk, other);
  return {
    talks,
    fits,
    isPartner,
    canTrade: (talk: Talk, other: Talk) => isPartner(talk, other) && !eitherWay(talk, other, isAwayFor),
    canCover: (personId: string, talk: Talk) =>
      !isPresentingWith(personId, talk) && !isAwayFor(personId, talk),
  };
}

export const listOffers = shortList({
  summary:
    "List open offers. Each says whether you can cover it, and which of your talks you could trade for it.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const { db, actor } = context;
    const rows = await db.swapOffer.findMany({
      where: { person: { leftAt: null }, note: { session: { ...held, ...fromToday(context) } } },
      select: { id: true, kind: true, otherId: true, person: named, note: { select: talkRow } },
      orderBy: { note: { session: { date: "asc" } } },
    });
    if (!rows.length) return { items: [] };
    const { talks, fits, canTrade, canCover } = await loadAvailability(context);
    const myTalks = canWrite(actor) ? talks.filter((talk) => presenterIdsIn(talk).includes(actor.id)) : [];
    const items = rows.map(({ note, ...offer }) => {
      const talk = toTalk(note);
      const isMine = presenterIdsIn(talk).includes(actor.id);
      const other = talks.find(({ id }) => id === offer.otherId);
      const isWanted = (mine: Talk) =>
        offer.otherId ? mine.id === offer.otherId && fits(talk, mine) : canTrade(talk, mine);
      return {
        ...offer,
        talk,
        asked: other ? { presenters: other.presenters, ...whenOf(other.session) } : null,
        isMine,
        canWithdraw: canWrite(actor) && (isMine || canOrganise(actor)),
        canCover: offer.kind === "cover" && canWrite(actor) && canCover(actor.id, talk),
        trades: (offer.kind === "swap" ? myTalks.filter(isWanted) : []).map(({ id, session }) => ({
          id,
          ...whenOf(session),
        })),
      };
    });
    return { items: items.filter(({ talk }) => isUpcoming(talk.session, context)) };
  },
  shows: ["schedule", "person"],
});

export type OfferView = ResultOf<typeof listOffers>["items"][number];

export const getTurn = query({
  summary:
    "Get a talk's place in the schedule, and the talks that it could trade dates with. `isFree` is false where an absence is in the way.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    const talk = await loadTalk(context.db, id);
    const { talks, isPartner, canTrade } = await loadAvailability(context);
    const partners = talks
      .filter((other) => isPartner(talk, other))
      .map((other) => ({ ...other, isFree: canTrade(talk, other) }));
    return { ...talk, upcoming: isUpcoming(talk.session, context), partners };
  },
  shows: ["schedule", "person"],
});

export type TurnView = ResultOf<typeof getTurn>;
