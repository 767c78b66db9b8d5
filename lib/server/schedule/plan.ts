import { z } from "zod";
import * as field from "@/lib/core/fields";
import { isVacant } from "@/lib/core/schedule/slots";
import { newId } from "@/lib/platform/ids";
import { insertNotes, type NewNote } from "../notes/text";
import { notifyEach } from "../notices/notify";
import { command, query, type Context, type ResultOf } from "@/lib/platform/operation";
import { byDate, sessionRow, toSession } from "../sessions/view";
import { spanWith } from "./fields";
import { turnNotices } from "./news";
import { membersOf, usualOf, type SeriesRow } from "./rota";
import { draftTerm } from "./term";
import { reviseSessions } from "./turns";

const input = spanWith({ seriesId: field.id, skip: z.array(field.date).max(1000).default([]) });

export const previewPlan = query({
  summary: "Show what `series.plan` would do, and why each person would get their date.",
  role: "organiser",
  input,
  async run(context, request) {
    const { series, entries, skipped, adoptedIds } = await draftTerm(context, request);
    const names = new Map(membersOf(series).map(({ id, name }) => [id, name]));
    const person = (id: string) => ({ id, name: names.get(id) ?? "" });
    return {
      items: entries.map(({ date, session, openSlots, turns }) => ({
        date,
        isNew: session === null,
        isChanged: !session || turns.length > 0 || adoptedIds.includes(session.id),
        booked: session?.talks.flatMap((talk) => talk.presenters) ?? [],
        turns: turns.map(({ personId, lastTalk, awayIds }) => ({
          person: person(personId),
          lastTalk,
          away: awayIds.map(person),
        })),
        openSlots: openSlots - turns.length,
      })),
      skipped: skipped.map(({ date, pause }) => ({ date, break: pause ? { name: pause.name } : null })),
    };
  },
});

export type PlanPreview = ResultOf<typeof previewPlan>;

export const planSeries = command({
  summary:
    "Create a series' sessions between two dates and fill their open slots. Dates in `skip` are kept as breaks.",
  role: "organiser",
  input,
  async run(context, request) {
    const { db, now, today } = context;
    const { seriesId, from, to } = request;
    const { series, skipped, adoptedIds, ...draft } = await draftTerm(context, request);
    const entries = draft.entries.map((entry) => ({ ...entry, id: entry.session?.id ?? newId() }));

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
    const turns = entries.flatMap(({ date, turns }) => turns.map(({ personId }) => ({ personId, date })));
    await db.rotaMember.updateMany({
      where: { seriesId, status: "joining", personId: { in: turns.map(({ personId }) => personId) } },
      data: { status: "settled" },
    });
    await notifyEach(
      context,
      turnNotices(
        "turnsPlanned",
        turns.filter(({ date }) => date >= today),
      ),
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
      place = COALESCE(place, ${series.place})
    WHERE id = ANY(${ids})`;
  await reviseSessions(context, ids);
}

type Entry = ResultOf<typeof draftTerm>["entries"][number] & { id: string };

async function saveTurns(context: Context, entries: Entry[]) {
  const created: NewNote[] = [];
  const takenOver: { noteId: string; personId: string }[] = [];
  for (const { id: sessionId, session, turns } of entries) {
    const talks = session?.talks ?? [];
    const vacant = talks.filter(isVacant);
    turns.forEach(({ personId }, index) => {
      const noteId = vacant[index]?.id;
      if (noteId) takenOver.push({ noteId, personId });
      else
        created.push({ kind: "talk", sessionId, position: talks.length + index, presenterIds: [personId] });
    });
  }
  if (created.length) await insertNotes(context, created);
  const refilled = entries.filter(({ session, turns }) => session && turns.length).map(({ id }) => id);
  if (refilled.length) await reviseSessions(context, refilled);
  if (!takenOver.length) return;
  await context.db.presenter.createMany({ data: takenOver });
}
