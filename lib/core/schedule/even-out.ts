// Evens out a term's totals by passing turns along a chain, from someone with at least two more to someone with few.
// When no such chain is left, no plan is more even: these are the augmenting paths of a flow.
import { awayOn } from "./days";
import { cheapest } from "./rank";
import type { Term } from "./rota";

/** For each session of the term, who gets its open slots. */
type Plan = string[][];

interface Handover {
  session: number;
  giverId: string;
  takerId: string;
}

/** Someone presents twice running for the totals' sake only where that brings them all within one. */
export function evenOut(term: Term, plan: Plan): Plan {
  const spacedOut = passTurnsOn(term, plan, { leastGap: 2 });
  if (spacedOut.isEven) return spacedOut.plan;
  const crowded = passTurnsOn(term, spacedOut.plan, { leastGap: 1 });
  return crowded.isEven ? crowded.plan : spacedOut.plan;
}

/** Someone who missed rounds before the first open slot is owed one turn, and not one for each round. */
function totalsOf({ sessions }: Term, plan: Plan, memberIds: string[]) {
  const totals = new Map(memberIds.map((id) => [id, 0]));
  const count = (personIds: string[]) => {
    for (const id of personIds) if (totals.has(id)) totals.set(id, (totals.get(id) ?? 0) + 1);
  };
  const firstOpen = sessions.findIndex(({ openSlots }) => openSlots > 0);
  count(sessions.slice(0, firstOpen).flatMap(({ presenterIds }) => presenterIds));
  const most = Math.max(...totals.values());
  for (const [id, total] of totals) totals.set(id, Math.max(total, most - 1));
  count(sessions.slice(firstOpen).flatMap(({ presenterIds }) => presenterIds));
  count(plan.flat());
  return totals;
}

function passTurnsOn(term: Term, start: Plan, { leastGap }: { leastGap: number }) {
  const { queue, sessions, absences, following = [] } = term;
  const plan = structuredClone(start);
  const away = sessions.map(({ date }) => awayOn(absences, date));
  const memberIds = queue
    .map(({ personId }) => personId)
    .filter((id) => sessions.some(({ openSlots }, index) => openSlots && !away[index]?.has(id)));
  const totals = totalsOf(term, plan, memberIds);
  const totalOf = (id: string) => totals.get(id) ?? 0;
  const previousDate = queue.at(-1)?.lastTalk;

  /** For each session, how far it is from a person's nearest turn. A whole round is as good as any more. */
  function gapsOf(id: string) {
    const round = Math.max(memberIds.length, leastGap);
    const gaps = sessions.map(({ presenterIds }, index) =>
      presenterIds.includes(id) || plan[index]?.includes(id) ? 0 : round,
    );
    const spokeLast = queue.some(
      (one) => one.personId === id && one.lastTalk && one.lastTalk === previousDate,
    );
    for (const isNextToTurn of [spokeLast, following.includes(id)]) {
      let gap = isNextToTurn ? 0 : round;
      gaps.forEach((known, index) => (gaps[index] = gap = Math.min(known, gap + 1)));
      gaps.reverse();
    }
    return gaps;
  }

  /** The turns that a person could take: first those farthest from their own, and of these the latest. */
  function turnsOpenTo(takerId: string) {
    return gapsOf(takerId)
      .map((gap, session) => ({ gap, session }))
      .filter(({ gap, session }) => gap >= leastGap && !away[session]?.has(takerId))
      .sort((a, b) => b.gap - a.gap || b.session - a.session)
      .flatMap(({ session }) => (plan[session] ?? []).map((giverId) => ({ session, giverId, takerId })));
  }

  /** Those from whom no chain leads to anyone with turns to spare. */
  const settled = new Set<string>();

  function shortestChainTo(needyId: string) {
    const chains = new Map<string, Handover[]>([[needyId, []]]);
    for (const [takerId, chain] of chains) {
      for (const handover of turnsOpenTo(takerId)) {
        if (chains.has(handover.giverId)) continue;
        if (totalOf(handover.giverId) > totalOf(needyId) + 1) return [handover, ...chain];
        if (!settled.has(handover.giverId)) chains.set(handover.giverId, [handover, ...chain]);
      }
    }
    for (const id of chains.keys()) settled.add(id);
    return [];
  }

  for (;;) {
    const most = Math.max(...totals.values());
    const behind = memberIds.filter((id) => totalOf(id) < most - 1);
    const needyId = cheapest(
      behind.filter((id) => !settled.has(id)),
      (id) => [totalOf(id)],
    );
    if (!needyId) return { plan, isEven: behind.length === 0 };
    for (const { session, giverId, takerId } of shortestChainTo(needyId)) {
      plan[session] = (plan[session] ?? []).map((id) => (id === giverId ? takerId : id));
      totals.set(giverId, totalOf(giverId) - 1);
      totals.set(takerId, totalOf(takerId) + 1);
    }
  }
}
