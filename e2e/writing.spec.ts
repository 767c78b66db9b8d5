import { expect, expectAccessible, PHONE, signIn, test } from "./support/fixtures";
import {
  addTalk,
  button,
  choose,
  editorOf,
  finishNote,
  menuItem,
  visit,
  writeInEditor,
} from "./support/pages";
import { ORGANISER } from "./support/product";

const SUMMARY = "First paragraph.\n\nSecond paragraph.";
const START = "ControlOrMeta+Home";
const END = "ControlOrMeta+End";
const summaryOf = async (lab, { id }) => (await lab.api("note.get", { id })).summary;

async function edit(lab, note, person, options) {
  const page = await lab.open(person, options);
  await visit(page, `${note.url}/edit`);
  await editorOf(page).waitFor();
  return page;
}

const paste = (page, data) =>
  editorOf(page).evaluate((editor, { png, ...texts }) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(texts)) clipboardData.setData(`text/${type}`, text);
    if (png) clipboardData.items.add(new File([new Uint8Array(png)], "图 (1).png", { type: "image/png" }));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, data);

const textIn = (page) =>
  editorOf(page).evaluate((editor) => [...editor.children].map((line) => line.textContent).join("\n"));
const expectText = (page, text) => expect.poll(() => textIn(page)).toBe(text);
const statusOf = (page) => page.getByRole("main").getByRole("status");
const draftsIn = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("draft")));

async function typeAt(page, keys, text) {
  await editorOf(page).focus();
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.type(text);
}

async function together(lab, summary = SUMMARY) {
  const note = await addTalk(lab, { summary });
  const olivia = await edit(lab, note);
  const mei = await edit(lab, note, await lab.addPerson("Mei"));
  return { note, olivia, mei };
}

test("two people see each other type, undo only their own, and share one version in the history", async ({
  lab,
}) => {
  const { note, olivia, mei } = await together(lab);
  const reader = await lab.open();
  await visit(reader, note.url);
  const refreshes = [];
  mei.on("request", (request) => request.url().includes("/edit?_rsc") && refreshes.push(request.url()));

  await Promise.all([typeAt(olivia, [END], " Olivia adds."), typeAt(mei, [START], "Mei opens. ")]);
  for (const page of [olivia, mei]) await expectText(page, `Mei opens. ${SUMMARY} Olivia adds.`);
  await expect(mei.locator(".cm-peer")).toHaveAttribute("data-name", ORGANISER.name);
  await expect(olivia.getByText("Also here: Mei")).toBeVisible();
  await expect(mei.locator(".prose")).toContainText("Olivia adds.");
  await expect(reader.locator(".prose")).toContainText("Olivia adds.");
  await expectAccessible(mei);

  for (let count = 0; count < 12; count++) await olivia.keyboard.press("ControlOrMeta+z");
  await expectText(mei, `Mei opens. ${SUMMARY}`);
  await mei.getByLabel("Title", { exact: true }).fill("Named\ntogether");
  await expect(olivia.getByLabel("Title", { exact: true })).toHaveText("Named together");
  await finishNote(olivia);
  await expect(mei.locator(".cm-peer")).toHaveCount(0);
  expect(refreshes).toEqual([]);

  await choose(olivia, "History");
  await expect(olivia.getByRole("link", { name: /^Version/ })).toHaveText([
    /^Version 2 · (?=.*Mei).*Olivia/,
    /^Version 1/,
  ]);
  await olivia.getByRole("link", { name: /^Version 1/ }).click();
  await button(olivia, "Restore this version").click();
  await expectText(mei, SUMMARY);
});

const COMPOSED = {
  Japanese: [
    ["k", "き", "きょ", "きょう", "今日"],
    ["h", "は"],
  ],
  Korean: [
    ["ㅎ", "하", "한"],
    ["ㄱ", "그", "글"],
    ["ㅁ", "마", "말"],
  ],
};

