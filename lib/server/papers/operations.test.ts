import { expect } from "vitest";
import { test } from "../testing/lab";

async function talkOn(lab, date, note = {}) {
  const { id: sessionId } = await lab.olivia.call("session.create", { date });
  return lab.mei.call("note.create", { sessionId, presenterIds: [lab.mei.id], ...note });
}

test("pasting a paper that the lab has read says when", async ({ lab }) => {
  await talkOn(lab, "2025-01-08", { paper: "Ana Ruiz and Wei Chen. Sparse Tides: A Study. TC'23" });
  const { known } = await lab.minho.call("paper.preview", { text: "sparse tides - a study" });
  expect(known.readings).toMatchObject([{ session: { date: "2025-01-08" }, presenters: [{ name: "Mei" }] }]);
  expect((await lab.minho.call("paper.preview", { text: "Dense tides" })).known).toBeNull();
});

test("characters that JSON can spell and the database cannot hold are mended", async ({ lab }) => {
  const text = String.raw`{"type":"book","title":"Tides\ud83d","URL":"https://example.org/a\u0000b"}`;
  const { items } = await lab.mei.call("paper.add", { text });
  expect(await lab.gus.call("paper.get", { id: items[0].id })).toMatchObject({
    title: "Tides\ufffd",
    link: "https://example.org/ab",
  });
});

test("a talk's title follows its paper until a person names it", async ({ lab }) => {
  const { id: noteId } = await talkOn(lab, "2025-03-10", { summary: "See [[Oceans]]" });
  const first = await lab.mei.call("paper.attach", { noteId, paper: "Herons" });
  const second = await lab.mei.call("paper.attach", { noteId, paper: "Egrets", replaces: first.paper.id });
  expect([first.title, second.title, second.papers.length]).toEqual(["Herons", "Egrets", 1]);
  expect(await lab.db.noteLink.count()).toBe(1);
  const bare = await lab.mei.call("paper.detach", { noteId, paperId: second.paper.id });
  expect(bare).toMatchObject({ title: null, paper: null, summary: "See [[Oceans]]" });
  await lab.mei.call("note.update", { id: noteId, baseVersion: bare.version, title: "Birds" });
  expect((await lab.mei.call("paper.attach", { noteId, paper: "Herons" })).title).toBe("Birds");
});

test("a merge keeps every reading, listing, suggestion and detail", async ({ lab }) => {
  const { paper } = await talkOn(lab, "2024-01-08", { paper: "Sparse Tides" });
  const again = await talkOn(lab, "2025-01-08", { paper: "Sparse Tydes 10.1000/a" });
  const topic = await lab.mei.call("note.create", { kind: "topic", title: "Oceans" });
  await lab.mei.call("reading.add", { topicId: topic.id, text: "10.1000/a" });
  await lab.mei.call("suggestion.add", { paperId: paper.id, reason: "Short" });
  await lab.minho.call("suggestion.add", { paperId: again.paper.id, reason: "Clear" });
  await expect(
    lab.mei.call("paper.update", { id: paper.id, doi: "https://doi.org/10.1000/A" }),
  ).rejects.toMatchObject({ code: "conflict" });

  await lab.mei.call("paper.merge", { id: paper.id, duplicateId: again.paper.id });
  expect(await lab.gus.call("paper.get", { id: paper.id })).toMatchObject({
    details: { doi: "10.1000/a" },
    readings: [{ title: "Sparse Tides" }, { title: "Sparse Tides" }],
    topics: [{ title: "Oceans" }],
  });
  expect((await lab.gus.call("suggestion.list")).items).toMatchObject([
    { reason: "Short / Clear", interested: [{}, {}] },
  ]);
  await expect(lab.mei.call("paper.delete", { id: paper.id })).rejects.toMatchObject({ code: "conflict" });
});

test("suggestions rank by interest, and leave the list while a talk has them", async ({ lab }) => {
  const turn = await talkOn(lab, "2025-03-10");
  await lab.minho.call("suggestion.add", { paper: "Herons" });
  const { paperId } = await lab.minho.call("suggestion.add", { paper: "Egrets", reason: "New" });
  await lab.mei.call("suggestion.interest", { paperId });
  const listed = async () => (await lab.mei.call("suggestion.list")).items.map(({ paper }) => paper.title);
  expect(await listed()).toEqual(["Egrets", "Herons"]);
  expect((await lab.mei.call("suggestion.list")).openTurn).toEqual({ id: turn.id, date: "2025-03-10" });

  await lab.mei.call("paper.attach", { noteId: turn.id, paperId });
  expect(await listed()).toEqual(["Herons"]);
  await lab.mei.call("paper.detach", { noteId: turn.id, paperId });
  expect(await listed()).toEqual(["Egrets", "Herons"]);
  await expect(lab.mei.call("suggestion.withdraw", { paperId })).rejects.toMatchObject({ code: "forbidden" });
  await lab.minho.call("suggestion.withdraw", { paperId });
  expect(await listed()).toEqual(["Herons"]);
});

