// The second step: what happens after a turn is given up, a slot is taken meanwhile, or a person goes.
import { expect } from "vitest";
import { importFiles } from "../imports/testing/import";
import { giveReminders } from "../reminders/remind";
import { test } from "../testing/lab";
import { createSeries, planTerm, rotaOf } from "./testing/term";

const MARCH = { to: "2025-03-20" };
const inboxOf = async (person) =>
  (await person.call("inbox.list")).items.map(({ headline, lines }) => [headline, ...lines].join(" | "));
const latestOf = async (person) => (await inboxOf(person))[0];

test("six people with a break and a late absence get totals within one, shown in the preview", async ({
  lab,
}) => {
  const { olivia, mei, minho } = lab;
  const people = [olivia, mei, minho];
  for (const name of ["Noor", "Pavel", "Sora"]) people.push(await lab.addPerson(name));
  await olivia.call("break.add", { from: "2027-02-15", to: "2027-02-19" });
  await people[5].call("absence.add", { from: "2027-04-05", to: "2027-04-16" });
  const seriesId = await createSeries(lab, { memberIds: people.map(({ id }) => id) });
  const term = { seriesId, from: "2027-01-11", to: "2027-04-16" };
  const { totals } = await olivia.call("series.previewPlan", term);
  const { items } = await olivia.call("series.plan", term);
  const order = items.map(({ talks }) => talks[0].presenters[0].id);
  const counts = people.map(({ id }) => order.filter((one) => one === id).length);
  expect(counts.toSorted()).toEqual([2, 2, 2, 2, 2, 3]);
  expect(totals.map(({ turns }) => turns)).toEqual(counts);
  expect(order.filter((id, index) => order.slice(index + 1, index + 3).includes(id))).toEqual([]);
});

test("a slot that is given up opens, its writing stays its author's, and organisers hear both ends", async ({
  lab,
}) => {
  const { olivia, mei, minho } = lab;
  const { sessions, talks } = await planTerm(lab, MARCH);
  const { id } = talks[1];
  await mei.call("note.update", { id, baseVersion: 1, title: "BERT", summary: "My draft" });
  await mei.call("note.assign", { id, presenterIds: [] });
  expect((await mei.call("schedule.get")).items.map(({ openSlots }) => openSlots)).toEqual([0, 1, 0]);
  expect((await mei.call("calendar.session", sessions[1])).text).toContain("Open slot");
  expect(await latestOf(olivia)).toBe("A slot on Thu, Mar 13 15:00 has no presenter now");

  const taken = await minho.call("session.signUp", { id: sessions[1].id });
  expect(await minho.call("note.get", taken)).toMatchObject({ title: null, summary: "" });
  expect(await mei.call("note.get", { id })).toMatchObject({
    kind: "paper",
    summary: "My draft",
    presenters: [{ name: "Mei" }],
  });
  expect(await latestOf(mei)).toContain("is now a paper note of yours");
  expect(await latestOf(olivia)).toBe("The open slot on Thu, Mar 13 15:00 is taken: Minho");
});

test.for(["cover", "a repair"])(
  "after %s the next presenter has the paper, and not the draft",
  async (how, { lab }) => {
    const { olivia, mei, minho } = lab;
    const { sessions, talks } = await planTerm(lab, MARCH);
    const { id } = talks[1];
    await mei.call("note.update", { id, baseVersion: 1, summary: "My draft" });
    await mei.call("paper.attach", { noteId: id, paper: "Sparse tides" });
    if (how === "cover") {
      await minho.call("swap.accept", await mei.call("swap.offer", { noteId: id, kind: "cover" }));
      expect((await inboxOf(mei)).join()).toContain("Minho accepted your request.");
    } else {
      await olivia.call("person.remove", { id: mei.id });
      await olivia.call("repair.apply", (await olivia.call("repair.list")).items[0]);
    }
    expect((await olivia.call("session.get", sessions[1])).talks).toMatchObject([
      { summary: "", paper: { title: "Sparse tides" } },
    ]);
    expect(await olivia.call("note.get", { id })).toMatchObject({
      summary: "My draft",
      presenters: [{ name: "Mei" }],
    });
  },
);

