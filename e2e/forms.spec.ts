// These also run in Firefox, which restores and resets forms in ways of its own.
import { expect, test } from "./support/fixtures";
import { addTalk, button, editorOf, saveNote, visit } from "./support/pages";
import { ORGANISER, PASSWORD } from "./support/product";

const saved = (page, text = "Saved") => page.getByText(text, { exact: true }).first();

test("a choice stays as it was saved, and can be changed back", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/settings");
  const language = page.locator("select[name=language]");
  await language.selectOption("ja");
  await button(page, "Save").click();
  await expect(button(page, "保存")).toBeEnabled();
  await expect(language).toHaveValue("ja");

  await page.locator("input[name=name]").fill("Olivia P.");
  await button(page, "保存").click();
  await expect.poll(() => lab.api("profile.get")).toMatchObject({ name: "Olivia P.", language: "ja" });

  await language.selectOption("");
  await button(page, "保存").click();
  await expect(button(page, "Save")).toBeEnabled();
  expect(await lab.api("profile.get")).toMatchObject({ language: null });
});

test("a refused save keeps what was typed, though the page changes meanwhile", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/settings/lab");
  await page.getByLabel("Time zone").fill("Middle Earth");
  await page.getByLabel("Language").selectOption("ko");
  await page.evaluate(() => {
    const { fetch } = window;
    const released = new Promise((resolve) => (window.release = resolve));
    window.fetch = async (url, options) => {
      const reply = await fetch(url, options);
      if (String(url).endsWith("lab.update")) await released;
      else setTimeout(window.release, 300);
      return reply;
    };
  });
  await button(page, "Save").click();
  await lab.api("lab.update", { name: "Renamed Lab" });
  await expect(page.getByLabel("Time zone")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("banner")).toContainText("Renamed Lab");
  await expect(page.getByLabel("Time zone")).toHaveValue("Middle Earth");
  await expect(page.getByLabel("Language")).toHaveValue("ko");
});

test("a dialog that was left open sends only what was changed in it", async ({ lab }) => {
  const mei = await lab.addPerson("Mei", "organiser");
  const page = await lab.open();
  await visit(page, `/people/${mei.id}`);
  await button(page, "Edit").click();
  await page.getByLabel("Name", { exact: true }).fill("Mei Lin");
  await lab.api("person.update", { id: mei.id, role: "guest", aliases: ["美"] });
  await button(page, "Save").click();
  await expect(saved(page)).toBeVisible();
  const { items } = await lab.api("person.list");
  expect(items.find(({ id }) => id === mei.id)).toMatchObject({
    name: "Mei Lin",
    role: "guest",
    aliases: ["美"],
  });
});

test("a change whose reply was lost can be taken back", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/settings");
  await page.evaluate(() => {
    const { fetch } = window;
    window.fetch = async (url, options) => {
      const reply = await fetch(url, options);
      if (!String(url).endsWith("profile.update")) return reply;
      window.fetch = fetch;
      throw new TypeError("The connection broke");
    };
  });
  const name = page.getByLabel("Name", { exact: true });
  await name.fill("A slip");
  await button(page, "Save").click();
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await name.fill(ORGANISER.name);
  await button(page, "Save").click();
  await expect(saved(page)).toBeVisible();
  expect(await lab.api("profile.get")).toMatchObject({ name: ORGANISER.name });
});

test("a form that is used again and again empties only after success", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/settings/security");
  await page.getByLabel("Current password").fill("a wrong one");
  await page.getByLabel("New password").fill("a new password");
  await button(page, "Change password").click();
  await expect(page.getByText("That is not your current password.")).toBeVisible();
  await expect(page.getByLabel("New password")).toHaveValue("a new password");
  await page.getByLabel("Current password").fill(PASSWORD);
  await button(page, "Change password").click();
  await expect(page.getByLabel("New password")).toHaveValue("");
});

test("a question that was being typed is still there after a reload", async ({ lab }) => {
  const note = await addTalk(lab);
  const page = await lab.open();
  await visit(page, note.url);
  await page.getByLabel("Your question").fill("なぜ 15%?");
  await page.reload();
  await expect(page.getByLabel("Your question")).toHaveValue("なぜ 15%?");
  await button(page, "Ask").click();
  await expect.poll(async () => (await lab.api("note.get", { id: note.id })).questions).toHaveLength(1);
  await expect(button(page, "Reply")).toBeVisible();
  await visit(page, note.url);
  await expect(page.getByLabel("Your question")).toHaveValue("");
});

test("signing out asks about drafts, and then leaves none in the browser", async ({ lab }) => {
  const note = await addTalk(lab);
  const page = await lab.open();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await visit(page, note.url);
  await page.getByLabel("Your question").fill("A shy question");
  await page.getByLabel("Ask without my name").check();

  await visit(page, "/settings");
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("holds a draft");
  await button(page, "Cancel").click();
  expect(await stored()).toContain("A shy question");
  await button(page, "Sign out").click();
  await button(page, "Discard and sign out").click();
  await expect(page).toHaveURL("/login");
  expect(await stored()).not.toContain("draft");
});

test("a write-up that was being typed is still there after a reload, and then saves", async ({ lab }) => {
  const note = await addTalk(lab, { summary: "Before" });
  const page = await lab.open();
  await page.goto(`${note.url}/edit`);
  await editorOf(page).click();
  await page.keyboard.press("End");
  await page.keyboard.type(" and after");
  await page.reload();
  await expect(editorOf(page)).toHaveText("Before and after");
  await saveNote(page);
  expect(await lab.api("note.get", { id: note.id })).toMatchObject({ summary: "Before and after" });
});
