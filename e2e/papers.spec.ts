import fs from "node:fs";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { choose, finishNote, visit } from "./support/pages";

const CITATION =
  "Ana Ruiz and Wei Chen. 2024. Sparse Tides: A Study. In Proceedings of the Tide Conference (TC '24).";

async function talkOn(lab, date, note = {}) {
  const { id: sessionId } = await lab.api("session.create", { date });
  return lab.api("note.create", { sessionId, ...note });
}

test("a paper is suggested, picked for a turn, corrected, cited and exported", async ({ lab }) => {
  const mei = await lab.addPerson("Mei");
  await talkOn(lab, "2025-01-08", { paper: CITATION });
  const turn = await talkOn(lab, "2099-03-02", { presenterIds: [mei.id] });
  const page = await lab.open(mei, PHONE);

  await visit(page, "/papers");
  await page.getByLabel("Paper", { exact: true }).fill("sparse tides - a study");
  await expect(
    page.locator("form").getByRole("link", { name: "We read this on Wed, Jan 8, 2025" }),
  ).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Why should we read it?").fill("Worth a second look");
  await page.getByRole("button", { name: "Suggest" }).click();
  await expect(page.getByText("Mei: Worth a second look")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Present on Mon, Mar 2" }).click();
  await expect(page.getByText("Mei: Worth a second look")).toBeHidden();

  await page.getByRole("link", { name: "Sparse Tides: A Study" }).click();
  await choose(page, "Edit details");
  await page.getByLabel("Link to the code").fill("https://example.org/code");
  await page.getByLabel("DOI").fill("https://doi.org/10.1000/TIDES");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("link", { name: "Code" })).toHaveAttribute("href", "https://example.org/code");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cite" }).click();
  await expect(page.getByRole("textbox", { name: "APA" })).toHaveValue(/^Ruiz, A., & Chen, W. \(2024\)/);
  await page.keyboard.press("Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "BibTeX")]);
  expect(fs.readFileSync(await download.path(), "utf8")).toContain("@inproceedings{ruiz2024sparse,");

  await page.goto(turn.url);
  await expect(page.locator('head meta[name="citation_doi"]')).toHaveAttribute("content", "10.1000/tides");
  // Zotero would offer the paper twice.
  await expect(page.locator(".Z3988")).toHaveCount(0);
  await lab.api("note.create", { sessionId: turn.sessionId, title: "Another talk" });
  await page.getByRole("link", { name: "All 2 talks" }).click();
  await expect(page.locator(".Z3988")).toHaveAttribute("title", /rft.au=Ana%20Ruiz/);
});

test("a PDF starts a paper note, which gets a topic and becomes a talk", async ({ lab }) => {
  await lab.api("session.create", { date: "2099-03-02" });
  const page = await lab.open();
  await page.setContent(
    "<title></title><h1>Herons of the Delta</h1><p>Ana Ruiz</p><p>https://doi.org/10.1000/herons</p>",
  );
  const buffer = await page.pdf();

  await visit(page, "/papers?to=startNote");
  await page.getByLabel("Paper", { exact: true }).fill("arXiv:2401.18059");
  await expect(page.getByText("The title is not known yet")).toBeVisible();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "论文 1.pdf", mimeType: "application/pdf", buffer });
  await expect(page.getByLabel("Paper", { exact: true })).toHaveValue(
    "Herons of the Delta\ndoi:10.1000/herons",
  );
  await page.getByRole("button", { name: "Start the note" }).click();
  await expect(page.getByLabel("Title", { exact: true })).toHaveText("Herons of the Delta");

  await choose(page, "Change the paper");
  await page.getByRole("dialog").getByRole("textbox").fill(CITATION);
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Title", { exact: true })).toHaveText("Sparse Tides: A Study");
  await expect(page.getByRole("dialog")).toBeHidden();

  await finishNote(page);
  await page.getByRole("button", { name: "Topic" }).click();
  await page.getByLabel("Topic", { exact: true }).fill("Oceans");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Remove Oceans" })).toBeVisible();
  await page.keyboard.press("Escape");
  // The PDF stays with the paper that it is of.
  const [herons] = (await lab.api("paper.list", { q: "Herons" })).items;
  const { versions } = await lab.api("reader.get", { paperId: herons.id });
  expect(versions).toMatchObject([{ name: "论文 1.pdf" }]);
  await choose(page, "Make this a talk");
  await page.getByRole("dialog").getByRole("button", { name: "Make this a talk" }).click();
  await expect(page.getByText("Mon, Mar 2, 2099", { exact: true })).toBeVisible();

  await page.getByRole("link", { name: "Oceans" }).click();
  await expect(page.getByRole("link", { name: "Sparse Tides: A Study" })).toBeVisible();
  await page.getByRole("button", { name: "Add to the list" }).click();
  await page.getByLabel("Papers and links").fill("Basics:\nEgrets // start here\nhttps://example.org/video");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByLabel("Read: Egrets").check();
  await expect(page.getByText("1 of 2 read")).toBeVisible();
  await expectAccessible(page);
});

