import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canWrite } from "@/lib/core/policy";
import { awayOn } from "@/lib/core/schedule/days";
import { proposeRepair } from "@/lib/core/schedule/repair";
import { presenterIdsIn } from "@/lib/core/schedule/slots";
import { hashSecret } from "@/lib/platform/ids";
import { command, type ReadContext, type ResultOf } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";
import { withBin } from "@/lib/platform/db/hide-bin";
import { changeTurns } from "./change";
import { absencesAhead, isLeaving, loadSeries, membersOf, queueOn, type SeriesRow } from "./rota";
import { allSeries, settleMembers } from "./series";
import { fromToday, held, isUpcoming, loadTalks, written, type TurnChange } from "./turns";

/** Null when nothing needs repair. */
async function draftRepair(context: ReadContext, series: SeriesRow) {
  const { db, today } = context;
  const session = { seriesId: series.id, ...held, ...fromToday(context) };
  const removed = await db.person.findMany({
    where: { leftAt: { not: null }, talks: { some: { note: { session } } } },
    select: { id: true },
  });
  const leaverIds = [...series.members.filter(isLeaving).map(({ person }) => person), ...removed].map(
    ({ id }) => id,
  );
  const joinerIds = series.members
    .filter(({ status }) => status === "joining")
    .map(({ person }) => person.id);
  const absences = await absencesAhead(context);
  if (!leaverIds.length && !joinerIds.length && !absences.length) return null;

  const talks = (await loadTalks(db, session)).filter((talk) => isUpcoming(talk.session, context));
  const hasClash = talks.some((talk) =>
    presenterIdsIn(talk).some((id) => awayOn(absences, talk.session.date).has(id)),
  );
  if (!leaverIds.length && !joinerIds.length && !hasClash) return null;

  const sessions = [...new Map(talks.map((talk) => [talk.session.id, talk.session])).values()];
  const writings = await withBin(db).note.findMany({ where: { session, ...written }, select: { id: true } });
  const writtenIds = new Set(writings.map(({ id }) => id));
  const queue = await queueOn(context, series, today);
  const memberIds = queue.map(({ personId }) => personId);
  const { steps, turns } = proposeRepair({
    turns: talks.map((talk) => ({
      id: talk.id,
      slot: sessions.findIndex(({ id }) => id === talk.session.id),
      date: talk.session.date,
      presenterIds: presenterIdsIn(talk),
      hasWriting: writtenIds.has(talk.id),
    })),
    memberIds,
    joinerIds: joinerIds.filter((id) => memberIds.includes(id)),
    leaverIds,
    graces: new Map(queue.map(({ personId, grace = 0 }) => [personId, grace])),
    absences,
  });

  const changes = talks.flatMap((talk, index) => {
    const { slot, presenterIds } = found(turns[index]);
    const change = { talk, session: found(sessions[slot]), presenterIds } satisfies TurnChange;
    const isSame =
      change.session.id === talk.session.id && presenterIds.join() === presenterIdsIn(talk).join();
    return isSame ? [] : [change];
  });
  if (!changes.length) return null;
  const outcome = changes.map(({ talk, session, presenterIds }) => [talk.id, session.date, presenterIds]);
  return { steps, changes, writtenIds, fingerprint: hashSecret(JSON.stringify(outcome)) };
}

export const listRepairs = shortList({
  summary:
    "Propose, for each series that needs it, the smallest repair after a join, a departure or a clashing absence.",
  role: "organiser",
  input: z.object({}),
  async run(context) {
    const items = [];
    for (const series of await allSeries(context.db)) {
      const draft = await draftRepair(context, series);
      if (!draft) continue;
      const people = [...membersOf(series), ...draft.changes.flatMap(({ talk }) => talk.presenters)];
      const person = (id: string) => found(people.find((candidate) => candidate.id === id));
      const causes = draft.steps.map((step) => ({
        cause: step.kind === "swap" ? ("away" as const) : step.cause,
        person: person((step.kind === "handOver" && step.cause === "joined" && step.toId) || step.personId),
      }));
      items.push({
        seriesId: series.id,
        name: series.name,
        fingerprint: draft.fingerprint,
        causes: [...new Map(causes.map((entry) => [entry.cause + entry.person.id, entry])).values()],
        changes: draft.changes.map(({ talk, session, presenterIds }) => ({
          id: talk.id,
          title: talk.title,
          hasWriting: draft.writtenIds.has(talk.id),
          before: { date: talk.session.date, presenters: talk.presenters },
          after: { date: session.date, presenters: presenterIds.map(person) },
        })),
        canDismiss: series.members.some(({ status, person }) => status !== "settled" || !canWrite(person)),
      });
    }
    return { items };
  },
  shows: ["schedule", "person"],
});

export type RepairView = ResultOf<typeof listRepairs>["items"][number];

export const applyRepair = command({
  summary: "Apply the repair that `repair.list` showed. It is a conflict if the proposal has changed since.",
  role: "organiser",
  input: z.object({ seriesId: field.id, fingerprint: z.string().max(100) }),
  async run(context, { seriesId, fingerprint }) {
    const draft = await draftRepair(context, await loadSeries(context.db, seriesId));
    if (draft?.fingerprint !== fingerprint) throw new AppError("conflict", "schedule.repairStale");
    await changeTurns(context, draft.changes);
    await settleMembers(context.db, seriesId);
    return {};
  },
});

export const dismissRepair = command({
  summary:
    "Keep the published turns although the rota's members changed. Those who joined start in the next term.",
  role: "organiser",
  input: z.object({ seriesId: field.id }),
  async run({ db }, { seriesId }) {
    await settleMembers(db, (await loadSeries(db, seriesId)).id);
    return {};
  },
});
