import { expect } from "vitest";
import { test } from "@/lib/server/testing/lab";
import { write } from "../scope";
import { withBin } from "./hide-bin";

async function noteWithOneOfTwoQuestionsInBin({ mei }) {
  const { id: noteId } = await mei.call("note.create", { title: "Attention" });
  const open = await mei.call("question.ask", { noteId, body: "Open" });
  const binned = await mei.call("question.ask", { noteId, body: "Binned" });
  for (const { id } of [open, binned]) await mei.call("comment.add", { questionId: id, body: "A comment" });
  await mei.call("question.delete", binned);
  return { noteId, binned };
}

test("no form of read sees a row that is in the bin", async ({ lab }) => {
  const { db, mei } = lab;
  const { binned } = await noteWithOneOfTwoQuestionsInBin(lab);
  const isBinned = { body: "Binned" };

  expect(await db.question.findUnique({ where: binned })).toBeNull();
  expect(await db.question.count({ where: { AND: { askerId: mei.id } } })).toBe(1);
  expect(await db.question.groupBy({ by: "body" })).toEqual([{ body: "Open" }]);
  expect(await db.note.findFirst({ include: { questions: true, _count: true } })).toMatchObject({
    questions: [{ body: "Open" }],
    _count: { questions: 1 },
  });
  expect(await db.note.count({ where: { questions: { some: isBinned } } })).toBe(0);
  expect(await db.note.count({ where: { OR: [{ questions: { none: isBinned } }] } })).toBe(1);
  expect(await db.note.count({ where: { questions: { every: { body: "Open" } } } })).toBe(1);
  expect(await db.revision.count({ where: { note: { is: { questions: { some: isBinned } } } } })).toBe(0);
});

test("the parts of a row go into the bin with it, from whichever side they are reached", async ({ lab }) => {
  const { db, mei } = lab;
  const { noteId } = await noteWithOneOfTwoQuestionsInBin(lab);
  const commentsOfMei = async () =>
    (await db.person.findUnique({ where: { id: mei.id }, include: { comments: true } })).comments;
  expect(await commentsOfMei()).toHaveLength(1);

  await mei.call("note.delete", { id: noteId });
  expect(await commentsOfMei()).toEqual([]);
  expect(await db.revision.count()).toBe(0);
  expect(await db.revision.count({ where: { note: { title: "Attention" } } })).toBe(0);
});

test("writes reach the bin, and withBin reads it in the same transaction", async ({ lab }) => {
  await noteWithOneOfTwoQuestionsInBin(lab);
  const seen = await write(lab.runtime, async ({ db }) => {
    await db.question.updateMany({ data: { pointer: "Fig. 2" } });
    return withBin(db).question.count({ where: { pointer: "Fig. 2" } });
  });
  expect(seen).toBe(2);
});

test("writing that is in the bin still stops its session from being deleted", async ({ lab: { olivia } }) => {
  const session = await olivia.call("session.create", { date: "2025-04-01" });
  const talk = await olivia.call("note.create", { sessionId: session.id, summary: "Hours of work" });
  await olivia.call("note.delete", { id: talk.id });
  await expect(olivia.call("session.delete", { id: session.id })).rejects.toMatchObject({ code: "conflict" });
});

test("a filter can compare one column to another", async ({ lab }) => {
  const { db } = lab;
  await noteWithOneOfTwoQuestionsInBin(lab);
  const { body, id } = db.question.fields;
  expect(await db.question.count({ where: { body: { equals: id } } })).toBe(0);
  expect(await db.question.count({ where: { body: { equals: body } } })).toBe(1);
  expect(await db.note.count({ where: { questions: { some: { body: { equals: id } } } } })).toBe(0);
});
