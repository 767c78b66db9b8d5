import { z } from "zod";
import { dateAt } from "@/lib/core/dates";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { canDeleteRemark } from "@/lib/core/policy";
import { command, type ReadContext, type ResultOf } from "@/lib/platform/operation";
import { named } from "../access/people";
import { shortList } from "@/lib/platform/short-list";
import { chosenPaper, paperChoice } from "./from-text";
import { paperRow, toPaperRow } from "./view";

/** The most wanted first. One leaves the list when a talk takes it up, and returns if that talk drops it. */
export async function openSuggestions({ db, lab, actor }: ReadContext, paperId?: string) {
  const rows = await db.suggestion.findMany({
    where: { paperId },
    select: {
      reason: true,
      createdAt: true,
      person: named,
      paper: { select: paperRow },
      interests: { select: { person: named } },
    },
    orderBy: [{ interests: { _count: "desc" } }, { createdAt: "desc" }],
  });
  return rows
    .map(({ paper, interests, ...suggestion }) => ({
      ...suggestion,
      paper: toPaperRow(paper),
      interested: interests.map(({ person }) => person),
      isInterested: interests.some(({ person }) => person.id === actor.id),
      canWithdraw: canDeleteRemark(actor, { authorId: suggestion.person.id }),
    }))
    .filter(
      ({ paper, createdAt }) =>
        !paper.readings.some(({ session }) => session && session.date >= dateAt(createdAt, lab.timeZone)),
    );
}

export const listSuggestions = shortList({
  summary: "List the suggested papers that no talk has taken up, with your next turn that has no paper.",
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
    return { items: await openSuggestions(context), openTurn, today };
  },
  shows: ["paper", "schedule"],
});

export type SuggestionView = ResultOf<typeof listSuggestions>["items"][number];

export const suggestPaper = command({
  summary:
    "Suggest a paper, with a line on why. If it is suggested already, this adds your interest and your reason.",
  role: "member",
  input: z.object({ ...paperChoice, reason: field.clearable(field.line(LIMITS.title)).optional() }),
  async run(context, { reason, ...choice }) {
    const { db, actor, now } = context;
    const { id: paperId } = await chosenPaper(context, choice);
    const [open] = await openSuggestions(context, paperId);
    if (!open) {
      await db.suggestion.deleteMany({ where: { paperId } });
      await db.suggestion.create({
        data: { paperId, personId: actor.id, reason: reason ?? "", createdAt: now },
      });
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
  summary: "Say that you would like to read a suggested paper, or take that back.",
  role: "member",
  input: z.object({ paperId: field.id, interested: z.boolean().default(true) }),
  async run({ db, actor }, { paperId, interested }) {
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
  async run({ db, actor }, where) {
    const { personId } = found(await db.suggestion.findUnique({ where }));
    if (!canDeleteRemark(actor, { authorId: personId })) throw new AppError("forbidden");
    await db.suggestion.delete({ where });
    return {};
  },
});
