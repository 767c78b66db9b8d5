import { expect } from "vitest";
import { test } from "../testing/lab";
import { PERSON_REFERENCES } from "./merge";
import { importFiles, notesOf } from "../imports/testing/import";

test("merging knows every column that points at a person, and each unique key over one", async ({
  runtime,
}) => {
  const { rows } = await runtime.pool.query(`
    SELECT t.relname::text AS table, a.attname::text AS column,
      (SELECT (SELECT coalesce(string_agg(attname::text, ',' ORDER BY attname), '') FROM pg_attribute
          WHERE attrelid = t.oid AND attnum = ANY(i.indkey) AND attnum <> a.attnum)
        FROM pg_index i WHERE i.indrelid = t.oid AND i.indisunique AND a.attnum = ANY(i.indkey)) AS key
    FROM pg_constraint c JOIN pg_class t ON t.oid = c.conrelid
      JOIN pg_attribute a ON a.attrelid = t.oid AND a.attnum = c.conkey[1]
    WHERE c.confrelid = '"Person"'::regclass`);
  const known = PERSON_REFERENCES.map(({ table, column, onePer }) => `${table}.${column} ${onePer ?? null}`);
  expect(known.toSorted()).toEqual(
    rows.map(({ table, column, key }) => `${table}.${column} ${key}`).toSorted(),
  );
});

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
  await olivia.call("import.undo", { id: run.id });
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