test("undoing a shift never double-books a slot that was taken meanwhile", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  const { sessions } = await planTerm(lab, { ...MARCH, signUp: "open" });
  await mei.call("session.signUp", sessions[1]);
  await olivia.call("session.cancel", { id: sessions[0].id, shift: true });
  await minho.call("session.signUp", sessions[1]);
  await expect(olivia.call("session.restore", sessions[0])).rejects.toThrow(
    "the slot on Thu, Mar 13 has been taken",
  );
  await olivia.call("session.restore", { id: sessions[0].id, leaveTalks: true });
  expect(await rotaOf(lab)).toEqual(["03-06", "03-13 Minho", "03-20 Mei"]);
});

test("only an organiser adds to a full session, and a shift and its undo carry the extra slot", async ({
  lab,
}) => {
  const { olivia, mei } = lab;
  const { sessions } = await planTerm(lab, MARCH);
  const slots = async () => (await olivia.call("session.list")).items.map((session) => session.slots);
  const extra = { sessionId: sessions[0].id, title: "Extra", presenterIds: [mei.id] };
  await expect(mei.call("note.create", extra)).rejects.toMatchObject({ key: "schedule.sessionFull" });
  await olivia.call("note.create", extra);
  await expect(olivia.call("session.update", { id: sessions[0].id, slots: 1 })).rejects.toMatchObject({
    key: "schedule.tooFewSlots",
  });
  await olivia.call("session.cancel", { id: sessions[0].id, shift: true });
  expect(await slots()).toEqual([2, 2, 1, 1]);
  await olivia.call("session.restore", sessions[0]);
  expect(await slots()).toEqual([2, 1, 1]);
});

test("a talk that is added for someone takes the place of their blank turn", async ({ lab }) => {
  const { mei } = lab;
  const { sessions } = await planTerm(lab, MARCH);
  await mei.call("note.create", { sessionId: sessions[1].id, title: "BERT", presenterIds: [mei.id] });
  expect((await mei.call("session.get", sessions[1])).talks).toMatchObject([{ title: "BERT" }]);
});

test("an import fills a presenter's own turn, and adds a slot for anyone else", async ({ lab }) => {
  await planTerm(lab, MARCH);
  await importFiles(lab.olivia, {
    "rota.csv": "Date,Presenter,Title\n2025-03-13,Mei,BERT\n2025-03-20,Olivia,GAN\n",
  });
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-13 Mei", "03-20 Minho Olivia"]);
  expect((await lab.mei.call("session.list")).items.map(({ slots }) => slots)).toEqual([1, 1, 2]);
});

test("undoing imports takes back the slots that they added, unless an organiser has set them since", async ({
  lab,
}) => {
  const { olivia } = lab;
  const { sessions } = await planTerm(lab, MARCH);
  const slots = async () => (await olivia.call("session.list")).items.map(({ slots }) => slots);
  const first = await importFiles(olivia, {
    "a.csv": "Date,Presenter,Title\n2025-03-13,Ada,BERT\n2025-03-20,Ada,GAN\n",
  });
  const second = await importFiles(olivia, { "b.csv": "Date,Presenter,Title\n2025-03-13,Bo,LSTM\n" });
  await olivia.call("session.update", { id: sessions[2].id, slots: 4 });
  expect(await slots()).toEqual([1, 3, 4]);
  await olivia.call("import.undo", { id: first.id });
  expect(await slots()).toEqual([1, 2, 4]);
  await olivia.call("import.undo", { id: second.id });
  expect(await slots()).toEqual([1, 1, 4]);
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia", "03-13 Mei", "03-20 Minho"]);
});

