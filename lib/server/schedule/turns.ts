// A published talk changes its session or presenters only here, so that calendars, offers and notices keep up.
import { found } from "@/lib/core/errors";
import { isAhead, whenOf, type When } from "@/lib/core/schedule/when";
import type { ReadDatabase, Prisma } from "@/lib/platform/db/types";
import { presenters, toNoteRow } from "../notes/view";
import { dropUnsent, notifyEach, type Addressed, type Notifier } from "../notices/notify";
import type { Scope, ReadScope } from "@/lib/platform/scope";
import { sessionFacts, toSessionFacts } from "../sessions/view";
import { offerTopic, talkTopic } from "./news";

export const talkRow = {
  id: true,
  title: true,
  position: true,
  presenters,
  session: { select: sessionFacts },
} satisfies Prisma.NoteSelect;

export const toTalk = ({ session, ...talk }: Prisma.NoteGetPayload<{ select: typeof talkRow }>) => ({
  ...toNoteRow(talk),
  session: toSessionFacts(found(session)),
});

export type Talk = ReturnType<typeof toTalk>;

export const loadTalk = async (db: ReadDatabase, id: string) =>
  toTalk(found(await db.note.findUnique({ where: { id }, select: talkRow })));

export async function loadTalks(
  db: ReadDatabase,
  session: Prisma.SessionWhereInput,
  where?: Prisma.NoteWhereInput,
) {
  const talks = await db.note.findMany({
    where: { ...where, session: { is: session } },
    select: talkRow,
    orderBy: [{ session: { date: "asc" } }, { position: "asc" }],
  });
  return talks.map(toTalk);
}

export const presenterIdsIn = (talk: { presenters: { id: string }[] }) => talk.presenters.map(({ id }) => id);

/** A talk that somebody has put anything into, even if they took it out again. */
export const written = {
  OR: [
    { title: { not: null } },
    { summary: { not: "" } },
    { version: { gt: 1 } },
    { papers: { some: {} } },
    { questions: { some: {} } },
    { takeaways: { some: {} } },
    { attachments: { some: {} } },
    { topics: { some: {} } },
  ],
} satisfies Prisma.NoteWhereInput;

type Slot = When & { id: string; cancelled?: boolean };

export const isUpcoming = (session: Slot, scope: ReadScope) => !session.cancelled && isAhead(session, scope);

export interface TurnChange {
  talk: Talk;
  session?: Slot;
  position?: number;
  presenterIds?: string[];
}

export async function changeTurns(scope: Notifier, changes: TurnChange[]) {
  if (!changes.length) return;
  const { db } = scope;
  const talkIds = changes.map(({ talk }) => talk.id);
  const sessionIds = changes.map(({ talk, session = talk.session }) => session.id);
  const positions = changes.map(({ talk, position = talk.position }) => position);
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

  await reviseSessions(scope, [...sessionIds, ...changes.map(({ talk }) => talk.session.id)]);
  await closeOffers(scope, talkIds);
  await notifyEach(
    scope,
    changes.flatMap((change) => noticesOf(scope, change)),
  );
}

/** Calendars take a change only from an event with a higher sequence. */
export async function reviseSessions({ db, now }: Scope, ids: string[]) {
  await db.session.updateMany({
    where: { id: { in: ids } },
    data: { sequence: { increment: 1 }, updatedAt: now },
  });
}

/** An offer names dates and people, so it ends when either of its talks changes. */
export async function closeOffers(scope: Scope, talkIds: string[]) {
  const where = { OR: [{ noteId: { in: talkIds } }, { otherId: { in: talkIds } }] };
  const offers = await scope.db.swapOffer.findMany({ where, select: { id: true } });
  if (!offers.length) return;
  await scope.db.swapOffer.deleteMany({ where });
  await dropUnsent(scope, { topic: { in: offers.map(({ id }) => offerTopic(id)) } });
}

function noticesOf(scope: Scope, change: TurnChange): Addressed[] {
  const { talk, session = talk.session } = change;
  const before = presenterIdsIn(talk);
  const after = change.presenterIds ?? before;
  const path = talk.url;
  const about = (slot: Slot) => ({ topic: talkTopic(talk.id), lastDay: slot.date });
  const turnAt = (slot: Slot) => ({ when: whenOf(slot), title: talk.title });

  return [...new Set([...before, ...after])].flatMap((personId): Addressed[] => {
    if (!after.includes(personId)) {
      if (!isUpcoming(talk.session, scope)) return [];
      const notice = { kind: "turnRemoved", values: turnAt(talk.session), path } as const;
      return [{ personId, notice, ...about(talk.session) }];
    }
    if (!isUpcoming(session, scope)) return [];
    if (!before.includes(personId))
      return [
        { personId, notice: { kind: "turnAssigned", values: turnAt(session), path }, ...about(session) },
      ];
    if (session.id === talk.session.id) return [];
    const values = { ...turnAt(session), before: talk.session.date };
    return [{ personId, notice: { kind: "turnMoved", values, path }, ...about(session) }];
  });
}

export const exchange = (talk: Talk, other: Talk): TurnChange[] => [
  { talk, session: other.session, position: other.position },
  { talk: other, session: talk.session, position: talk.position },
];
