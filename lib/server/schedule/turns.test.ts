import fc from "fast-check";
import { expect } from "vitest";
import { test } from "../testing/lab";
import { planTerm, rotaOf } from "./testing/term";

const MARCH = { to: "2025-03-20" };
const codeOf = (promise) =>
  promise.then(
    () => "ok",
    (error) => error.code ?? error,
  );

test("an organiser swaps for a presenter who is offline, and what is written travels with the talk", async ({
  lab,
}) => {
  const { olivia, mei, minho } = lab;
  const { sessions, talks } = await planTerm(lab, MARCH);
  await mei.call("note.update", { id: talks[1].id, baseVersion: 1, title: "BERT", summary: "Draft" });
  const swap = { id: talks[1].id, otherId: talks[2].id };
  expect(await codeOf(minho.call("note.swap", swap))).toBe("forbidden");
  await olivia.call("note.swap", swap);
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-13 Minho", "03-20 Mei"]);
  expect(await mei.call("note.get", talks[1])).toMatchObject({ sessionId: sessions[2].id, summary: "Draft" });
});

test("a member offers a swap, and of two who accept at once one gets it", async ({ lab }) => {
  const { olivia, mei, minho, gus } = lab;
  const { talks } = await planTerm(lab, MARCH);
  expect(await codeOf(minho.call("swap.offer", { noteId: talks[1].id }))).toBe("forbidden");
  const { id } = await mei.call("swap.offer", { noteId: talks[1].id });
  expect((await minho.call("swap.list")).items).toMatchObject([
    { trades: [{ date: "2025-03-20" }], canWithdraw: false },
  ]);
  expect((await gus.call("swap.list")).items).toMatchObject([{ trades: [], canCover: false }]);
  expect(await codeOf(minho.call("swap.accept", { id, otherId: talks[0].id }))).toBe("forbidden");

  const outcomes = await Promise.all([
    codeOf(minho.call("swap.accept", { id, otherId: talks[2].id })),
    codeOf(olivia.call("swap.accept", { id, otherId: talks[0].id })),
  ]);
  expect(outcomes.toSorted()).toEqual(["conflict", "ok"]);
  expect(await rotaOf(lab)).toContain(outcomes[0] === "ok" ? "03-20 Mei" : "03-06 Mei");
  expect((await mei.call("swap.list")).items).toEqual([]);
});

test("an offer to one person is theirs alone to accept, and cover replaces only the asker", async ({
  lab,
}) => {
  const { olivia, mei, minho } = lab;
  const noor = await lab.addPerson("Noor");
  const { talks } = await planTerm(lab, MARCH);
  const offer = await mei.call("swap.offer", { noteId: talks[1].id, otherId: talks[0].id });
  expect(await codeOf(minho.call("swap.accept", { ...offer, otherId: talks[2].id }))).toBe("forbidden");

  await mei.call("note.assign", { id: talks[1].id, presenterIds: [olivia.id, mei.id] });
  await noor.call("swap.accept", await mei.call("swap.offer", { noteId: talks[1].id, kind: "cover" }));
  expect(await rotaOf(lab)).toContain("03-13 Olivia Noor");
});

test("of two people taking the last slot at once, one gets it and the other is told", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  const { sessions } = await planTerm(lab, { signUp: "open", talksPerSession: 2, to: "2025-03-06" });
  const [{ id }] = sessions;
  const first = await olivia.call("session.signUp", { id });
  const outcomes = await Promise.allSettled(
    [mei, minho].map((person) => person.call("session.signUp", { id })),
  );
  expect(outcomes.flatMap(({ reason }) => reason?.key ?? [])).toEqual(["schedule.slotTaken"]);

  await olivia.call("note.assign", { id: first.id, presenterIds: [] });
  const latecomer = outcomes[0].reason ? mei : minho;
  expect(await latecomer.call("session.signUp", { id })).toEqual(first);
});

