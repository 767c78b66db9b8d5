import { expect } from "vitest";
import { test } from "../testing/lab";
import { lastSegment } from "../testing/stage";
import { operations } from "../operations";
import { importFiles, notesOf } from "../imports/testing/import";

test("talks move to the person who stays, and the other name finds them from then on", async ({ lab }) => {
  const { olivia, mei, db } = lab;
  const csv = 'Date,Presenter,Paper\n2025-01-06,林梅,Tidal forcing\n2025-01-13,"林梅, Mei",Salt fingers\n';
  const run = await importFiles(olivia, { "log.csv": csv });
  const { id } = await db.person.findFirst({ where: { name: "林梅" } });
  await expect(mei.call("person.merge", { id, intoId: mei.id })).rejects.toMatchObject({ code: "forbidden" });
  await olivia.call("person.merge", { id, intoId: mei.id });

  expect((await notesOf(lab)).map(({ presenters }) => presenters)).toMatchObject([
    [{ id: mei.id }],
    [{ id: mei.id }],
  ]);
  expect(await db.person.findUnique({ where: { id: mei.id } })).toMatchObject({
    aliases: ["林梅"],
    email: mei.email,
  });
  expect((await olivia.call("audit.list")).items[0]).toMatchObject({
    action: "merged",
    subject: "林梅 → Mei",
  });
  expect(await importFiles(olivia, { "log.csv": `${csv}2025-01-20,林 梅,Rogue waves\n` })).toMatchObject({
    notes: 1,
    people: 0,
  });
  expect(await olivia.call("import.undo", { id: run.id })).toEqual({ undone: 2, kept: 0 });
  expect(await db.person.count({ where: { id: mei.id } })).toBe(1);
});

test("a login moves to a person who has none", async ({ lab: { olivia, mei, db } }) => {
  const { id: intoId } = await olivia.call("person.create", { name: "林梅" });
  await mei.call("token.create", { name: "Script" });
  await olivia.call("person.merge", { id: mei.id, intoId });
  expect(
    await db.person.findUnique({ where: { email: mei.email }, include: { apiTokens: true } }),
  ).toMatchObject({
    id: intoId,
    apiTokens: [{ name: "Script" }],
  });
});

test("of two logins one ends, and its anonymous questions are not handed to the other", async ({ lab }) => {
  const { olivia, mei, db } = lab;
  const { id: noteId } = await mei.call("note.create", { title: "Tides" });
  await mei.call("question.ask", { noteId, body: "Why?", anonymous: true });
  await mei.call("token.create", { name: "Script" });
  await expect(olivia.call("person.merge", { id: olivia.id, intoId: mei.id })).rejects.toThrow(/own login/);
  await olivia.call("person.merge", { id: mei.id, intoId: olivia.id });
  expect(await db.apiToken.count()).toBe(0);
  expect(await db.question.findFirst()).toMatchObject({ askerId: null, body: "Why?" });
});

test.for(["into the invitation", "into the removed person"])(
  "a removed person who is invited again can join after a merge %s",
  async (direction, { lab: { olivia, mei, runtime } }) => {
    await olivia.call("person.remove", { id: mei.id });
    const invited = await olivia.call("person.create", { name: "Mei", email: "mei@new.example" });
    const token = lastSegment((await olivia.call("person.invite", invited)).url);
    const pair =
      direction === "into the invitation"
        ? { id: mei.id, intoId: invited.id }
        : { id: invited.id, intoId: mei.id };
    const merged = await olivia.call("person.merge", pair);

    await operations["link.redeem"](runtime, { token, password: "a long new password" });
    expect(await olivia.call("person.get", merged)).toMatchObject({
      status: "active",
      email: "mei@new.example",
    });
  },
);

test("merging an imported name with a removed person does not let them back in", async ({
  lab: { olivia, mei },
}) => {
  await olivia.call("person.remove", { id: mei.id });
  const { id: intoId } = await olivia.call("person.create", { name: "林梅" });
  const merged = await olivia.call("person.merge", { id: mei.id, intoId });
  expect(await olivia.call("person.get", merged)).toMatchObject({ status: "left", email: mei.email });
});
