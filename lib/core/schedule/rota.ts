// The rota is a queue: whoever presents goes to the back, and a slot goes to the first in it who is free.
// Where absences would leave the totals uneven, a few turns then change hands.
import { awayOn, type Absence } from "./days";
import { evenOut } from "./even-out";
import { cheapest } from "./rank";

export interface Waiting {
  personId: string;
  /** Null for someone who has never presented. */
  lastTalk: string | null;
  /** For how many more sessions a newcomer only watches, unless someone else would have to present twice. */
  grace?: number;
}

export interface TermSession {
  date: string;
  /** Those who are booked already. They are never moved. */
  presenterIds: string[];
  openSlots: number;
}

export interface Term {
  /** The rota's members as the term starts, longest wait first. */
  queue: Waiting[];
  absences: Absence[];
  sessions: TermSession[];
  /** Who presents in the first session after the term. */
  following?: string[];
}

export interface Turn extends Omit<Waiting, "grace"> {
  /** Those who had waited longer, but are away that day. */
  awayIds: string[];
  /** It was not theirs by the queue, but keeps the totals even. */
  evensOut?: true;
  /** An organiser put them there. */
  isChosen?: true;
}

/** Fills a term's open slots, and returns each session's new turns. A slot that nobody is free for gets none. */
export function assignTurns(term: Term): Turn[][] {
  const queued = takeTurnsInOrder(term);
  const evened = evenOut(
    term,
    queued.map((turns) => turns.map(({ personId }) => personId)),
  );
  const lastTalks = new Map(term.queue.map(({ personId, lastTalk }) => [personId, lastTalk]));
  return term.sessions.map(({ date, presenterIds }, index) => {
    const personIds = evened[index] ?? [];
    const turns = personIds.map((personId): Turn => {
      const byQueue = queued[index]?.find((turn) => turn.personId === personId);
      const lastTalk = lastTalks.get(personId) ?? null;
      return byQueue ? { ...byQueue, lastTalk } : { personId, lastTalk, awayIds: [], evensOut: true };
    });
    for (const personId of [...presenterIds, ...personIds]) lastTalks.set(personId, date);
    return turns;
  });
}

/** The queue alone, which does not look ahead to absences. */
export function takeTurnsInOrder({ queue, absences, sessions, following = [] }: Term): Turn[][] {
  const bookings = sessions.flatMap((session) => session.presenterIds);
  const members = queue.map((waiting) => ({
    ...waiting,
    taken: 0,
    booked: bookings.filter((personId) => personId === waiting.personId).length,
  }));
  type Member = (typeof members)[number];
  let previousDate = queue.at(-1)?.lastTalk;

  function present(member: Member, date: string) {
    member.lastTalk = date;
    member.taken += 1;
    members.push(...members.splice(members.indexOf(member), 1));
    // Someone who was away, or is new, is owed the next turn, but not one for each round that they missed.
    for (const other of members) other.taken = Math.max(other.taken, member.taken - 1);
  }

  return sessions.map(({ date, presenterIds, openSlots }, index) => {
    for (const personId of presenterIds) {
      const member = members.find((candidate) => candidate.personId === personId);
      if (!member) continue;
      member.booked -= 1;
      present(member, date);
    }

    const away = awayOn(absences, date);
    const next = sessions[index + 1]?.presenterIds ?? following;
    const turns: Turn[] = [];
    while (turns.length < openSlots) {
      const chosen = cheapest(
        members.filter(({ personId, lastTalk }) => !away.has(personId) && lastTalk !== date),
        ({ personId, lastTalk, taken, booked, grace = 0 }) => [
          (lastTalk !== null && lastTalk === previousDate) || next.includes(personId),
          taken + booked,
          Math.max(grace - index, 0),
        ],
      );
      if (!chosen) break;
      const ahead = members.slice(0, members.indexOf(chosen)).map(({ personId }) => personId);
      const { personId, lastTalk } = chosen;
      turns.push({ personId, lastTalk, awayIds: ahead.filter((id) => away.has(id)) });
      present(chosen, date);
    }
    previousDate = date;
    return turns;
  });
}
