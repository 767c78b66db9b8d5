import { pdfOf, TIDES } from "../lib/server/reader/testing/pdfs";
import { expect, test } from "./support/fixtures";
import { addTalk, button, editorOf, visit } from "./support/pages";
import { addTalkWithPdf, selectWords, untilPainted } from "./support/reader";

/** Presses Tab until the target has the focus. */
async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (
    let presses = 0;
    presses < 80 && !(await target.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

async function activate(page, role, name) {
  await tabTo(page, page.getByRole(role, { name, exact: true }).first());
  await page.keyboard.press("Enter");
}

test("asking, answering, writing, inviting, planning and searching need no pointer", async ({ lab }) => {
  const me = await lab.api("profile.get");
  const note = await addTalk(lab, { title: "LoRA", presenterIds: [me.id] }, "2199-01-01");
  const page = await lab.open();
  const { keyboard } = page;

  await visit(page, "/");
  await activate(page, "link", "Ask a question");
  await expect(page.getByLabel("Your question")).toBeFocused();
  await keyboard.type("Which rank?");
  await keyboard.press("ControlOrMeta+Enter");
  await activate(page, "button", "Record answer");
  await expect(page.getByLabel("Answer", { exact: true })).toBeFocused();
  await keyboard.type("Eight");
  await keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByText("Answer · Olivia Park")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Which rank?" })).toBeFocused();

  await activate(page, "link", "Start the write-up");
  await tabTo(page, editorOf(page));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("Thin matrices");
  await activate(page, "button", "Done");
  await expect(page).toHaveURL(note.url);

  await activate(page, "link", "People");
  await activate(page, "button", "Invite someone");
  await expect(page.getByLabel("Name")).toBeFocused();
  await keyboard.type("Mei\n");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/\/join\//);
  await keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Invite someone" })).toBeFocused();

  await activate(page, "link", "Schedule");
  await activate(page, "link", "Plan a term");
  await activate(page, "button", "Continue");
  await activate(page, "button", /^Publish/);
  await expect(page).toHaveURL(/\/schedule$/);

  await keyboard.press("ControlOrMeta+k");
  await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
  await keyboard.type("thin matr");
  await expect(page.getByRole("option", { name: /LoRA/ })).toHaveAttribute("aria-selected", "true");
  await keyboard.press("Enter");
  await expect(page).toHaveURL(note.url);
});

test("arrows move through a menu, and it closes when the focus leaves", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, (await addTalk(lab)).url);
  await activate(page, "button", "More actions");
  const items = page.locator(":popover-open .menu-item:visible");
  await page.keyboard.press("ArrowDown");
  await expect.soft(items.first()).toBeFocused({ timeout: 5000 });
  await items.first().press("ArrowUp");
  await expect.soft(items.last()).toBeFocused({ timeout: 5000 });
  await items.last().press("Tab");
  await expect(items).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Write" }).first()).toBeFocused();
});

test("Enter completes a name, and Ctrl-Enter sends from any field of a question", async ({ lab }) => {
  for (const name of ["Emily", "Minho"]) await lab.addPerson(name);
  const note = await addTalk(lab);
  const page = await lab.open();
  await visit(page, note.url);
  const field = page.getByLabel("Your question");
  await field.pressSequentially("Why, @Mi");
  await expect(button(page, "@Minho")).toBeVisible();
  await field.press("Enter");
  await expect(field).toHaveValue("Why, @Minho ");
  await field.pressSequentially("@E");
  await expect(button(page, "@Emily")).toBeVisible();
  await field.press("Home");
  await field.press("Enter");
  await expect(field).toHaveValue("\nWhy, @Minho @E");
  await page.getByLabel("Where in the paper").fill("p. 4");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect
    .poll(() => lab.api("note.get", { id: note.id }))
    .toMatchObject({ questions: [{ pointer: "p. 4" }] });
});

test("in the reader the focus shows, goes to a mark's thread, and returns to the paper", async ({ lab }) => {
  const { readUrl } = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open();
  const { keyboard } = page;
  await page.goto(readUrl);
  await untilPainted(page);
  const paper = page.getByRole("region", { name: "The paper" });
  const entry = (text) => page.getByRole("listitem").filter({ hasText: text });

  await selectWords(page, "the pull of the moon");
  await button(page, "Ask").press("Enter");
  await keyboard.type("How strong?");
  await keyboard.press("ControlOrMeta+Enter");
  await expect(paper).toBeFocused();
  const ring = (main) => getComputedStyle(main, "::after").borderTopWidth;
  expect(await page.getByRole("main").evaluate(ring)).toBe("2px");

  await selectWords(page, "Stirring hides it");
  await button(page, "Highlight").press("Enter");
  await expect(paper).toBeFocused();
  await button(page, "Add a note").press("Enter");
  await keyboard.type("Try it");
  await keyboard.press("ControlOrMeta+Enter");
  await expect(entry("Try it")).toBeFocused();
  await button(entry("Try it"), "Delete").press("Enter");
  await expect(entry("Try it")).toBeHidden();
  await expect(paper).toBeFocused();

  await keyboard.press("j");
  await expect(entry("How strong?")).toBeFocused();
  for (const key of ["Tab", "Tab"]) await keyboard.press(key);
  await expect(button(page, "Me too")).toBeFocused();
  await keyboard.press("Escape");
  await expect(paper).toBeFocused();
  await keyboard.press("j");
  await keyboard.press("PageDown");
  await expect.poll(() => paper.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(500);
});
