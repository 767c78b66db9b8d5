// A poll is judged by how things stand. While its talk is cancelled, in the bin, someone else's or has a paper, it
// rests unseen, so that undoing any of these brings it back and no other operation has to know of polls.
import { DAY, HOUR } from "@/lib/core/dates";
import type { Notice } from "@/lib/core/notices/notice";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { whenOf, type When } from "@/lib/core/schedule/when";
import { startsAt } from "@/lib/core/wall-time";
import type { Runtime } from "@/lib/platform/runtime";
import { readScope, write, type ReadScope, type Scope } from "@/lib/platform/scope";
import { named } from "../../access/people";
import { notify, postRequest, type Notifier } from "../../notices/notify";
import { isUpcoming, loadTalks } from "../../schedule/turns";
import { changePapers } from "../attach";
import { openSuggestions, type Candidate } from "./candidates";

export const lacksPaper = { title: null, papers: { none: {} } };

const startOf = ({ date, time, timeZone }: When, { lab }: ReadScope) =>
  Date.parse(startsAt({ date, time: time ?? "00:00", timeZone: timeZone ?? lab.timeZone }) ?? "");

export const closesInTime = (scope: ReadScope, closesAt: Date, session: When) =>
  closesAt.getTime() <= startOf(session, scope) - HOUR;

/** Every poll. `talk` is missing from one that rests. */
export async function loadPolls(scope: ReadScope) {
  const polls = await scope.db.poll.findMany({
    select: { id: true, noteId: true, closesAt: true, person: named },
    orderBy: [{ closesAt: "asc" }, { id: "asc" }],
  });
  if (!polls.length) return [];
  const talks = await loadTalks(
    scope.db,
    { cancelledAt: null },
    { ...lacksPaper, id: { in: polls.flatMap(({ noteId }) => noteId ?? []) } },
  );
  const candidates = await openSuggestions(scope, { pollId: { not: null } });
  return polls.map((poll) => {
    const talk = talks.find(
      (one) =>
        one.id === poll.noteId &&
        isUpcoming(one.session, scope) &&
        presenterIdsIn(one).includes(poll.person.id),
    );
    // A talk that has been moved forward still gets its paper, a day ahead.
    const isOvertaken = talk && !closesInTime(scope, poll.closesAt, talk.session);
    return {
      ...poll,
      talk,
      closesAt: isOvertaken ? new Date(startOf(talk.session, scope) - DAY) : poll.closesAt,
      candidates: candidates
        .filter(({ pollId }) => pollId === poll.id)
        .sort((a, b) => a.position - b.position),
    };
  });
}

export type Poll = Awaited<ReturnType<typeof loadPolls>>[number];

/** Those with the most votes. The first of them wins. */
function leadersOf(candidates: Candidate[]) {
  const most = Math.max(...candidates.map(({ interested }) => interested.length));
  return candidates.filter(({ interested }) => interested.length === most);
}

/** Tells everyone who can vote, and the chat channels that want it. */
export async function tellVoters(scope: Notifier, pollId: string, notice: Notice, lastDay?: string) {
  const voters = await scope.db.person.findMany({
    where: { role: { not: "guest" }, joinedAt: { not: null } },
    select: { id: true },
  });
  const freshness = { topic: `poll:${pollId}`, lastDay };
  await notify(
    scope,
    voters.map(({ id }) => id),
    notice,
    freshness,
  );
  await postRequest(scope, notice, freshness);
}

export async function dropPoll(scope: Notifier, { id, person }: Poll) {
  await scope.db.poll.delete({ where: { id } });
  await tellVoters(scope, id, { kind: "pollLapsed", values: { who: person.name }, path: "/papers" });
}

/** Returns the id of the paper that won, if there is a talk to give it to. */
export async function closePoll(scope: Notifier, poll: Poll) {
  const { id, talk, person } = poll;
  const [winner, tied] = leadersOf(poll.candidates);
  if (!talk || !winner) {
    await dropPoll(scope, poll);
    return null;
  }
  await scope.db.poll.delete({ where: { id } });
  await changePapers(scope, talk.id, () => [winner.paper]);
  const values = {
    who: person.name,
    when: whenOf(talk.session),
    title: winner.paper.title,
    votes: winner.interested.length,
    wasTied: tied !== undefined,
  };
  await tellVoters(scope, id, { kind: "pollClosed", values, path: talk.url }, talk.session.date);
  return winner.paper.id;
}

const duePolls = async (scope: ReadScope) =>
  (await loadPolls(scope)).filter(({ closesAt }) => closesAt <= scope.now);

/** Whatever changes votes calls this first, so that a late one never counts, however late the timer is. */
export async function closeDuePolls(scope: Scope) {
  const nobody = { ...scope, actor: undefined };
  for (const poll of await duePolls(scope)) await closePoll(nobody, poll);
}

/** It looks before it takes the write lock, and again under it. */
export async function closePollsOnTime(runtime: Runtime) {
  const due = await duePolls(readScope(runtime, await runtime.db.lab.findFirstOrThrow()));
  if (due.length) await write(runtime, closeDuePolls);
}
