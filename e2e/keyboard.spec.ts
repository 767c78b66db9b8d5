import { expect, test } from "./support/fixtures";
import { addTalk, editorOf, visit } from "./support/pages";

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
  const items = page.locator(":popover-open .menu-item");
  await page.keyboard.press("ArrowDown");
  await expect.soft(items.first()).toBeFocused({ timeout: 5000 });
  await items.first().press("ArrowUp");
  await expect.soft(items.last()).toBeFocused({ timeout: 5000 });
  await items.last().press("Tab");
  await expect(items).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Write" }).first()).toBeFocused();
});
