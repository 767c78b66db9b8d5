import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../dates";
import { awayOn } from "./days";
import { proposeRepair } from "./repair";
import { assignTurns, takeTurnsInOrder } from "./rota";

const START = "2025-03-06";
const week = (index) => addDays(START, index * 7);
const check = (property) => fc.assert(property, { seed: 3, numRuns: 400 });

const labs = fc
  .record({
    waits: fc.array(fc.option(fc.integer({ min: 1, max: 40 })), { minLength: 1, maxLength: 14 }),
    weeks: fc.integer({ min: 1, max: 30 }),
    slots: fc.integer({ min: 1, max: 3 }),
    trips: fc.array(fc.tuple(fc.nat(13), fc.nat(29), fc.nat(8)), { maxLength: 12 }),
  })
  .map(({ waits, weeks, slots, trips }) => {
    const queue = waits
      .map((wait, index) => ({ personId: `p${index}`, lastTalk: wait && week(-wait) }))
      .sort((a, b) => (a.lastTalk ?? "").localeCompare(b.lastTalk ?? ""));
    return {
      queue,
      ids: queue.map(({ personId }) => personId),
      slots,
      sessions: Array.from({ length: weeks }, (_, index) => ({
        date: week(index),
        presenterIds: [],
        openSlots: slots,
      })),
      absences: trips.map(([who, from, length]) => ({
        personId: `p${who % waits.length}`,
        from: week(from),
        to: week(from + length),
      })),
    };
  });

const idsIn = (term) => term.map((turns) => turns.map(({ personId }) => personId));
const plan = (term) => idsIn(assignTurns(term));
const byQueue = (term) => idsIn(takeTurnsInOrder(term));
const countsOf = (ids, rota) => ids.map((id) => rota.flat().filter((personId) => personId === id).length);
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

test("with no absences, people present in order of waiting and counts differ by at most one", () => {
  check(
    fc.property(labs, (lab) => {
      const rota = plan({ ...lab, absences: [] });
      expect(spread(countsOf(lab.ids, rota))).toBeLessThanOrEqual(1);
      expect(rota.flat()).toEqual(rota.flat().map((_, index) => lab.ids[index % lab.ids.length]));
    }),
  );
});

test("nobody presents while away or twice in a session, and a slot stays open only if nobody is free", () => {
  check(
    fc.property(labs, (lab) => {
      plan(lab).forEach((presenters, index) => {
        const free = lab.ids.filter((id) => !awayOn(lab.absences, week(index)).has(id));
        expect(free).toEqual(expect.arrayContaining(presenters));
        expect(new Set(presenters).size).toBe(Math.min(lab.slots, free.length));
      });
    }),
  );
});

/** Tries every way to fill the sessions, keeping only the distinct totals. */
function leastSpread({ ids, sessions, absences, slots }) {
  const choose = (people, count) =>
    count
      ? people.flatMap((one, at) => choose(people.slice(at + 1), count - 1).map((rest) => [one, ...rest]))
      : [[]];
  let totals = [ids.map(() => 0)];
  for (const { date } of sessions) {
    const free = ids.filter((id) => !awayOn(absences, date).has(id));
    const next = choose(free, Math.min(slots, free.length)).flatMap((chosen) =>
      totals.map((counts) => counts.map((count, at) => count + chosen.includes(ids[at]))),
    );
    totals = [...new Map(next.map((counts) => [counts.join(), counts])).values()];
  }
  return Math.min(...totals.map(spread));
}

test("whenever a plan exists whose totals differ by at most one, the plan is such a one", () => {
  const smallLabs = fc
    .record({
      size: fc.integer({ min: 2, max: 5 }),
      weeks: fc.integer({ min: 2, max: 9 }),
      slots: fc.integer({ min: 1, max: 2 }),
      trips: fc.array(fc.tuple(fc.nat(4), fc.nat(8), fc.nat(4)), { minLength: 1, maxLength: 6 }),
    })
    .map(({ size, weeks, slots, trips }) => {
      const ids = [..."abcde"].slice(0, size);
      return {
        ids,
        slots,
        queue: newcomers(...ids),
        sessions: Array.from({ length: weeks }, (_, at) => ({
          date: week(at),
          presenterIds: [],
          openSlots: slots,
        })),
        absences: trips.map(([who, from, length]) => ({
          personId: ids[who % size],
          from: week(from),
          to: week(from + length),
        })),
      };
    });
  check(
    fc.property(smallLabs, (lab) => {
      if (leastSpread(lab) <= 1) expect(spread(countsOf(lab.ids, plan(lab)))).toBeLessThanOrEqual(1);
    }),
  );
});

test("the plan leaves the queue's order only to make the totals more even", () => {
  const unevenness = (counts) => counts.reduce((sum, count) => sum + count ** 2, 0);
  check(
    fc.property(labs, (lab) => {
      const queued = byQueue(lab);
      const planned = plan(lab);
      if (unevenness(countsOf(lab.ids, planned)) >= unevenness(countsOf(lab.ids, queued)))
        expect(planned).toEqual(queued);
    }),
  );
});

test("by the queue, nobody presents twice running while someone free waits", () => {
  check(
    fc.property(labs, (lab) => {
      const rota = byQueue(lab);
      rota.forEach((presenters, index) => {
        const free = lab.ids.filter((id) => !awayOn(lab.absences, week(index)).has(id));
        const before = rota[index - 1] ?? [];
        if (presenters.some((id) => before.includes(id)))
          expect(free.filter((id) => !before.includes(id) && !presenters.includes(id))).toEqual([]);
      });
    }),
  );
});

