// The rule that shared pages and live updates rest on: a query's result changes only when one of its subjects is touched.
import fc from "fast-check";
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { ledgerAt } from "@/lib/platform/changes/ledger";
import { watchableBy } from "./live/changes";
import { operations } from "./operations";
import { READS, WRITES } from "./testing/examples";
import { test } from "./testing/staged-lab";

/** The queries about one row, for the rows that a write names and those that hold them. */
async function probesNear(db, input) {
  const id = { in: Object.values(input).filter((value) => typeof value === "string") };
  const questions = { some: { OR: [{ id }, { comments: { some: { id } } }] } };
  const notes = await db.note.findMany({ where: { OR: [{ id }, { sessionId: id }, { questions }] } });
  return [
    ...id.in.flatMap((id) => ["note.get", "session.get", "paper.get"].map((name) => [name, { id }])),
    ...notes.flatMap(({ id, sessionId }) => [
      ["note.get", { id }],
      ["discussion.get", { noteId: id }],
      ["revision.list", { id }],
      ["session.get", { id: sessionId ?? id }],
    ]),
  ];
}

test(
  "no write changes a query's result without touching what it shows",
  { timeout: 300_000 },
  async ({ stage, lab }) => {
    const { runtime, db } = lab;
    const me = stage.people.organiser;
    const actor = { id: me.id };
    const probes = [];
    for (const [name, { input }] of Object.entries(READS)) {
      const given = operations[name].shows && (await input(stage, me));
      if (given && !operations[name].shows(await me.call(name, given), actor).includes("everything"))
        probes.push([name, given]);
    }

    async function read(probes) {
      const call = await me.session();
      const results = [];
      for (const [name, input] of probes) results.push(await call(name, input).catch(({ code }) => code));
      return results;
    }

    const examples = Object.entries(WRITES).filter(
      ([name, { refusal }]) => !refusal && name !== "backup.create",
    );
    const [order] = fc.sample(fc.shuffledSubarray(examples, { minLength: examples.length }), {
      seed: 13,
      numRuns: 1,
    });
    let changes = 0;
    for (const [write, example] of order) {
      const writer = example.role === "organiser" ? stage.founder : stage.people.member;
      const input = await example.input(stage, writer);
      const asked = [...probes, ...(await probesNear(db, input))];
      const { clock } = await db.lab.findFirst();
      const before = await read(asked);
      await writer.call(write, input);
      const after = await read(asked);

      const ledger = await ledgerAt({ runtime, lab: await db.lab.findFirst() });
      await ledger.reachBack(clock);
      asked.forEach(([name], index) => {
        if (typeof before[index] === "string" || isDeepStrictEqual(before[index], after[index])) return;
        changes++;
        const shown = watchableBy(actor, operations[name].shows(before[index], actor));
        expect.soft(ledger.touchedSince(clock, shown), `${write} changes ${name}`).toBe(true);
      });
    }
    expect(changes).toBeGreaterThan(100);
  },
);

test("a comment touches its own discussion, and nothing else that a page shows", async ({ stage, lab }) => {
  const { clock } = await lab.db.lab.findFirst();
  await stage.colleague.call("comment.add", { questionId: stage.question.id, body: "And the variance." });
  const touched = await lab.db.change.findMany({ where: { clock: { gt: clock } } });
  expect(touched.map(({ subject }) => subject)).toEqual([`discussion:${stage.talk.id}`]);
});

test("nobody can watch another's inbox, which would show who asked anonymously", async ({ lab }) => {
  const { mei, minho, db } = lab;
  const { id: noteId } = await mei.call("note.create", { title: "Attention" });
  const question = await mei.call("question.ask", { noteId, body: "Why?", anonymous: true });
  const { clock } = await db.lab.findFirst();
  await minho.call("comment.add", { questionId: question.id, body: "Because." });
  const watch = { clock, subjects: ["inbox", `inbox:${mei.id}`] };
  expect(await mei.call("change.check", watch)).toEqual({ changed: true });
  expect(await minho.call("change.check", watch)).toEqual({ changed: false });
});
