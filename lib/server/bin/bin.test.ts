import fs from "node:fs";
import { expect } from "vitest";
import { everyRow } from "../backup/testing/every-table";
import { attachFile } from "../files/attachments";
import { filesFolder } from "../files/store";
import { READS } from "../testing/examples";
import { test } from "../testing/staged-lab";

const attach = async (person, noteId, name, text) =>
  attachFile(await person.caller(), { noteId, name, content: [Buffer.from(text)] });

const storedTexts = (runtime) =>
  fs
    .readdirSync(filesFolder(runtime))
    .map((hash) => fs.readFileSync(`${filesFolder(runtime)}/${hash}`, "utf8"));

test("what belongs to something in the bin comes back only after that has", async ({ lab: { mei } }) => {
  const { id: noteId } = await mei.call("note.create", { title: "Tides" });
  const question = await mei.call("question.ask", { noteId, body: "Why?" });
  const comment = await mei.call("comment.add", { questionId: question.id, body: "The moon." });
  const file = await attach(mei, noteId, "slides.txt", "Slides");
  await mei.call("comment.delete", comment);
  await mei.call("question.delete", question);
  await mei.call("file.delete", { id: file.id });
  await mei.call("note.delete", { id: noteId });
  const commentInBin = async () => (await mei.call("bin.list")).items.find(({ id }) => id === comment.id);

  expect(await commentInBin()).toMatchObject({
    noteTitle: "Tides",
    restoreFirst: { kind: "note", id: noteId },
  });
  await expect(mei.call("question.restore", question)).rejects.toThrow(/Its note is in the bin/);
  await expect(mei.call("file.restore", { id: file.id })).rejects.toThrow(/Its note is in the bin/);
  await mei.call("note.restore", { id: noteId });
  await expect(mei.call("comment.restore", comment)).rejects.toThrow(/Its question is in the bin/);
  await mei.call("question.restore", question);
  expect((await commentInBin()).restoreFirst).toBeNull();
  await mei.call("comment.restore", comment);
  expect((await mei.call("note.get", { id: noteId })).questions).toMatchObject([{ comments: [comment] }]);
});

test("a deleted paper comes back whole, by undoing or by being named again", async ({ lab: { mei } }) => {
  const add = async (text) => (await mei.call("paper.add", { text })).items[0];
  const { id } = await add("Tidal forcing doi:10.1000/tide");
  await mei.call("paper.update", { id, venue: "Ocean" });
  const before = await mei.call("paper.get", { id });

  await mei.call("paper.delete", { id });
  expect((await mei.call("paper.list", { q: "tidal" })).items).toEqual([]);
  await mei.call("paper.restore", { id });
  expect(await mei.call("paper.get", { id })).toEqual(before);

  await mei.call("paper.delete", { id });
  expect(await add("10.1000/tide")).toMatchObject({ id, created: true });
  expect(await mei.call("paper.get", { id })).toEqual(before);

  await mei.call("paper.delete", { id });
  const other = await add("Salt fingers");
  await mei.call("paper.update", { id: other.id, doi: "10.1000/tide" });
  expect(await add("10.1000/tide")).toMatchObject({ id: other.id });
});

test("a deleted chat channel hears nothing, is listed only for organisers, and comes back", async ({
  lab,
}) => {
  const { olivia, mei, db } = lab;
  const webhook = await olivia.call("webhook.create", { service: "slack", url: "http://127.0.0.1:9/hook" });
  const queuedByNewSession = async (date) => {
    await olivia.call("session.create", { date });
    return db.delivery.count({ where: { webhookId: webhook.id } });
  };
  await olivia.call("webhook.delete", webhook);
  expect(await queuedByNewSession("2025-03-04")).toBe(0);
  expect((await mei.call("bin.list")).items).toEqual([]);
  expect((await olivia.call("bin.list")).items).toMatchObject([{ kind: "webhook", text: "Slack" }]);
  await olivia.call("webhook.restore", webhook);
  expect(await queuedByNewSession("2025-03-05")).toBe(1);
});

