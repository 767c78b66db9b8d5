// Talks as the schedule sees them.
import { addDays } from "@/lib/core/dates";
import { found } from "@/lib/core/errors";
import { isAhead, type When } from "@/lib/core/schedule/when";
import type { ReadDatabase, Prisma } from "@/lib/platform/db/types";
import type { Scope, ReadScope } from "@/lib/platform/scope";
import { presenters, toNoteRow } from "../notes/view";
import { sessionFacts, toSessionFacts } from "../sessions/view";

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
    orderBy: [{ session: { date: "asc" } }, { session: { time: "asc" } }, { position: "asc" }],
  });
  return talks.map(toTalk);
}

/** Not cancelled. */
export const held = { cancelledAt: null };

/** Every session that may be ahead. In a zone west of the lab's, one of yesterday's can be. */
export const fromToday = ({ today }: ReadScope) => ({ date: { gte: addDays(today, -1) } });

/** One person's, or everyone's. Slots with no presenter are left out. */
export async function upcomingTalks(scope: ReadScope, personId?: string) {
  const talks = await loadTalks(
    scope.db,
    { ...held, ...fromToday(scope) },
    { presenters: { some: { personId } } },
  );
  return talks.filter((talk) => isUpcoming(talk.session, scope));
}

/** A talk that somebody has put anything into, even if they took it out again. */
export const written = {
  OR: [
    { title: { not: null } },
    { summary: { not: "" } },
    { version: { gt: 1 } },
    { slidesUrl: { not: null } },
    { recordingUrl: { not: null } },
    { papers: { some: {} } },
    { questions: { some: {} } },
    { takeaways: { some: {} } },
    { attachments: { some: {} } },
    { topics: { some: {} } },
  ],
} satisfies Prisma.NoteWhereInput;

/** A talk that can be deleted with nothing lost. Ask `withBin`, as its binned questions and files count too. */
export const blank = { deletedAt: null, NOT: written } satisfies Prisma.NoteWhereInput;

export const blankSession = { title: null, intro: "" };

type Slot = When & { id: string; cancelled?: boolean };

export const isUpcoming = (session: Slot, scope: ReadScope) => !session.cancelled && isAhead(session, scope);

export interface TurnChange {
  talk: Talk;
  session?: Slot;
  position?: number;
  presenterIds?: string[];
}

/** Calendars take a change only from an event with a higher sequence. */
export async function reviseSessions({ db, now }: Scope, ids: string[]) {
  await db.session.updateMany({
    where: { id: { in: ids } },
    data: { sequence: { increment: 1 }, updatedAt: now },
  });
}
