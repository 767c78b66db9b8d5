import { expect } from "vitest";
import { wordNotice } from "@/lib/core/notices/wording";
import { pdfOf, TIDES } from "../../reader/testing/pdfs";
import { uploadPdf } from "../../reader/versions";
import { giveReminders } from "../../reminders/remind";
import { test as base } from "../../testing/lab";
import { closePollsOnTime } from "./polls";

const CLOSING = { closingDate: "2025-03-10", closingTime: "12:00" };

async function turnOn({ olivia }, date, presenter) {
  const { id: sessionId } = await olivia.call("session.create", { date, time: "16:00", timeZone: "UTC" });
  return olivia.call("note.create", { sessionId, presenterIds: [presenter.id] });
}

/** Mei has put Herons, Egrets and Ibises to the lab for 20 March, and Minho has voted for Egrets. */
const test = base.extend({
  poll: async ({ lab }, use) => {
    const { mei, minho, gus, runtime } = lab;
    const talk = await turnOn(lab, "2025-03-20", mei);
    const { id } = await mei.call("poll.open", {
      noteId: talk.id,
      papers: "Herons\nEgrets\nIbises",
      ...CLOSING,
    });
    const running = async () => (await gus.call("suggestion.list")).polls;
    const [herons, egrets, ibises] = (await running())[0].candidates.map(({ paper }) => paper.id);
    await minho.call("suggestion.interest", { paperId: egrets });
    async function titleAt(time = "2025-03-10T12:00:00Z") {
      runtime.setTime(time);
      await Promise.all([runtime, { ...runtime, state: new Map() }].map(closePollsOnTime));
      return (await lab.db.note.findUnique({ where: { id: talk.id } }))?.title ?? null;
    }
    await use({ id, talk, herons, egrets, ibises, running, titleAt });
  },
});

const told = async ({ db }, { id: personId }) =>
  (await db.notification.findMany({ where: { personId }, orderBy: { serial: "asc" } }))
    .map(({ notice }) => notice.kind)
    .filter((kind) => kind.startsWith("poll"));

const posts = async ({ db }, webhookId) =>
  (await db.delivery.findMany({ where: { webhookId }, orderBy: { serial: "asc" } })).map(
    ({ notice }) => notice,
  );

const addChannel = async ({ olivia }, hearsRequests) =>
  (await olivia.call("webhook.create", { service: "slack", url: "http://127.0.0.1/unused", hearsRequests }))
    .id;

test("the winner becomes the paper at the closing time, once, and can be taken off again", async ({
  lab,
  poll,
}) => {
  expect(await poll.titleAt("2025-03-10T11:59:00Z")).toBe(null);
  expect(await poll.titleAt()).toBe("Egrets");
  expect(await told(lab, lab.minho)).toEqual(["pollOpened", "pollClosed"]);
  expect(await told(lab, lab.mei)).toEqual(["pollClosed"]);
  expect(await told(lab, lab.gus)).toEqual([]);

  await lab.mei.call("paper.detach", { noteId: poll.talk.id, paperId: poll.egrets });
  expect(await poll.titleAt("2025-03-11T12:00:00Z")).toBe(null);
  expect((await lab.gus.call("suggestion.list")).items[0]).toMatchObject({
    paper: { title: "Egrets" },
    interested: [{ name: "Minho" }],
  });
});

test.for([
  ["a tie", "Egrets", ({ olivia }, { ibises }) => olivia.call("suggestion.interest", { paperId: ibises })],
  [
    "no votes",
    "Herons",
    ({ minho }, { egrets }) => minho.call("suggestion.interest", { paperId: egrets, interested: false }),
  ],
  [
    "a withdrawn leader",
    "Herons",
    ({ mei }, { egrets }) => mei.call("suggestion.withdraw", { paperId: egrets }),
  ],
  [
    "a leader that another talk took",
    "Herons",
    async (lab, { egrets }) =>
      lab.minho.call("paper.attach", {
        noteId: (await turnOn(lab, "2025-03-27", lab.minho)).id,
        paperId: egrets,
      }),
  ],
  [
    "a merge of two candidates",
    "Ibises",
    ({ mei }, { egrets, ibises }) => mei.call("paper.merge", { id: ibises, duplicateId: egrets }),
  ],
  [
    "a merge into another suggestion",
    "Storks",
    async ({ mei }, { egrets }) =>
      mei.call("paper.merge", {
        id: (await mei.call("suggestion.add", { paper: "Storks" })).paperId,
        duplicateId: egrets,
      }),
  ],
  [
    "an attempt to bin the leader",
    "Egrets",
    ({ mei }, { egrets }) =>
      expect(mei.call("paper.delete", { id: egrets })).rejects.toMatchObject({ code: "conflict" }),
  ],
  [
    "a swap",
    "Egrets",
    async (lab, { talk }) =>
      lab.olivia.call("note.swap", { id: talk.id, otherId: (await turnOn(lab, "2025-03-27", lab.minho)).id }),
  ],
])("after %s, %s wins", async ([, winner, change], { lab, poll }) => {
  await change(lab, poll);
  expect(await poll.titleAt()).toBe(winner);
});

