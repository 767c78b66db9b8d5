import { z } from "zod";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canOrganise } from "@/lib/core/policy";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { isVacant, openSlotsOf } from "@/lib/core/schedule/slots";
import { nextPosition } from "../notes/create";
import { insertNotes } from "../notes/text";
import { command, type Context } from "@/lib/platform/operation";
import { refuseUnknownPeople } from "../people/rules";
import { loadSession, type SessionView } from "../sessions/view";
import { changeTurns, exchange, loadTalk, presenterIdsIn } from "./turns";

export async function loadTalkToArrange({ db, actor }: Context, id: string) {
  const talk = await loadTalk(db, id);
  if (!canArrangeTalk(actor, talk.presenters)) throw new AppError("forbidden", "schedule.notYourTalk");
  return talk;
}

/** A session outside any series has room for any number of talks. */
async function refuseFullSession({ db }: Context, { seriesId, talks }: SessionView) {
  const series = seriesId ? await db.series.findUnique({ where: { id: seriesId } }) : null;
  if (series && !openSlotsOf(talks, series.talksPerSession))
    throw new AppError("conflict", "schedule.slotTaken");
}

async function loadHeldSession({ db }: Context, id: string) {
  const session = await loadSession(db, id);
  if (session.cancelled) throw new AppError("conflict", "schedule.isCancelled");
  return session;
}

export const signUp = command({
  summary: "Take an open slot in a session; the paper can wait. An organiser may name someone else.",
  role: "member",
  input: z.object({ id: field.id, personId: field.id.optional() }),
  async run(context, input) {
    const { db, actor } = context;
    const { personId = actor.id } = input;
    if (personId !== actor.id && !canOrganise(actor)) throw new AppError("forbidden");
    await refuseUnknownPeople(db, [personId], "personId");
    const session = await loadHeldSession(context, input.id);
    if (session.talks.flatMap(presenterIdsIn).includes(personId))
      throw new AppError("conflict", "schedule.alreadyPresenting");
    await refuseFullSession(context, session);

    const vacant = session.talks.find(isVacant);
    const [id] = vacant
      ? [vacant.id]
      : await insertNotes(context, [
          { kind: "talk", sessionId: session.id, position: await nextPosition(db, session.id) },
        ]);
    const talk = await loadTalk(db, found(id));
    await changeTurns(context, [{ talk, presenterIds: [personId] }]);
    return { id: talk.id, url: talk.url };
  },
});

export const assignTalk = command({
  summary: "Set a talk's presenters. With none, its slot is open again. For its presenters and organisers.",
  role: "member",
  input: z.object({ id: field.id, presenterIds: field.ids }),
  async run(context, { id, presenterIds }) {
    const talk = await loadTalkToArrange(context, id);
    await refuseUnknownPeople(context.db, presenterIds, "presenterIds");
    if (presenterIds.join() !== presenterIdsIn(talk).join())
      await changeTurns(context, [{ talk, presenterIds }]);
    return {};
  },
});

export const moveTalk = command({
  summary: "Move a talk to another session. A presenter needs an open slot there; an organiser does not.",
  role: "member",
  input: z.object({ id: field.id, sessionId: field.id }),
  async run(context, { id, sessionId }) {
    const { db, actor } = context;
    const talk = await loadTalkToArrange(context, id);
    if (talk.session.id === sessionId) return {};
    const session = await loadHeldSession(context, sessionId);
    if (!canOrganise(actor)) await refuseFullSession(context, session);
    const vacant = session.talks.find(isVacant);
    await changeTurns(
      context,
      vacant
        ? exchange(talk, await loadTalk(db, vacant.id))
        : [{ talk, session, position: await nextPosition(db, sessionId) }],
    );
    return {};
  },
});

export const swapTalks = command({
  summary:
    "Make two talks exchange sessions. All that is written in each goes with it. Members use `swap.offer`.",
  role: "organiser",
  input: z.object({ id: field.id, otherId: field.id }),
  async run(context, { id, otherId }) {
    if (id === otherId) throw fieldError("invalid", "otherId", "schedule.sameTalk");
    await changeTurns(context, exchange(await loadTalk(context.db, id), await loadTalk(context.db, otherId)));
    return {};
  },
});
