import fc from "fast-check";
import { expect } from "vitest";
import { fold } from "@/lib/core/text";
import { insertNotes } from "../notes/text";
import { write } from "@/lib/platform/scope";
import { test } from "../testing/lab";
import { search } from "./query";

const titles = async (person, q, filters = {}) =>
  (await person.call("search.query", { q, ...filters })).items.map(({ title }) => title);
const change = (lab, work) => write(lab.runtime, ({ db }) => work(db));

test.for([
  ["隐私", "差分隐私是一个定义"],
  ["임베딩", "임베딩은"],
  ["ＢＥＲＴ", "BERT"],
  ["heterogen", "heterogeneous"],
  ["schrodinger", "Schrödinger"],
  ["隐", "差分隐私"],
  ["0%", "100% sure"],
  ["_", "a_b"],
  ["\\", "$\\alpha$"],
  ['"graph neural"', "a graph\nneural net"],
])("%s finds %s, and nothing else", async ([q, summary], { lab }) => {
  await lab.mei.call("note.create", { title: "Wanted", summary });
  await lab.mei.call("note.create", { title: "Other", summary: "neural graph 100" });
  expect(await titles(lab.gus, q)).toEqual(["Wanted"]);
});

test("a result's title and excerpt read as they do on the page", async ({ lab: { mei } }) => {
  const summary = "Decay \\begin{equation}\\mathbbm{1} + x\\end{equation}";
  await mei.call("note.create", { title: "$B^0_s \\to \\mu^+$ decay", summary });
  expect((await mei.call("search.query", { q: "decay" })).items).toMatchObject([
    { title: "B⁰ₛ → μ⁺ decay", titleHighlights: [[9, 14]], snippet: "Decay 𝟙 + x" },
  ]);
});

test("search begins with what a naive scan finds, and in quotes finds only that, page after page", async ({
  lab,
}) => {
  const text = (maxLength) =>
    fc.string({ unit: fc.constantFrom(..."abAＢé e%_\\.隐私임베かがｶ😀\n"), maxLength, size: "max" });
  const notes = fc.sample(fc.record({ title: text(8), summary: text(40) }), { seed: 11, numRuns: 230 });
  const rendered = ({ summary }) => ({ html: `<p>${summary}</p>`, links: [], mentions: [] });
  const ids = await write(lab.runtime, (scope) =>
    insertNotes(
      scope,
      notes.map((note) => ({ kind: "paper", text: { ...note, rendered: rendered(note) } })),
    ),
  );
  const untitled = new Set(ids.filter((_, index) => !notes[index].title));
  const caller = await lab.gus.caller();
  async function allPages(q) {
    const found = [];
    const totals = new Set();
    for (let cursor; cursor !== null;) {
      const page = await search(caller, { q, cursor, limit: 70 });
      totals.add(page.total);
      found.push(...page.items.map(({ noteId }) => noteId));
      cursor = page.nextCursor;
    }
    expect([...totals]).toEqual([found.length]);
    return found;
  }

  await fc.assert(
    fc.asyncProperty(
      text(4).filter((q) => q.trim() !== ""),
      async (q) => {
        const words = fold(q).split(/\s+/).filter(Boolean);
        const expected = ids.filter((_, index) =>
          words.every((word) => fold(`${notes[index].title}\n${notes[index].summary}`).includes(word)),
        );
        const exact = await allPages(words.map((word) => `"${word}"`).join(" "));
        expect(exact.toSorted()).toEqual(expected.sort());
        const forgiving = await allPages(q);
        expect(forgiving).toEqual(expect.arrayContaining(exact));
        const titled = (found) => found.filter((id) => !untitled.has(id));
        expect(titled(forgiving).slice(0, titled(exact).length)).toEqual(titled(exact));
      },
    ),
    { seed: 11, numRuns: 300 },
  );
});

test("titles and whole words come first", async ({ lab }) => {
  for (const [title, summary] of [
    ["Part", "magnets"],
    ["Net gains", ""],
    ["Word", "magnets in a net"],
    ["Networks", ""],
  ])
    await lab.mei.call("note.create", { title, summary });
  expect(await titles(lab.mei, "net")).toEqual(["Net gains", "Networks", "Word", "Part"]);
});

