import path from "node:path";
import { expect } from "vitest";
import { restoreBackup } from "../backup/restore";
import { writeBackup } from "../backup/write";
import { appendToNote } from "../notes/update";
import { test } from "../testing/lab";
import { openAs } from "./testing/typist";
import { saveAllTyping, tendTexts, tidyTexts } from "./upkeep";

async function noteIn({ mei, runtime }, summary = "First.\n") {
  const { id } = await mei.call("note.create", { title: "BERT", summary });
  return {
    id,
    key: `note:${id}`,
    open: (person) => openAs(person, `note:${id}`, () => +runtime.now()),
    saved: () => saveAllTyping(runtime).then(() => mei.call("note.get", { id })),
  };
}

const pass = ({ runtime }, seconds) => runtime.setTime(+runtime.now() + seconds * 1000);
const namesIn = (people) => people.map(({ name }) => name);

test("a keystroke moves no clock, and reaches readers and search after a crash", async ({ lab }) => {
  const note = await noteIn(lab);
  const { clock } = await lab.db.lab.findFirst();
  await (await note.open(lab.mei)).type("Hyperbolic");
  expect(await lab.db.lab.findFirst()).toMatchObject({ clock });

  pass(lab, 2);
  await tendTexts({ ...lab.runtime, state: new Map() });
  expect((await lab.gus.call("note.get", { id: note.id })).summary).toBe("First.\nHyperbolic");
  expect((await lab.gus.call("search.query", { q: "hyperbolic" })).total).toBe(1);
});

test("a text that is saved, or was only opened, is not saved again", async ({ lab }) => {
  const { id, open, saved } = await noteIn(lab);
  await (await open(lab.mei)).type("Hyperbolic");
  await openAs(lab.mei, `title:${id}`);
  await saved();
  const { clock } = await lab.db.lab.findFirst();

  pass(lab, 30);
  await tendTexts(lab.runtime);
  for (const key of [`note:${id}`, `title:${id}`]) await lab.mei.call("text.save", { key });
  expect(await lab.db.lab.findFirst()).toMatchObject({ clock });
});

test("a sitting is one entry in the history, and each of its versions is still a base", async ({ lab }) => {
  const { id, open, saved } = await noteIn(lab);
  const mei = await open(lab.mei);
  const minho = await open(lab.minho);
  await minho.type("Minho's.\n");
  const early = await saved();
  await mei.sync();
  await mei.type("Mei's.\n");
  await saved();
  await mei.type("More.\n");
  const { version } = await saved();

  const { items } = await lab.gus.call("revision.list", { id });
  expect(items.map(({ number, authors }) => [number, namesIn(authors)])).toEqual([
    [2, ["Minho", "Mei"]],
    [1, ["Mei"]],
  ]);
  expect((await lab.gus.call("revision.get", { id, version })).changes.summary).toEqual([
    { kind: "same", text: "First.\n" },
    { kind: "added", text: "Minho's.\nMei's.\nMore.\n" },
  ]);

  await mei.type("Unsaved.\n");
  const summary = early.summary.replace("First", "Script's");
  const merged = await lab.olivia.call("note.update", { id, baseVersion: early.version, summary });
  expect(merged.summary).toBe("Script's.\nMinho's.\nMei's.\nMore.\nUnsaved.\n");
  await minho.sync();
  expect(minho.text()).toBe(merged.summary);
});

test("a long pause or a large deletion begins a new entry in the history", async ({ lab }) => {
  const { id, open, saved } = await noteIn(lab);
  const mei = await open(lab.mei);
  const long = "A long passage. ".repeat(30);
  await mei.type(long).then(saved);
  mei.replace(long, "");
  await mei.type("Short.").then(saved);
  pass(lab, 3600);
  await mei.type(" Later.").then(saved);
  const revisions = await lab.db.revision.findMany({ where: { noteId: id }, orderBy: { version: "asc" } });
  expect(revisions.map(({ summary }) => summary.slice(7))).toEqual(["", long, "Short.", "Short. Later."]);
});

