import { expect, expectAccessible, test } from "./support/fixtures";
import { addTalk, button, choose, visit } from "./support/pages";

const questionIn = (page, text) => page.getByRole("listitem").filter({ hasText: text }).first();

test("a question appears on another's page without disturbing what they type, with ten tabs open", async ({
  lab,
}) => {
  const note = await addTalk(lab, { summary: "Residual blocks are easier to optimise." });
  const olivia = await lab.open();
  for (let tab = 0; tab < 10; tab++) await (await olivia.context().newPage()).goto("/people");
  await visit(olivia, note.url);
  await olivia.getByLabel("Your question").fill("Half a thou");

  const mei = await lab.open(await lab.addPerson("Mei"));
  await visit(mei, note.url);
  await mei.getByText("Residual blocks").selectText();
  await button(mei, "Ask about this passage").click();
  await mei.getByLabel("Ask without my name").check();
  await mei.getByLabel("Your question").fill("Easier than what?");
  await button(mei, "Ask").dblclick();

  const question = questionIn(olivia, "Easier than what?");
  await expect(question).toContainText(/Residual blocks are easier.*Anonymous/s);
  await olivia.keyboard.type("ght");
  await expect(olivia.getByLabel("Your question")).toHaveValue("Half a thought");
  expect((await lab.api("note.get", { id: note.id })).questions).toHaveLength(1);
  expect(await (await olivia.request.get(note.url)).text()).not.toContain("Mei");

  await button(question, "Me too").click();
  await expect(mei.getByRole("button", { name: "Me too 1" })).toBeVisible();
  await olivia.reload();
  await expect(olivia.getByLabel("Your question")).toHaveValue("Half a thought");
});

test("a comment shows at once, returns to its field if it fails, and becomes the answer", async ({ lab }) => {
  await lab.addPerson("王伟");
  const note = await addTalk(lab);
  await lab.api("question.ask", { noteId: note.id, body: "Why?" });
  const page = await lab.open();
  await visit(page, note.url);
  await button(page, "Reply").click();
  await page.keyboard.type("Ask @王");
  await button(page, "@王伟").click();

  // The server takes it, but its reply is lost.
  const held = new Promise((resolve) => void page.route("**/comment.add", resolve, { times: 1 }));
  await button(page, "Post").click();
  await expect(page.locator("form p")).toHaveText("Ask @王伟");
  await (await held).fetch();
  await (await held).abort();
  await expect(page.getByLabel("Your comment")).toHaveValue("Ask @王伟");
  await button(page, "Post").click();
  await expect(page.getByLabel("Your comment")).toBeHidden();
  await expect(page.getByText("Ask @王伟")).toHaveCount(1);

  await choose(page, "Edit", -1);
  await page.getByLabel("Text", { exact: true }).fill("Because of **noise**");
  await button(page, "Save").click();
  await expect(page.locator("strong")).toHaveText("noise");
  await choose(page, "Use as answer");
  await expect(page.getByText("Answer · Olivia Park")).toBeVisible();

  await choose(page, "Delete");
  await expect(page.getByText("Why?")).toBeHidden();
  await page.route("**/question.restore", (route) => route.abort(), { times: 1 });
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => request.url().endsWith(".restore")),
    button(page, "Undo").click(),
  ]);
  await expect(page.getByRole("status").getByText("bin")).toBeHidden();
  await button(page, "Undo").click();
  await expect(page.getByText("Why?")).toBeVisible();
  await expectAccessible(page);
});

test("drafts come back whole and in view: a question with its quotation and pointer, a reply, a task, an edit", async ({
  lab,
}) => {
  await lab.addPerson("Mei");
  const note = await addTalk(lab, { summary: "Residual blocks are easier to optimise." });
  await lab.api("question.ask", { noteId: note.id, body: "Why?" });
  const page = await lab.open();
  await visit(page, note.url);
  await page.getByText("Residual blocks").selectText();
  await button(page, "Ask about this passage").click();
  await button(page, "Reply").click();
  await choose(page, "Edit", -1);
  await button(page, "Add a takeaway").click();
  await page.getByLabel("Who is to do it").selectOption("Mei");
  const typed = {
    "Your question": "Easier than what?",
    "Where in the paper": "Fig. 2",
    "Your comment": "Because of",
    "Your takeaway": "Try it",
    Text: "Why not?",
  };
  const field = (label) => page.getByLabel(label, { exact: true });
  for (const [label, text] of Object.entries(typed)) await field(label).fill(text);

  await page.reload();
  for (const [label, text] of Object.entries(typed)) await expect(field(label)).toHaveValue(text);
  await expect(page.getByRole("blockquote")).toHaveText("Residual blocks are easier to optimise.");
  await expect(page.locator("textarea:focus")).toHaveCount(0);
  for (const name of ["Ask", "Post", "Add", "Save"]) await button(page, name).click();
  await expect
    .poll(() => lab.api("note.get", { id: note.id }))
    .toMatchObject({
      questions: [
        { body: "Why not?", comments: [{ body: "Because of" }] },
        { pointer: "Fig. 2", quote: "Residual blocks are easier to optimise." },
      ],
      takeaways: [{ assignee: { name: "Mei" } }],
    });
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("draft:"))))
    .toEqual([]);
});

test("Cancel can be undone: a reply, an answer, an edit, and a task with its person", async ({ lab }) => {
  const mei = await lab.addPerson("Mei");
  const note = await addTalk(lab);
  await lab.api("question.ask", { noteId: note.id, body: "Why?" });
  const page = await lab.open();
  await visit(page, note.url);
  async function addTask() {
    await button(page, "Add a takeaway").click();
    await page.getByLabel("Who is to do it").selectOption("Mei");
  }
  const ways = {
    Text: () => choose(page, "Edit", -1),
    "Your comment": () => button(page, "Reply").click(),
    Answer: () => button(page, "Record answer").click(),
    "Your takeaway": addTask,
  };
  for (const [label, open] of Object.entries(ways)) {
    const field = page.getByLabel(label, { exact: true });
    await open();
    await field.fill(`Words for ${label}`);
    await button(page, "Cancel").click();
    await expect(field).toBeHidden();
    await button(page, "Undo").click();
    await expect(field).toHaveValue(`Words for ${label}`);
    await expect(field).toBeFocused();
    if (open === addTask) await expect(page.getByLabel("Who is to do it")).toHaveValue(mei.id);
    await button(page, "Cancel").click();
  }
});

test("a tab keeps its title through live refreshes", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/inbox");
  await page.evaluate(() => {
    window.titles = new Set();
    const observer = new MutationObserver(() => window.titles.add(document.title));
    observer.observe(document, { childList: true, subtree: true });
  });
  for (let count = 0; count < 20; count++) {
    await lab.api("lab.update", { name: `Lab ${count}` });
    await page.getByRole("link", { name: `Lab ${count}` }).waitFor();
  }
  expect(await page.evaluate(() => [...window.titles])).toEqual(["Inbox · Paperclub"]);
});
