import { expect } from "vitest";
import { test } from "../testing/lab";
import { planTerm } from "./testing/term";

const latestOf = async (person) => (await person.call("inbox.list")).items[0];

test("a session that is moved into the past is news, with its year, also to a speaker with no login", async ({
  lab,
}) => {
  const { olivia, mei, db } = lab;
  const { id } = (await planTerm(lab)).sessions[1];
  const { presenters } = await olivia.call("note.create", { sessionId: id, visitor: "Vera" });
  await olivia.call("session.update", { id, date: "2024-03-13" });
  expect((await latestOf(mei)).headline).toBe(
    "The session of Thu, Mar 13, 2025 15:00 moved to Wed, Mar 13, 2024 15:00",
  );
  const hers = await db.notification.findMany({ where: { personId: presenters[0].id } });
  expect(hers.map(({ notice }) => notice.kind)).toContain("sessionChanged");
});

test("a new room is not told as a new time", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { seriesId: id } = await planTerm(lab);
  await olivia.call("series.update", { id, room: "402" });
  expect(await latestOf(mei)).toMatchObject({
    headline: "Journal club has a new place",
    lines: [expect.stringContaining("402")],
  });
  await olivia.call("series.update", { id, room: "403", time: "16:00" });
  expect((await latestOf(mei)).headline).toBe("Journal club now meets at 16:00 (UTC)");
});

test("a slot that is filled again names only who came", async ({ lab }) => {
  const { olivia, mei } = lab;
  const { talks } = await planTerm(lab, { talksPerSession: 2 });
  const { id } = talks.find(({ presenters }) => presenters[0].id === mei.id);
  await mei.call("note.delete", { id });
  await mei.call("note.restore", { id });
  expect((await latestOf(olivia)).headline).toBe("The open slot on Thu, Mar 6 15:00 is taken: Mei");
});
