// Browsers restore and reset forms in ways of their own, so these run in Firefox too.
import { expect } from "./support/fixtures";
import { addTalk } from "./support/pages";
import { ORGANISER, PASSWORD } from "./support/product";
import { BROWSERS, testIn } from "./support/tab";

const NAME = "input[name=name]";
const LANGUAGE = "select[name=language]";
const SUMMARY = "[aria-label=Write-up]";
const QUESTION = "textarea[aria-label='Your question']";

for (const browser of BROWSERS) {
  const test = testIn(browser);

  test(`${browser}: a choice stays as it was saved, and can be changed back`, async ({ lab, tab }) => {
    await tab.visit("/settings");
    await tab.choose(LANGUAGE, "ja");
    await tab.press("Save");
    await tab.expectText("保存", "main form");
    await tab.expectIdle();
    await tab.expectValue(LANGUAGE, "ja");

    await tab.fill(NAME, "Olivia P.");
    await tab.press("保存");
    await expect.poll(() => lab.api("profile.get")).toMatchObject({ name: "Olivia P.", language: "ja" });
    await tab.expectIdle();

    await tab.choose(LANGUAGE, "");
    await tab.press("保存");
    await expect.poll(() => lab.api("profile.get")).toMatchObject({ language: null });
  });

  test(`${browser}: a refused save keeps what was typed, though the page changes meanwhile`, async ({
    lab,
    tab,
  }) => {
    await tab.visit("/settings/lab");
    await tab.fill("[name=timeZone]", "Middle Earth");
    await tab.choose(LANGUAGE, "ko");
    // The refusal is held back until the page has fetched itself again.
    await tab.page.evaluate(() => {
      const fetch = window.fetch.bind(window);
      let release;
      const released = new Promise((resolve) => (release = resolve));
      window.fetch = async (url, options) => {
        const reply = await fetch(url, options);
        if (String(url).endsWith("lab.update")) await released;
        else setTimeout(release, 300);
        return reply;
      };
    });
    await tab.press("Save");
    await lab.api("lab.update", { name: "Renamed Lab" });
    await tab.expectValue("[aria-invalid=true]", "Middle Earth");
    await tab.expectText("Renamed Lab");
    await tab.expectIdle();
    await tab.expectValue("[name=timeZone]", "Middle Earth");
    await tab.expectValue(LANGUAGE, "ko");
  });

  test(`${browser}: a dialog that was left open sends only what was changed in it`, async ({ lab, tab }) => {
    const { id } = await lab.addPerson("Mei", "organiser");
    await tab.visit(`/people/${id}`);
    await tab.press("Edit");
    await tab.fill(NAME, "Mei Lin");
    await lab.api("person.update", { id, role: "guest", aliases: ["美"] });
    await tab.press("Save");
    await tab.expectText("Saved");
    const { items } = await lab.api("person.list");
    expect(items.find((person) => person.id === id)).toMatchObject({
      name: "Mei Lin",
      role: "guest",
      aliases: ["美"],
    });
  });

  test(`${browser}: a change whose reply was lost can be taken back`, async ({ lab, tab }) => {
    await tab.visit("/settings");
    await tab.page.evaluate(() => {
      const fetch = window.fetch.bind(window);
      window.fetch = async (url, options) => {
        const reply = await fetch(url, options);
        if (!String(url).endsWith("profile.update")) return reply;
        window.fetch = fetch;
        throw new TypeError("The connection broke");
      };
    });
    await tab.fill(NAME, "A slip");
    await tab.press("Save");
    await tab.expectText("could not be reached");
    await tab.fill(NAME, ORGANISER.name);
    await tab.press("Save");
    await tab.expectText("Saved");
    expect(await lab.api("profile.get")).toMatchObject({ name: ORGANISER.name });
  });

  test(`${browser}: a form that is used again and again empties only after success`, async ({ tab }) => {
    await tab.visit("/settings/security");
    await tab.fill("[name=current]", "a wrong one");
    await tab.fill("[name=password]", "a new password");
    await tab.press("Change password");
    await tab.expectText("That is not your current password.");
    await tab.expectValue("[name=password]", "a new password");
    await tab.fill("[name=current]", PASSWORD);
    await tab.press("Change password");
    await tab.expectValue("[name=password]", "");
  });

  test(`${browser}: a question and a write-up outlast a reload, until they are sent`, async ({
    lab,
    tab,
  }) => {
    const note = await addTalk(lab, { summary: "Before" });
    const stored = () => lab.api("note.get", { id: note.id });
    await tab.visit(note.url);
    await tab.fill(QUESTION, "Why 15%?");
    await tab.reload();
    await tab.expectValue(QUESTION, "Why 15%?");
    await tab.press("Ask");
    await tab.expectText("Reply");
    await tab.reload();
    await tab.expectValue(QUESTION, "");

    await tab.visit(`${note.url}/edit`);
    await tab.page.locator(SUMMARY).click();
    await tab.page.keyboard.press("End");
    await tab.page.keyboard.type(" and after");
    await tab.expectText("Before and after", SUMMARY);
    await tab.reload();
    await tab.expectText("Before and after", SUMMARY);
    await tab.press("Done");
    await expect
      .poll(stored)
      .toMatchObject({ summary: "Before and after", questions: [{ body: "Why 15%?" }] });
  });

  test(`${browser}: signing out asks about drafts, and then leaves none in the browser`, async ({
    lab,
    tab,
  }) => {
    const stored = () => tab.page.evaluate(() => JSON.stringify(localStorage));
    await tab.visit((await addTalk(lab)).url);
    await tab.fill(QUESTION, "A shy question");
    await tab.page.locator("input[name=anonymous]").click();

    await tab.visit("/settings");
    await tab.page.locator("[aria-label=Account]").click();
    await tab.press("Sign out");
    await tab.expectText("holds a draft", "[role=dialog]");
    await tab.press("Cancel");
    expect(await stored()).toContain("A shy question");
    await tab.page.locator("[aria-label=Account]").click();
    await tab.press("Sign out");
    await Promise.all([tab.page.waitForNavigation(), tab.press("Discard and sign out")]);
    await tab.expectText("Sign in to Paperclub");
    expect(await stored()).not.toContain("draft");
  });
}
