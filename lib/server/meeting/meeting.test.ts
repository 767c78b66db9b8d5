import { expect } from "vitest";
import { deliverPosts } from "../delivery/deliver";
import { test as base } from "../notices/testing/post";
import { attachFile } from "../files/attachments";
import { pdfOf, TIDES } from "../reader/testing/pdfs";
import { uploadPdf } from "../reader/versions";
import { openAs } from "../typing/testing/typist";

async function addTalk({ olivia }, session, talk = {}) {
  const { id: sessionId } = await olivia.call("session.create", session);
  const { id: noteId, paper } = await olivia.call("note.create", { sessionId, title: "Tides", ...talk });
  return { sessionId, noteId, paperId: paper?.id };
}

const test = base.extend({
  talk: async ({ lab }, use) =>
    use(await addTalk(lab, { date: "2025-03-03" }, { paper: "Tides in a Teacup" })),
});

const noticesOf = async ({ db }, { id }, kind) =>
  (await db.notification.findMany({ where: { personId: id } })).filter(({ notice }) => notice.kind === kind);

test("only the leader moves the meeting, and anyone may take the lead where it stands", async ({
  lab,
  talk,
}) => {
  const { mei, minho, gus } = lab;
  const { sessionId, noteId } = talk;
  const { id: questionId } = await mei.call("question.ask", { noteId, body: "Why?" });
  const show = (person, place) =>
    person.call("meeting.show", { sessionId, place: { talkId: noteId, ...place } });
  await expect(show(mei)).rejects.toThrow("has not started");
  await mei.call("meeting.lead", { sessionId });
  await show(mei, { questionId });
  await show(mei, { questionId });
  await expect(show(minho)).rejects.toThrow("Mei leads");
  await minho.call("meeting.lead", { sessionId });
  await expect(mei.call("meeting.end", { sessionId })).rejects.toThrow("Minho leads");
  expect(await gus.call("meeting.get", { sessionId })).toMatchObject({
    leader: { name: "Minho" },
    place: { questionId },
    cameUp: [noteId, questionId],
  });

  const other = await addTalk(lab, { date: "2025-03-10" });
  const elsewhere = await mei.call("question.ask", { noteId: other.noteId, body: "How?" });
  for (const place of [{ talkId: other.noteId }, { questionId: elsewhere.id }, { talkId: null, questionId }])
    await expect(show(minho, place)).rejects.toMatchObject({ code: "not_found" });

  await minho.call("meeting.end", { sessionId });
  await expect(show(minho)).rejects.toThrow("has ended");
  await mei.call("meeting.lead", { sessionId, afresh: true });
  expect(await gus.call("meeting.get", { sessionId })).toMatchObject({
    place: { talkId: null },
    cameUp: [],
    hasEnded: false,
  });
});

test("the timer counts only while it runs, however often a command is repeated", async ({
  lab,
  talk: { sessionId },
}) => {
  async function at(time, operation, input) {
    lab.runtime.setTime(`2025-03-03T${time}Z`);
    await lab.mei.call(operation, { sessionId, ...input });
    const { seconds, runningSince, now } = (await lab.mei.call("meeting.get", { sessionId })).timer;
    return seconds + (runningSince ? (now - runningSince) / 1000 : 0);
  }
  expect(await at("09:00", "meeting.lead")).toBe(0);
  expect(await at("09:01", "meeting.lead")).toBe(60);
  expect(await at("09:02", "meeting.timer", { action: "pause" })).toBe(120);
  expect(await at("09:03", "meeting.timer", { action: "pause" })).toBe(120);
  expect(await at("09:04", "meeting.timer", { action: "resume" })).toBe(120);
  expect(await at("09:05", "meeting.timer", { action: "resume" })).toBe(180);
  expect(await at("09:06", "meeting.end")).toBe(240);
  expect(await at("09:30", "meeting.lead")).toBe(240);
  expect(await at("09:31", "meeting.timer", { action: "reset" })).toBe(0);
  expect(await at("09:32", "meeting.get")).toBe(60);
});

test("turning a page wakes no other page, not even one that shows everything", async ({
  lab: { mei, db },
  talk,
}) => {
  const { sessionId, noteId } = talk;
  const hasChanged = async (clock, subjects) => (await mei.call("change.check", { clock, subjects })).changed;
  const before = await db.lab.findFirst();
  await mei.call("meeting.lead", { sessionId });
  expect(await hasChanged(before.clock, ["everything"])).toBe(true);
  const { clock } = await db.lab.findFirst();
  await mei.call("meeting.show", { sessionId, place: { talkId: noteId } });
  expect(await hasChanged(clock, [`meeting:${sessionId}`])).toBe(true);
  expect(await hasChanged(clock, ["everything", "session", "note", "discussion", "tasks"])).toBe(false);
});

