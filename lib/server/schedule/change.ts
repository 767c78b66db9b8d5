// A talk changes its session or presenters only here, so that the rules hold and calendars, offers and notices keep up.
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead } from "@/lib/core/schedule/when";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Notifier } from "../notices/notify";
import { enforceRules, setSlots, type Licence, type Size } from "./rules";
import { closeOffers, tellOfTurns, type Acceptance } from "./turn-news";
import { blank, loadTalk, reviseSessions, type Talk, type TurnChange } from "./turns";
import { talkFor } from "./writing";

interface Circumstances extends Licence {
  acceptance?: Acceptance;
  /** The slots that sessions have afterwards, so that nobody is warned of one that goes. */
  sizes?: Size[];
}

/** Returns the talks' ids, in order. One is new if the talk that was there has left with its authors. */
export async function changeTurns(
  scope: Notifier,
  requested: TurnChange[],
  { acceptance, sizes = [], ...licence }: Circumstances = {},
) {
  if (!requested.length) return [];
  const { db } = scope;
  await closeOffers(
    scope,
    requested.map(({ talk }) => talk.id),
    acceptance,
  );
  const changes = [];
  for (const { talk, session = talk.session, position = talk.position, presenterIds } of requested) {
    const mayLeave = presenterIds && isAhead(session, scope);
    changes.push({
      talk: mayLeave ? await talkFor(scope, talk, presenterIds) : talk,
      session,
      position,
      presenterIds,
    });
  }

  const talkIds = changes.map(({ talk }) => talk.id);
  const sessionIds = changes.map(({ session }) => session.id);
  const positions = changes.map(({ position }) => position);
  await db.$executeRaw`
    UPDATE "Note" SET "sessionId" = place.session, position = place.position
    FROM unnest(${talkIds}::text[], ${sessionIds}::text[], ${positions}::int[]) AS place (talk, session, position)
    WHERE "Note".id = place.talk`;
  const recast = changes.filter(({ presenterIds }) => presenterIds);
  if (recast.length) {
    await db.presenter.deleteMany({ where: { noteId: { in: recast.map(({ talk }) => talk.id) } } });
    await db.presenter.createMany({
      data: recast.flatMap(({ talk, presenterIds = [] }) =>
        presenterIds.map((personId, position) => ({ noteId: talk.id, personId, position })),
      ),
    });
  }

  // Stepping back is always allowed, even from a session that an import has left untidy.
  const arrivals = changes.filter(
    ({ talk, session, presenterIds = [] }) =>
      session.id !== talk.session.id || presenterIds.some((id) => !presenterIdsIn(talk).includes(id)),
  );
  await enforceRules(
    scope,
    arrivals.map(({ talk, session }) => ({ talkId: talk.id, sessionId: session.id })),
    licence,
  );
  for (const { sessionId, slots } of sizes) await setSlots(scope, [sessionId], slots);
  await reviseSessions(scope, [...sessionIds, ...changes.map(({ talk }) => talk.session.id)]);
  await tellOfTurns(scope, changes, acceptance);
  return talkIds;
}

export const exchange = (talk: Talk, other: Talk): TurnChange[] => [
  { talk, session: other.session, position: other.position },
  { talk: other, session: talk.session, position: talk.position },
];

/** Call it after putting a note into a session. A turn there that its presenters had not begun gives way to it. */
export async function admitTalk(scope: Notifier, id: string, licence: Licence = {}) {
  const { db } = scope;
  const talk = await loadTalk(db, id);
  const sessionId = talk.session.id;
  const theirs = { personId: { in: presenterIdsIn(talk) } };
  const turns = isAhead(talk.session, scope)
    ? await withBin(db).note.findMany({
        where: { id: { not: id }, sessionId, presenters: { some: {}, every: theirs }, ...blank },
        select: { id: true, position: true, presenters: true },
      })
    : [];
  const [first] = turns;
  if (first) {
    const turnIds = turns.map((turn) => turn.id);
    await closeOffers(scope, turnIds);
    await db.note.deleteMany({ where: { id: { in: turnIds } } });
    await db.note.update({ where: { id }, data: { position: first.position } });
  }
  await enforceRules(scope, [{ talkId: id, sessionId }], licence);
  await reviseSessions(scope, [sessionId]);

  const knownIds = turns.flatMap((turn) => turn.presenters.map(({ personId }) => personId));
  const before = { ...talk, presenters: talk.presenters.filter((person) => knownIds.includes(person.id)) };
  await tellOfTurns(scope, [{ talk: before, presenterIds: presenterIdsIn(talk) }]);
}
