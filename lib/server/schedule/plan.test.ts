import { expect } from "vitest";
import { giveSlot } from "@/lib/core/schedule/rearrange";
import { importFiles } from "../imports/testing/import";
import { test } from "../testing/lab";
import { createSeries, planTerm, rotaOf } from "./testing/term";

test("a holiday or a skipped date uses up no turn", async ({ lab }) => {
  await lab.olivia.call("break.add", { from: "2025-03-24", to: "2025-03-30", name: "Spring break" });
  await planTerm(lab, { skip: ["2025-03-13"] });
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-20 Mei", "04-03 Minho", "04-10 Olivia"]);
});

test("09:15 in Berlin is still 09:15 there after the change from summer time", async ({ lab }) => {
  const { sessions } = await planTerm(lab, {
    time: "09:15",
    timeZone: "Europe/Berlin",
    from: "2025-10-20",
    to: "2025-10-31",
  });
  expect(sessions.map(({ startsAt }) => startsAt)).toEqual([
    "2025-10-23T07:15:00.000Z",
    "2025-10-30T08:15:00.000Z",
  ]);
});

test("the preview writes nothing, gives its reasons, and is what planning then does", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  for (const [date, { id }] of [
    ["2024-11-07", minho],
    ["2025-01-09", olivia],
  ]) {
    const session = await olivia.call("session.create", { date });
    await olivia.call("note.create", { sessionId: session.id, presenterIds: [id] });
  }
  await lab.db.person.update({ where: { id: mei.id }, data: { joinedAt: new Date("2024-10-01") } });
  await mei.call("absence.add", { from: "2025-03-06", to: "2025-03-06" });
  const term = { seriesId: await createSeries(lab), from: "2025-03-03", to: "2025-03-20" };
  const { items } = await olivia.call("series.previewPlan", term);
  expect(items.flatMap(({ turns }) => turns)).toMatchObject([
    { person: { name: "Minho" }, lastTalk: "2024-11-07", away: [{ name: "Mei" }] },
    { person: { name: "Mei" }, lastTalk: null, away: [] },
    { person: { name: "Olivia" }, lastTalk: "2025-01-09" },
  ]);
  expect(await rotaOf(lab)).toHaveLength(2);
  await olivia.call("series.plan", term);
  expect((await rotaOf(lab)).slice(2)).toEqual(["03-06 Minho", "03-13 Mei", "03-20 Olivia"]);
});

test("a turn that was cancelled is owed in the next term", async ({ lab }) => {
  const { seriesId, sessions } = await planTerm(lab, { to: "2025-03-20" });
  await lab.olivia.call("session.cancel", { id: sessions[1].id, shift: false });
  await lab.olivia.call("series.plan", { seriesId, from: "2025-09-01", to: "2025-09-18" });
  expect((await rotaOf(lab)).slice(2)).toEqual(["09-04 Mei", "09-11 Olivia", "09-18 Minho"]);
});

test("a slot that nobody is free for stays open until someone is", async ({ lab }) => {
  const { olivia, mei } = lab;
  const absence = await mei.call("absence.add", { from: "2025-03-06", to: "2025-03-06" });
  const { term } = await planTerm(lab, { memberIds: [mei.id], to: "2025-03-13" });
  expect((await olivia.call("schedule.get")).items.map(({ openSlots }) => openSlots)).toEqual([1, 0]);
  await mei.call("absence.remove", absence);
  await olivia.call("series.plan", term);
  expect(await rotaOf(lab)).toEqual(["03-06 Mei", "03-13 Mei"]);
});

test("planning again changes nothing, even after a move, a cancellation, or from another day", async ({
  lab,
}) => {
  const { olivia, db } = lab;
  const { term, sessions } = await planTerm(lab, { everyWeeks: 2, to: "2025-05-01", skip: ["2025-04-17"] });
  await olivia.call("session.update", { id: sessions[0].id, date: "2025-03-11" });
  await olivia.call("session.cancel", { id: sessions[1].id, shift: false });
  const snapshot = () =>
    Promise.all([olivia.call("session.list"), db.notification.count(), db.break.count()]);
  const before = await snapshot();
  await olivia.call("series.plan", term);
  await olivia.call("series.plan", { ...term, from: "2025-03-10", skip: [] });
  expect(await snapshot()).toEqual(before);
});

test("when a member joins no published turn moves, until the repair is applied", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  const { seriesId, term } = await planTerm(lab);
  const before = await rotaOf(lab);
  const noor = await lab.addPerson("Noor");
  await olivia.call("series.update", { id: seriesId, memberIds: [olivia.id, mei.id, minho.id, noor.id] });
  await olivia.call("series.plan", term);
  expect(await rotaOf(lab)).toEqual(before);

  const [repair] = (await olivia.call("repair.list")).items;
  expect(repair.causes).toEqual([{ cause: "joined", person: { id: noor.id, name: "Noor" } }]);
  await olivia.call("repair.apply", repair);
  expect(await rotaOf(lab)).toEqual(before.with(3, "03-27 Noor"));
  expect((await olivia.call("repair.list")).items).toEqual([]);
});