test("a binned talk whose slot was taken says so, and comes back as a paper note", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  const { sessions, talks } = await planTerm(lab, MARCH);
  const { id } = talks[1];
  await mei.call("note.update", { id, baseVersion: 1, summary: "My draft" });
  await expect(minho.call("note.delete", { id })).rejects.toMatchObject({ code: "forbidden" });
  await olivia.call("note.delete", { id });
  expect(await latestOf(mei)).toBe("You are no longer presenting on Thu, Mar 13 15:00");
  await minho.call("session.signUp", sessions[1]);
  expect((await mei.call("bin.list")).items).toMatchObject([{ id, isDisplaced: true }]);
  await expect(mei.call("note.restore", { id })).rejects.toMatchObject({ key: "schedule.displaced" });
  await mei.call("note.restore", { id, asPaperNote: true });
  expect(await mei.call("note.get", { id })).toMatchObject({ kind: "paper", summary: "My draft" });
});

test("a swap that would put someone in a session twice is neither offered nor accepted", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { talks } = await planTerm(lab, { to: "2025-03-13", talksPerSession: 2 });
  expect(await rotaOf(lab)).toEqual(["03-06 Olivia Mei", "03-13 Minho Olivia"]);
  const offer = await mei.call("swap.offer", { noteId: talks[1].id });
  expect((await olivia.call("swap.list")).items).toMatchObject([{ trades: [] }]);
  await expect(olivia.call("swap.accept", { ...offer, otherId: talks[3].id })).rejects.toMatchObject({
    key: "schedule.alreadyPresenting",
  });
});

test.for([
  ["session.cancel", {}],
  ["session.update", { date: "2025-03-14" }],
])("after %s, the asker and the asked hear that a request has ended", async ([operation, input], { lab }) => {
  const { olivia, mei, minho } = lab;
  const { sessions, talks } = await planTerm(lab, MARCH);
  await mei.call("swap.offer", { noteId: talks[1].id });
  await olivia.call(operation, { id: sessions[1].id, ...input });
  expect((await inboxOf(mei)).join()).toContain("Your request about Thu, Mar 13 15:00 has ended");
  expect((await inboxOf(minho)).join()).toContain("Mei no longer asks for a swap");
});

test("a member who is made a guest is not planned, and their turns are shared out", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { seriesId } = await planTerm(lab, MARCH);
  await olivia.call("person.update", { id: mei.id, role: "guest" });
  await olivia.call("series.plan", { seriesId, from: "2025-03-21", to: "2025-04-30" });
  await olivia.call("repair.apply", (await olivia.call("repair.list")).items[0]);
  expect((await rotaOf(lab)).filter((line) => line.includes("Mei"))).toEqual([]);
});

test("two people with a turn in one session have one after they are merged", async ({ lab }) => {
  const { olivia, mei, minho } = lab;
  const { talks } = await planTerm(lab, {
    to: "2025-03-06",
    talksPerSession: 2,
    memberIds: [mei.id, minho.id],
  });
  await minho.call("note.update", { id: talks[1].id, baseVersion: 1, title: "BERT" });
  await olivia.call("person.merge", { id: minho.id, intoId: mei.id });
  const [session] = (await olivia.call("schedule.get")).items;
  expect(session).toMatchObject({
    openSlots: 1,
    talks: [{ presenters: [] }, { title: "BERT", presenters: [{ name: "Mei" }] }],
  });
});

test("after a late swap, and after swapping back, the lab hears the programme again", async ({ lab }) => {
  const { olivia, mei, gus, runtime } = lab;
  const { talks } = await planTerm(lab, MARCH);
  await olivia.call("note.update", { id: talks[0].id, baseVersion: 1, title: "BERT" });
  await mei.call("note.update", { id: talks[1].id, baseVersion: 1, title: "GAN" });
  runtime.setTime("2025-03-05T10:00:00Z");
  for (const line of ["Olivia — BERT", "Mei — GAN", "Olivia — BERT"]) {
    await giveReminders(runtime);
    await giveReminders(runtime);
    expect(await latestOf(gus)).toBe(`Next session: Thu, Mar 6 15:00 | ${line}`);
    await olivia.call("note.swap", { id: talks[0].id, otherId: talks[1].id });
  }
  expect(await inboxOf(gus)).toHaveLength(3);
});

