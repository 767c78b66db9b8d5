// Making, withdrawing and accepting an offer to swap, or a request for cover.
import { z } from "zod";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { whenOf } from "@/lib/core/schedule/when";
import type { SwapOffer } from "@/lib/platform/db/types";
import { command, type Context } from "@/lib/platform/operation";
import { notify, postRequest } from "../notices/notify";
import { changeTurns, exchange } from "./change";
import { offerTopic } from "./news";
import { loadAvailability } from "./swaps";
import { loadTalkToArrange } from "./talks";
import { endOffers } from "./turn-news";
import { isUpcoming, loadTalk, type Talk } from "./turns";

/** Those who could say yes, and so are the only ones to be asked. */
async function whoToAsk(
  context: Context,
  talk: Talk,
  { kind, otherId }: Pick<SwapOffer, "kind" | "otherId">,
) {
  const { db } = context;
  const { talks, fits, canTrade, canCover } = await loadAvailability(context);
  if (otherId) {
    const other = await loadTalk(db, otherId);
    refuseAsPartner(context, talk, other);
    if (!fits(talk, other)) throw fieldError("conflict", "otherId", "schedule.alreadyPresenting");
    return presenterIdsIn(other);
  }
  if (kind === "swap")
    return [...new Set(talks.filter((other) => canTrade(talk, other)).flatMap(presenterIdsIn))];

  const { seriesId } = talk.session;
  const rota = { seriesId: seriesId ?? "", status: { not: "leaving" }, series: { signUp: "rota" } } as const;
  const hasRota = await db.rotaMember.count({ where: rota });
  const people = await db.person.findMany({
    where: {
      role: { not: "guest" },
      rotas: hasRota ? { some: rota } : undefined,
      joinedAt: { not: null },
    },
    select: { id: true },
  });
  return people.map(({ id }) => id).filter((id) => canCover(id, talk));
}

export const offerSwap = command({
  summary:
    "Ask others to swap dates with a talk, or to cover it. `otherId` asks only that talk's presenters. It replaces any earlier offer.",
  role: "member",
  input: z.object({
    noteId: field.id,
    kind: z.enum(["swap", "cover"]).default("swap"),
    otherId: field.clearable(field.id).optional(),
  }),
  async run(context, { noteId, kind, ...input }) {
    const { db, actor, now } = context;
    const talk = await loadTalkToArrange(context, noteId);
    const asker = talk.presenters.find(({ id }) => id === actor.id) ?? talk.presenters[0];
    if (!asker || !isUpcoming(talk.session, context)) throw new AppError("conflict", "schedule.notUpcoming");
    const otherId = (kind === "swap" && input.otherId) || null;
    const askedIds = await whoToAsk(context, talk, { kind, otherId });

    const earlier = await db.swapOffer.findFirst({ where: { noteId } });
    if (earlier?.kind === kind && earlier.otherId === otherId && earlier.personId === asker.id)
      return { id: earlier.id };
    if (earlier) {
      // Whoever is asked again hears only the new request.
      const dropped = earlier.askedIds.filter((id) => !askedIds.includes(id));
      await db.swapOffer.update({ where: { id: earlier.id }, data: { askedIds: dropped } });
      await endOffers(context, { id: earlier.id });
    }
    const offer = await db.swapOffer.create({
      data: { noteId, kind, otherId, askedIds, personId: asker.id, createdAt: now },
    });
    const values = { who: asker.name, when: whenOf(talk.session), title: talk.title };
    const notice = { kind: `${kind}Wanted` as const, values, path: "/schedule" };
    const freshness = { topic: offerTopic(offer.id), lastDay: talk.session.date };
    await notify(context, askedIds, notice, freshness);
    if (!otherId) await postRequest(context, notice, freshness);
    return { id: offer.id };
  },
});

function refuseAsPartner(context: Context, talk: Talk, other: Talk) {
  if (other.session.id === talk.session.id) throw fieldError("invalid", "otherId", "schedule.sameTalk");
  if (!isUpcoming(other.session, context)) throw fieldError("conflict", "otherId", "schedule.notUpcoming");
}

export const withdrawOffer = command({
  summary: "Take back an offer to swap, or a request for cover.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    const { noteId } = found(await context.db.swapOffer.findUnique({ where: { id } }));
    await loadTalkToArrange(context, noteId);
    await endOffers(context, { id });
    return {};
  },
});

export const acceptOffer = command({
  summary:
    "Accept an offer: give your talk `otherId` in exchange or, if cover is wanted, take the talk over.",
  role: "member",
  input: z.object({ id: field.id, otherId: field.id.optional() }),
  async run(context, input) {
    const { db, actor } = context;
    const offer = await db.swapOffer.findUnique({ where: { id: input.id } });
    const talk = offer && (await loadTalk(db, offer.noteId));
    if (!offer || !talk || !isUpcoming(talk.session, context))
      throw new AppError("conflict", "schedule.offerGone");
    if (presenterIdsIn(talk).includes(actor.id)) throw new AppError("conflict", "schedule.alreadyPresenting");

    const acceptance = { offerId: offer.id, sessionId: talk.session.id, who: actor.name };
    if (offer.kind === "cover") {
      const presenterIds = presenterIdsIn(talk).map((id) => (id === offer.personId ? actor.id : id));
      await changeTurns(context, [{ talk, presenterIds }], { acceptance });
      return {};
    }
    const otherId = offer.otherId ?? input.otherId;
    if (!otherId) throw fieldError("invalid", "otherId", "errors.required");
    const other = await loadTalkToArrange(context, otherId);
    refuseAsPartner(context, talk, other);
    await changeTurns(context, exchange(talk, other), { acceptance });
    return {};
  },
});
