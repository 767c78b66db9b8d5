import { expect } from "vitest";
import { renderStaleHtml } from "../markdown/stale";
import { test } from "../testing/lab";

test("history tells who changed what, and restoring makes a new version", async ({ lab: { mei, minho } }) => {
  const { id } = await mei.call("note.create", { title: "GCN", summary: "两层网络就够了" });
  await minho.call("note.update", { id, baseVersion: 1, summary: "三层网络就够了" });
  expect((await mei.call("revision.get", { id, version: 2 })).changes.summary).toEqual([
    { kind: "removed", text: "两" },
    { kind: "added", text: "三" },
    { kind: "same", text: "层网络就够了" },
  ]);

  expect(await mei.call("revision.restore", { id, version: 1 })).toMatchObject({
    version: 3,
    summaryHtml: "<p>两层网络就够了</p>",
  });
  expect((await mei.call("revision.list", { id })).items.map(({ author }) => author.name)).toEqual([
    "Mei",
    "Minho",
    "Mei",
  ]);
});

test("a restored version keeps its own title, but not that of a paper that was dropped", async ({
  lab: { mei },
}) => {
  const { id } = await mei.call("note.create", { paper: "Herons of the Delta", summary: "First" });
  const { paper: herons } = await mei.call("note.get", { id });
  const { version } = await mei.call("paper.attach", {
    noteId: id,
    paper: "Egrets at Dusk",
    replaces: herons.id,
  });
  const named = await mei.call("note.update", {
    id,
    baseVersion: version,
    title: "Birds",
    summary: "Second",
  });
  expect(await mei.call("revision.restore", { id, version: 1 })).toMatchObject({
    title: "Egrets at Dusk",
    summary: "First",
  });
  expect(await mei.call("revision.restore", { id, version: named.version })).toMatchObject({
    title: "Birds",
  });
});

test("a link may be written before its target, and ignores case and width", async ({ lab: { mei } }) => {
  const source = await mei.call("note.create", { title: "RoBERTa", summary: "After [[ｂｅｒｔ]]." });
  const target = await mei.call("note.create", { title: "BERT" });
  expect((await mei.call("note.titles", { text: "ｂｅｒｔ" })).items).toMatchObject([
    { id: target.id, exact: true },
    { id: source.id, exact: false },
  ]);
  expect((await mei.call("note.backlinks", { title: "BERT" })).items).toMatchObject([{ id: source.id }]);

  await mei.call("note.update", { id: source.id, baseVersion: 1, summary: "No link." });
  expect((await mei.call("note.backlinks", { title: "BERT" })).items).toEqual([]);
});

test("a write-up starts from its series' template, or the default in the writer's language", async ({
  lab: { olivia, mei },
}) => {
  const series = await olivia.call("series.create", {
    name: "S",
    weekday: 1,
    time: "10:00",
    minutes: 60,
    timeZone: "UTC",
    memberIds: [],
  });
  const session = await olivia.call("session.create", { date: "2025-03-10", seriesId: series.id });
  const { id } = await mei.call("note.create", { sessionId: session.id });
  await mei.call("profile.update", { language: "zh" });
  expect((await mei.call("note.template", { id })).text).toContain("## 研究问题");
  await olivia.call("series.update", { id: series.id, template: "## Ours" });
  expect(await mei.call("note.template", { id })).toEqual({ text: "## Ours" });
});

test("HTML from an older renderer is written again", async ({ lab: { runtime, db, mei } }) => {
  const { id } = await mei.call("note.create", { title: "T", summary: "*a*[^1]\n\n[^1]: b" });
  const question = await mei.call("question.ask", { noteId: id, body: "*q*" });
  await mei.call("question.answer", { id: question.id, body: "# Heading" });
  const fresh = await mei.call("note.get", { id });

  await db.note.updateMany({ data: { summaryHtml: "old" } });
  await db.question.updateMany({ data: { bodyHtml: "old", answerHtml: "old" } });
  await db.lab.updateMany({ data: { rendererVersion: 0 } });
  await renderStaleHtml(runtime);
  expect(await mei.call("note.get", { id })).toEqual(fresh);
});
