// What a presenter does with a poll.
import { z } from "zod";
import { AppError, fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { readList } from "@/lib/core/papers/paste";
import { canOrganise } from "@/lib/core/policy";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { whenOf } from "@/lib/core/schedule/when";
import { startsAt } from "@/lib/core/wall-time";
import { command, type Context } from "@/lib/platform/operation";
import { loadTalkToArrange } from "../../schedule/talks";
import { isUpcoming } from "../../schedule/turns";
import { findOrCreatePapers } from "../catalogue";
import { chosenPaper } from "../from-text";
import { withKnownAnswers } from "../lookups/look-up";
import { openSuggestions, startSuggestion } from "./candidates";
import {
  closeDuePolls,
  closePoll,
  closesInTime,
  dropPoll,
  lacksPaper,
  loadPolls,
  tellVoters,
  type Poll,
} from "./polls";

const CANDIDATES = { least: 2, most: 5 };

/** Makes each paper a candidate, and a suggestion first if it is none. Returns their titles. */
async function nominate(
  context: Context,
  poll: { id: string; personId: string },
  paperIds: string[],
  running: Poll[],
) {
  const titles = [];
  for (const [position, paperId] of paperIds.entries()) {
    const { title } = await chosenPaper(context, { paperId });
    const [open] = await openSuggestions(context, { paperId });
    if (!open) await startSuggestion(context, { paperId, personId: poll.personId });
    else if (running.some(({ id }) => id === open.pollId))
      throw new AppError("conflict", "choosing.inAnotherPoll", { values: { title } });
    await context.db.suggestion.update({ where: { paperId }, data: { pollId: poll.id, position } });
    titles.push(title);
  }
  return titles;
}

export const openPoll = command({
  summary:
    "Put two to five papers to the lab for a talk that has none, by id or as a pasted list. Members vote with `suggestion.interest`. At the closing time, in your time zone, the talk gets the one with the most votes, or the first of those.",
  role: "member",
  input: z.object({
    noteId: field.id,
    paperIds: field.ids.default([]),
    papers: z.string().max(LIMITS.remark).default(""),
    closingDate: field.date,
    closingTime: field.time,
  }),
  prepare: async ({ runtime }, { papers }) =>
    (await readList(papers, { isOneToALine: true })).map((paper) => withKnownAnswers(runtime, paper)),
  async run(context, { noteId, closingDate, closingTime, ...input }, pasted) {
    const { db, actor, now } = context;
    await closeDuePolls(context);
    const talk = await loadTalkToArrange(context, noteId);
    const presenter = talk.presenters.find(({ id }) => id === actor.id) ?? talk.presenters[0];
    if (!presenter || !isUpcoming(talk.session, context))
      throw new AppError("conflict", "schedule.notUpcoming");
    if (!(await db.note.count({ where: { id: noteId, ...lacksPaper } })))
      throw new AppError("conflict", "choosing.hasPaper");
    const running = (await loadPolls(context)).filter((poll) => poll.talk);
    if (running.some((poll) => poll.noteId === noteId)) throw new AppError("conflict", "choosing.hasPoll");

    const closes = { date: closingDate, time: closingTime, timeZone: actor.timeZone };
    const closesAt = new Date(startsAt(closes) ?? "");
    if (closesAt <= now || !closesInTime(context, closesAt, talk.session))
      throw fieldError("invalid", "closingDate", "choosing.badClosing");

    const added = (await findOrCreatePapers(context, pasted)).flatMap((paper) => paper?.id ?? []);
    const paperIds = [...new Set([...input.paperIds, ...added])];
    if (paperIds.length < CANDIDATES.least || paperIds.length > CANDIDATES.most)
      throw fieldError("invalid", "papers", "choosing.howMany", { ...CANDIDATES, count: paperIds.length });

    // One that an earlier presenter left behind.
    await db.poll.updateMany({ where: { noteId }, data: { noteId: null } });
    const poll = await db.poll.create({ data: { noteId, personId: presenter.id, closesAt } });
    const titles = await nominate(context, poll, paperIds, running);
    const values = { who: presenter.name, when: whenOf(talk.session), closes, titles };
    await tellVoters(context, poll.id, { kind: "pollOpened", values, path: "/" }, closingDate);
    return { id: poll.id };
  },
});

export const canEndPoll = ({ actor }: Pick<Context, "actor">, { talk, person }: Poll) =>
  talk ? canArrangeTalk(actor, talk.presenters) : canOrganise(actor) || actor.id === person.id;

async function loadOwnPoll(context: Context, id: string) {
  const poll = (await loadPolls(context)).find((one) => one.id === id);
  if (!poll) throw new AppError("not_found", "choosing.pollOver");
  if (!canEndPoll(context, poll)) throw new AppError("forbidden", "schedule.notYourTalk");
  return poll;
}

export const closePollNow = command({
  summary: "Close your poll early. `paperId` is the winner, which `paper.detach` takes off the talk again.",
  role: "member",
  input: field.byId,
  run: async (context, { id }) => ({ paperId: await closePoll(context, await loadOwnPoll(context, id)) }),
});

export const withdrawPoll = command({
  summary: "Call off your poll. Its papers stay suggested, with their votes.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    await dropPoll(context, await loadOwnPoll(context, id));
    return {};
  },
});