test("a write that knows nothing of editors shows in them, around what is not saved yet", async ({ lab }) => {
  const { id, open, saved } = await noteIn(lab, "One.\n\nTwo.\n");
  const mei = await open(lab.mei);
  await mei.type("Typed.\n");
  await lab.db.note.update({ where: { id }, data: { summary: "Uno.\n\nTwo.\n" } });
  expect((await saved()).summary).toBe("Uno.\n\nTwo.\nTyped.\n");
  await lab.minho.call("revision.restore", { id, version: 1 });
  await mei.sync();
  expect(mei.text()).toBe("One.\n\nTwo.\n");
});

test.for([5, 7200])(
  "a reply that is lost for %i seconds neither doubles nor conflicts",
  async (seconds, { lab }) => {
    const { open, saved } = await noteIn(lab);
    const mei = await open(lab.mei);
    mei.append("It wor");
    await mei.ask(mei.writer.nextRequest());
    mei.writer.lose();
    mei.append("ks.");
    await saved();
    pass(lab, seconds);
    await tidyTexts(lab.runtime);
    await mei.sync();
    expect((await saved()).summary).toBe("First.\nIt works.");
  },
);

test("after time apart only a real overlap asks, and it names the other writer", async ({ lab }) => {
  const { open, saved } = await noteIn(lab, "It works.\n\nThe end.\n");
  const mei = await open(lab.mei);
  const minho = await open(lab.minho);
  async function apart(mine, theirs) {
    mei.writer.lose();
    mine();
    await minho.sync();
    theirs();
    await minho.sync();
    pass(lab, 60);
    await mei.sync();
  }

  await apart(
    () => mei.append("Mei's line.\n"),
    () => minho.append("Minho's line.\n"),
  );
  expect(mei.text()).toBe("It works.\n\nThe end.\nMinho's line.\nMei's line.\n");

  await apart(
    () => mei.replace("works", "fails"),
    () => minho.replace("works", "scales"),
  );
  expect(mei.writer.overlap).toMatchObject({ names: ["Minho"] });
  expect(mei.writer.overlap.regions[0]).toEqual({ mine: "It fails.", theirs: "It scales." });
  expect((await saved()).summary).toMatch(/^It scales/);
  mei.writer.resolve("It fails.");
  await mei.sync();
  expect((await saved()).summary).toBe("It fails.");
});

