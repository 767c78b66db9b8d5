import { expect } from "vitest";
import { test } from "../testing/lab";
import { planTerm, rotaOf } from "./testing/term";

const MARCH = { to: "2025-03-20" };
const slotsOf = async ({ olivia }) =>
  (await olivia.call("session.list")).items.filter(({ cancelled }) => !cancelled).map(({ slots }) => slots);

test("once a later session has been held, a shift is too late, and a script's spares what was written up", async ({
  lab,
}) => {
  const { olivia, mei, runtime } = lab;
  const { sessions, talks } = await planTerm(lab, MARCH);
  const { id } = sessions[0];
  await mei.call("note.update", { id: talks[1].id, baseVersion: 1, summary: "Given" });
  expect(await olivia.call("session.previewShift", { id })).toMatchObject({ isTooLate: false });
  runtime.setTime("2025-03-15T00:00:00Z");
  expect(await olivia.call("session.previewShift", { id })).toMatchObject({ isTooLate: true });
  await olivia.call("session.cancel", { id, shift: true });
  expect(await rotaOf(lab)).toEqual(["03-13 Mei", "03-20 Olivia", "03-27 Minho"]);
});

test("a script can move on a term that is wholly past", async ({ lab }) => {
  const { sessions } = await planTerm(lab, MARCH);
  lab.runtime.setTime("2026-01-01T00:00:00Z");
  await lab.olivia.call("session.cancel", { id: sessions[0].id, shift: true });
  expect(await rotaOf(lab)).toEqual(["03-13 Olivia", "03-20 Mei", "03-27 Minho"]);
});

test("the latest session can be called off afterwards, and its turn goes to a date that is ahead", async ({
  lab,
}) => {
  const { sessions } = await planTerm(lab, MARCH);
  lab.runtime.setTime("2025-04-03T18:00:00Z");
  await lab.olivia.call("session.cancel", { id: sessions[2].id, shift: true });
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-13 Mei", "04-10 Minho"]);
  await lab.olivia.call("session.restore", { id: sessions[2].id });
  expect((await lab.mei.call("inbox.list")).items[0]).toMatchObject({
    headline: "These sessions of Journal club are off the schedule",
    lines: ["Thu, Apr 10 15:00"],
  });
});

test.for([
  ["beside a turn", 1, false, ["03-13 Olivia Vera", "03-20 Mei", "03-27 Minho"], [2, 1, 1]],
  ["in place of a turn", 1, true, ["03-13 Vera", "03-20 Olivia", "03-27 Minho"], [1, 1, 1]],
  ["in the cancelled session", 0, false, ["03-13 Olivia", "03-20 Mei", "03-27 Minho"], [1, 1, 1]],
])(
  "a visitor %s is not moved on, no slot is left over, and the undo is exact",
  async ([, at, replaces, rota, slots], { lab }) => {
    const { olivia } = lab;
    const { sessions, talks } = await planTerm(lab, MARCH);
    if (replaces) await olivia.call("note.delete", { id: talks[at].id });
    const talk = await olivia.call("note.create", {
      sessionId: sessions[at].id,
      title: "Invited",
      visitor: "Vera",
    });
    const before = [await rotaOf(lab), await slotsOf(lab)];
    const { id } = sessions[0];
    expect((await olivia.call("session.previewShift", { id })).staying).toMatchObject([{ id: talk.id }]);
    await olivia.call("session.cancel", { id, shift: true });
    expect([await rotaOf(lab), await slotsOf(lab)]).toEqual([rota, slots]);
    await olivia.call("session.restore", { id });
    expect([await rotaOf(lab), await slotsOf(lab)]).toEqual(before);
  },
);

test("an extra slot travels with its talk, and nobody is warned of the one that goes", async ({ lab }) => {
  const { olivia, minho } = lab;
  const ines = await lab.addPerson("Ines", "organiser");
  const { sessions } = await planTerm(lab, MARCH);
  await olivia.call("note.create", { sessionId: sessions[1].id, title: "Extra", presenterIds: [minho.id] });
  await olivia.call("session.cancel", { id: sessions[0].id, shift: true });
  expect(await slotsOf(lab)).toEqual([1, 2, 1]);
  await olivia.call("session.restore", { id: sessions[0].id });
  expect(await slotsOf(lab)).toEqual([1, 2, 1]);
  expect((await ines.call("inbox.list")).items.map(({ headline }) => headline).join()).not.toContain("slot");
});

test("only an organiser adds a visitor, who is a guest and nobody's double", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { id: sessionId } = await olivia.call("session.create", { date: "2025-03-07" });
  await expect(mei.call("note.create", { sessionId, visitor: "Vera" })).rejects.toMatchObject({
    code: "forbidden",
  });
  await expect(olivia.call("note.create", { sessionId, visitor: "mei" })).rejects.toThrow(
    "Mei is listed already",
  );
  const { presenters } = await olivia.call("note.create", { sessionId, visitor: "Vera" });
  expect(await olivia.call("person.get", { id: presenters[0].id })).toMatchObject({
    name: "Vera",
    role: "guest",
  });
});