for (const [language, words] of Object.entries(COMPOSED))
  test(`${language} is composed undisturbed while a colleague edits the same line`, async ({ lab }) => {
    const { note, olivia, mei } = await together(lab, "[]");
    const input = await olivia.context().newCDPSession(olivia);
    await typeAt(olivia, [END, "ArrowLeft"], "");
    let before = "";
    let after = "";
    let committed = "";
    for (const steps of words) {
      for (const [index, text] of steps.entries()) {
        await input.send("Input.imeSetComposition", {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
        // What is being composed is sent all along, however long the others' changes are held.
        await expectText(mei, `[${before}${committed}${text}${after}]`);
        // Right against the word, on each side in turn.
        if (index % 2) await typeAt(mei, [END, "ArrowLeft"], "b").then(() => (after += "b"));
        else await typeAt(mei, [START, "ArrowRight"], "a").then(() => (before += "a"));
        await expect(statusOf(mei)).toHaveText("Saved");
      }
      await input.send("Input.insertText", { text: steps.at(-1) });
      committed += steps.at(-1);
    }
    const line = `[${before}${committed}${after}]`;
    for (const page of [olivia, mei]) await expectText(page, line);
    await expect.poll(() => summaryOf(lab, note)).toBe(line);
  });

test("an overlap after time apart names the other writer and previews the result", async ({ lab }) => {
  const { note, olivia, mei } = await together(lab, "It works. So on.");
  await expect(statusOf(mei)).toHaveText("Saved");
  await mei.context().setOffline(true);
  await writeInEditor(mei, "It fails. So on.");
  await expect(statusOf(mei)).toHaveText(/^Offline. Kept in this browser/);
  await writeInEditor(olivia, "It scales. So on.");
  await finishNote(olivia);

  await mei.clock.setSystemTime(Date.now() + 60_000);
  await mei.context().setOffline(false);
  const dialog = mei.getByRole("dialog", { name: "Olivia Park changed the same passage" });
  await expect(dialog.getByRole("figure")).toContainText("It scales. It fails. So on.");
  await expectAccessible(mei);
  expect(await summaryOf(lab, note)).toBe("It scales. So on.");
  await dialog.getByLabel("Mine").check();
  await expect(dialog.getByRole("figure")).not.toContainText("scales");
  await button(mei, "Use this").click();
  await expect(olivia.locator(".prose")).toHaveText("It fails. So on.");
});

test("what two tabs typed offline outlives both tabs and the login, and arrives from any page", async ({
  lab,
}) => {
  const note = await addTalk(lab, { summary: SUMMARY });
  const first = await edit(lab, note);
  const browser = first.context();
  const second = await browser.newPage();
  await visit(second, `${note.url}/edit`);
  await expect(statusOf(second)).toHaveText("Saved");

  await browser.setOffline(true);
  await typeAt(first, [START], "一个字都不能丢。");
  await typeAt(second, [END], " Nor this.");
  await browser.clearCookies();
  await browser.setOffline(false);
  await expect(first.getByRole("link", { name: "Sign in again" })).toBeVisible();
  await expect(statusOf(first)).toHaveText("Not saved yet");
  await Promise.all([first.close(), second.close()]);

  await signIn(browser, lab.url, ORGANISER.email);
  const home = await browser.newPage();
  await visit(home, "/");
  await expect.poll(() => summaryOf(lab, note)).toBe(`一个字都不能丢。${SUMMARY} Nor this.`);
  expect(await draftsIn(home)).toEqual([]);
});

test("a draft that version 0.1 left in the browser is merged in", async ({ lab }) => {
  const note = await addTalk(lab, { summary: SUMMARY });
  await lab.api("note.update", { id: note.id, baseVersion: 1, summary: `Since.\n\n${SUMMARY}` });
  const page = await lab.open();
  await visit(page, "/");
  await page.evaluate(
    ([key, draft]) => localStorage.setItem(key, JSON.stringify(draft)),
    [
      `draft:${(await lab.api("profile.get")).id}:note-${note.id}`,
      { baseVersion: 1, title: "Drafted", summary: `${SUMMARY} Unsaved.` },
    ],
  );
  await visit(page, `${note.url}/edit`);
  await expectText(page, `Since.\n\n${SUMMARY} Unsaved.`);
  await finishNote(page);
  expect(await lab.api("note.get", { id: note.id })).toMatchObject({ title: "Drafted" });
  expect(await draftsIn(page)).toEqual([]);
});

test("with no WebSocket typing still flows, and signing out first sends what is left", async ({ lab }) => {
  const note = await addTalk(lab, { summary: "A" });
  const page = await lab.open();
  await page.routeWebSocket(/live/, (socket) => socket.close());
  await visit(page, `${note.url}/edit`);
  await typeAt(page, [END], " line.");
  await expect.poll(() => summaryOf(lab, note)).toBe("A line.");
  await lab.api("note.update", { id: note.id, baseVersion: 2, summary: "Script.\nA line." });
  await expectText(page, "Script.\nA line.");

  await page.route("**/text.sync", (route) => route.abort());
  await typeAt(page, [END], " Held up.");
  await visit(page, "/settings");
  expect(await draftsIn(page)).toHaveLength(1);
  await page.unroute("**/text.sync");
  await choose(page, "Sign out");
  await expect(page).toHaveURL(/login/);
  expect(await draftsIn(page)).toEqual([]);
  await expect.poll(() => summaryOf(lab, note)).toBe("Script.\nA line. Held up.");
});

test("a figure outlasts a save during its upload, and a binned note says where the text is", async ({
  lab,
}) => {
  const note = await addTalk(lab, { summary: SUMMARY });
  const page = await edit(lab, note);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/files?*", (route) => held.then(() => route.continue()));
  await typeAt(page, [END], " ");
  await paste(page, { png: [...(await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } }))] });
  await lab.api("note.update", { id: note.id, baseVersion: 1, summary: `Above.\n\n${SUMMARY}` });
  await expect(editorOf(page)).toContainText("Above.");
  release();
  await expect.poll(() => summaryOf(lab, note)).toMatch(/^Above.*Second paragraph. !\[图/s);

  await lab.api("note.delete", { id: note.id });
  await expect(page.getByText("All that you typed went with it to the bin")).toBeVisible();
  await typeAt(page, [START], "Late. ");
  await expect(page.getByText("Your newest text is only in this browser")).toBeVisible();
  await lab.api("note.restore", { id: note.id });
  await expect.poll(() => summaryOf(lab, note)).toMatch(/^Late. Above/);
});