test("a match in a remark links to it, and its asker cannot be searched for", async ({ lab }) => {
  const { id: noteId } = await lab.mei.call("note.create", {
    paper: "Ruiz A, Chen W. Tides. Ocean 2021",
    presenterIds: [lab.mei.id],
  });
  const words = (body) => ({ body, bodyHtml: `<p>${body}</p>` });
  const question = await change(lab, (db) =>
    db.question.create({
      data: {
        noteId,
        ...words("Why herons?"),
        answer: "For egrets",
        answerHtml: "For egrets",
        askerId: lab.minho.id,
        anonymous: true,
        comments: { create: words("Or ibises") },
      },
      include: { comments: true },
    }),
  );
  const takeaway = await change(lab, (db) =>
    db.takeaway.create({ data: { noteId, ...words("Storks win") } }),
  );
  const first = async (q) => (await lab.gus.call("search.query", { q })).items[0];

  expect(await first("heron")).toMatchObject({
    url: `/notes/${noteId}#${question.id}`,
    snippet: "Why herons?",
    highlights: [[4, 9]],
  });
  expect(await first("egret")).toMatchObject({ url: `/notes/${noteId}#${question.id}`, foundIn: "answer" });
  expect(await first("ibis")).toMatchObject({ url: `/notes/${noteId}#${question.comments[0].id}` });
  expect(await first("stork")).toMatchObject({ url: `/notes/${noteId}#${takeaway.id}` });
  expect(await first("chen mei stork")).toMatchObject({ noteId });
  expect(await first("minho")).toBeUndefined();
  expect(await titles(lab.gus, "", { personId: lab.minho.id })).toEqual([]);

  await change(lab, (db) => db.question.updateMany({ data: { deletedAt: new Date() } }));
  expect(await first("ibis")).toBeUndefined();
});

test("another process sees each edit, deletion and removal at once", async ({ lab }) => {
  const runtime = { ...lab.runtime, state: new Map() };
  const total = async (q) => (await search({ ...(await lab.gus.caller()), runtime }, { q })).total;
  const { id } = await lab.mei.call("note.create", { title: "Herons" });
  expect(await total("heron")).toBe(1);
  await lab.mei.call("note.update", { id, baseVersion: 1, title: "Egrets" });
  expect([await total("heron"), await total("egret")]).toEqual([0, 1]);
  await change(lab, (db) => db.note.updateMany({ data: { deletedAt: new Date() } }));
  expect(await total("egret")).toBe(0);
  await change(lab, (db) => db.note.updateMany({ data: { deletedAt: null } }));
  expect(await total("egret")).toBe(1);
  await change(lab, (db) => db.note.deleteMany());
  await lab.mei.call("note.create", { title: "Storks" });
  expect([await total("egret"), await total("stork")]).toEqual([0, 1]);
});

test("filters narrow the results", async ({ lab }) => {
  const series = await lab.olivia.call("series.create", {
    name: "S",
    weekday: 1,
    time: "09:00",
    minutes: 60,
    timeZone: "UTC",
    memberIds: [lab.mei.id],
  });
  const session = await lab.olivia.call("session.create", { date: "2023-05-01", seriesId: series.id });
  const talk = await lab.mei.call("note.create", {
    sessionId: session.id,
    title: "Tide talk",
    presenterIds: [lab.mei.id],
  });
  await lab.mei.call("note.create", { title: "Tide note" });
  const { topicId } = await lab.mei.call("topic.tag", { noteId: talk.id, title: "Oceans" });

  for (const filter of [
    { personId: lab.mei.id },
    { year: 2023 },
    { seriesId: series.id },
    { topicId },
    { kind: "talk" },
  ])
    expect(await titles(lab.gus, "tide", filter)).toEqual(["Tide talk"]);
  expect(await lab.gus.call("search.filters")).toMatchObject({
    years: [2025, 2023],
    people: [{ name: "Mei" }],
    topics: [{ name: "Oceans" }],
  });
});

test("equal matches stay newest first as their sessions move", async ({ lab }) => {
  const sessionIds = [];
  for (const [title, date] of [
    ["Tide A", "2024-01-01"],
    ["Tide B", "2024-02-01"],
    ["Tide C", "2024-03-01"],
  ]) {
    const { id: sessionId } = await lab.olivia.call("session.create", { date });
    await lab.mei.call("note.create", { sessionId, title });
    sessionIds.push(sessionId);
  }
  expect(await titles(lab.gus, "tide")).toEqual(["Tide C", "Tide B", "Tide A"]);
  await lab.olivia.call("session.update", { id: sessionIds[0], date: "2024-02-15" });
  await lab.olivia.call("session.update", { id: sessionIds[2], date: "2023-01-01" });
  expect(await titles(lab.gus, "tide")).toEqual(["Tide A", "Tide B", "Tide C"]);
  expect((await lab.gus.call("search.filters")).years).toEqual([2024, 2023]);
});

test("search sees the text as readers do", async ({ lab: { mei } }) => {
  const summary =
    "采用**差分**隐私 and **batch** normalization\n\n| Model | F1 |\n|---|---|\n| `BERT` & co | $\\alpha_1$ |\n\n[a link](https://example.org/tides)";
  const { id: noteId } = await mei.call("note.create", { title: "Marked", summary });
  await mei.call("question.ask", { noteId, body: "Why ==layer== *norm*?" });
  for (const q of ["差分隐私", '"batch normalization"', '"layer norm"', "example.org/tides", "\\alpha"])
    expect(await titles(mei, q), q).toEqual(["Marked"]);
  for (const q of ["**", "---", "katex", "span"]) expect(await titles(mei, q), q).toEqual([]);
  const { items } = await mei.call("search.query", { q: "model" });
  expect(items[0].snippet).toMatch(/^Model F1 BERT & co α_1 a link/);
});