test("a paper note takes the place of an empty turn, but never of a written one", async ({ lab }) => {
  const makeTalk = async ({ sessionId }) => {
    const { id } = await lab.mei.call("note.create", { paper: "Herons" });
    return lab.mei.call("note.makeTalk", { id, sessionId });
  };
  const empty = await talkOn(lab, "2025-03-10", {});
  const { sessionId } = empty;
  expect(await makeTalk(empty)).toMatchObject({ kind: "talk", sessionId, presenters: [{ name: "Mei" }] });
  expect(await lab.db.note.count({ where: { sessionId } })).toBe(1);

  const written = await talkOn(lab, "2025-03-10", { summary: "Draft" });
  await expect(makeTalk(written)).rejects.toMatchObject({ key: "schedule.alreadyPresenting" });
  const given = await talkOn(lab, "2025-02-10", { summary: "Given" });
  await makeTalk(given);
  expect(await lab.db.note.count({ where: { sessionId: given.sessionId } })).toBe(2);
});

test("papers are narrowed by any part of their line, and each list exports", async ({ lab }) => {
  await talkOn(lab, "2025-01-08", { paper: "Núñez A, Chen W. 100% Sparse Tides. Ocean 2021" });
  await lab.mei.call("paper.add", {
    text: "@misc{a, title={임베딩 潮汐}, author={王小明}}\n@misc{b, title={Herons}}",
  });
  const count = async (input) => (await lab.gus.call("paper.list", input)).total;
  for (const q of ["nunez", "ＳＰＡＲＳＥ 2021", "%", "小明", "베딩"]) expect(await count({ q }), q).toBe(1);
  expect([await count({ show: "read" }), await count({ show: "unread" })]).toEqual([1, 2]);

  const exported = async (list) =>
    (await lab.gus.call("paper.export", { format: "ris", list })).text.match(/^TY/gm)?.length;
  expect(await exported(undefined)).toBe(3);
  expect(await exported({ of: "search", q: "tides" })).toBe(1);
  expect(await exported({ of: "sessions", from: "2025-01-01", to: "2025-12-31" })).toBe(1);
  expect(await exported({ of: "suggestions" })).toBeUndefined();
});

test("a paper is cited in each style", async ({ lab }) => {
  const { items } = await lab.mei.call("paper.add", {
    text: "Ruiz, A., & Chen, W. (2021). Sparse tides. Ocean Letters.",
  });
  const {
    items: [apa, vancouver],
  } = await lab.gus.call("paper.cite", { id: items[0].id });
  expect(apa.text).toBe("Ruiz, A., & Chen, W. (2021). Sparse tides. Ocean Letters.");
  expect(vancouver.text).toMatch(/^Ruiz A, Chen W\. Sparse tides\./);
});

test("making a talk leaves a turn that has history, even if its text was cleared", async ({
  lab: { mei },
}) => {
  const session = await mei.call("session.create", { date: "2025-02-27" });
  const { id } = await mei.call("note.create", {
    sessionId: session.id,
    presenterIds: [mei.id],
    summary: "A draft",
  });
  await mei.call("note.update", { id, baseVersion: 1, summary: "" });
  await mei.call("note.makeTalk", {
    id: (await mei.call("note.create", { title: "BERT" })).id,
    sessionId: session.id,
  });
  expect(await mei.call("revision.get", { id, version: 1 })).toMatchObject({ summary: "A draft" });
});

test("a digest has each talk's takeaways, under the key of its bibliography", async ({
  lab: { mei, gus },
}) => {
  const { id: sessionId } = await mei.call("session.create", { date: "2024-05-02" });
  const paper = "Ruiz, A. (2021). Tides in *sparse* graphs. Nature.";
  const talk = await mei.call("note.create", { sessionId, paper, presenterIds: [mei.id] });
  const bare = await mei.call("note.create", { sessionId, title: "Lab <rules>", presenterIds: [] });
  await mei.call("takeaway.add", { noteId: talk.id, body: "Use $k$ small.\nAlways." });
  await mei.call("takeaway.add", { noteId: bare.id, body: "Label things." });
  await mei.call("takeaway.delete", await mei.call("takeaway.add", { noteId: talk.id, body: "Binned" }));
  await mei.call("note.create", { title: "Of no session" });
  const list = { of: "sessions", from: "2024-01-01", to: "2024-12-31" };
  const exported = async (format) => (await gus.call("paper.export", { format, list })).text;

  expect(await exported("bibtex")).toContain("{ruiz2021tides,");
  expect((await exported("digest")).replace(/<http.*?\/notes/g, "<").split("\n\n")).toEqual([
    expect.stringMatching(/^## Tides in .* graphs \[@ruiz2021tides\]$/),
    expect.stringMatching(/Ruiz.* · Nature · 2021$/),
    `2024-05-02 · ${mei.name} · </${talk.id}>`,
    "- Use $k$ small.\n  Always.",
    "## Lab \\<rules\\>",
    `2024-05-02 · </${bare.id}>`,
    "- Label things.\n",
  ]);
});
