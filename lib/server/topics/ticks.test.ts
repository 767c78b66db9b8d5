import { PGlite } from "@electric-sql/pglite";
import { expect } from "vitest";
import { poolOver } from "@/lib/platform/db/embedded-pool";
import { applyMigrations, readMigrations } from "@/lib/platform/db/migrate";
import { withConnection } from "@/lib/platform/db/sql";
import { runtimeOver, setUpTestLab, test } from "../testing/lab";

const entriesOf = async (person, id) => (await person.call("topic.get", { id })).sections[0].entries;

async function seenBy(person, id) {
  const read = (await entriesOf(person, id)).map((entry) => entry.read);
  const [{ toRead }] = (await person.call("topic.list")).items;
  expect(toRead).toBe(read.filter((isRead) => !isRead).length);
  return read;
}

test("a tick is its maker's alone, pasted or clicked", async ({ lab: { mei, minho } }) => {
  const { id } = await mei.call("note.create", { kind: "topic", title: "Birds" });
  await mei.call("reading.add", { topicId: id, text: "[x] Herons\nEgrets" });
  const [, egrets] = await entriesOf(mei, id);
  await minho.call("reading.update", { id: egrets.id, read: true });
  expect(await seenBy(mei, id)).toEqual([true, false]);
  expect(await seenBy(minho, id)).toEqual([false, true]);
  expect((await minho.call("reading.ticks", { topicId: id })).read).toEqual({ [egrets.id]: true });
});

test("what was ticked before ticks were personal stays read for all", { timeout: 60_000 }, async () => {
  const pglite = await PGlite.create();
  const pool = poolOver(pglite);
  const migrations = readMigrations();
  const at = migrations.findIndex(({ name }) => name.endsWith("_keys_and_ticks"));
  await withConnection(pool, async (client) => {
    await applyMigrations(client, migrations.slice(0, at));
    await client.query(`
      INSERT INTO "Note" (id, kind, title) VALUES ('birds', 'topic', 'Birds');
      INSERT INTO "ReadingEntry" (id, "topicId", title, "readAt") VALUES ('a', 'birds', 'A', now()), ('b', 'birds', 'B', NULL)`);
    await applyMigrations(client, migrations.slice(at));
  });
  const { mei, minho, gus } = await setUpTestLab(runtimeOver({ pool }, ""));
  await mei.call("reading.update", { id: "a", read: false });
  expect(await seenBy(mei, "birds")).toEqual([false, false]);
  for (const other of [minho, gus]) expect(await seenBy(other, "birds")).toEqual([true, false]);
  await pool.end();
  await pglite.close();
});
