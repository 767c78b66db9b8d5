import { z } from "zod";
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canOrganise } from "@/lib/core/policy";
import { awayOn, covers, type Absence } from "@/lib/core/schedule/days";
import { whenOf } from "@/lib/core/schedule/when";
import { dropUnsent, notifyOrganisers } from "../notices/notify";
import { command, type Actor, type Context, type ResultOf } from "@/lib/platform/operation";
import { named, refuseUnknownPeople } from "../access/people";
import { shortList } from "@/lib/platform/short-list";
import { spanWith } from "./fields";
import { absencesAhead } from "./rota";
import { upcomingTalks } from "./turns";

function refuseForOthers(actor: Actor, personId: string) {
  if (personId !== actor.id && !canOrganise(actor)) throw new AppError("forbidden");
}

async function clashesOf(context: Context, absence: Absence) {
  const talks = await upcomingTalks(context, absence.personId);
  return talks.map(({ session }) => whenOf(session)).filter(({ date }) => covers(absence, date));
}

export const addAbsence = command({
  summary:
    "Say that someone is away, both days included. No turn moves: `clashes` lists the dates that need a swap.",
  role: "member",
  input: spanWith({ personId: field.id.optional() }),
  async run(context, { from, to, personId = context.actor.id }) {
    const { db, actor } = context;
    refuseForOthers(actor, personId);
    await refuseUnknownPeople(db, [personId], "personId");
    const { id, person } = await db.absence.create({
      data: { personId, from, to },
      select: { id: true, person: named },
    });
    const dates = await clashesOf(context, { personId, from, to });
    if (dates.length)
      await notifyOrganisers(
        context,
        { kind: "clash", values: { who: person.name, dates }, path: "/schedule" },
        { topic: `absence:${id}`, lastDay: dates.at(-1)?.date },
      );
    return { id, clashes: dates.map(({ date }) => date) };
  },
});

export const removeAbsence = command({
  summary: "Take back an absence.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    const { db, actor } = context;
    const absence = found(await db.absence.findUnique({ where: { id }, include: { person: named } }));
    refuseForOthers(actor, absence.personId);
    await db.absence.delete({ where: { id } });
    await dropUnsent(context, { topic: `absence:${id}` });
    const others = await absencesAhead(context);
    const dates = (await clashesOf(context, absence)).filter(
      ({ date }) => !awayOn(others, date).has(absence.personId),
    );
    const values = { who: absence.person.name, dates };
    if (dates.length) await notifyOrganisers(context, { kind: "clashOver", values, path: "/schedule" });
    return {};
  },
});

export const listAbsences = shortList({
  summary: "List absences that have not ended.",
  role: "member",
  input: z.object({}),
  async run({ db, today }) {
    const items = await db.absence.findMany({
      where: { to: { gte: today }, person: { leftAt: null } },
      select: { id: true, from: true, to: true, person: named },
      orderBy: [{ from: "asc" }, { id: "asc" }],
    });
    return { items };
  },
  shows: ["schedule", "person"],
});

export type AbsenceView = ResultOf<typeof listAbsences>["items"][number];
