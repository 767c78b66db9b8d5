import { expect } from "vitest";
import { test as base } from "../testing/lab";

const test = base.extend({
  /** Mei's talk, on which Minho has asked a question. */
  talk: async ({ lab: { mei, minho } }, use) => {
    const session = await mei.call("session.create", { date: "2025-03-06" });
    const { id: noteId } = await mei.call("note.create", {
      sessionId: session.id,
      title: "BERT",
      presenterIds: [mei.id],
    });
    const { id } = await minho.call("question.ask", { noteId, body: "Why *15%*?" });
    await use({
      noteId,
      sessionId: session.id,
      id,
      question: async () => (await mei.call("note.get", { id: noteId })).questions[0],
    });
  },
});

const inboxOf = async (db, { id }) =>
  (await db.notification.findMany({ where: { personId: id } }))
    .map(({ notice }) => notice.kind)
    .filter((kind) => !kind.startsWith("session"))
    .sort();

test("only its author rewords a remark, and an organiser may also delete it", async ({
  lab: { mei, minho, olivia },
  talk: { id, question },
}) => {
  for (const other of [mei, olivia])
    await expect(other.call("question.edit", { id, body: "x" })).rejects.toMatchObject({ code: "forbidden" });
  await expect(mei.call("question.delete", { id })).rejects.toMatchObject({ code: "forbidden" });

  await minho.call("question.edit", { id, body: "Why **20%**?" });
  expect(await question()).toMatchObject({
    bodyHtml: "<p>Why <strong>20%</strong>?</p>",
    editedAt: expect.any(Date),
    canEdit: false,
  });
  await olivia.call("question.delete", { id });
  expect(await question()).toBeUndefined();
});

test("everything that is deleted waits in the bin, and comes back whole", async ({
  lab: { mei, minho },
  talk: { id, noteId },
}) => {
  const comment = await minho.call("comment.add", { questionId: id, body: "A comment" });
  const takeaway = await minho.call("takeaway.add", { noteId, body: "A takeaway" });
  const before = await mei.call("note.get", { id: noteId });

  for (const [kind, target] of [
    ["comment", comment.id],
    ["takeaway", takeaway.id],
    ["question", id],
  ])
    await minho.call(`${kind}.delete`, { id: target });
  await mei.call("note.delete", { id: noteId });
  await expect(mei.call("note.get", { id: noteId })).rejects.toMatchObject({ code: "not_found" });
  expect((await mei.call("bin.list")).items.map(({ kind }) => kind)).toEqual(["note"]);

  for (const { kind, id } of (await minho.call("bin.list")).items)
    await (kind === "note" ? mei : minho).call(`${kind}.restore`, { id });
  expect(await mei.call("note.get", { id: noteId })).toEqual(before);
});

test("a retry or a double click posts once", async ({ lab: { mei, minho }, talk: { id, question } }) => {
  const comment = { id: "chosen-by-the-sender", questionId: id, body: "Once" };
  await Promise.all([mei.call("comment.add", comment), mei.call("comment.add", comment)]);
  expect((await question()).comments).toHaveLength(1);
  await expect(minho.call("comment.add", comment)).rejects.toMatchObject({ code: "conflict" });
});

test("a second counts once for each person", async ({ lab: { mei, olivia }, talk: { id, question } }) => {
  for (const person of [mei, mei, olivia]) await person.call("question.second", { id });
  expect(await question()).toMatchObject({ seconds: 2, seconded: true });
  await mei.call("question.second", { id, seconded: false });
  expect(await question()).toMatchObject({ seconds: 1, seconded: false });
});

test("an answer, typed or promoted, closes the question", async ({
  lab: { mei, minho, olivia },
  talk: { id, question },
}) => {
  expect((await mei.call("question.listOpen")).items).toMatchObject([{ id, note: { title: "BERT" } }]);
  await minho.call("comment.promote", await olivia.call("comment.add", { questionId: id, body: "By trial" }));
  expect(await question()).toMatchObject({ answer: "By trial", answerer: { name: "Olivia" } });
  expect((await mei.call("question.listOpen")).items).toEqual([]);

  await mei.call("question.answer", { id, body: "" });
  expect((await mei.call("question.listOpen")).items).toHaveLength(1);
  expect((await olivia.call("bin.list")).items).toMatchObject([{ kind: "comment", text: "By trial" }]);
});

test("two answers written at once both stay in view", async ({
  lab: { mei, olivia },
  talk: { id, question },
}) => {
  await mei.call("question.answer", { id, body: "Mei's", previous: "" });
  await olivia.call("question.answer", { id, body: "Olivia's", previous: "" });
  expect(await question()).toMatchObject({
    answer: "Olivia's",
    comments: [{ body: "Mei's", author: { name: "Mei" } }],
  });
});

test("questions, replies and mentions reach the right inboxes, once each", async ({
  lab: { db, mei, minho, olivia, gus },
  talk: { id },
}) => {
  await mei.call("comment.add", { questionId: id, body: "@Olivia knows" });
  await olivia.call("comment.add", { questionId: id, body: "See the appendix, @minho" });
  expect(await inboxOf(db, mei)).toEqual(["questionAsked", "replied"]);
  expect(await inboxOf(db, minho)).toEqual(["mentioned", "replied"]);
  expect(await inboxOf(db, olivia)).toEqual(["mentioned"]);
  expect(await inboxOf(db, gus)).toEqual([]);
});

