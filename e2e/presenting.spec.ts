// A presenter's week before the session, from Home.
import fs from "node:fs";
import path from "node:path";
import { expect, PHONE, test } from "./support/fixtures";
import { addTalk, button, choose, editorOf, visit, writeInEditor } from "./support/pages";
import { ROOT } from "./support/product";

async function presenterOf(lab, talk, options) {
  const mei = await lab.addPerson("Mei");
  const turn = await addTalk(lab, { presenterIds: [mei.id], title: undefined, ...talk }, "2099-01-08");
  return { turn, page: await lab.open(mei, options) };
}

test("Home leads a presenter to choose, and a shortlist outlasts its dialog", async ({ lab }) => {
  const { page } = await presenterOf(lab);
  await visit(page, "/");
  const next = page.locator(".next-talk");
  await expect(next.getByRole("link", { name: "Choose a paper" })).toBeVisible();

  const list = page.getByLabel("Other papers, one to a line");
  await button(page, "Let the lab vote").click();
  await list.fill("Herons of the Delta\nEgrets at Dusk");
  await page.keyboard.press("Escape");
  await visit(page, "/");
  await button(page, "Let the lab vote").click();
  await expect(list).toHaveValue("Herons of the Delta\nEgrets at Dusk");
  await button(page, "Open the vote").click();
  await expect(next).toContainText("The lab is voting on the paper");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("draft:"))),
  ).toEqual([]);

  await page.getByRole("link", { name: "Choose a paper" }).click();
  await expect(page.getByRole("dialog")).toContainText("Choosing a paper now ends the vote");
});

test("from the talk's page, the paper gives way to a suggestion, and slides are uploaded", async ({
  lab,
}) => {
  const { page, turn } = await presenterOf(lab, { paper: "Herons of the Delta" });
  const { paperId } = await lab.api("suggestion.add", { paper: "Egrets at Dusk", reason: "It is short" });
  await visit(page, `/papers/${paperId}`);
  await expect(page.getByRole("main")).toContainText("It is short");

  await visit(page, turn.url);
  await choose(page, "Slides and recording");
  await page
    .locator("[role=dialog] [type=file]")
    .setInputFiles({ name: "deck.pptx", mimeType: "application/zip", buffer: Buffer.from("deck") });
  await expect(page.getByRole("dialog")).toContainText("deck.pptx is attached.");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("link", { name: "Slides", exact: true })).toBeVisible();

  await choose(page, "Change the paper");
  await button(page, "Pick").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await lab.api("note.get", { id: turn.id })).papers).toMatchObject([{ id: paperId }]);
});

test("on a phone the editor shows every file but the figures that its text shows", async ({ lab }) => {
  const { page, turn } = await presenterOf(lab, { paper: "Herons of the Delta" }, PHONE);
  const attach = async (name, data) =>
    (
      await page.request.post(`/api/files?noteId=${turn.id}&name=${name}`, {
        data,
        headers: { "x-paperclub": "1" },
      })
    ).json();
  for (const name of ["first-table-of-counts.csv", "second-table-of-counts.csv", "third-table-of-counts.csv"])
    await attach(name, name);
  const { url } = await attach("nests.png", fs.readFileSync(path.join(ROOT, "public/icon-192.png")));
  await visit(page, `${turn.url}/edit`);
  await expect(editorOf(page)).toBeVisible();
  const figure = page.getByRole("link", { name: "nests.png" });
  await expect(figure).toBeVisible();
  await expect(button(page, "Attach slides or other files")).toBeInViewport({ ratio: 1 });
  await writeInEditor(page, `![](${url})`);
  await expect(figure).toBeHidden();
  await writeInEditor(page, "No figure");
  await expect(figure).toBeVisible();
});

test("Home offers a running meeting to a guest, and the device's own time", async ({ lab }) => {
  const session = await lab.api("session.create", { date: "2099-01-08", time: "16:00" });
  await lab.api("note.create", { sessionId: session.id, title: "A talk" });
  await lab.api("meeting.lead", { sessionId: session.id });
  const page = await lab.open(await lab.addPerson("Gus", "guest"), { timezoneId: "Asia/Tokyo" });
  await visit(page, "/");
  await expect(page.getByRole("link", { name: "Follow along" })).toBeInViewport();
  await button(page, "Show them in Asia/Tokyo too").click();
  await expect(page.getByRole("main")).toContainText("17:00");
  await expect(page.getByText("Times are in")).toBeHidden();
});