const INTERRUPTIONS = {
  "a cancellation": ({ talk }) => [
    ["session.cancel", { id: talk.sessionId }],
    ["session.restore", { id: talk.sessionId }],
  ],
  "the bin": ({ talk }) => [
    ["note.delete", { id: talk.id }],
    ["note.restore", { id: talk.id }],
  ],
  "a paper chosen by hand": ({ talk, ibises }) =>
    ["paper.attach", "paper.detach"].map((name) => [name, { noteId: talk.id, paperId: ibises }]),
  "another presenter": ({ talk }, { minho, mei }) =>
    [minho, mei].map(({ id }) => ["note.assign", { id: talk.id, presenterIds: [id] }]),
};

test.for(Object.keys(INTERRUPTIONS))(
  "%s rests a poll until it is undone, or ends it with no winner",
  async (name, { lab, poll }) => {
    const [change, undo] = INTERRUPTIONS[name](poll, lab);
    await lab.olivia.call(...change);
    expect(await poll.running()).toEqual([]);
    await lab.olivia.call(...undo);
    expect(await poll.running()).toMatchObject([{ id: poll.id, candidates: { length: 3 } }]);
    await lab.olivia.call(...change);
    expect(await poll.titleAt()).toBe(name.includes("hand") ? "Ibises" : null);
    expect(await told(lab, lab.minho)).toEqual(["pollOpened", "pollLapsed"]);
  },
);

test("each line of a shortlist is a candidate, also where titles and identifiers alternate", async ({
  lab,
}) => {
  const { id: noteId } = await turnOn(lab, "2025-03-20", lab.mei);
  const lines = ["Herons of the Delta", "arXiv:1312.6114", "Egrets at Dusk", "arXiv:1503.02531"];
  await lab.mei.call("poll.open", { noteId, papers: lines.join("\n"), ...CLOSING });
  const [{ candidates }] = (await lab.mei.call("suggestion.list")).polls;
  expect(candidates.map(({ paper }) => paper.title)).toEqual(lines);
});

test("a deleted session ends its poll", async ({ lab, poll }) => {
  await lab.olivia.call("session.delete", { id: poll.talk.sessionId });
  expect(await poll.titleAt()).toBe(null);
  expect(await told(lab, lab.minho)).toEqual(["pollOpened", "pollLapsed"]);
});

test("a talk that moves ahead of the closing time gets its paper the day before", async ({ lab, poll }) => {
  await lab.olivia.call("note.swap", {
    id: poll.talk.id,
    otherId: (await turnOn(lab, "2025-03-06", lab.minho)).id,
  });
  expect(await poll.titleAt("2025-03-05T15:59:00Z")).toBe(null);
  expect(await poll.titleAt("2025-03-05T16:00:00Z")).toBe("Egrets");
});

test("after a stop, a vote that comes before the timer does not count", async ({ lab, poll }) => {
  lab.runtime.setTime("2025-03-12T09:00:00Z");
  for (const voter of [lab.mei, lab.olivia])
    await voter.call("suggestion.interest", { paperId: poll.ibises });
  expect(await poll.titleAt("2025-03-12T09:00:00Z")).toBe("Egrets");
  expect(await told(lab, lab.mei)).toEqual(["pollClosed"]);
});

test("a stop that outlasts the session writes nothing into the past", async ({ poll }) => {
  expect(await poll.titleAt("2025-03-21T09:00:00Z")).toBe(null);
});

test("a poll that cannot work is refused, and leaves nothing", async ({ lab, poll }) => {
  const { id: noteId } = await turnOn(lab, "2025-03-13", lab.minho);
  const fine = { noteId, papers: "Storks\nCranes", ...CLOSING };
  for (const [change, code] of [
    [{ papers: "Storks\nStorks" }, "invalid"],
    [{ papers: "A1\nB2\nC3\nD4\nE5\nF6" }, "invalid"],
    [{ closingDate: "2025-03-02" }, "invalid"],
    [{ closingDate: "2025-03-13", closingTime: "15:30" }, "invalid"],
    [{ paperIds: [poll.herons] }, "conflict"],
    [{ noteId: poll.talk.id }, "forbidden"],
  ])
    await expect(lab.minho.call("poll.open", { ...fine, ...change })).rejects.toMatchObject({ code });
  await expect(lab.mei.call("poll.open", { ...fine, noteId: poll.talk.id })).rejects.toMatchObject({
    code: "conflict",
  });
  expect(await lab.db.paper.count()).toBe(3);
});

