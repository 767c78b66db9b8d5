import { z } from "zod";
import * as field from "@/lib/core/fields";
import { awayOn } from "@/lib/core/schedule/days";
import { hasPresenter, presenterIdsIn } from "@/lib/core/schedule/slots";
import { isAhead, whenOf, type When } from "@/lib/core/schedule/when";
import { newId } from "@/lib/platform/ids";
import { insertNotes } from "../notes/text";
import { announce, notifyEach } from "../notices/notify";
import { command, query, type Context, type ResultOf } from "@/lib/platform/operation";
import { byDate, sessionRow, toSession } from "../sessions/view";
import { changeTurns } from "./change";
import { spanWith } from "./fields";
import { turnNotices } from "./news";
import { membersOf, usualOf, type SeriesRow } from "./rota";
import { setSlots } from "./rules";
import { draftTerm } from "./term";
import { tellOfSlots } from "./turn-news";
import { loadTalk, reviseSessions, type TurnChange } from "./turns";

const input = spanWith({
  seriesId: field.id,
  skip: z.array(field.date).max(1000).default([]),
  chosen: z
    .array(z.object({ date: field.date, personId: field.id }))
    .max(1000)
    .default([]),
});

export const previewPlan = query({
  summary: "Show what `series.plan` would do, why each person would get their date, and everyone's total.",
  role: "organiser",
  input,
  async run(context, request) {
    const { series, entries, skipped, adoptedIds, queue, absences } = await draftTerm(context, request);
    const names = new Map(membersOf(series).map(({ id, name }) => [id, name]));
    const person = (id: string) => ({ id, name: names.get(id) ?? "" });
    const presenterIds = entries.flatMap(({ session, turns }) => [
      ...(session?.talks.flatMap(presenterIdsIn) ?? []),
      ...turns.map(({ personId }) => personId),
    ]);
    return {
      totals: membersOf(series).map((member) => ({
        person: member,
        isNewcomer: queue.some(({ personId, grace }) => personId === member.id && grace),
        turns: presenterIds.filter((id) => id === member.id).length,
      })),
      items: entries.map(({ date, session, openSlots, turns }) => ({
        date,
        isNew: session === null,
        isChanged: !session || turns.length > 0 || adoptedIds.includes(session.id),
        booked: session?.talks.flatMap((talk) => talk.presenters) ?? [],
        turns: turns.map(({ personId, lastTalk, awayIds, evensOut = false, isChosen = false }) => ({
          person: person(personId),
          lastTalk,
          evensOut,
          isChosen,
          away: awayIds.map(person),
        })),
        openSlots: openSlots - turns.length,
        awayIds: [...awayOn(absences, date)].sort(),
      })),
      skipped: skipped.map(({ date, pause }) => ({ date, break: pause ? { name: pause.name } : null })),
    };
  },
  shows: ["schedule", "person"],
});

export type PlanPreview = ResultOf<typeof previewPlan>;

export const planSeries = command({
  summary:
    "Create a series' sessions between two dates and fill their open slots. Dates in `skip` are kept as breaks, and `chosen` puts members of the rota on dates of your choice.",
  role: "organiser",
  input,
  async run(context, request) {
    const { db, now } = context;
    const { seriesId, from, to } = request;
    const { series, skipped, adoptedIds, ...draft } = await draftTerm(context, request);
    const entries = draft.entries.map((entry) => ({
      ...entry,
      id: entry.session?.id ?? newId(),
      when: whenOf(entry.session ?? { ...series, date: entry.date }),
    }));

    const breaks = skipped
      .filter(({ pause }) => !pause)
      .map(({ date }) => ({ seriesId, from: date, to: date }));
    if (breaks.length) await db.break.createMany({ data: breaks });
    const dated = { ...usualOf(series), datedAt: now, updatedAt: now };
    await db.session.createMany({
      data: entries
        .filter(({ session }) => !session)
        .map(({ id, date }) => ({ ...dated, id, date, plannedFor: date })),
    });
    await adoptSessions(context, series, adoptedIds);
    await saveTurns(context, entries);
    const turns = entries.flatMap((entry) => entry.turns);
    await db.rotaMember.updateMany({
      where: { seriesId, status: "joining", personId: { in: turns.map(({ personId }) => personId) } },
      data: { status: "settled" },
    });
    const dates = entries
      .filter(({ session, when }) => !session && isAhead(when, context))
      .map(({ when }) => when);
    if (series.signUp === "open" && dates.length)
      await announce(
        context,
        { kind: "signUpOpened", values: { name: series.name, dates }, path: "/schedule" },
        { lastDay: dates.at(-1)?.date },
      );

    const sessions = await db.session.findMany({
      where: { seriesId, date: { gte: from, lte: to } },
      select: sessionRow,
      orderBy: byDate("asc"),
    });
    return { items: sessions.map(toSession) };
  },
});

/** Each keeps a time or place of its own, and otherwise takes the series'. */
async function adoptSessions(context: Context, series: SeriesRow, ids: string[]) {
  if (!ids.length) return;
  await context.db.$executeRaw`
    UPDATE "Session" SET "seriesId" = ${series.id}, "plannedFor" = date, time = COALESCE(time, ${series.time}),
      minutes = COALESCE(minutes, ${series.minutes}), "timeZone" = COALESCE("timeZone", ${series.timeZone}),
      room = COALESCE(room, ${series.room}), "callUrl" = COALESCE("callUrl", ${series.callUrl})
    WHERE id = ANY(${ids})`;
  await setSlots(context, ids, series.talksPerSession);
  await reviseSessions(context, ids);
}

type Entry = ResultOf<typeof draftTerm>["entries"][number] & { id: string; when: When };

async function saveTurns(context: Context, entries: Entry[]) {
  const created: { sessionId: string; position: number; personId: string; session: When }[] = [];
  const takenOver: TurnChange[] = [];
  for (const { id: sessionId, session, when, turns } of entries) {
    const talks = session?.talks ?? [];
    const open = talks.filter((talk) => !hasPresenter(talk));
    for (const [index, { personId }] of turns.entries()) {
      const talk = open[index];
      if (talk) takenOver.push({ talk: await loadTalk(context.db, talk.id), presenterIds: [personId] });
      else created.push({ sessionId, position: talks.length + index, personId, session: when });
    }
  }
  await insertNotes(
    context,
    created.map(({ sessionId, position, personId }) => ({
      kind: "talk",
      sessionId,
      position,
      presenterIds: [personId],
    })),
  );
  const refilled = entries.filter(({ session, turns }) => session && turns.length).map(({ id }) => id);
  await reviseSessions(context, refilled);
  await changeTurns(context, takenOver);
  await tellOfSlots(context, new Map(refilled.map((id) => [id, 1])), created);
  await notifyEach(
    context,
    turnNotices(
      "turnsPlanned",
      created.filter(({ session }) => isAhead(session, context)),
    ),
  );
}
