import { expect } from "vitest";
import { test } from "../testing/lab";

test("a person's talks come newest first, without those in the bin or cancelled unwritten", async ({
  lab,
}) => {
  const { olivia, mei } = lab;
  async function talk(date, summary = "") {
    const { id } = await olivia.call("session.create", { date });
    return olivia.call("note.create", { sessionId: id, title: date, summary, presenterIds: [mei.id] });
  }
  await talk("2025-01-01");
  await talk("2025-02-01");
  await olivia.call("note.delete", await talk("2025-01-02"));
  for (const { sessionId } of [await talk("2025-01-03"), await talk("2025-01-04", "Written")])
    await lab.db.session.update({ where: { id: sessionId }, data: { cancelledAt: new Date() } });

  const first = await mei.call("person.get", { id: mei.id, limit: 2 });
  expect(first).toMatchObject({ noteCount: 3, notes: [{ title: "2025-02-01" }, { title: "2025-01-04" }] });
  expect(await mei.call("person.get", { id: mei.id, cursor: first.nextCursor })).toMatchObject({
    notes: [{ title: "2025-01-01" }],
    nextCursor: null,
  });
  expect((await mei.call("person.list")).items.map(({ talkCount }) => talkCount)).toEqual([0, 3, 0, 0]);
});

test("a paper note is listed with its writer, but is not counted as a talk", async ({ lab: { mei } }) => {
  await mei.call("note.create", { title: "Tides", presenterIds: [mei.id] });
  expect(await mei.call("person.get", { id: mei.id })).toMatchObject({ noteCount: 1, talkCount: 0 });
  expect((await mei.call("person.list")).items.map(({ talkCount }) => talkCount)).toEqual([0, 0, 0, 0]);
});
