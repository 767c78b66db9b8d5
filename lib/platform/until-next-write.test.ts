import { expect } from "vitest";
import { readScope, write } from "./scope";
import { test } from "@/lib/server/testing/lab";
import { untilNextWrite } from "./until-next-write";

test("a result is kept until another process writes, or the day ends", async ({ lab }) => {
  let reads = 0;
  const count = untilNextWrite("reads", async () => ++reads);
  const read = async () => count(readScope(lab.runtime, await lab.db.lab.findFirstOrThrow()));
  expect([await read(), await read()]).toEqual([1, 1]);
  await write({ ...lab.runtime, state: new Map() }, async () => {});
  expect([await read(), await read()]).toEqual([2, 2]);
  lab.runtime.setTime("2025-03-04T00:00:00Z");
  expect(await read()).toBe(3);
});

test("each person has their own count of unread notices, and it is fresh", async ({ lab }) => {
  const unread = () =>
    Promise.all([lab.mei, lab.minho].map(async ({ call }) => (await call("inbox.unread")).count));
  const { id: noteId } = await lab.mei.call("note.create", { title: "Tides", presenterIds: [lab.mei.id] });
  expect(await unread()).toEqual([0, 0]);
  await lab.minho.call("question.ask", { noteId, body: "Why?" });
  expect(await unread()).toEqual([1, 0]);
  await lab.mei.call("inbox.markRead");
  expect(await unread()).toEqual([0, 0]);
});