test("a thread stays with its suggestion when a talk takes the paper and its margin", async ({ lab }) => {
  const { mei, minho, gus } = lab;
  const { paperId } = await mei.call("suggestion.add", { paper: "Tides" });
  const remark = { id: "a-chosen-comment-id", paperId, body: "It has code." };
  for (const attempt of [remark, remark]) await minho.call("suggestion.comment", attempt);
  await mei.call("comment.add", { questionId: remark.id, body: "And data." });
  await uploadPdf(await mei.caller(), { paperId, name: "a.pdf", content: [await pdfOf(TIDES)] });
  await minho.call("mark.ask", { paperId, quote: "the pull of the moon", body: "How large?" });
  expect((await mei.call("inbox.list")).items).toHaveLength(1);

  const choice = { noteId: (await turnOn(lab, "2025-03-04", mei)).id, paperId };
  expect((await mei.call("paper.attach", choice)).questions).toMatchObject([{ body: "How large?" }]);
  const channel = await addChannel(lab, false);
  await giveReminders(lab.runtime);
  const [reminder] = await posts(lab, channel);
  expect(reminder.path).toContain(`/papers/${paperId}/read`);
  expect(wordNotice(reminder, { language: "en", timeZone: "UTC" }).lines).toContain("1 question so far");

  await mei.call("paper.detach", choice);
  expect((await gus.call("suggestion.list")).items).toMatchObject([
    { paper: { readings: [] }, thread: [{ body: "It has code.", comments: [{ body: "And data." }] }] },
  ]);
});

test("only a channel that wants them hears of suggestions, polls and open requests", async ({ lab }) => {
  const { mei, minho } = lab;
  const talk = await turnOn(lab, "2025-03-20", mei);
  const other = await turnOn(lab, "2025-03-27", minho);
  const quiet = await addChannel(lab, false);
  const eager = await addChannel(lab, true);
  const kinds = async () => (await posts(lab, eager)).map(({ kind }) => kind);
  await mei.call("suggestion.withdraw", await mei.call("suggestion.add", { paper: "A slip" }));
  await mei.call("suggestion.add", { paper: "Herons" });
  await minho.call("suggestion.add", { paper: "Herons" });
  await mei.call("swap.offer", { noteId: talk.id, otherId: other.id });
  const offer = await minho.call("swap.offer", { noteId: other.id });
  const poll = await mei.call("poll.open", { noteId: talk.id, papers: "Herons\nEgrets", ...CLOSING });
  expect(await kinds()).toEqual(["paperSuggested", "swapWanted", "pollOpened"]);
  await minho.call("swap.withdraw", offer);
  await mei.call("poll.close", poll);
  expect(await kinds()).toEqual(["paperSuggested", "requestOver", "pollClosed"]);
  expect(await posts(lab, quiet)).toEqual([]);
});

test("a paper that is on the schedule is refused as a suggestion or candidate, and keeps its votes", async ({
  lab,
}) => {
  const { mei, minho, olivia } = lab;
  const { paperId } = await olivia.call("suggestion.add", { paper: "Storks" });
  const choice = { noteId: (await turnOn(lab, "2025-03-20", mei)).id, paperId };
  await mei.call("paper.attach", choice);
  const { id: noteId } = await turnOn(lab, "2025-03-27", minho);
  const refusal = { code: "conflict", key: "choosing.isScheduled" };
  await expect(minho.call("suggestion.add", { paper: "Storks" })).rejects.toMatchObject(refusal);
  await expect(
    minho.call("poll.open", { noteId, papers: "Storks\nCranes", ...CLOSING }),
  ).rejects.toMatchObject(refusal);
  await mei.call("paper.detach", choice);
  expect((await mei.call("suggestion.list")).items).toMatchObject([{ interested: [{ name: "Olivia" }] }]);
});

test.for([
  ["kept", (earlier, candidate) => ({ id: earlier, duplicateId: candidate })],
  ["merged away", (earlier, candidate) => ({ id: candidate, duplicateId: earlier })],
])("a candidate stands when a paper that was suggested and read before is %s", async ([, pair], { lab }) => {
  const { mei, minho, olivia, runtime } = lab;
  const { paperId } = await olivia.call("suggestion.add", { paper: "Storks", reason: "Last time" });
  await mei.call("paper.attach", { noteId: (await turnOn(lab, "2025-03-04", mei)).id, paperId });
  runtime.setTime("2025-03-06T09:00:00Z");
  const { id: noteId } = await turnOn(lab, "2025-03-20", minho);
  const again = await minho.call("suggestion.add", { paper: "On storks", reason: "This time" });
  await minho.call("poll.open", { noteId, paperIds: [again.paperId], papers: "Cranes", ...CLOSING });
  await mei.call("paper.merge", pair(paperId, again.paperId));
  expect((await mei.call("suggestion.list")).polls[0].candidates).toMatchObject([
    { reason: "This time", interested: [{ name: "Minho" }] },
    { paper: { title: "Cranes" } },
  ]);
});
