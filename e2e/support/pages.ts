import { expect } from "@playwright/test";

export const editorOf = (page) => page.getByRole("textbox", { name: "Write-up" });

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Opens the menu that has an item, and chooses it. Of several such menus, `nth` says which. */
export async function choose(scope, name, nth = 0) {
  const item = menuItem(scope, name).nth(nth);
  await item.locator("xpath=ancestor::*[@popover][1]/preceding-sibling::button[1]").click();
  await item.click();
}

/** An item of a menu, open or not. */
export const menuItem = (scope, name) => scope.locator(".menu").getByText(name, { exact: true });

/** Goes to a page and waits until React has taken it over, so that its buttons work. */
export async function visit(page, path) {
  await page.goto(path);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("main button, main a")].every(
      (element) => Object.keys(element).some((key) => key.startsWith("__react")) || element.closest(".prose"),
    ),
  );
}

/** Replaces the editor's text. */
export async function writeInEditor(page, text) {
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function finishNote(page) {
  await button(page, "Done").click();
  await expect(page).toHaveURL(/\/notes\/[^/]+$/, { timeout: 40_000 });
}

export async function ask(page, text) {
  await page.getByLabel("Your question").fill(text);
  await button(page, "Ask").click();
}

/** A talk in a session of its own. */
export async function addTalk({ api }, talk = {}, date = "2025-01-08") {
  const session = await api("session.create", { date });
  const note = await api("note.create", { sessionId: session.id, title: "A talk", ...talk });
  return { ...note, session };
}
