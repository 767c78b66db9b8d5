import { expect, expectAccessible, PHONE, signIn, test } from "./support/fixtures";
import { addTalk, button, editorOf, finishNote, visit, writeInEditor } from "./support/pages";
import { ORGANISER } from "./support/product";

const SUMMARY = "First paragraph.\n\nSecond paragraph.";
const summaryOf = async (lab, { id }) => (await lab.api("note.get", { id })).summary;

async function edit(lab, note, person, options) {
  const page = await lab.open(person, options);
  await visit(page, `${note.url}/edit`);
  return page;
}

const paste = (page, data) =>
  editorOf(page).evaluate((editor, { png, ...texts }) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(texts)) clipboardData.setData(`text/${type}`, text);
    if (png) clipboardData.items.add(new File([new Uint8Array(png)], "图 (1).png", { type: "image/png" }));
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, data);

test("two people edit at once: separate changes merge, an overlap is theirs to settle, and history restores", async ({
  lab,
}) => {
  const note = await addTalk(lab, { summary: SUMMARY });
  const [olivia, mei] = [await edit(lab, note), await edit(lab, note, await lab.addPerson("Mei"))];
  await writeInEditor(olivia, SUMMARY.replace("First", "Olivia's"));
  await writeInEditor(mei, SUMMARY.replace("Second", "Mei's"));
  await finishNote(olivia);
  await finishNote(mei);
  await expect(olivia.locator(".prose p")).toHaveText(["Olivia's paragraph.", "Mei's paragraph."]);

  for (const [page, claim] of [
    [olivia, "It works."],
    [mei, "It fails."],
  ]) {
    await page.getByRole("link", { name: "Edit", exact: true }).click();
    await writeInEditor(page, `${claim}\n\nMei's paragraph.`);
  }
  await finishNote(olivia);
  await button(mei, "Save").click();
  await expect(mei.getByRole("dialog")).toContainText(/Mine.*It fails.*Theirs.*It works/);
  expect(await summaryOf(lab, note)).toBe("It works.\n\nMei's paragraph.");
  await expectAccessible(mei);
  await mei.getByLabel("Keep both").check();
  await button(mei, "Save with these choices").click();
  await expect(olivia.locator(".prose p")).toHaveText(["It works.", "It fails.", "Mei's paragraph."]);

  await olivia.getByRole("link", { name: "History" }).click();
  await expect(olivia.locator("ins")).toHaveText("It fails.");
  await olivia.getByRole("link", { name: /^Version 1/ }).click();
  await button(olivia, "Restore this version").click();
  await expect(olivia.locator(".prose p")).toHaveText(["First paragraph.", "Second paragraph."]);
});

test("a draft survives a reload, a dropped network and an expired login", async ({ lab }) => {
  const note = await addTalk(lab);
  const page = await edit(lab, note);
  await expect(editorOf(page)).toContainText("## The problem");
  await writeInEditor(page, "一个字都不能丢");
  await page.reload();
  await expect(editorOf(page)).toHaveText("一个字都不能丢");

  await page.context().setOffline(true);
  await button(page, "Save").click();
  await expect(page.getByText("The server could not be reached.").last()).toBeVisible();
  await page.context().setOffline(false);

  await page.context().clearCookies();
  await button(page, "Save").click();
  await expect(page.getByRole("link", { name: "Sign in again" }).last()).toBeVisible();
  await expect(editorOf(page)).toHaveText("一个字都不能丢");
  await page.reload();
  await expect(page).toHaveURL(/login/);

  await signIn(page.context(), lab.url, ORGANISER.email);
  await page.reload();
  await expect(editorOf(page)).toHaveText("一个字都不能丢");
  await finishNote(page);
  expect(await summaryOf(lab, note)).toBe("一个字都不能丢");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("draft"))),
  ).toEqual([]);
});

test("the editor takes an input method, shortcuts, links, rich text and images", async ({ lab }) => {
  await lab.api("note.create", { title: "双曲空间入门" });
  const note = await addTalk(lab, { summary: "x" });
  const page = await edit(lab, note);
  await writeInEditor(page, "see ");

  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "shuangqu", selectionStart: 8, selectionEnd: 8 });
  await lab.api("question.ask", { noteId: note.id, body: "A live update arrives in mid-word" });
  await page.waitForResponse(/_rsc/);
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

test("a 500 KB note saves, and one past the limits is refused with its text kept", async ({ lab }) => {
  const note = await addTalk(lab);
  const page = await edit(lab, note, undefined, PHONE);

  await writeInEditor(page, `${">".repeat(60)} deep`);
  await button(page, "Save").click();
  await expect(page.getByText("Line 1 is nested more than 40 levels deep.").last()).toBeVisible();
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
