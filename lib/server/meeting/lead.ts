// What the leader does. Each command says where things should stand, so that sending it twice does no harm.
import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { movedTo, OPENING, type Place } from "@/lib/core/meeting/place";
import { command, type Context } from "@/lib/platform/operation";
import { named } from "../access/people";
import { typedAnswer } from "../discussion/typed-answer";
import { endSitting } from "../texts/save";
import { sendRecap } from "./recap";
import { ofSession } from "./state";

const MOST_SHEETS = 200;

const share = z.number().min(0).max(1);

const place = z.object({
  talkId: field.id.nullable(),
  questionId: field.id.nullable().default(null),
  sheetId: field.id.nullable().default(null),
  pages: z
    .record(field.id, z.int32().min(1))
    .refine((pages) => Object.keys(pages).length <= MOST_SHEETS, "errors.malformed")
    .default({}),
  scroll: share.nullable().default(null),
  spot: z
    .object({ part: z.int32().min(0), x: share, y: share })
    .nullable()
    .default(null),
}) satisfies z.ZodType<Place>;

async function meetingLedBy({ db, actor }: Context, sessionId: string) {
  const meeting = await db.meeting.findUnique({ where: { sessionId }, include: { leader: named } });
  if (!meeting) throw new AppError("conflict", "meeting.notStarted");
  if (meeting.leaderId !== actor.id)
    throw new AppError("conflict", "meeting.ledByAnother", { values: { name: meeting.leader.name } });
  return meeting;
}

async function meetingUnderWay(context: Context, sessionId: string) {
  const meeting = await meetingLedBy(context, sessionId);
  if (meeting.endedAt) throw new AppError("conflict", "meeting.ended");
  return meeting;
}

type Timer = { seconds: number; runningSince: Date | null };

const stopped = ({ seconds, runningSince }: Timer, now: Date): Timer => ({
  seconds:
    seconds + (runningSince ? Math.max(0, Math.floor((now.getTime() - runningSince.getTime()) / 1000)) : 0),
  runningSince: null,
});

export const leadMeeting = command({
  summary:
    "Start a session's meeting, take over its lead, or reopen it. With `afresh` it starts from the opening again.",
  role: "member",
  input: ofSession.extend({ afresh: z.boolean().default(false) }),
  async run({ db, actor, now }, { sessionId, afresh }) {
    const { meeting } = found(
      await db.session.findUnique({ where: { id: sessionId }, select: { meeting: true } }),
    );
    const lead = { leaderId: actor.id, endedAt: null };
    const start = { ...lead, place: OPENING, cameUp: [], seconds: 0, runningSince: now, startedAt: now };
    await db.meeting.upsert({
      where: { sessionId },
      create: { sessionId, ...start },
      update: afresh ? start : { ...lead, runningSince: meeting?.endedAt ? now : undefined },
    });
    return {};
  },
});

export const showOnStage = command({
  summary: "As the leader, put a talk, a question or a page on the stage, or point at a spot.",
  role: "member",
  input: ofSession.extend({ place }),
  async run(context, { sessionId, place }) {
    const { db } = context;
    const meeting = await meetingUnderWay(context, sessionId);
    const { talkId, questionId } = place;
    if (talkId || questionId) {
      const questions = questionId ? { some: { id: questionId } } : undefined;
      found(
        await db.note.findUnique({ where: { id: talkId ?? "", sessionId, questions }, select: { id: true } }),
      );
    }
    await db.meeting.update({ where: { sessionId }, data: { ...movedTo(meeting, place) } });
    return {};
  },
});

export const setTimer = command({
  summary: "As the leader, pause the meeting's timer, let it run, or set it back to zero.",
  role: "member",
  input: ofSession.extend({ action: z.enum(["pause", "resume", "reset"]) }),
  async run(context, { sessionId, action }) {
    const { db, now } = context;
    const timer = await meetingUnderWay(context, sessionId);
    const data = {
      pause: stopped(timer, now),
      resume: { runningSince: timer.runningSince ?? now },
      reset: { seconds: 0, runningSince: timer.runningSince && now },
    }[action];
    await db.meeting.update({ where: { sessionId }, data });
    return {};
  },
});

/** Tells the askers now. And the recap would otherwise call a question open whose answer was typed a second ago. */
async function finishAnswers(context: Context, sessionId: string) {
  const { db, runtime } = context;
  await meetingLedBy(context, sessionId);
  const questions = await db.question.findMany({ where: { note: { sessionId } }, select: { id: true } });
  for (const { id } of questions) await endSitting(runtime, { kind: typedAnswer, id });
}

export const endMeeting = command({
  summary: "As the leader, end the meeting. The lab and its chat get a recap, once for each session.",
  role: "member",
  input: ofSession.extend({ sendsRecap: z.boolean().default(true) }),
  prepare: (context, { sessionId }) => finishAnswers(context, sessionId),
  async run(context, { sessionId, sendsRecap }) {
    const { db, now } = context;
    const meeting = await meetingLedBy(context, sessionId);
    const isRecapDue = sendsRecap && !meeting.recappedAt;
    await db.meeting.update({
      where: { sessionId },
      data: {
        ...stopped(meeting, now),
        endedAt: meeting.endedAt ?? now,
        recappedAt: isRecapDue ? now : undefined,
      },
    });
    if (isRecapDue) await sendRecap(context, sessionId);
    return {};
  },
});
