import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { paths } from "@/lib/core/paths";
import { canDeleteRemark } from "@/lib/core/policy";
import { command, type ResultOf } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";
import { dropUnsent, postRequest } from "../notices/notify";
import { openSuggestions, startSuggestion, type Candidate } from "./choosing/candidates";
import { closeDuePolls, loadPolls } from "./choosing/polls";
import { canEndPoll } from "./choosing/shortlist";
import { loadThreads } from "./choosing/thread";
import { chosenPaper, paperChoice } from "./from-text";

const suggestionTopic = (paperId: string) => `suggestion:${paperId}`;

export const listSuggestions = shortList({
  summary:
    "List the suggested papers that no talk has taken up, with the running polls, and your next turn that has no paper.",
  role: "guest",
  input: z.object({}),
  async run(context) {
    const { db, actor, today } = context;
    const turn = await db.note.findFirst({
      where: {
        title: null,
        presenters: { some: { personId: actor.id } },
        session: { date: { gte: today }, cancelledAt: null },
      },
      select: { id: true, session: { select: { date: true } } },
      orderBy: { session: { date: "asc" } },
    });
    const openTurn = turn?.session ? { id: turn.id, date: turn.session.date } : null;
    const open = await openSuggestions(context);
    const { noteIds, threadOf } = await loadThreads(
      context,
      open.map(({ paper }) => paper.id),
    );
    const shown = ({ paper, person, reason, createdAt, interested }: Candidate) => ({
      paper,
      person,
      reason,
      createdAt,
      interested,
      isInterested: interested.some(({ id }) => id === actor.id),
      canWithdraw: canDeleteRemark(actor, { authorId: person.id }),
      thread: threadOf(paper.id),
    });
    const polls = (await loadPolls(context)).flatMap((poll) => {
      const { id, talk, person, closesAt, candidates } = poll;
      if (!talk) return [];
      const canEnd = canEndPoll(context, poll);
      return {
        id,
        noteId: talk.id,
        date: talk.session.date,
        person,
        closesAt,
        canEnd,
        candidates: candidates.map(shown),
      };
    });
    return { items: open.map(shown), polls, threadNoteIds: noteIds, openTurn, today };
  },
  shows: ({ threadNoteIds }) => [
    "paper",
    "schedule",
    ...threadNoteIds.map((id) => `discussion:${id}` as const),
  ],
});

export type SuggestionView = ResultOf<typeof listSuggestions>["items"][number];

export const suggestPaper = command({
  summary:
    "Suggest a paper, with a line on why. If it is suggested already, this adds your interest and your reason.",
  role: "member",
  input: z.object({ ...paperChoice, reason: field.clearable(field.line(LIMITS.title)).optional() }),
  async run(context, { reason, ...choice }) {
    const { db, actor } = context;
    await closeDuePolls(context);
    const { id: paperId, title } = await chosenPaper(context, choice);
    const [open] = await openSuggestions(context, { paperId });
    if (!open) {
      await startSuggestion(context, { paperId, personId: actor.id, reason: reason ?? "" });
      const values = { who: actor.name, title, reason: reason ?? null };
      await postRequest(
        context,
        { kind: "paperSuggested", values, path: paths.paper(paperId) },
        { topic: suggestionTopic(paperId) },
      );
    } else if (reason && !open.reason.includes(reason)) {
      const added = open.person.id === actor.id ? reason : `${actor.name}: ${reason}`;
      await db.suggestion.update({
        where: { paperId },
        data: { reason: open.reason ? `${open.reason} / ${added}` : added },
      });
    }
    await db.interest.createMany({ data: [{ paperId, personId: actor.id }], skipDuplicates: true });
    return { paperId };
  },
});

export const markInterest = command({
  summary:
    "Say that you would like to read a suggested paper, or take that back. In a poll, this is your vote.",
  role: "member",
  input: z.object({ paperId: field.id, interested: z.boolean().default(true) }),
  async run(context, { paperId, interested }) {
    const { db, actor } = context;
    await closeDuePolls(context);
    found(await db.suggestion.findUnique({ where: { paperId } }));
    const interest = { paperId, personId: actor.id };
    if (interested) await db.interest.createMany({ data: [interest], skipDuplicates: true });
    else await db.interest.deleteMany({ where: interest });
    return {};
  },
});

export const withdrawSuggestion = command({
  summary: "Withdraw your suggestion. Organisers can withdraw anyone's.",
  role: "member",
  input: z.object({ paperId: field.id }),
  async run(context, where) {
    const { db, actor } = context;
    await closeDuePolls(context);
    const { personId } = found(await db.suggestion.findUnique({ where }));
    if (!canDeleteRemark(actor, { authorId: personId })) throw new AppError("forbidden");
    await db.suggestion.delete({ where });
    await dropUnsent(context, { topic: suggestionTopic(where.paperId) });
    return {};
  },
});