test("by the queue, between two turns of one person, everyone who was never away has one", () => {
  check(
    fc.property(labs, (lab) => {
      const order = byQueue(lab).flat();
      const homebodies = lab.ids.filter((id) => !lab.absences.some(({ personId }) => personId === id));
      order.forEach((id, index) => {
        const again = order.indexOf(id, index + 1);
        if (again > 0) expect(order.slice(index, again)).toEqual(expect.arrayContaining(homebodies));
      });
    }),
  );
});

test("the queue gives a term in two steps the same rota as at once", () => {
  check(
    fc.property(labs, fc.nat(30), (lab, cut) => {
      const whole = byQueue(lab);
      const sessions = lab.sessions.map((session, index) =>
        index < cut ? { ...session, presenterIds: whole[index], openSlots: 0 } : session,
      );
      expect(byQueue({ ...lab, sessions }).slice(cut)).toEqual(whole.slice(cut));
    }),
  );
});

const newcomers = (...ids) => ids.map((personId) => ({ personId, lastTalk: null }));
const weeksOf = (...booked) =>
  booked.map((id, index) => ({ date: week(index), presenterIds: id ? [id] : [], openSlots: id ? 0 : 1 }));

test("someone who joins a long term is next, and then waits like everyone", () => {
  const sessions = weeksOf(..."abcabcabc", ...Array(8).fill(null));
  expect(plan({ queue: newcomers(..."abcn"), absences: [], sessions }).join("")).toBe("nabcnabc");
});

test("a turn that is booked later in the term counts already", () => {
  const sessions = weeksOf(null, null, null, "a");
  expect(plan({ queue: newcomers(..."abcd"), absences: [], sessions }).join("")).toBe("bcd");
});

test("each turn says when its presenter last spoke, and who was passed over", () => {
  const queue = [...newcomers("a"), { personId: "b", lastTalk: "2025-01-09" }];
  const absences = [{ personId: "a", from: week(0), to: week(0) }];
  expect(assignTurns({ queue, absences, sessions: weeksOf(null, null) }).flat()).toEqual([
    { personId: "b", lastTalk: "2025-01-09", awayIds: ["a"] },
    { personId: "a", lastTalk: null, awayIds: [] },
  ]);
});

function published(lab, changes = {}) {
  const turns = plan({ ...lab, absences: [] }).flatMap((presenters, slot) =>
    presenters.map((id) => ({
      id: `${slot}:${id}`,
      slot,
      date: week(slot),
      presenterIds: [id],
      hasWriting: false,
    })),
  );
  return { turns, memberIds: lab.ids, joinerIds: [], leaverIds: [], absences: [], ...changes };
}

test("a repair leaves no clash and no leaver, touches only the turns that it names, and needs no second one", () => {
  check(
    fc.property(labs, fc.boolean(), (lab, joins) => {
      const [leaver, ...staying] = lab.ids;
      const joinerIds = joins ? ["new"] : [];
      const before = published(lab, {
        absences: lab.absences,
        leaverIds: [leaver],
        memberIds: [...joinerIds, ...staying],
        joinerIds,
      });
      const { steps, turns } = proposeRepair(before);
      const named = steps.flatMap(({ talkId, otherId }) => [talkId, otherId]);
      turns.forEach((turn, index) => {
        expect(
          turn.presenterIds.filter((id) => id === leaver || awayOn(lab.absences, turn.date).has(id)),
        ).toEqual([]);
        if (!named.includes(turn.id)) expect(turn).toEqual(before.turns[index]);
      });
      const appearances = turns.flatMap(({ slot, presenterIds }) =>
        presenterIds.map((id) => `${slot}:${id}`),
      );
      expect(new Set(appearances).size).toBe(appearances.length);
      expect(proposeRepair({ ...before, turns }).steps).toEqual([]);
    }),
  );
});

test("a joiner gets a fair share of the published turns, and no date moves", () => {
  check(
    fc.property(labs, (lab) => {
      const single = { ...lab, sessions: lab.sessions.map((session) => ({ ...session, openSlots: 1 })) };
      const memberIds = ["new", ...lab.ids];
      const before = published(single, { memberIds, joinerIds: ["new"] });
      const { steps, turns } = proposeRepair(before);
      const counts = countsOf(
        memberIds,
        turns.map((turn) => turn.presenterIds),
      );
      expect(spread(counts)).toBeLessThanOrEqual(1);
      expect(steps).toHaveLength(counts[0]);
      expect(turns.map(({ date }) => date)).toEqual(before.turns.map(({ date }) => date));
    }),
  );
});

test("two clashes that one swap cures get that one swap", () => {
  const lab = { queue: newcomers(..."abcd"), ids: [..."abcd"], sessions: weeksOf(null, null, null, null) };
  const absences = [
    { personId: "a", from: week(0), to: week(0) },
    { personId: "d", from: week(3), to: week(3) },
  ];
  expect(proposeRepair(published(lab, { absences })).steps).toEqual([
    { kind: "swap", personId: "a", talkId: "0:a", otherId: "3:d" },
  ]);
});

test("a talk with writing in it is never handed to someone else over an absence", () => {
  const turns = [{ id: "talk", slot: 0, date: START, presenterIds: ["a"], hasWriting: true }];
  const absences = [{ personId: "a", from: START, to: START }];
  expect(
    proposeRepair({ turns, absences, memberIds: [..."ab"], joinerIds: [], leaverIds: [] }).steps,
  ).toEqual([]);
});