test("each question finds its passage", async ({ lab: { mei }, talk: { sessionId, noteId, paperId } }) => {
  const file = async (pages) => ({ name: "a.pdf", content: [await pdfOf(pages)] });
  const paper = await uploadPdf(await mei.caller(), {
    paperId,
    ...(await file([...TIDES, ["Table 2: Tilt by cup."]])),
  });
  const slides = await attachFile(await mei.caller(), { noteId, ...(await file([["One"], ["Two"]])) });
  await mei.call("mark.ask", { paperId, quote: "darker and easier", body: "Marked" });
  await mei.call("mark.ask", { paperId, quote: "darker and easier", body: "No question", isComment: true });
  const asked = [
    { pointer: "表 2" },
    { body: "Is Table 2 right?" },
    { pointer: "スライド 2", body: "And Table 2?" },
    { pointer: "Fig. 9, p. 2" },
    { quote: "A sentence" },
    { pointer: "Fig. 9" },
  ];
  for (const input of asked) await mei.call("question.ask", { noteId, body: "Why?", ...input });
  const [{ questions }] = (await mei.call("meeting.agenda", { sessionId })).talks;
  expect(
    questions.map(({ passage }) => passage && [passage.sheetId, passage.page, passage.rects.length]),
  ).toEqual([
    [paper.id, 2, 1],
    [paper.id, 3, 1],
    [paper.id, 3, 1],
    [slides.id, 2, 0],
    [paper.id, 2, 0],
    [noteId, 1, 0],
    null,
  ]);
});

test("a question asked aloud names nobody, and one left open stays open until it is answered", async ({
  lab,
}) => {
  const { mei, minho } = lab;
  const { noteId } = await addTalk(lab, { date: "2025-03-03" }, { presenterIds: [minho.id] });
  const { id } = await mei.call("question.ask", { noteId, body: "Why tea?", aloud: true });
  await minho.call("question.leaveOpen", { id });
  expect((await mei.call("question.listOpen")).items).toMatchObject([
    { author: null, canEdit: true, isLeftOpen: true },
  ]);
  expect(await noticesOf(lab, minho, "questionAsked")).toEqual([]);
  await minho.call("question.answer", { id, body: "It was there." });
  expect((await mei.call("discussion.get", { noteId })).questions).toMatchObject([{ isLeftOpen: false }]);
});

test("a task waits on Home, and opens later meetings of its series, until it is ticked", async ({ lab }) => {
  const { olivia, mei, minho, gus } = lab;
  const series = (name) =>
    olivia.call("series.create", {
      name,
      weekday: 1,
      time: "16:00",
      minutes: 60,
      timeZone: "UTC",
      memberIds: [],
    });
  const { id: seriesId } = await series("Tea");
  const first = await addTalk(lab, { date: "2025-03-03", seriesId });
  const second = await addTalk(lab, { date: "2025-03-10", seriesId });
  const third = await addTalk(lab, { date: "2025-03-17", seriesId });
  const unrelated = await addTalk(lab, { date: "2025-03-11", seriesId: (await series("Coffee")).id });
  const opensWith = async () => {
    const counts = [];
    for (const { sessionId } of [first, second, third, unrelated])
      counts.push((await gus.call("meeting.agenda", { sessionId })).earlierTasks.length);
    return counts;
  };
  const waitsFor = async (person) => (await person.call("home.get")).tasks.length;

  const task = { id: "a-task-sent-twice", noteId: first.noteId, body: "Rerun it.", assigneeId: minho.id };
  await expect(mei.call("takeaway.add", { ...task, assigneeId: gus.id })).rejects.toThrow("Only a member");
  await mei.call("takeaway.add", task);
  await mei.call("takeaway.add", task);
  await mei.call("takeaway.assign", task);
  expect(await noticesOf(lab, minho, "taskGiven")).toHaveLength(1);
  expect([await waitsFor(minho), await waitsFor(mei)]).toEqual([1, 0]);
  expect(await opensWith()).toEqual([0, 1, 1, 0]);

  await mei.call("note.delete", { id: first.noteId });
  expect([await waitsFor(minho), ...(await opensWith())]).toEqual([0, 0, 0, 0, 0]);
  await mei.call("note.restore", { id: first.noteId });

  await mei.call("meeting.lead", { sessionId: second.sessionId });
  await minho.call("takeaway.tick", { id: task.id });
  expect([await waitsFor(minho), ...(await opensWith())]).toEqual([0, 0, 1, 0, 0]);
  await mei.call("takeaway.assign", { id: task.id, assigneeId: mei.id });
  expect([await waitsFor(mei), ...(await opensWith())]).toEqual([1, 0, 1, 1, 0]);
});