test("a clashing absence is repaired by one swap, and a stale proposal is refused", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  await planTerm(lab, { to: "2025-03-20" });
  expect(await mei.call("absence.add", { from: "2025-03-10", to: "2025-03-14" })).toMatchObject({
    clashes: ["2025-03-13"],
  });
  const [stale] = (await olivia.call("repair.list")).items;
  await minho.call("absence.add", { from: "2025-03-13", to: "2025-03-13" });
  await expect(olivia.call("repair.apply", stale)).rejects.toMatchObject({ code: "conflict" });
  await olivia.call("repair.apply", (await olivia.call("repair.list")).items[0]);
  expect(await rotaOf(lab)).toEqual(["03-06 Mei", "03-13 Olivia", "03-20 Minho"]);
});

test.for(["the lab", "the rota"])(
  "the turns of someone who leaves %s are shared out",
  async (what, { lab }) => {
    const { olivia, mei, minho } = lab;
    const { seriesId } = await planTerm(lab);
    if (what === "the lab") await olivia.call("person.remove", { id: mei.id });
    else await olivia.call("series.update", { id: seriesId, memberIds: [olivia.id, minho.id] });
    await olivia.call("repair.apply", (await olivia.call("repair.list")).items[0]);
    expect((await olivia.call("schedule.turns")).items).toMatchObject([
      { name: "Minho", ahead: 3 },
      { name: "Olivia", ahead: 3 },
    ]);
  },
);

test("upcoming sessions follow the series' new time, except one that was given its own", async ({ lab }) => {
  const { olivia, runtime } = lab;
  const { seriesId, sessions } = await planTerm(lab, { to: "2025-03-20" });
  await olivia.call("session.update", { id: sessions[2].id, time: "10:00" });
  runtime.setTime("2025-03-07T00:00:00Z");
  await olivia.call("series.update", { id: seriesId, time: "16:30" });
  expect((await olivia.call("session.list")).items.map(({ time }) => time)).toEqual([
    "15:00",
    "16:30",
    "10:00",
  ]);
});

test("clearing or deleting a series keeps every talk that has writing in it", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { seriesId, sessions, talks } = await planTerm(lab);
  await mei.call("note.update", { id: talks[1].id, baseVersion: 1, summary: "A first thought" });
  await expect(olivia.call("session.delete", sessions[1])).rejects.toMatchObject({ code: "conflict" });
  expect(await olivia.call("series.clear", { seriesId })).toEqual({ deleted: 5, kept: 1 });
  await olivia.call("series.delete", { id: seriesId });
  expect(await rotaOf(lab)).toEqual(["03-13 Mei"]);
});

test("a term that runs backwards, or is absurdly long, is refused by name", async ({ lab }) => {
  const seriesId = await createSeries(lab, { talksPerSession: 20 });
  const refusal = (to) =>
    lab.olivia.call("series.plan", { seriesId, from: "2025-03-03", to }).catch((error) => error);
  expect((await refusal("2025-03-02")).particulars.fields.to.key).toBe("schedule.endsBeforeStart");
  expect((await refusal("2052-03-02")).particulars.fields.to.key).toBe("schedule.spanTooLong");
  expect((await refusal("2030-03-02")).key).toBe("schedule.tooManyTurns");
});

test("planning carries on from an imported rota, whose upcoming sessions join the series", async ({
  lab,
}) => {
  await importFiles(lab.olivia, {
    "rota.csv": "Date,Presenter\n2025-02-20,Mei\n2025-02-27,Olivia\n2025-03-06,Minho\n",
  });
  const { term, sessions } = await planTerm(lab, { to: "2025-03-20" });
  expect((await rotaOf(lab)).slice(2)).toEqual(["03-06 Minho", "03-13 Mei", "03-20 Olivia"]);
  expect(sessions[0]).toMatchObject({ date: "2025-03-06", startsAt: "2025-03-06T15:00:00.000Z" });
  expect((await lab.olivia.call("series.plan", term)).items).toEqual(sessions);
});

test("someone who was invited lately is suggested for the rota until they are on one", async ({ lab }) => {
  const { olivia } = lab;
  const seriesId = await createSeries(lab);
  await olivia.call("person.create", { name: "A visiting speaker" });
  const noor = await lab.addPerson("Noor");
  expect((await olivia.call("series.newcomers")).items).toMatchObject([{ id: noor.id }]);
  await olivia.call("series.update", {
    id: seriesId,
    memberIds: [noor.id, olivia.id, lab.mei.id, lab.minho.id],
  });
  expect((await olivia.call("series.newcomers")).items).toEqual([]);
});