test("nothing reveals who asked without a name", async ({
  lab: { db, addPerson, mei, olivia },
  talk: { noteId, sessionId },
}) => {
  const shy = await addPerson("Shy Student");
  const { id } = await shy.call("question.ask", {
    noteId,
    body: "What is a token, @Olivia?",
    anonymous: true,
  });
  await mei.call("comment.add", { questionId: id, body: "A piece of a word" });
  const seen = [
    await olivia.call("note.get", { id: noteId }),
    await olivia.call("session.get", { id: sessionId }),
    await olivia.call("question.listOpen"),
    await olivia.call("search.query", { q: "token" }),
    await db.notification.findMany({ where: { personId: { not: shy.id } } }),
    await shy.call("question.delete", { id }).then(() => olivia.call("bin.list")),
  ];
  for (const reply of seen) {
    expect(JSON.stringify(reply)).toContain("token");
    expect(JSON.stringify(reply)).not.toMatch(new RegExp(`Shy|${shy.id}`));
  }
  expect(await inboxOf(db, shy)).toEqual(["replied"]);
});

test("my own answer from another device is not overwritten unseen", async ({
  lab: { mei },
  talk: { id, question },
}) => {
  await mei.call("question.answer", { id, body: "From the phone", previous: "" });
  await mei.call("question.answer", { id, body: "From the laptop", previous: "" });
  await mei.call("question.answer", { id, body: "Reworded", previous: "From the laptop" });
  expect(await question()).toMatchObject({ answer: "Reworded", comments: [{ body: "From the phone" }] });
});

test("an anonymous question whose asker is forgotten looks like any other", async ({
  lab: { db, mei, olivia },
  talk: { id, question },
}) => {
  await db.question.update({ where: { id }, data: { anonymous: true, askerId: null } });
  expect(await question()).toMatchObject({ canEdit: false, canDelete: false });
  await expect(mei.call("question.edit", { id, body: "x" })).rejects.toMatchObject({ code: "forbidden" });
  await olivia.call("question.delete", { id });
  expect((await mei.call("bin.list")).items).toEqual([]);
});

test("whoever asked without a name stays nameless in that thread, and still owns their words", async ({
  lab: { db, addPerson, mei, olivia },
  talk: { noteId, sessionId },
}) => {
  const shy = await addPerson("Shy Student");
  const { id } = await shy.call("question.ask", { noteId, body: "What is a token?", anonymous: true });
  await mei.call("comment.add", { questionId: id, body: "A piece of a word" });
  const reply = await shy.call("comment.add", { questionId: id, body: "So a token is less, @Olivia?" });
  await shy.call("comment.edit", { ...reply, body: "So a token is smaller, @Olivia?" });
  await expect(mei.call("comment.edit", { ...reply, body: "x" })).rejects.toMatchObject({
    code: "forbidden",
  });

  for (const step of [
    async () => {},
    () => mei.call("comment.promote", reply),
    () => shy.call("question.answer", { id, body: "I found it in the appendix." }),
    async () => {
      await olivia.call("person.remove", { id: shy.id });
      await olivia.call("person.merge", { id: shy.id, intoId: (await addPerson("Shy Again")).id });
    },
  ]) {
    await step();
    for (const seen of [
      await olivia.call("note.get", { id: noteId }),
      await olivia.call("session.get", { id: sessionId }),
      await db.notification.findMany({ where: { personId: { in: [mei.id, olivia.id] } } }),
    ]) {
      expect(JSON.stringify(seen)).toContain("So a token");
      expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Shy|${shy.id}`));
    }
    expect((await olivia.call("search.query", { q: "Shy" })).items).toEqual([]);
  }
  expect(await db.comment.findUnique({ where: reply })).toMatchObject({ authorId: null });
  await expect(mei.call("comment.edit", { ...reply, body: "x" })).rejects.toMatchObject({
    code: "forbidden",
  });
});

test("a note-taker signs every answer, so that none stands out as the asker's", async ({
  lab: { minho },
  talk: { noteId },
}) => {
  const { id } = await minho.call("question.ask", { noteId, body: "Why?", anonymous: true });
  await minho.call("question.answer", { id, body: "By trial", withName: true });
  const { questions } = await minho.call("note.get", { id: noteId });
  expect(questions.at(-1)).toMatchObject({ author: null, answerer: { name: "Minho" } });
});

test("a corrected answer stays its author's, and a rewritten one is the writer's", async ({
  lab: { mei, olivia },
  talk: { id, question },
}) => {
  await mei.call("question.answer", { id, body: "Thye tried sevral rates." });
  await olivia.call("question.answer", { id, body: "They tried sevral rates." });
  await olivia.call("question.answer", { id, body: "They tried several rates." });
  expect(await question()).toMatchObject({ answer: "They tried several rates.", answerer: { name: "Mei" } });
  expect((await mei.call("bin.list")).items).toMatchObject([{ text: "Thye tried sevral rates." }]);

  await olivia.call("question.answer", { id, body: "Nobody knows: it was a guess." });
  expect(await question()).toMatchObject({ answerer: { name: "Olivia" } });
  expect((await mei.call("bin.list")).items).toHaveLength(2);
});