test("the recap goes to the lab and its chat once, however often the meeting ends", async ({
  lab,
  talk,
  chat,
}) => {
  const { olivia, mei, minho, runtime } = lab;
  const { sessionId, noteId } = talk;
  await olivia.call("webhook.create", { service: "wecom", url: chat.urlFor("wecom") });
  await mei.call("takeaway.add", { noteId, body: "The tilt is **$\\alpha$**, @all." });
  await mei.call("takeaway.add", { noteId, body: "Try coffee.", assigneeId: minho.id });
  await minho.call("question.ask", { noteId, body: "Why tea?", anonymous: true });
  const { id } = await mei.call("question.ask", { noteId, body: "Which cup?" });
  await mei.call("question.answer", { id, body: "Any." });

  for (const sendsRecap of [false, true, true]) {
    await mei.call("meeting.lead", { sessionId });
    await Promise.all([1, 2].map(() => mei.call("meeting.end", { sessionId, sendsRecap })));
    expect(await noticesOf(lab, minho, "recap")).toHaveLength(Number(sendsRecap));
  }
  await deliverPosts(runtime);
  expect(chat.posts.map(({ text }) => text.split("\n"))).toEqual([
    [
      expect.stringMatching(/^Recap of the meeting on .*Mar.* 3/),
      "Tides",
      "Takeaways",
      "• The tilt is α, @\u200ball.",
      "Tasks",
      "• Minho: Try coffee.",
      "Still open",
      "• Why tea?",
      expect.stringContaining(`/sessions/${sessionId}`),
    ],
  ]);
});

test("an asker hears of a typed answer when the meeting ends, and not when its end is refused", async ({
  lab,
  talk: { sessionId, noteId },
}) => {
  const { olivia, mei, minho } = lab;
  const { id } = await minho.call("question.ask", { noteId, body: "Why tea?" });
  await mei.call("meeting.lead", { sessionId });
  const scribe = await openAs(mei, `answer:${id}`);
  await scribe.type("Th");
  await expect(olivia.call("meeting.end", { sessionId })).rejects.toThrow("Mei leads");
  await scribe.type("ey had no coffee.");
  await mei.call("meeting.end", { sessionId });
  expect(await noticesOf(lab, minho, "replied")).toMatchObject([
    { notice: { values: { excerpt: "They had no coffee." } } },
  ]);
});

test("a long meeting's recap still has room in a chat message for what stays open", async ({
  lab,
  talk,
  chat,
}) => {
  const { olivia, mei, runtime } = lab;
  const { sessionId, noteId } = talk;
  await olivia.call("webhook.create", { service: "wecom", url: chat.urlFor("wecom") });
  for (let count = 0; count < 6; count++) {
    await mei.call("takeaway.add", { noteId, body: "茶".repeat(200) });
    await mei.call("takeaway.add", { noteId, body: "做".repeat(200), assigneeId: mei.id });
    await mei.call("question.ask", { noteId, body: "问".repeat(200) });
  }
  await mei.call("meeting.lead", { sessionId });
  await mei.call("meeting.end", { sessionId });
  await deliverPosts(runtime);
  expect(chat.posts[0].text).toMatch(/茶…\nand 5 more\n.*做…\nand 5 more\n.*问…\nand 5 more\nPaperclub/s);
});

test("erasing a question also erases the recap that quotes it", async ({ lab, talk }) => {
  const { olivia, mei, minho } = lab;
  const { sessionId, noteId } = talk;
  const { id } = await mei.call("question.ask", { noteId, body: "Is the password hunter2?" });
  await mei.call("meeting.lead", { sessionId });
  await mei.call("meeting.end", { sessionId });
  await mei.call("question.delete", { id });
  expect(await noticesOf(lab, minho, "recap")).toHaveLength(1);
  await olivia.call("bin.erase", { kind: "question", id });
  expect(await noticesOf(lab, minho, "recap")).toEqual([]);
});