test.for([
  [[3, 1], ["03-06", "03-20", "04-03", "04-17", "05-01", "05-15"], "06-05"],
  [[-1], ["03-27", "04-24", "05-29"], "06-26"],
  [[4, -1], ["03-27", "04-24", "05-22", "05-29"], "06-26"],
])(
  "a series meets on Thursdays %j of the month, and a shift keeps to them",
  async ([weeksOfMonth, days, next], { lab }) => {
    const { olivia } = lab;
    const { term, sessions } = await planTerm(lab, { weeksOfMonth, from: "2025-03-04", to: "2025-05-31" });
    const held = async () =>
      (await olivia.call("session.list")).items.flatMap(({ date, cancelled }) =>
        cancelled ? [] : date.slice(5),
      );
    await olivia.call("series.plan", term);
    expect(await held()).toEqual(days);
    await olivia.call("session.cancel", { id: sessions[0].id, shift: true });
    expect(await held()).toEqual([...days.slice(1), next]);
  },
);

test("a series goes from weekly to monthly and back, and the lab hears of it", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { seriesId: id } = await planTerm(lab, { everyWeeks: 2 });
  const rhythm = async () => (await olivia.call("series.list")).items[0];
  await expect(
    olivia.call("series.update", { id, everyWeeks: null, weeksOfMonth: [] }),
  ).rejects.toMatchObject({ code: "invalid" });
  await olivia.call("series.update", { id, weeksOfMonth: [-1, 1] });
  await olivia.call("series.update", { id, name: "Club" });
  expect(await rhythm()).toMatchObject({ everyWeeks: 1, weeksOfMonth: [1, -1] });
  expect(JSON.stringify(await mei.call("inbox.list"))).toContain(
    "on the first and last Thursday of the month at",
  );
  await olivia.call("series.update", { id, everyWeeks: 3 });
  expect(await rhythm()).toMatchObject({ everyWeeks: 3, weeksOfMonth: [] });
});

/** A lab in which these people have each presented once, before anyone joined. */
async function withPast({ olivia }, people) {
  for (const [index, { id }] of people.entries()) {
    const session = await olivia.call("session.create", { date: `2025-02-0${index + 1}` });
    await olivia.call("note.create", { sessionId: session.id, presenterIds: [id] });
  }
}

test.for([
  [3, ["Olivia", "Mei", "Minho", "Noor", "Olivia"]],
  [2, ["Olivia", "Mei", "Noor", "Olivia", "Mei"]],
])(
  "among %i others, a newcomer watches first, but nobody presents twice for it",
  async ([count, names], { lab }) => {
    const others = [lab.olivia, lab.mei, lab.minho].slice(0, count);
    await withPast(lab, others);
    const noor = await lab.addPerson("Noor");
    const { sessions } = await planTerm(lab, {
      memberIds: [noor, ...others].map(({ id }) => id),
      to: "2025-04-03",
    });
    expect(sessions.map(({ talks }) => talks[0].presenters[0].name)).toEqual(names);
  },
);

test("a newcomer's grace runs on from one plan into the next, and then ends", async ({ lab }) => {
  const others = [lab.olivia, lab.mei, lab.minho, await lab.addPerson("Ada")];
  await withPast(lab, others);
  const memberIds = [await lab.addPerson("Noor"), ...others].map(({ id }) => id);
  const { seriesId } = await planTerm(lab, { memberIds, to: "2025-03-13" });
  await lab.olivia.call("series.plan", { seriesId, from: "2025-03-14", to: "2025-04-03" });
  expect((await rotaOf(lab)).slice(4)).toEqual([
    "03-06 Olivia",
    "03-13 Mei",
    "03-20 Minho",
    "03-27 Noor",
    "04-03 Ada",
  ]);
});

test("a rearranged preview is what is published, and a choice that does not fit is refused", async ({
  lab,
}) => {
  const { olivia, mei, minho, gus } = lab;
  const term = { seriesId: await createSeries(lab), from: "2025-03-03", to: "2025-03-20" };
  const { items } = await olivia.call("series.previewPlan", term);
  const turns = items.map(({ date, turns }) => ({ date, personId: turns[0].person.id }));
  const { choices: chosen } = giveSlot({ choices: [], turns, booked: [] }, "2025-03-06", minho.id, olivia.id);
  for (const extra of [
    { date: "2025-03-06", personId: mei.id },
    { date: "2025-03-07", personId: mei.id },
    { date: "2025-03-13", personId: gus.id },
  ])
    await expect(olivia.call("series.plan", { ...term, chosen: [...chosen, extra] })).rejects.toMatchObject({
      code: "conflict",
    });
  await olivia.call("series.plan", { ...term, chosen });
  expect(await rotaOf(lab)).toEqual(["03-06 Minho", "03-13 Mei", "03-20 Olivia"]);
});