/** One of each kind, all in the bin, and each with the word SECRET. */
async function fillBin({ founder, colleague, talk, topic, question, session, chatUrl }) {
  const { call } = founder;
  const body = "SECRET";
  const note = await call("note.create", {
    sessionId: session.id,
    title: body,
    presenterIds: [colleague.id],
  });
  await call("topic.tag", { noteId: note.id, title: topic.title });
  await call("question.ask", { noteId: note.id, body });
  await founder.attach(note.id, body, "SECRET in a note");
  await call("note.delete", { id: note.id });
  await call("file.delete", { id: (await founder.attach(talk.id, body, "SECRET alone")).id });
  await call("question.delete", await call("question.ask", { noteId: talk.id, body }));
  await call("comment.delete", await call("comment.add", { questionId: question.id, body }));
  await call("takeaway.delete", await call("takeaway.add", { noteId: talk.id, body }));
  await call("paper.delete", {
    id: (await call("paper.add", { text: "A SECRET study of tides" })).items[0].id,
  });
  await call("webhook.delete", await call("webhook.create", { service: "slack", url: chatUrl, name: body }));
  await call("reading.add", { topicId: topic.id, text: "https://example.org/SECRET", papers: false });
  const [entry] = (await call("topic.get", { id: topic.id })).sections[0].entries;
  await call("reading.update", { id: entry.id, removed: true });
}

test("no read but the bin and the inbox shows what is in the bin", async ({ stage }) => {
  await fillBin(stage);
  for (const [name, { role, input }] of Object.entries(READS)) {
    if (["bin.list", "inbox.list"].includes(name)) continue;
    const me = stage.people[role] ?? stage.people.guest;
    expect.soft(JSON.stringify(await me.call(name, await input(stage, me))), name).not.toContain("SECRET");
  }
});

test("emptying the bin leaves no trace in any table or file, and touches nothing else", async ({
  stage,
  runtime,
}) => {
  const { founder, talk } = stage;
  const before = await founder.call("note.get", { id: talk.id });
  await fillBin(stage);
  await founder.call("file.delete", { id: (await founder.attach(talk.id, "copy.txt", "Slide one")).id });

  expect(await founder.call("bin.empty")).toEqual({ erased: 9 });
  expect(
    Object.values(await everyRow(runtime.pool))
      .flat()
      .filter((row) => row.includes("SECRET")),
  ).toEqual([]);
  expect(storedTexts(runtime).sort()).toEqual([expect.stringMatching(/^%PDF/), "Slide one"]);
  expect(await founder.call("note.get", { id: talk.id })).toEqual(before);
  expect((await founder.call("audit.list")).items[0]).toMatchObject({ action: "erased", subject: "9" });
});

test("only what is in the bin, and was there when the organiser looked, is erased", async ({ lab }) => {
  const { olivia, mei, runtime } = lab;
  const { id: noteId } = await mei.call("note.create", { title: "Tides" });
  const seen = await attach(mei, noteId, "seen.txt", "Seen");
  const late = await attach(mei, noteId, "late.txt", "Late");
  await expect(olivia.call("bin.erase", { kind: "file", id: seen.id })).rejects.toMatchObject({
    code: "not_found",
  });

  await mei.call("file.delete", { id: seen.id });
  const until = runtime.now().toISOString();
  runtime.setTime("2025-03-03T09:01Z");
  await mei.call("file.delete", { id: late.id });
  await olivia.call("bin.empty", { until });
  expect(storedTexts(runtime)).toEqual(["Late"]);
  await olivia.call("bin.erase", { kind: "file", id: late.id });
  expect(storedTexts(runtime)).toEqual([]);
});

test("erasing a question takes the replies under it out of inboxes too", async ({ lab: { mei, olivia } }) => {
  const { id: noteId } = await mei.call("note.create", { title: "Tides" });
  const question = await olivia.call("question.ask", { noteId, body: "Why?" });
  await mei.call("comment.add", { questionId: question.id, body: "Confidential" });
  const inbox = async () => JSON.stringify(await olivia.call("inbox.list"));
  expect(await inbox()).toContain("Confidential");
  await olivia.call("question.delete", question);
  await olivia.call("bin.erase", { kind: "question", id: question.id });
  expect(await inbox()).not.toContain("Confidential");
});
