import fs from "node:fs";
import path from "node:path";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { addTalk, ask, button, choose, visit } from "./support/pages";
import { ROOT } from "./support/product";
import { pdfOf } from "../lib/server/reader/testing/pdfs";

const paper = (title, author) =>
  `@article{key${title.length}, title={${title}}, author={${author}}, year={2020}}`;

test("a talk is tagged and given its slides in place, and another member finds it by them", async ({
  lab,
}) => {
  const tides = await addTalk(lab, { title: undefined, paper: paper("Tides", "Ana Ruiz") });
  await addTalk(lab, { title: undefined, paper: paper("Salt marshes", "Ana Ruiz") }, "2025-01-15");
  await lab.api("takeaway.add", { noteId: tides.id, body: "Measure at **neap** tide." });
  const mei = await lab.open(await lab.addPerson("Mei"));
  await visit(mei, "/sessions");

  const page = await lab.open();
  await visit(page, tides.session.url);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tides");
  await button(page, "Topic").click();
  await page.getByLabel("Topic", { exact: true }).fill("Oceans");
  await page.keyboard.press("Enter");
  await expect(button(page, "Remove Oceans")).toBeVisible();
  await page.keyboard.press("Escape");
  await choose(page, "Slides and recording");
  await page.getByLabel("Link to the slides").fill("javascript:alert(1)");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await page.getByLabel("Link to the slides").fill("https://example.org/slides");
  await button(page, "Save").click();
  await expect(button(page, "More actions").first()).toBeFocused();
  await page.getByLabel("Ask without my name").check();
  await ask(page, "Why neap?");
  await expect(page.getByRole("link", { name: /Salt marshes/ })).toBeVisible();
  await expect(page.getByText("Also by Ana Ruiz")).toBeVisible();

  const row = mei.getByRole("listitem").filter({ hasText: "Tides" });
  await expect(row).toContainText(/Measure at neap tide.*1 question.*Oceans/);
  await expect(row.getByRole("link", { name: "Slides" })).toHaveAttribute(
    "href",
    "https://example.org/slides",
  );
  await expect(row.locator("[data-person]")).toHaveCount(0);
  await mei.getByLabel("Any topic").selectOption("Oceans");
  await expect(mei.getByText("Salt marshes")).toBeHidden();
  await expectAccessible(mei);

  await choose(mei, "Digest");
  await expect(mei.getByRole("textbox", { name: "Digest" })).toHaveValue(
    /^## Tides \[@key5][^]*neap\*\* tide.\n$/,
  );
  await mei.context().grantPermissions(["clipboard-read"]);
  await button(mei, "Copy").click();
  expect(await mei.evaluate(() => navigator.clipboard.readText())).toContain("## Tides");
});

test("on a phone, the title and Read are on the first screen, and every section is under the thumb", async ({
  lab,
}) => {
  const { id } = await lab.api("session.create", { date: "2199-01-01" });
  const title = "A rather long title on the forcing of ice shelves by the tides of the Southern Ocean";
  const talk = await lab.api("note.create", { sessionId: id, paper: title });
  await fetch(`${lab.url}/api/files?paperId=${talk.paper.id}&name=a.pdf`, {
    method: "POST",
    headers: { authorization: `Bearer ${lab.token}` },
    body: await pdfOf([[title]]),
  });
  const page = await lab.open(await lab.addPerson("Gus", "guest"), { ...PHONE, timezoneId: "Asia/Shanghai" });
  for (const address of ["/", `/sessions/${id}`, talk.url]) {
    await visit(page, address);
    await expect(page.getByRole("heading", { name: title })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("link", { name: "Read", exact: true })).toBeInViewport({ ratio: 1 });
    // A guest may close the welcome on Home.
    await expect(page.locator("main :is(button, input, textarea):visible:not([popovertarget])")).toHaveText(
      address === "/" ? ["Got it"] : [],
    );
  }
  await button(page, "More").tap();
  await page.getByRole("link", { name: "People" }).tap();
  await expect(page).toHaveURL("/people");

  const manifest = await (
    await fetch(lab.url + (await page.locator("[rel=manifest]").getAttribute("href")))
  ).json();
  expect(manifest.display).toBe("standalone");
  for (const { src } of manifest.icons)
    expect((await fetch(lab.url + src)).headers.get("content-type")).toBe("image/png");
});

test("a member's picture replaces their initials for others, until they take it away", async ({ lab }) => {
  const person = await lab.addPerson("Mei Lin");
  const page = await lab.open();
  await visit(page, (await addTalk(lab, { presenterIds: [person.id] })).url);
  const avatar = page.locator(`[data-person="${person.id}"]`);
  await expect(avatar).toHaveAttribute("data-initials", "ML");

  const mei = await lab.open(person);
  await visit(mei, "/settings");
  const pick = (buffer) =>
    mei.locator("input[type=file]").setInputFiles({ name: "me.png", mimeType: "image/png", buffer });
  await pick(Buffer.from("Not a picture"));
  await expect(mei.getByText("cannot be shown as a picture")).toBeVisible();
  const loaded = page.waitForResponse(/pictures\/person/);
  await pick(fs.readFileSync(path.join(ROOT, "public/icon-512.png")));
  expect((await loaded).headers()["content-type"]).toBe("image/webp");
  await button(mei, "Use my initials").click();
  await expect(avatar).toHaveCSS("background-image", "none");
});

test("what is being typed on a session's page outlasts a second talk coming and going", async ({ lab }) => {
  const { session } = await addTalk(lab);
  const page = await lab.open();
  await visit(page, session.url);
  await choose(page, "Slides and recording");
  const slides = page.getByLabel("Link to the slides");
  await slides.fill("https://example.org/sli");
  const second = await lab.api("note.create", { sessionId: session.id, title: "Another talk" });
  await expect(page.locator("article")).toHaveCount(2);
  await expect(slides).toHaveValue("https://example.org/sli");

  await page.keyboard.press("Escape");
  await expect(button(page.locator("article").first(), "More actions")).toBeFocused();
  const question = page.getByLabel("Your question").first();
  await question.fill("Does it");
  await lab.api("note.delete", { id: second.id });
  await expect(page.locator("article")).toHaveCount(1);
  await page.keyboard.type(" scale?");
  await expect(question).toHaveValue("Does it scale?");
});

test("a guest is offered no reply and no box to tick", async ({ lab }) => {
  await lab.api("question.ask", { noteId: (await addTalk(lab)).id, body: "Does it scale?" });
  const topic = await lab.api("note.create", { kind: "topic", title: "Birds" });
  await lab.api("reading.add", { topicId: topic.id, text: "Egrets" });
  const page = await lab.open(await lab.addPerson("Gus", "guest"));
  await visit(page, "/questions");
  await expect(page.getByText("Does it scale?")).toBeVisible();
  expect.soft(await page.getByRole("link", { name: "Reply" }).count()).toBe(0);
  await visit(page, topic.url);
  await expect(page.getByText("0 of 1 read")).toBeVisible();
  expect(await page.getByRole("checkbox").count()).toBe(0);
});