test("cancelling moves everyone on as previewed, past a holiday, and undoing it moves them back", async ({
  lab,
}) => {
  const { olivia } = lab;
  const { sessions } = await planTerm(lab, { to: "2025-03-27", skip: ["2025-03-27"] });
  const before = await rotaOf(lab);
  const { id } = sessions[1];
  expect((await olivia.call("session.previewShift", { id })).moves.map(({ to }) => to)).toEqual([
    "2025-03-20",
    "2025-04-03",
  ]);
  expect(await olivia.call("session.cancel", { id, shift: true })).toMatchObject({
    cancelled: true,
    talks: [],
  });
  await olivia.call("session.cancel", { id, shift: true });
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-20 Mei", "04-03 Minho"]);
  expect(await olivia.call("session.restore", { id })).toMatchObject({ cancelled: false, movedBack: true });
  expect(await rotaOf(lab)).toEqual(before);
});

test("undoing a cancellation says beforehand that it cannot undo a later swap", async ({ lab }) => {
  const { olivia } = lab;
  const { sessions, talks } = await planTerm(lab, MARCH);
  await olivia.call("session.cancel", { id: sessions[1].id, shift: true });
  await olivia.call("note.swap", { id: talks[1].id, otherId: talks[2].id });
  const { id } = sessions[1];
  expect(await olivia.call("session.previewRestore", { id })).toMatchObject({
    obstacle: { cause: "rearranged" },
  });
  expect(await codeOf(olivia.call("session.restore", { id }))).toBe("conflict");
  expect(await olivia.call("session.restore", { id, leaveTalks: true })).toMatchObject({ movedBack: false });
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-13", "03-20 Minho", "03-27 Mei"]);
});

test("any run of cancellations keeps every talk and the order of turns, and can be undone", async ({
  lab,
}) => {
  const { olivia, db } = lab;
  const { term, talks } = await planTerm(lab, { talksPerSession: 2 });
  const original = await rotaOf(lab);
  const held = async () => (await olivia.call("session.list")).items.filter(({ cancelled }) => !cancelled);
  const idsIn = (sessions) => sessions.flatMap((session) => session.talks.map(({ id }) => id));

  const cancellations = fc.array(fc.tuple(fc.nat(20), fc.boolean()), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(cancellations, async (steps) => {
      const cancelled = [];
      for (const [pick, shift] of steps) {
        const before = await held();
        const session = before[pick % before.length];
        cancelled.unshift(await olivia.call("session.cancel", { id: session.id, shift }));
        await olivia.call("series.plan", term);
        const after = await held();
        expect(idsIn(after)).toEqual(idsIn(shift ? before : before.filter((other) => other !== session)));
        expect(new Set(after.map(({ date }) => date)).size).toBe(after.length);
        expect(await db.note.count({ where: { deletedAt: null } })).toBe(talks.length);
      }
      for (const { id } of cancelled) await olivia.call("session.restore", { id });
      expect(await rotaOf(lab)).toEqual(original);
    }),
    { seed: 3, numRuns: 10 },
  );
});

test("a member edits a session's details, but moves or reassigns only what is theirs", async ({ lab }) => {
  const { mei, minho } = lab;
  const { sessions, talks } = await planTerm(lab, MARCH);
  const { id } = sessions[0];
  expect(await mei.call("session.update", { id, place: "Room 2", date: sessions[0].date })).toMatchObject({
    place: "Room 2",
    time: "15:00",
  });
  const attempts = [
    mei.call("session.update", { id, date: "2025-03-07" }),
    mei.call("note.assign", { id: talks[2].id, presenterIds: [] }),
    mei.call("absence.add", { personId: minho.id, from: "2025-03-07", to: "2025-03-07" }),
    mei.call("session.signUp", { id, personId: minho.id }),
    mei.call("note.move", { id: talks[1].id, sessionId: id }),
  ];
  expect(await Promise.all(attempts.map(codeOf))).toEqual([...Array(4).fill("forbidden"), "conflict"]);

  const extra = await mei.call("session.create", { date: "2025-03-14", time: "10:00" });
  await mei.call("note.move", { id: talks[1].id, sessionId: extra.id });
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-13", "03-14 Mei", "03-20 Minho"]);
});
