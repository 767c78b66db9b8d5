import { expect } from "vitest";
import { finishPdfs } from "./timers";
import { BOX, test } from "./testing/fixtures";

test("what is asked before there is a talk goes to the talk, and a comment is never an open question", async ({
  lab,
  paper,
}) => {
  const { mei, minho, db } = lab;
  const { paperId } = paper;
  const asked = { paperId, id: "a-retried-question", rects: [BOX], body: "Why a cup, @Minho?" };
  await mei.call("mark.ask", asked);
  await mei.call("mark.ask", asked);
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Nice.", isComment: true });
  expect((await mei.call("question.listOpen")).items).toMatchObject([{ id: asked.id }]);

  const session = await mei.call("session.create", { date: "2025-03-06" });
  const talk = await minho.call("note.create", {
    sessionId: session.id,
    paper: "Tides in a Teacup",
    presenterIds: [minho.id],
  });
  expect(talk.questions).toMatchObject([
    {
      quote: null,
      mark: { url: `/papers/${paperId}/read#${asked.id}`, figure: `/pictures/figure/${asked.id}` },
    },
    { quote: "coffee", isComment: true },
  ]);
  expect(await db.note.count()).toBe(1);
  expect((await minho.call("inbox.list")).items.map(({ url }) => url)).toContain(`${talk.url}#${asked.id}`);

  await mei.call("question.delete", { id: asked.id });
  expect(await paper.pagesOfMarks(minho)).toEqual([2]);
  await mei.call("question.restore", { id: asked.id });
  expect(await paper.pagesOfMarks(minho)).toHaveLength(2);
});

test("questions follow their paper when a coming talk drops it, and stay with a talk that was held", async ({
  lab: { mei, minho, db },
  paper: { paperId },
}) => {
  const talkOn = async (date, paper) =>
    minho.call("note.create", { sessionId: (await mei.call("session.create", { date })).id, paper });
  const askedOf = async ({ id }) => (await mei.call("note.get", { id })).questions.map(({ body }) => body);
  const held = await talkOn("2020-01-02", "Tides in a Teacup");
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Then" });
  const talk = await talkOn("2099-01-01", "Tides in a Teacup");
  const { id } = await mei.call("mark.ask", { paperId, quote: "the moon", body: "Now, @Minho" });
  await mei.call("question.ask", { noteId: talk.id, body: "Which room?" });

  await minho.call("paper.detach", { noteId: talk.id, paperId });
  await minho.call("paper.attach", { noteId: talk.id, paperId });
  expect(await askedOf(talk)).toEqual(["Now, @Minho", "Which room?"]);

  await minho.call("paper.attach", { noteId: talk.id, paper: "Waves in a Bathtub", replaces: paperId });
  expect(await askedOf(talk)).toEqual(["Which room?"]);
  await minho.call("paper.detach", { noteId: held.id, paperId });
  const later = await talkOn("2099-01-08", "Tides in a Teacup");
  expect([await askedOf(held), await askedOf(later)]).toEqual([["Then"], ["Now, @Minho"]]);
  expect((await minho.call("inbox.list")).items.map(({ url }) => url)).toContain(`${later.url}#${id}`);
  expect(await db.note.count()).toBe(3);
});

test("a talk whose meeting has ended keeps its questions when its paper is changed", async ({
  lab: { mei },
  paper: { paperId },
}) => {
  const { id } = await mei.call("session.create", { date: "2099-01-01" });
  const talk = await mei.call("note.create", { sessionId: id, paper: "Tides in a Teacup" });
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Why?" });
  await mei.call("meeting.lead", { sessionId: id });
  await mei.call("meeting.end", { sessionId: id });
  const changed = await mei.call("paper.attach", { noteId: talk.id, paper: "Waves", replaces: paperId });
  expect(changed.questions).toMatchObject([{ body: "Why?" }]);
});

test("a talk takes over the questions on a paper whose title was corrected meanwhile", async ({
  lab: { mei },
  paper: { paperId },
}) => {
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Why?" });
  await mei.call("paper.update", { id: paperId, title: "Teacup tides" });
  const session = await mei.call("session.create", { date: "2099-01-01" });
  const talk = await mei.call("note.create", { sessionId: session.id, paper: "Teacup tides" });
  expect(talk.questions).toMatchObject([{ body: "Why?" }]);
});

test("after a merge, the coming talk has the duplicate's questions, and links to its places still open", async ({
  lab: { mei, runtime },
  paper: { paperId, fileId },
}) => {
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Why?" });
  const session = await mei.call("session.create", { date: "2099-01-01" });
  const talk = await mei.call("note.create", { sessionId: session.id, paper: "Teacup tides" });
  await mei.call("paper.merge", { id: talk.paper.id, duplicateId: paperId });
  await finishPdfs(runtime);
  expect.soft((await mei.call("note.get", { id: talk.id })).questions).toMatchObject([{ body: "Why?" }]);
  expect(await mei.call("reader.get", { paperId, fileId })).toMatchObject({ paperId: talk.paper.id });
});

test("a question in its margin does not make a paper read", async ({ lab: { mei }, paper: { paperId } }) => {
  await mei.call("mark.ask", { paperId, quote: "the moon", body: "Which phase?" });
  expect((await mei.call("paper.list", { show: "read" })).items).toEqual([]);
  expect((await mei.call("paper.list", { show: "unread" })).items).toMatchObject([
    { id: paperId, readings: [] },
  ]);
});
