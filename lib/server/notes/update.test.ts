import { expect } from "vitest";
import { test } from "../testing/lab";

const SUMMARY = "# Method\n\nFirst paragraph.\n\nSecond paragraph.\n";

test("each save is a revision, and a save that changes nothing is not", async ({
  lab: { mei, minho, db },
}) => {
  const { id } = await mei.call("note.create", { title: "BERT", summary: SUMMARY });
  const saved = await minho.call("note.update", { id, baseVersion: 1, summary: "**New**" });
  expect(saved).toMatchObject({ version: 2, title: "BERT", summaryHtml: "<p><strong>New</strong></p>" });

  expect(await mei.call("note.update", { id, baseVersion: 2, summary: "**New**" })).toMatchObject({
    version: 2,
  });
  expect(await db.revision.findMany({ orderBy: { version: "asc" } })).toMatchObject([
    { summary: SUMMARY, authorId: mei.id },
    { summary: "**New**", authorId: minho.id },
  ]);
});

test("two people saving from the same version keep both edits", async ({ lab: { mei, minho } }) => {
  const { id } = await mei.call("note.create", { title: "BERT", summary: SUMMARY });
  await Promise.all([
    mei.call("note.update", {
      id,
      baseVersion: 1,
      title: "RoBERTa",
      summary: SUMMARY.replace("First", "Mei's"),
    }),
    minho.call("note.update", {
      id,
      baseVersion: 1,
      title: "BERT",
      summary: SUMMARY.replace("Second", "Minho's"),
    }),
  ]);
  const note = await mei.call("note.get", { id });
  expect(note).toMatchObject({
    version: 3,
    title: "RoBERTa",
    summary: "# Method\n\nMei's paragraph.\n\nMinho's paragraph.\n",
  });
  expect(note.summaryHtml).toMatch(/Mei's.*Minho's/s);
});

test("an overlap overwrites nothing and gives both texts", async ({ lab: { mei, minho } }) => {
  const { id } = await mei.call("note.create", { title: "BERT", summary: SUMMARY });
  await mei.call("note.update", { id, baseVersion: 1, summary: SUMMARY.replace("First", "Mei's") });
  const stale = minho.call("note.update", {
    id,
    baseVersion: 1,
    summary: SUMMARY.replace("First", "Minho's"),
  });

  const summary = [
    "# Method\n\n",
    { mine: "Minho's paragraph.", theirs: "Mei's paragraph." },
    "\n\nSecond paragraph.\n",
  ];
  await expect(stale).rejects.toMatchObject({
    code: "conflict",
    particulars: { details: { version: 2, summary } },
  });
  expect((await mei.call("note.get", { id })).summary).toContain("Mei's");
});

test("a version that never existed is a conflict", async ({ lab: { mei } }) => {
  const { id } = await mei.call("note.create", { title: "BERT" });
  await expect(mei.call("note.update", { id, baseVersion: 7, summary: "x" })).rejects.toMatchObject({
    code: "conflict",
  });
});

test("a talk's new title raises its session's calendar sequence, and new text does not", async ({
  lab: { mei, db },
}) => {
  const session = await mei.call("session.create", { date: "2025-03-06" });
  const { id } = await mei.call("note.create", { sessionId: session.id });
  const sequences = [];
  for (const [index, change] of [
    { summary: "a" },
    { title: "BERT" },
    { summary: "b" },
    { title: "GPT" },
  ].entries()) {
    await mei.call("note.update", { id, baseVersion: index + 1, ...change });
    sequences.push((await db.session.findFirstOrThrow()).sequence);
  }
  expect(sequences).toEqual([1, 2, 2, 3]);
});

test("two people who each add a line at the end keep both", async ({ lab: { mei, minho } }) => {
  const { id } = await mei.call("note.create", { title: "BERT", summary: "Notes" });
  await mei.call("note.update", { id, baseVersion: 1, summary: "Notes\nMei's" });
  const note = await minho.call("note.update", { id, baseVersion: 1, summary: "Notes\nMinho's" });
  expect(note.summary).toBe("Notes\nMei's\nMinho's");
});
