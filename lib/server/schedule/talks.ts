import { z } from "zod";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canOrganise } from "@/lib/core/policy";
import { canArrangeTalk } from "@/lib/core/schedule/policy";
import { hasPresenter, openSlotsOf, presenterIdsIn } from "@/lib/core/schedule/slots";
import { paths } from "@/lib/core/paths";
import { insertNotes } from "../notes/text";
import { command, type Context } from "@/lib/platform/operation";
import { refuseUnknownPeople } from "../access/people";
import { nextPosition } from "../sessions/position";
import { loadSession } from "../sessions/view";
import { changeTurns, exchange } from "./change";
import { loadTalk, type Talk } from "./turns";

export async function loadTalkToArrange({ db, actor }: Context, id: string) {
  const talk = await loadTalk(db, id);
  if (!canArrangeTalk(actor, talk.presenters)) throw new AppError("forbidden", "schedule.notYourTalk");
  return talk;
}

async function loadHeldSession({ db }: Context, id: string) {
  const session = await loadSession(db, id);
  if (session.cancelled) throw new AppError("conflict", "schedule.isCancelled");
  return session;
}

async function recast(context: Context, talk: Talk, presenterIds: string[]) {
  const [id = talk.id] = await changeTurns(context, [{ talk, presenterIds }]);
  return { id, url: paths.note(id) };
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
    if (session.slots !== null && !openSlotsOf(session)) throw new AppError("conflict", "schedule.slotTaken");

    const vacant = session.talks.find((talk) => !hasPresenter(talk));
    const [id] = vacant
      ? [vacant.id]
      : await insertNotes(context, [
          { kind: "talk", sessionId: session.id, position: await nextPosition(db, session.id) },
        ]);
    const talk = await loadTalk(db, found(id));
    return recast(context, talk, [personId]);
  },
});

export const assignTalk = command({
  summary:
    "Set a talk's presenters. With none, its slot is open again. If none of an upcoming talk's presenters remain, its draft becomes their paper note, and `id` is the talk that takes its place.",
  role: "member",
  input: z.object({ id: field.id, presenterIds: field.ids }),
  async run(context, { id, presenterIds }) {
    const talk = await loadTalkToArrange(context, id);
    await refuseUnknownPeople(context.db, presenterIds, "presenterIds");
    const isSame = presenterIds.join() === presenterIdsIn(talk).join();
    return isSame ? { id, url: talk.url } : recast(context, talk, presenterIds);
  },
});

export const moveTalk = command({
  summary:
    "Move a talk to another session. A presenter needs an open slot there; for an organiser, a full session gains one.",
  role: "member",
  input: z.object({ id: field.id, sessionId: field.id }),
  async run(context, { id, sessionId }) {
    const { db, actor } = context;
    const talk = await loadTalkToArrange(context, id);
    if (talk.session.id === sessionId) return {};
    const session = await loadHeldSession(context, sessionId);
    const vacant = session.talks.find((other) => !hasPresenter(other));
    await changeTurns(
      context,
      vacant
        ? exchange(talk, await loadTalk(db, vacant.id))
        : [{ talk, session, position: await nextPosition(db, sessionId) }],
      { mayAddSlots: canOrganise(actor) },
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
