// What must be true after each step. The model remembers who wrote each draft, what each cancellation moved,
// and what the lab was last told. A rule yields a sentence for each breach.
import { byId } from "./world";

const ADDS_SLOTS = [
  "note.create",
  "note.makeTalk",
  "note.move",
  "session.cancel",
  "session.update",
  "series.update",
  "session.restore",
];

const isOverFull = (session) => session?.isAhead && session.slots !== null && session.filled > session.slots;
const hasTwice = (session) =>
  session?.isAhead && new Set(session.presenterIds).size < session.presenterIds.length;
const draftsIn = (note) => note.summary.match(/\[draft \d+\]/g) ?? [];

const turnsOf = (world, personId) =>
  world.sessions
    .filter(({ isUpcoming, presenterIds }) => isUpcoming && presenterIds.includes(personId))
    .map(({ date, time }) => `${date} ${time}`)
    .join();

export const newModel = () => ({
  owners: new Map(),
  shifts: new Map(),
  sizes: new Map(),
  programmes: new Map(),
});

export const RULES = {
  *"a session is never over-full"({ before, after, operation, actor }) {
    for (const session of after.sessions) {
      const earlier = byId(before.sessions, session.id);
      if (isOverFull(session) && !isOverFull(earlier)) yield `${session.date} has too many talks`;
      const mayGrow = actor?.role === "organiser" && ADDS_SLOTS.includes(operation);
      if (earlier?.slots && session.slots > earlier.slots && !mayGrow) yield `${session.date} gained a slot`;
    }
  },

  *"nobody is in one session twice"({ before, after }) {
    for (const session of after.sessions)
      if (hasTwice(session) && !hasTwice(byId(before.sessions, session.id))) yield `on ${session.date}`;
  },

  *"a slot with no presenter is open"({ before, after, operation, input, actor, refusal, shown }) {
    for (const { id, date, isUpcoming, slots, filled } of after.sessions)
      if (isUpcoming && slots > filled && byId(shown.schedule, id).openSlots !== slots - filled)
        yield `${date} is not shown as open`;
    const session = operation === "session.signUp" && byId(before.sessions, input.id);
    const wasFree =
      session?.isUpcoming && session.slots > session.filled && !session.presenterIds.includes(actor.id);
    if (wasFree && refusal && actor.role !== "guest") yield `signing up for ${session.date} was refused`;
  },

  *"writing keeps its author's name"({ before, after, operation, input, refusal }, { owners }) {
    const survivor = (id) =>
      operation === "person.merge" && !refusal && id === input.id ? input.intoId : id;
    const erased = operation === "bin.empty" ? before.notes.filter(({ deletedAt }) => deletedAt) : [];
    for (const draft of erased.flatMap(draftsIn)) owners.delete(draft);
    for (const draft of owners.keys())
      if (!after.notes.some((note) => draftsIn(note).includes(draft))) yield `${draft} is lost`;
    for (const note of after.notes) {
      const isRecord = after.sessionOf(note)?.isAhead === false;
      for (const draft of draftsIn(note)) {
        const theirs = owners.get(draft)?.map(survivor) ?? note.presenterIds;
        // One who shares a talk may step back from it, and a past talk's presenters may be corrected.
        if (!isRecord && !theirs.some((id) => note.presenterIds.includes(id)) && theirs.length)
          yield `${draft} is no longer under its author's name`;
        owners.set(draft, note.presenterIds);
      }
    }
  },

  *"an undo restores exactly, or is refused"(
    { before, after, operation, input, refusal, obstacle },
    { shifts, sizes },
  ) {
    if (operation === "session.restore" && refusal && obstacle === null) yield "the preview promised more";
    if (refusal) return;
    if (operation === "session.cancel" && !byId(before.sessions, input.id).cancelledAt) {
      const isMoved = (note) =>
        note.presenterIds.length && byId(after.notes, note.id)?.sessionId !== note.sessionId;
      shifts.set(input.id, before.notes.filter(isMoved));
      sizes.set(input.id, { original: before.sessions, shifted: after.sessions });
    }
    if (operation === "session.restore" && !input.leaveTalks) {
      const { original, shifted } = sizes.get(input.id);
      for (const { id, date, slots, filled } of original) {
        const now = byId(after.sessions, id);
        const isUntouched =
          now?.filled === filled && byId(before.sessions, id).slots === byId(shifted, id).slots;
        if (isUntouched && now.slots !== slots) yield `${date} did not get its slots back`;
      }
    }
    const isWhereItWas = (note) => byId(after.notes, note.id)?.sessionId === note.sessionId;
    if (operation === "session.restore" && !input.leaveTalks && !shifts.get(input.id).every(isWhereItWas))
      yield "the talks stayed shifted";
    if (operation === "note.restore" && !input.asPaperNote && !isWhereItWas(byId(before.notes, input.id)))
      yield "the talk came back elsewhere";
  },

  *"moving on spares the past and those outside the rota, and opens no slot"({
    before,
    after,
    operation,
    input,
    refusal,
  }) {
    const cancelled = operation === "session.cancel" && !refusal && byId(before.sessions, input.id);
    if (!cancelled) return;
    const moved = before.notes.filter(
      (note) => note.presenterIds.length && byId(after.notes, note.id).sessionId !== note.sessionId,
    );
    if (!moved.length) return;
    const { id, seriesId, start } = cancelled;
    const heldIn = (world) => world.sessions.filter((one) => one.seriesId === seriesId && !one.cancelledAt);
    const heldSince = heldIn(before).filter((one) => one.start > start && !one.isAhead);
    if (moved.some(({ sessionId, summary }) => summary && byId(heldSince, sessionId)))
      yield "a talk that was written up got another date";
    if (!heldSince.length && moved.some((note) => !after.sessionOf(byId(after.notes, note.id)).isAhead))
      yield "a talk moved into the past";

    const rota = before.rota.filter((member) => member.seriesId === seriesId).map(({ personId }) => personId);
    const hasRota = byId(before.series, seriesId).signUp === "rota" && rota.length;
    const isRegular = (personId) =>
      hasRota ? rota.includes(personId) : byId(before.people, personId).role !== "guest";
    if (moved.some(({ presenterIds }) => !presenterIds.some(isRegular))) yield "an outsider was moved";

    const openIn = (world) =>
      heldIn(world)
        .filter((one) => one.isAhead || one.id === id)
        .reduce((sum, { slots, filled }) => sum + Math.max(0, slots - filled), 0);
    if (!heldSince.length && openIn(after) > openIn(before)) yield "a slot was left over";
  },

  *"only its presenters and organisers bin an upcoming talk"({ before, operation, input, actor, refusal }) {
    const note = operation === "note.delete" && !refusal && byId(before.notes, input.id);
    if (!note || !before.sessionOf(note)?.isUpcoming || !note.presenterIds.length) return;
    if (actor.role !== "organiser" && !note.presenterIds.includes(actor.id)) yield "another member did";
  },

  *"only members are planned"({ before, after, operation }) {
    if (operation !== "series.plan") return;
    for (const { id, role, leftAt } of after.people)
      if ((role === "guest" || leftAt) && turnsOf(before, id) !== turnsOf(after, id))
        yield `a ${role} got a turn`;
  },

  *"whoever gains, loses or moves a turn is told"({ before, after, operation, actor, heard }) {
    if (!actor || operation === "person.merge") return;
    for (const { id, name, leftAt } of after.people)
      if (id !== actor.id && !leftAt && turnsOf(before, id) !== turnsOf(after, id) && !heard(id).length)
        yield `${name} heard nothing`;
  },

  *"organisers are warned when a slot loses its presenter"({ before, after, actor, heard }) {
    const isEmptied = ({ id, isUpcoming, slots, filled }) =>
      isUpcoming &&
      slots > filled &&
      byId(before.sessions, id)?.isUpcoming &&
      byId(before.sessions, id).filled > filled;
    if (!after.sessions.some(isEmptied)) return;
    for (const { id, name, role, leftAt } of after.people)
      if (role === "organiser" && !leftAt && id !== actor.id && !heard(id).length)
        yield `${name} heard nothing`;
  },

  *"an asker hears how their request ended"({ before, after, operation, input, actor, heard }) {
    for (const { id, noteId, personId } of before.offers) {
      const wasOpen = before.sessionOf(byId(before.notes, noteId)).isUpcoming;
      const asker = byId(after.people, personId);
      if (byId(after.offers, id) || !wasOpen || !asker || asker.leftAt || personId === actor.id) continue;
      const isAccepted = operation === "swap.accept" && input.id === id;
      const tells = (notice) =>
        isAccepted ? JSON.stringify(notice).includes(actor.name) : notice.kind === "requestLapsed";
      if (!heard(personId).some(tells)) yield isAccepted ? "not who accepted" : "not that it had lapsed";
    }
  },

  *"the lab hears of a new weekday, a sign-up term and sessions that go"({
    before,
    after,
    operation,
    input,
    actor,
    heard,
    observerId,
  }) {
    const series = byId(after.series, input?.seriesId ?? input?.id);
    const upcomingIn = (world) => world.sessions.filter(({ isUpcoming }) => isUpcoming).length;
    const isNews =
      (actor && upcomingIn(after) < upcomingIn(before)) ||
      (operation === "series.plan" && series?.signUp === "open" && upcomingIn(after) > upcomingIn(before)) ||
      (operation === "series.update" &&
        series.weekday !== byId(before.series, series.id).weekday &&
        after.sessions.some(({ seriesId }) => seriesId === series.id));
    if (isNews && !heard(observerId).length) yield "it heard nothing";
  },

  *"the programme that the lab last heard is true"(
    { after, reminded, observerId, newsDays },
    { programmes },
  ) {
    for (const { kind, path, values } of reminded(observerId))
      if (kind === "sessionComing") programmes.set(path, values.talks);
    for (const { id, date, start, isUpcoming, talks } of after.sessions) {
      const told = programmes.get(`/sessions/${id}`)?.filter(({ presenters }) => presenters.length);
      if (!told || !isUpcoming || start - after.now > (newsDays - 1) * 86_400_000) continue;
      const lineOf = (title, presenters) => `${title} by ${presenters}`;
      const truth = talks
        .filter(({ presenterIds }) => presenterIds.length)
        .map((talk) =>
          lineOf(
            talk.title,
            talk.presenterIds.map((personId) => byId(after.people, personId).name),
          ),
        );
      if (
        told
          .map((talk) => lineOf(talk.title, talk.presenters))
          .sort()
          .join() !== truth.sort().join()
      ) {
        programmes.delete(`/sessions/${id}`);
        yield `${date} has changed since`;
      }
    }
  },

  *"a presenter with no paper is reminded"({ after, shown, paperDays }) {
    for (const { date, start, isUpcoming, talks } of after.sessions)
      for (const { id, title, presenterIds } of talks) {
        const isDue =
          isUpcoming && start - after.now < (paperDays - 1) * 86_400_000 && !title && presenterIds.length;
        if (isDue && !shown.overdue.some(({ kind, url }) => kind === "paperMissing" && url.endsWith(id)))
          yield `not for ${date}`;
      }
  },

  *"sessions stand in order of time, and the next has not ended"({ after, shown }) {
    const starts = shown.schedule.map(({ startsAt }) => startsAt);
    if (starts.join() !== starts.toSorted().join()) yield "the schedule is out of order";
    const next = after.sessions.find(
      ({ start, minutes, cancelledAt }) => !cancelledAt && start - after.now > -(minutes ?? 60) * 60_000,
    );
    if (shown.home.nextSession?.startsAt !== next?.start.toISOString()) yield "Home shows another as next";
  },
};
