import { z } from "zod";
import { AppError, fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { canOrganise } from "@/lib/core/policy";
import { previous, refuseOverwrite } from "@/lib/core/previous";
import { isAhead, whenOf } from "@/lib/core/schedule/when";
import { newId } from "@/lib/platform/ids";
import { dropUnsent } from "../notices/notify";
import { command, query } from "@/lib/platform/operation";
import { loadSession, pageOfSessions, sessionRow, toSession, type SessionView } from "../sessions/view";
import { minutes, sessionRange, slots, venue, withPlaceSplit } from "./fields";
import { announceSession, programmeOf, talkTopic } from "./news";
import { loadSeries, usualOf } from "./rota";
import { enforceRules, setSlots } from "./rules";
import { closeOffers } from "./turn-news";
import { isUpcoming } from "./turns";

const details = z
  .object({
    title: field.clearable(field.title),
    time: field.clearable(field.time),
    minutes: minutes.nullable(),
    timeZone: field.timeZone,
    ...venue,
    intro: field.markdown(LIMITS.remark),
  })
  .partial().shape;

export const createSession = command({
  summary: "Create a session with no talks. In a series it takes that series' time and place by default.",
  role: "member",
  input: z.object({ date: field.date, seriesId: field.clearable(field.id).optional(), ...details }),
  async prepare({ runtime }, { intro }) {
    const id = newId();
    return { id, introHtml: intro ? (await runtime.render(intro, id)).html : "" };
  },
  async run(context, input, prepared) {
    const { db, lab, now } = context;
    const usual = input.seriesId ? usualOf(await loadSeries(db, input.seriesId)) : null;
    const time = input.time === undefined ? usual?.time : input.time;
    const timeZone = time ? (input.timeZone ?? usual?.timeZone ?? lab.timeZone) : null;
    const session = toSession(
      await db.session.create({
        data: {
          ...usual,
          ...withPlaceSplit(input),
          ...prepared,
          time,
          timeZone,
          datedAt: now,
          updatedAt: now,
        },
        select: sessionRow,
      }),
    );
    if (isAhead(session, context)) {
      const notice = { kind: "sessionAdded", values: programmeOf(session), path: session.url } as const;
      await announceSession(context, session, notice);
    }
    return session;
  },
});

export const updateSession = command({
  summary:
    "Change a session's date, time, place, title, intro or number of slots. Only organisers change its slots, or move an upcoming session of a series. A new `intro` is a conflict if the stored one is no longer `previous`.",
  role: "member",
  input: z.object({
    id: field.id,
    date: field.date.optional(),
    slots: slots.optional(),
    ...details,
    previous,
  }),
  prepare: async ({ runtime }, { id, intro }) =>
    intro === undefined ? undefined : (await runtime.render(intro, id)).html,
  async run(context, { id, slots, previous, ...input }, introHtml) {
    const { db, lab, now, actor } = context;
    const before = await loadSession(db, id);
    const { intro } = await db.session.findUniqueOrThrow({ where: { id }, select: { intro: true } });
    refuseOverwrite("intro", { stored: intro, previous, next: input.intro });
    const date = input.date ?? before.date;
    const time = input.time === undefined ? before.time : input.time;
    const timeZone = time ? (input.timeZone ?? before.timeZone ?? lab.timeZone) : null;
    const isMoved = date !== before.date || time !== before.time || timeZone !== before.timeZone;
    if (isMoved && before.seriesId && isAhead(before, context) && !canOrganise(actor))
      throw new AppError("forbidden", "schedule.organisersMove");
    const isResized = slots !== undefined && slots !== before.slots;
    if (isResized && !canOrganise(actor))
      throw fieldError("forbidden", "slots", "schedule.organisersSetSlots");

    const talkIds = before.talks.map((talk) => talk.id);
    if (date !== before.date) await closeOffers(context, talkIds);
    if (isMoved) await dropUnsent(context, { topic: { in: talkIds.map(talkTopic) } });
    const changeTo = (session: SessionView) =>
      ({
        kind: "sessionChanged",
        values: { ...programmeOf(session), before: whenOf(before) },
        path: before.url,
      }) as const;
    // Told while it is still ahead, since a speaker with no login hears only as long as they have a turn.
    const leavesSchedule = isUpcoming(before, context) && !isAhead({ date, time, timeZone }, context);
    if (leavesSchedule) await announceSession(context, before, changeTo({ ...before, date, time, timeZone }));
    await db.session.update({
      where: { id },
      data: {
        ...withPlaceSplit(input),
        timeZone,
        introHtml,
        datedAt: date === before.date ? undefined : now,
        sequence: { increment: 1 },
        updatedAt: now,
      },
    });
    if (isResized) await setSlots(context, [id], slots);
    if (isMoved && !isAhead(before, context)) {
      const arrivals = talkIds.map((talkId) => ({ talkId, sessionId: id }));
      await enforceRules(context, arrivals, { mayAddSlots: canOrganise(actor) });
    }

    const session = await loadSession(db, id);
    if (isResized && session.slots !== slots) throw fieldError("conflict", "slots", "schedule.tooFewSlots");
    if (!leavesSchedule && !session.cancelled && (isMoved || session.place !== before.place))
      await announceSession(context, session, changeTo(session));
    return session;
  },
});

export const listSessions = query({
  summary: "List sessions by date.",
  role: "guest",
  input: sessionRange,
  run: ({ db }, { from, to, seriesId, ...paging }) =>
    pageOfSessions(db, { date: { gte: from, lte: to }, seriesId }, "asc", paging),
  shows: ["schedule"],
});
