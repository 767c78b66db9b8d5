// Who hears what when a turn changes: its presenters, those in a request about it, and the organisers.
import type { Notice } from "@/lib/core/notices/notice";
import { hasPresenter, openSlotsOf, presenterIdsIn } from "@/lib/core/schedule/slots";
import { whenOf, type When } from "@/lib/core/schedule/when";
import type { Prisma } from "@/lib/platform/db/types";
import type { ReadScope } from "@/lib/platform/scope";
import {
  dropUnsent,
  notifyEach,
  notifyOrganisers,
  postRequest,
  type Addressed,
  type Notifier,
} from "../notices/notify";
import { named } from "../access/people";
import { sessionRow, toSession } from "../sessions/view";
import { offerTopic, talkTopic } from "./news";
import { isUpcoming, talkRow, toTalk, type TurnChange } from "./turns";

/** A change comes of someone's saying yes to a request. */
export interface Acceptance {
  offerId: string;
  /** Where the asker's talk was. */
  sessionId: string;
  who: string;
}

export async function tellOfTurns(scope: Notifier, changes: TurnChange[], acceptance?: Acceptance) {
  await notifyEach(
    scope,
    changes.flatMap((change) =>
      noticesOf(scope, change, change.talk.session.id === acceptance?.sessionId ? acceptance.who : undefined),
    ),
  );
  const gains = new Map<string, number>();
  const gain = (sessionId: string, talks: number) =>
    gains.set(sessionId, (gains.get(sessionId) ?? 0) + talks);
  for (const { talk, session = talk.session, presenterIds = presenterIdsIn(talk) } of changes) {
    if (hasPresenter(talk)) gain(talk.session.id, -1);
    if (presenterIds.length) gain(session.id, 1);
  }
  const arrivals = changes.flatMap(({ talk, session = talk.session, presenterIds = presenterIdsIn(talk) }) =>
    presenterIds
      .filter((id) => session.id !== talk.session.id || !presenterIdsIn(talk).includes(id))
      .map((personId) => ({ sessionId: session.id, personId })),
  );
  await tellOfSlots(scope, gains, arrivals);
}

function noticesOf(scope: ReadScope, change: TurnChange, acceptedBy?: string): Addressed[] {
  const { talk, session = talk.session } = change;
  const before = presenterIdsIn(talk);
  const after = change.presenterIds ?? before;
  const wasUpcoming = isUpcoming(talk.session, scope);
  const turnAt = (when: When) => ({ when: whenOf(when), title: talk.title, acceptedBy });

  function noticeFor(personId: string): Notice | false {
    if (!after.includes(personId))
      return wasUpcoming && { kind: "turnRemoved", values: turnAt(talk.session), path: talk.session.url };
    if (!before.includes(personId))
      return isUpcoming(session, scope) && { kind: "turnAssigned", values: turnAt(session), path: talk.url };
    if (session.id === talk.session.id || !(wasUpcoming || isUpcoming(session, scope))) return false;
    return {
      kind: "turnMoved",
      values: { ...turnAt(session), before: whenOf(talk.session) },
      path: talk.url,
    };
  }

  const lastDay = session.date > talk.session.date ? session.date : talk.session.date;
  return [...new Set([...before, ...after])].flatMap((personId) => {
    const notice = noticeFor(personId);
    return notice ? [{ personId, notice, topic: talkTopic(talk.id), lastDay }] : [];
  });
}

/** Organisers hear when a session loses a presenter, and then when it is full again. `gains` counts by session. */
export async function tellOfSlots(
  scope: Notifier,
  gains: Map<string, number>,
  arrivals: { sessionId: string; personId: string }[],
) {
  const { db, now } = scope;
  const changedIds = [...gains].flatMap(([id, gain]) => (gain ? [id] : []));
  if (!changedIds.length) return;
  const rows = await db.session.findMany({ where: { id: { in: changedIds } }, select: sessionRow });
  for (const session of rows.map(toSession).filter((one) => isUpcoming(one, scope))) {
    const key = `slotOpened:${session.id}`;
    const values = { when: whenOf(session), title: session.title };
    const freshness = { topic: key, lastDay: session.date };
    if (!openSlotsOf(session)) {
      const { count: wereWarned } = await db.reminder.deleteMany({ where: { key } });
      const who = session.talks
        .flatMap((talk) => talk.presenters)
        .filter(({ id }) =>
          arrivals.some(({ sessionId, personId }) => sessionId === session.id && personId === id),
        )
        .map(({ name }) => name)
        .join(", ");
      if (wereWarned && who)
        await notifyOrganisers(
          scope,
          { kind: "slotFilled", values: { ...values, who }, path: session.url },
          freshness,
        );
    } else if ((gains.get(session.id) ?? 0) < 0) {
      await db.reminder.createMany({ data: { key, givenAt: now }, skipDuplicates: true });
      await notifyOrganisers(scope, { kind: "slotOpened", values, path: session.url }, freshness);
    }
  }
}

/** A request names dates and people, so it ends when either of its talks is about to change. */
export const closeOffers = (scope: Notifier, talkIds: string[], acceptance?: Acceptance) =>
  endOffers(scope, { OR: [{ noteId: { in: talkIds } }, { otherId: { in: talkIds } }] }, acceptance);

/** Tells those who were asked, and the asker too unless they are about to hear who accepted. */
export async function endOffers(scope: Notifier, where: Prisma.SwapOfferWhereInput, acceptance?: Acceptance) {
  const { db } = scope;
  const offers = await db.swapOffer.findMany({
    where,
    select: { id: true, otherId: true, askedIds: true, person: named, note: { select: talkRow } },
  });
  if (!offers.length) return;
  await db.swapOffer.deleteMany({ where });
  await dropUnsent(scope, { topic: { in: offers.map(({ id }) => offerTopic(id)) } });
  const notices: Addressed[] = [];
  for (const { id, otherId, askedIds, person, note } of offers) {
    const { session, title } = toTalk(note);
    if (!isUpcoming(session, scope)) continue;
    const values = { when: whenOf(session), title, who: person.name };
    const tell = (personId: string, kind: "requestOver" | "requestLapsed") => ({
      personId,
      notice: { kind, values, path: "/schedule" },
      lastDay: session.date,
    });
    notices.push(...askedIds.map((personId) => tell(personId, "requestOver")));
    if (id !== acceptance?.offerId) notices.push(tell(person.id, "requestLapsed"));
    if (!otherId)
      await postRequest(scope, { kind: "requestOver", values, path: "/schedule" }, { lastDay: session.date });
  }
  await notifyEach(scope, notices);
}