test("search leads to the very comment, from its page and from the palette", async ({ lab }) => {
  const talk = await talkOn(lab, "2025-01-08", { paper: CITATION, summary: "差分隐私是一个定义" });
  const question = await lab.api("question.ask", { noteId: talk.id, body: "Why?" });
  const comment = await lab.api("comment.add", {
    questionId: question.id,
    body: "Because of `<b>ＢＥＲＴ</b>`",
  });
  await lab.api("topic.tag", { noteId: talk.id, title: "Oceans" });
  const page = await lab.open();

  await page.goto("/search?q=bert");
  await expect(page.locator("mark")).toHaveText("ＢＥＲＴ");
  await expect(page.getByText("Because of <b>ＢＥＲＴ</b>")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Any kind").selectOption("topic");
  await expect(page.getByText("Nothing matches")).toBeVisible();

  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill("bert");
  await expect(page.getByRole("option", { name: /Sparse Tides/ })).toHaveAttribute("aria-selected", "true");
  await expectAccessible(page);
  await page
    .getByRole("dialog")
    .getByRole("combobox")
    .dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${talk.url}#${comment.id}`);
  await expect(page.locator(`[id="${comment.id}"]`)).toBeInViewport();

  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill("glance");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "2025 at a glance" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Oceans 1 1" })).toBeVisible();
  await expectAccessible(page);
});

test("a broken bibliography says why, once", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/papers?to=add");
  await page.getByLabel("Paper", { exact: true }).fill("@article{a, title={Tides");
  const complaints = page.getByText("The bibliography cannot be read").filter({ visible: true });
  await expect(complaints).toHaveCount(1);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await expect(complaints).toHaveCount(1);
});

test("the box keeps its words through a change of purpose, a reload and a slow reply", async ({ lab }) => {
  await lab.api("paper.add", { text: CITATION });
  const page = await lab.open();
  await visit(page, "/papers?to=suggest");
  const box = page.getByLabel("Paper", { exact: true });
  const reason = page.getByLabel("Why should we read it?");
  await box.fill("Herons of the Delta");
  await reason.fill("It is short");
  await page.getByRole("radio").last().check();
  await page.getByRole("radio").first().check();
  await expect.soft(reason).toHaveValue("It is short");

  await page.locator("select[name=show]").selectOption("unread");
  await expect(page).toHaveURL(/show=unread/);
  await expect.soft(box).toHaveValue("Herons of the Delta");
  await page.reload();
  await expect(box).toHaveValue("Herons of the Delta");
  await expect(reason).toHaveValue("It is short");

  await box.fill("Egrets of the Delta");
  await page.route("**/suggestion.add", (route) => box.fill("Terns").then(() => route.continue()));
  await box.press("Enter");
  await expect(page.getByRole("link", { name: "Egrets of the Delta" }).first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Suggest" })).toBeEnabled();
  await expect(box).toHaveValue("Terns");

  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill("Add papers");
  await page.getByRole("option", { name: "Add papers", exact: true }).click();
  await expect(page.getByRole("radio").last()).toBeChecked();
  await expect(box).toHaveValue("Terns");
});