test("a sign-up term, a new weekday and cleared sessions are announced, on each reader's clock", async ({
  lab,
}) => {
  const { olivia, mei } = lab;
  await mei.call("profile.update", { timeZone: "Asia/Tokyo" });
  const { seriesId } = await planTerm(lab, { to: "2025-03-06", signUp: "open" });
  const date = "Thu, Mar 6 15:00 (Fri, Mar 7 00:00 your time)";
  expect(await latestOf(mei)).toBe(`Sign up to present: Journal club has new dates | ${date}`);
  await olivia.call("series.update", { id: seriesId, weekday: 5 });
  expect(await latestOf(mei)).toMatch(
    /^Journal club now meets every Friday at 15:00 \(UTC\) \| Sat, Mar \d+ 00:00 your time/,
  );
  await olivia.call("series.clear", { seriesId });
  expect(await latestOf(mei)).toBe(`These sessions of Journal club are off the schedule | ${date}`);
});

test("a write-up that says only todo does not silence the reminder of a missing paper", async ({ lab }) => {
  const { talks } = await planTerm(lab, MARCH);
  await lab.olivia.call("note.update", { id: talks[0].id, baseVersion: 1, summary: "todo" });
  await giveReminders(lab.runtime);
  expect(await latestOf(lab.olivia)).toBe("Your talk on Thu, Mar 6 15:00 has no paper yet");
});

test("a day's sessions stand in order of time, across pages, and one that has ended is not next", async ({
  lab,
}) => {
  const { mei, runtime } = lab;
  const times = ["08:00", "10:00", "10:00", "12:00", "16:00", null, null];
  for (const time of times.toReversed()) await mei.call("session.create", { date: "2025-03-03", time });
  for (const [operation, expected] of [
    ["session.list", times],
    ["archive.list", times.toReversed()],
  ]) {
    const seen = [];
    let cursor;
    do {
      const page = await mei.call(operation, { limit: 1, cursor });
      seen.push(...page.items.map(({ time }) => time));
      cursor = page.nextCursor;
    } while (cursor);
    expect(seen).toEqual(expected);
  }
  runtime.setTime("2025-03-03T12:30:00Z");
  expect(await mei.call("home.get")).toMatchObject({
    nextSession: { time: "12:00" },
    recent: [{ time: "10:00" }, { time: "10:00" }, { time: "08:00" }],
  });
});

test("creating a series twice under one id makes one, as it was last given", async ({ lab }) => {
  await createSeries(lab, { id: "chosen" });
  await createSeries(lab, { id: "chosen", weekday: 2 });
  expect((await lab.mei.call("series.list")).items).toMatchObject([{ id: "chosen", weekday: 2 }]);
});

test.for(["JST", "pst", "BST"])(
  "%s is refused as a zone, and takes nothing down if it is stored",
  async (timeZone, { lab }) => {
    const { mei, db } = lab;
    await expect(createSeries(lab, { timeZone })).rejects.toMatchObject({ code: "invalid" });
    await expect(mei.call("profile.update", { timeZone })).rejects.toMatchObject({ code: "invalid" });
    await db.session.create({ data: { date: "2025-03-06", time: "15:00", timeZone } });
    expect((await mei.call("home.get")).nextSession.startsAt).toMatch(/^2025-03-06T/);
  },
);

test("a room and a call link are set apart or as one place, and sessions follow each", async ({ lab }) => {
  const { olivia } = lab;
  const { seriesId, sessions } = await planTerm(lab, {
    to: "2025-03-13",
    place: "Room 402 / https://call.example/a",
  });
  expect(sessions[0]).toMatchObject({
    room: "Room 402",
    callUrl: "https://call.example/a",
    place: "Room 402 / https://call.example/a",
  });
  await olivia.call("session.update", { id: sessions[0].id, room: "Hall" });
  await olivia.call("series.update", { id: seriesId, room: "Room 1", callUrl: "https://call.example/b" });
  expect((await olivia.call("session.list")).items.map(({ place }) => place)).toEqual([
    "Hall / https://call.example/b",
    "Room 1 / https://call.example/b",
  ]);
  await expect(
    olivia.call("session.update", { id: sessions[0].id, callUrl: "javascript:alert(1)" }),
  ).rejects.toMatchObject({ code: "invalid" });
});