test("two languages share one template, whose empty headings readers never see", async ({ lab }) => {
  const { open, saved } = await noteIn(lab, "");
  await lab.minho.call("profile.update", { language: "ko" });
  const mei = await open(lab.mei);
  const minho = await open(lab.minho);
  expect(minho.text()).toMatch(/^## The problem/);
  await minho.type("\n");
  expect(await saved()).toMatchObject({ summary: "", version: 1 });

  mei.replace("## The idea\n", "## The idea\n\nMasks.\n\n## My own heading\n");
  await mei.sync();
  const { summary, summaryHtml } = await saved();
  expect(summary).toContain("## Evidence");
  expect(
    summaryHtml
      .replace(/<[^>]*>/g, "")
      .trim()
      .split("\n"),
  ).toEqual(["The idea", "Masks.", "My own heading"]);
});

test("a text that cannot be shown is kept, and its editors are told why", async ({ lab }) => {
  const { open, saved } = await noteIn(lab);
  const mei = await open(lab.mei);
  const deep = `${">".repeat(60)} deep`;
  await mei.type(deep);
  expect((await saved()).summary).toBe("First.\n");
  expect((await mei.sync()).problem).toBe("Line 2 is nested more than 40 levels deep.");
  expect((await open(lab.minho)).text()).toContain(deep);
  mei.replace(deep, "Shallow");
  await mei.sync();
  expect((await saved()).summary).toBe("First.\nShallow");
  expect((await mei.sync()).problem).toBeNull();
});

test("typing goes to the bin with its note, and what came too late arrives after the restore", async ({
  lab,
}) => {
  const { id, open, saved } = await noteIn(lab);
  const mei = await open(lab.mei);
  await mei.type("In time. ");
  await lab.minho.call("note.delete", { id });
  await saveAllTyping(lab.runtime);
  await expect(mei.type("Late.")).rejects.toMatchObject({ code: "not_found" });
  await lab.minho.call("note.restore", { id });
  mei.writer.lose();
  await mei.sync();
  expect((await saved()).summary).toBe("First.\nIn time. Late.");
});

test("half an emoji and a change that does not fit are refused", async ({ lab }) => {
  const { open, saved } = await noteIn(lab, "😀");
  const { ask, writer } = await open(lab.mei);
  const push = (changes) => ask({ writerId: "w", position: writer.position, push: { id: "p", changes } });
  await expect(push([1, [1]])).rejects.toMatchObject({ code: "invalid" });
  await expect(push([2, [0, "\ud83d"]])).rejects.toMatchObject({ code: "invalid" });
  await expect(push([9, [0, "x"]])).rejects.toMatchObject({ code: "conflict" });
  expect((await saved()).summary).toBe("😀");
});

test("a title is typed like the summary, and a topic's taken name is not shown", async ({ lab }) => {
  const { id } = await lab.mei.call("note.create", { kind: "topic", title: "Graph" });
  await lab.mei.call("note.create", { kind: "topic", title: "Graphs" });
  const title = await openAs(lab.mei, `title:${id}`);
  await title.type("s");
  await expect(lab.mei.call("text.save", { key: `title:${id}` })).rejects.toMatchObject({
    key: "topics.nameTaken",
  });
  await title.type(" and sets ");
  await lab.mei.call("text.save", { key: `title:${id}` });
  expect((await lab.mei.call("note.get", { id })).title).toBe("Graphs and sets");
  await title.sync();
  expect(title.text()).toBe("Graphs and sets ");
});

test("two people write one answer, and its asker is told once, of all of it", async ({ lab }) => {
  const { id: noteId, saved } = await noteIn(lab);
  const { id } = await lab.olivia.call("question.ask", { noteId, body: "Why?" });
  const notices = () => lab.db.notification.findMany({ where: { personId: lab.olivia.id } });
  const mei = await openAs(lab.mei, `answer:${id}`);
  const minho = await openAs(lab.minho, `answer:${id}`);
  await mei.type("Th");
  pass(lab, 30);
  await tendTexts(lab.runtime);
  mei.append("ey tried it.");
  await minho.type(" See Table 2.");
  await mei.sync();
  await minho.sync();
  pass(lab, 30);
  await tendTexts(lab.runtime);
  expect(await notices()).toEqual([]);

  pass(lab, 600);
  await Promise.all([tendTexts(lab.runtime), tendTexts({ ...lab.runtime, state: new Map() })]);
  const [question] = (await saved()).questions;
  expect([mei.text(), minho.text()]).toEqual([question.answer, question.answer]);
  expect(question).toMatchObject({ answerer: { name: "Mei" }, comments: [] });
  expect(await notices()).toMatchObject([{ notice: { values: { who: "Mei", excerpt: question.answer } } }]);

  await mei.type(" Twice.");
  pass(lab, 600);
  await tendTexts(lab.runtime);
  expect(await notices()).toHaveLength(1);
});

test("an answer that someone else types over is in the bin, and an old draft replaces none", async ({
  lab,
}) => {
  const { id: noteId, saved } = await noteIn(lab);
  const { id } = await lab.olivia.call("question.ask", { noteId, body: "Why?" });
  const stale = await openAs(lab.olivia, `answer:${id}`, () => +lab.runtime.now());
  stale.append("An old draft");
  stale.writer.lose();
  await lab.minho.call("question.answer", { id, body: "By trial and error." });
  const mei = await openAs(lab.mei, `answer:${id}`);
  mei.replace("By trial and error.", "Nobody knows.");
  await mei.sync();
  pass(lab, 60);
  await stale.sync();

  expect(stale.writer.overlap.names).toEqual(["Mei", "Minho"]);
  expect((await saved()).questions).toMatchObject([{ answer: "Nobody knows.", answerer: { name: "Mei" } }]);
  expect((await lab.olivia.call("bin.list")).items).toMatchObject([{ kind: "comment" }]);
});

test.for(["Nobody knows.", ""])(
  "an answer that was typed a moment ago is in the bin too, when someone else makes it “%s”",
  async (replacement, { lab }) => {
    const { id: noteId, saved } = await noteIn(lab);
    const { id } = await lab.olivia.call("question.ask", { noteId, body: "Why?" });
    const mei = await openAs(lab.mei, `answer:${id}`);
    await mei.type("By trial and eror.").then(saved);
    const minho = await openAs(lab.minho, `answer:${id}`);
    minho.replace("eror", "error");
    await minho.type(" See Table 2 for all that they tried.").then(saved);
    expect((await lab.olivia.call("bin.list")).items).toEqual([]);

    const answer = minho.text();
    minho.replace(answer, replacement);
    await minho.sync();
    const [question] = (await saved()).questions;
    expect(question.answerer?.name).toBe(replacement ? "Minho" : undefined);
    const [binned] = (await lab.olivia.call("bin.list")).items;
    await lab.olivia.call("comment.restore", { id: binned.id });
    expect((await saved()).questions[0].comments).toMatchObject([{ body: answer, author: { name: "Mei" } }]);
  },
);

test("what is typed below a quotation from the paper is no part of the quotation", async ({ lab }) => {
  const { id, open, saved } = await noteIn(lab);
  const mei = await open(lab.mei);
  const caller = await lab.minho.caller();
  const context = { ...caller, db: lab.db };
  for (const block of ["> One.", "> Two."]) await appendToNote(context, id, block);
  await mei.sync();
  await mei.type("My own view.");
  expect((await saved()).summary).toBe("First.\n\n> One.\n\n> Two.\n\nMy own view.");
});

test("a passage from the paper leaves the template in place, and goes under its first heading or after what is written", async ({
  lab,
}) => {
  const { id, open } = await noteIn(lab, "");
  const mei = await open(lab.mei);
  const template = mei.text();
  const context = { ...(await lab.mei.caller()), db: lab.db };
  for (const block of ["> One.", "> One."]) await appendToNote(context, id, block);
  await mei.sync();
  expect(mei.text()).toBe(template.replace("## The problem\n", "## The problem\n\n> One.\n"));

  mei.replace("## The idea\n", "## The idea\nTides.\n");
  await mei.sync();
  await appendToNote(context, id, "> Two.");
  await mei.sync();
  expect(mei.text()).toContain("## The idea\nTides.\n\n> Two.\n\n## Evidence\n");
});

test("a preview sends only the blocks that are new", async ({ lab }) => {
  const { key, open } = await noteIn(lab, "# Head\n\n- $\\sqrt{x}$\n- b<br>\n\n---\n\nEnd");
  const whole = await lab.mei.call("markdown.preview", { text: (await open(lab.mei)).text() });
  const { blocks } = await lab.mei.call("text.preview", { key });
  expect(blocks.map(({ html }) => html).join("")).toBe(whole.html);
  const again = await lab.mei.call("text.preview", { key, known: blocks.slice(1).map(({ hash }) => hash) });
  expect(again.blocks.map(({ html }) => html !== undefined)).toEqual([true, false, false, false]);
});

test("a task is ticked where it is now, whatever has been typed above it", async ({ lab }) => {
  const { id, open } = await noteIn(lab, '<input type="checkbox">\n\n- [ ] Read\n- [ ] Run\n');
  const { summaryHtml } = await lab.minho.call("note.get", { id });
  expect(summaryHtml.match(/data-line="\d+"/g)).toEqual(['data-line="3"', 'data-line="4"']);
  const mei = await open(lab.mei);
  mei.replace("- [ ] Read", "- [ ] Plan\n- [ ] Skim");
  await mei.sync();
  const tick = (line, done) => lab.minho.call("note.tick", { id, baseVersion: 1, line, done });

  await tick(4, true);
  await mei.sync();
  expect(mei.text()).toMatch(/- \[ ] Plan\n- \[ ] Skim\n- \[x] Run\n$/);
  await tick(4, false);
  await mei.sync();
  expect(mei.text()).not.toContain("[x]");
  await expect(tick(3, true)).rejects.toMatchObject({ code: "conflict" });
});

test("a backup holds what is not saved yet, and an editor goes on from the restored text", async ({
  lab,
}) => {
  const { open, saved } = await noteIn(lab);
  const mei = await open(lab.mei);
  await mei.type("Before the backup.\n");
  const file = path.join(lab.runtime.dataFolder, "backup.tar.gz");
  await writeBackup(lab.runtime, file);
  await mei.type("After it.\n").then(saved);
  await restoreBackup(lab.runtime, file, { replace: true });
  mei.append("Unsent.\n");
  await expect(mei.sync()).rejects.toMatchObject({ code: "conflict" });
  mei.writer.lose();
  await mei.sync();
  expect((await saved()).summary).toBe("First.\nBefore the backup.\nUnsent.\n");
});