test("a figure still finds its place when its writer leaves during the upload", async ({ lab }) => {
  const { olivia, mei } = await together(lab);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await olivia.route("**/api/files?*", (route) => held.then(() => route.continue()));
  await typeAt(olivia, [END], " ");
  await paste(olivia, { png: [...(await mei.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } }))] });
  await olivia.getByRole("link", { name: "Archive" }).click();
  await expect(editorOf(olivia)).toHaveCount(0);
  await typeAt(mei, [START], "Above. ");
  release();
  await expect.poll(() => textIn(mei)).toMatch(/^Above.*Second paragraph. !\[图/s);
  await expect(mei.locator(".cm-peer")).toHaveCount(0);
});

test("members tick tasks where they read, and only those who may can bin a coming talk", async ({ lab }) => {
  const mei = await lab.addPerson("Mei");
  const presenterIds = [(await lab.api("profile.get")).id];
  const note = await addTalk(lab, { summary: "- [ ] Read\n- [ ] Run", presenterIds }, "2199-01-01");
  const member = await lab.open(mei);
  const guest = await lab.open(await lab.addPerson("Gus", "guest"));
  for (const page of [member, guest]) await visit(page, note.url);
  await member.getByLabel("Run").check();
  await expect(guest.getByLabel("Run")).toBeChecked();
  await expect(guest.getByLabel("Run")).toBeDisabled();
  await member.getByLabel("Read", { exact: true }).check();
  await expect.poll(() => summaryOf(lab, note)).toBe("- [x] Read\n- [x] Run");

  await visit(member, `${note.url}/edit`);
  await expect(editorOf(member)).toBeVisible();
  await expect(menuItem(member, "Move to the bin")).toHaveCount(0);
  await expect(menuItem(await edit(lab, note), "Move to the bin")).toHaveCount(1);
});

test("the editor takes an input method, shortcuts, links, rich text and images", async ({ lab }) => {
  await lab.api("note.create", { title: "双曲空间入门" });
  const note = await addTalk(lab, { summary: "x" });
  const page = await edit(lab, note);
  await writeInEditor(page, "see ");

  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "shuangqu", selectionStart: 8, selectionEnd: 8 });
  const refreshed = page.waitForResponse(/_rsc/);
  await lab.api("topic.tag", { noteId: note.id, title: "A live update arrives in mid-word" });
  await refreshed;
  await input.send("Input.insertText", { text: "双曲" });
  await page.keyboard.press("ControlOrMeta+b");
  await page.keyboard.type("bold");
  await page.keyboard.press("End");
  await page.keyboard.type(" [[双曲");
  await page.getByRole("option", { name: "双曲空间入门" }).click();
  await page.keyboard.insertText("\n\n");

  await paste(page, {
    plain: "Method a",
    html: '<h2>Method</h2><ul><li><a href="https://example.org/">a</a></li></ul>',
  });
  await expect(editorOf(page)).toContainText("## Method");
  await page.keyboard.insertText("\n\n");
  await paste(page, { png: [...(await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } }))] });
  await expect(editorOf(page)).toContainText("![图 (1).png](/files/");
  await expectAccessible(page);
  await page.keyboard.press("ControlOrMeta+Enter");

  await expect(page).toHaveURL(note.url);
  expect(await summaryOf(lab, note)).toMatch(
    /^see 双曲\*\*bold\*\* \[\[双曲空间入门]]\n\n## Method\n\n- \[a]\(https:\/\/example.org\/\)\n\n!\[/,
  );
  await expect(page.locator(".prose img")).toHaveJSProperty("naturalWidth", 40);
  await page.getByRole("link", { name: "双曲空间入门" }).click();
  await expect(page.locator("section", { hasText: "Linked from" }).getByRole("link")).toHaveText("A talk");
});

test("a 500 KB note saves, and one past the limits is kept but not shown", async ({ lab }) => {
  const note = await addTalk(lab);
  const page = await edit(lab, note, undefined, PHONE);

  await writeInEditor(page, `${">".repeat(60)} deep`);
  await expect(
    page.getByText("readers still see the earlier text. Line 1 is nested more than 40 levels deep.").last(),
  ).toBeVisible();
  await expect(editorOf(page)).toContainText("> deep");

  const long = Array.from(
    { length: 2500 },
    (_, index) => `Paragraph ${index} has **bold** text. ${"双曲空间适合层次数据。".repeat(5)}`,
  ).join("\n\n");
  expect(Buffer.byteLength(long)).toBeGreaterThan(500_000);
  await page.keyboard.press("Escape");
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await paste(page, { plain: long });
  await finishNote(page);
  await expect(page.locator(".prose strong")).toHaveCount(2500);

  const tooLong = lab.api("note.update", { id: note.id, baseVersion: 2, summary: "x".repeat(600_001) });
  await expect(tooLong).rejects.toMatchObject({
    status: 413,
    error: { fields: { summary: "Use at most 600,000 characters." } },
  });
});

test("text that was typed offline for a note that has gone since can still be copied", async ({ lab }) => {
  const note = await addTalk(lab, { summary: SUMMARY });
  const page = await edit(lab, note);
  const browser = page.context();
  await browser.setOffline(true);
  await typeAt(page, [END], " Typed on the train.");
  await page.close();
  await lab.api("note.delete", { id: note.id });
  await browser.setOffline(false);

  const later = await browser.newPage();
  await visit(later, `${note.url}/edit`);
  await later.getByText("has been deleted, so your newest text is only in this browser").click();
  await expect(later.getByRole("textbox", { name: "Your text" })).toHaveValue(
    `${SUMMARY} Typed on the train.`,
  );
  await expectAccessible(later);
  await button(later, "Discard").click();
  await expect(later.getByText("has been deleted")).toBeHidden();
  expect(await draftsIn(later)).toEqual([]);
});
