import fs from "node:fs";
import path from "node:path";
import { degrees } from "@cantoo/pdf-lib";
import { CORPUS } from "../lib/core/testing/corpus";
import { pdfOf, TIDES } from "../lib/server/reader/testing/pdfs";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { button, visit } from "./support/pages";
import {
  addTalkWithPdf,
  expectToCover,
  marksOn,
  pageOfPaper,
  pickAction,
  selectWords,
  untilPainted,
} from "./support/reader";

const real = (name) => fs.readFileSync(path.join(CORPUS, "pdfs", `${name}.pdf`));
const margin = (page) => page.getByRole("complementary");
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

async function drawBox(page, [x, y], [width, height]) {
  await button(page, "Draw a box round a figure or formula").click();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height);
  await page.mouse.up();
}

test("two members read at once, and the presenter takes a figure to the write-up", async ({ lab }) => {
  const talk = await addTalkWithPdf(lab, await pdfOf(TIDES), {}, inDays(3));
  const [olivia, mei] = [await lab.open(), await lab.open(await lab.addPerson("Mei"))];
  const loaded = [];
  mei.on("request", (request) => loaded.push(request.url()));
  await visit(mei, "/");
  expect(loaded.filter((url) => /pdf/.test(url))).toEqual([]);
  await mei.getByRole("link", { name: "Read", exact: true }).click();
  await olivia.goto(talk.readUrl);
  for (const page of [mei, olivia]) await untilPainted(page);

  const passage = await selectWords(mei, "the pull of the moon");
  await pickAction(mei, "Ask");
  await mei.getByLabel("Without my name").check();
  await mei.getByLabel("Your question").fill("Is it $10^{-7}g$?");
  await mei.reload();
  await expect(mei.getByLabel("Your question")).toHaveValue("Is it $10^{-7}g$?");
  await button(margin(mei), "Ask").click();
  await expect(margin(olivia)).toContainText(/the pull of the moon.*Anonymous/s);
  await expectToCover(marksOn(olivia), passage);
  await expect(olivia.locator(".question-rail i")).toHaveCount(1);

  await untilPainted(mei);
  await selectWords(mei, "Stirring hides it");
  await pickAction(mei, "Highlight");
  await button(mei, "Add a note").click();
  await mei.getByLabel("Your note").fill("Try this at home");
  await button(mei, "Save").click();
  await expect(margin(mei)).toContainText("Try this at homeOnly you see this");

  await olivia.mouse.click(passage.x + 20, passage.y + 5);
  await expect(margin(olivia).locator("li[aria-current]")).toContainText("Anonymous");
  await button(olivia, "Me too").click();
  await expect(mei.getByRole("button", { name: "Me too 1" })).toBeVisible();
  await expect(marksOn(olivia)).toHaveCount(1);
  await expectAccessible(mei);

  await drawBox(olivia, [60, 120], [500, 120]);
  await pickAction(olivia, "To write-up");
  await expect(olivia.getByText("Added to the write-up")).toBeVisible();
  await drawBox(olivia, [60, 120], [300, 60]);
  await pickAction(olivia, "Comment");
  await olivia.getByLabel("Your comment").fill("A fine title.");
  await button(olivia, "Post").click();
  await expect(margin(mei)).toContainText("A fine title.");

  await olivia.getByRole("link", { name: "Back" }).click();
  await expect(olivia.getByRole("img", { name: "Show in the paper" })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  await expect
    .poll(() =>
      olivia.getByRole("img", { name: "A figure from the paper" }).evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(1000);
  await olivia.getByRole("link", { name: "the pull of the moon" }).click();
  await expect(margin(olivia).locator("li[aria-current]")).toContainText("the pull of the moon");
});

test("a selection runs across pages, and the reader finds, zooms and reopens where it stopped", async ({
  lab,
}) => {
  const talk = await addTalkWithPdf(lab, await pdfOf([...TIDES, ["The end"]]));
  const page = await lab.open();
  await page.goto(talk.readUrl);
  await untilPainted(page, 2);
  await selectWords(page, "the surface tilts", "second experiment");
  await expect(page.getByRole("group", { name: "With the selection" })).toBeVisible();
  await page.keyboard.press("h");
  await expect(margin(page)).toContainText("the surface tilts again. Our second experiment");
  for (const number of [1, 2]) await expect(pageOfPaper(page, number).locator("[data-mark]")).toHaveCount(1);

  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("roast");
  await expect(page.getByRole("search")).toContainText("1 / 1");
  await page.keyboard.press("Escape");
  const { width } = await pageOfPaper(page).boundingBox();
  await button(page, "Zoom in").click();
  await expect.poll(async () => (await pageOfPaper(page).boundingBox()).width).toBeGreaterThan(width * 1.2);
  await expect(page.getByLabel("Page", { exact: true })).toHaveValue("2");
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  const place = await pageOfPaper(page, 2).boundingBox();
  await page.reload();
  await untilPainted(page, 2);
  expect(await pageOfPaper(page, 2).boundingBox()).toMatchObject({
    y: expect.closeTo(place.y, -1),
    width: expect.closeTo(place.width, -1),
  });

  await visit(page, "/search?q=teacup+stirring");
  await page.getByRole("link", { name: "Tides in a Teacup" }).click();
  await expect(page.locator(".highlight.selected")).toBeInViewport();
  await expect(page.getByLabel("Page", { exact: true })).toHaveValue("1");
});

test("on a phone, a finger pinches, draws a box and asks in the sheet", async ({ lab }) => {
  const talk = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open(undefined, PHONE);
  await page.goto(talk.readUrl);
  await untilPainted(page);
  const devtools = await page.context().newCDPSession(page);
  async function touch(...steps) {
    for (const [index, points] of steps.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await devtools.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    // A finger that leaves at speed starts a fling, and the next tap only stops that.
    await page.waitForTimeout(200);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  await touch(
    ...[30, 40, 50, 60].map((half) => [
      [150 - half, 150],
      [150 + half, 150],
    ]),
  );
  await expect.poll(async () => (await pageOfPaper(page).boundingBox()).width).toBeGreaterThan(600);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  await button(page, "Draw a box round a figure or formula").tap();
  await touch([[40, 100]], [[120, 140]], [[240, 200]]);
  await button(page, "Ask").tap();
  await page.getByLabel("Your question").fill("What is this?");
  await button(page, "Ask").tap();
  await expect(margin(page).locator("li")).toContainText("What is this?");
  await expectToCover(marksOn(page), { x: 40, y: 100, width: 200, height: 100 });
  await button(page, "Hide the margin").tap();
  await page.touchscreen.tap(140, 150);
  await expect(margin(page).getByText("What is this?")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a mark that the server places on a turned page lies on its words", async ({ lab }) => {
  const { readUrl, paperId } = await addTalkWithPdf(
    lab,
    await pdfOf(TIDES, (document) => document.getPage(0).setRotation(degrees(90))),
  );
  await lab.api("mark.add", { paperId, quote: "small bodies of water" });
  const page = await lab.open();
  await page.goto(readUrl);
  await untilPainted(page);
  const words = await selectWords(page, "small bodies of water");
  expect(words.height).toBeGreaterThan(words.width);
  await expectToCover(marksOn(page), words);
});

test("a new version takes the marks along, and one that is gone opens on the old", async ({ lab }) => {
  const { readUrl, paperId } = await addTalkWithPdf(lab, await pdfOf(TIDES));
  await lab.api("mark.ask", { paperId, quote: TIDES[0][3], body: "Stays" });
  await lab.api("mark.ask", { paperId, quote: TIDES[1][0], body: "Goes" });
  const [page, colleague] = [await lab.open(), await lab.open(await lab.addPerson("Mei"))];
  for (const reader of [page, colleague]) await reader.goto(readUrl);
  await untilPainted(page);
  await page.locator("input[type=file]").setInputFiles({
    name: "v2.pdf",
    mimeType: "application/pdf",
    buffer: await pdfOf([["Revised", "", ...TIDES[0]]]),
  });

  await expect(margin(colleague).locator("li", { hasText: "Goes" })).toContainText(
    "Not found in this version.",
  );
  await untilPainted(colleague);
  await expectToCover(marksOn(colleague), await selectWords(colleague, TIDES[0][3]));
  await colleague.getByRole("link", { name: "Open its version" }).click();
  await expect(colleague.getByText("This is an older version.")).toBeVisible();
  await expect(pageOfPaper(colleague, 2).locator("[data-active]")).toBeInViewport();
});

test("a new version interrupts nobody who is typing, and others keep their page", async ({ lab }) => {
  const { readUrl, upload } = await addTalkWithPdf(lab, await pdfOf([...TIDES, ["The end"]]));
  const [asker, reader] = [await lab.open(), await lab.open(await lab.addPerson("Mei"))];
  for (const page of [asker, reader]) await page.goto(readUrl);
  await untilPainted(reader);
  await reader.getByLabel("Page", { exact: true }).fill("2");
  await reader.keyboard.press("Enter");
  await untilPainted(asker);
  await selectWords(asker, TIDES[0][3]);
  await pickAction(asker, "Ask");
  await asker.keyboard.type("For how");
  const field = await asker.getByLabel("Your question").elementHandle();

  await upload(await pdfOf([...TIDES, ["An appendix"], ["The end"]]));
  await expect(reader.getByRole("banner")).toContainText("/ 4");
  await untilPainted(reader, 2);
  await expect.soft(reader.getByLabel("Page", { exact: true })).toHaveValue("2");
  await expect(asker.getByText("This is an older version.")).toBeVisible();
  await expect(asker).toHaveURL(/version=/);
  await asker.keyboard.type(" long?");
  expect(await field.inputValue()).toBe("For how long?");
  await button(margin(asker), "Ask").click();
  await expect(margin(reader)).toContainText("For how long?");
  await asker.getByRole("link", { name: "Open the current one" }).click();
  await expect(asker.getByRole("banner")).toContainText("/ 4");
  await untilPainted(asker);
});

test("a highlight is made once through a refusal and a lost reply, and drafts show again after a reload", async ({
  lab,
}) => {
  const { readUrl, paperId } = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open(undefined, PHONE);
  await page.goto(readUrl);
  await untilPainted(page);
  await selectWords(page, "Stirring hides it");
  await page.route("**/mark.add", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await pickAction(page, "Highlight");
  await expect(page.getByText("The server could not be reached")).toBeVisible();
  expect.soft(await page.evaluate(() => String(getSelection()))).toBe("Stirring hides it");
  await selectWords(page, "Stirring hides it");
  await Promise.all([page.waitForResponse("**/mark.add"), pickAction(page, "Highlight")]);
  expect.soft((await lab.api("mark.list", { paperId })).items).toHaveLength(1);

  await button(page, "Show the margin").tap();
  await button(page, "Add a note").tap();
  await page.getByLabel("Your note").fill("Try this at");
  await page.reload();
  await untilPainted(page);
  await button(page, "Show the margin").tap();
  await expect.soft(page.getByLabel("Your note")).toHaveValue("Try this at");

  await selectWords(page, "the pull of the moon");
  await pickAction(page, "Ask");
  await page.keyboard.type("Which");
  await selectWords(page, "small bodies");
  await page.getByRole("region", { name: "The paper" }).focus();
  await pickAction(page, "Ask");
  await expect.soft(page.getByLabel("Your question").first()).toBeFocused();
  await page.reload();
  await expect(page.getByLabel("Your question")).toHaveCount(2);
  await expect(page.getByLabel("Your question").first()).toBeVisible();
});

test("unsent words keep their place and kind through another pick, a cancel that is undone and a reload", async ({
  lab,
}) => {
  const talk = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open();
  await page.goto(talk.readUrl);
  await untilPainted(page);
  await drawBox(page, [60, 120], [300, 60]);
  await pickAction(page, "Ask");
  await page.keyboard.type("What is this?");
  await page.getByLabel("Without my name").check();
  for (const words of ["small bodies", "the pull of the moon"]) {
    await page.getByRole("region", { name: "The paper" }).focus();
    await selectWords(page, words);
    await pickAction(page, "Comment");
    await expect(page.getByLabel("Your comment")).toBeFocused();
    await expect(page.getByLabel("Your comment")).toHaveValue("");
  }
  await page.keyboard.type("Well put.");
  await button(page, "Cancel").last().click();
  await expect(page.getByLabel("Your question")).toBeHidden();
  await button(page, "Undo").click();
  await expect(page.getByLabel("Your question")).toHaveValue("What is this?");

  await page.reload();
  await expect(page.getByLabel("Your question")).toHaveValue("What is this?");
  await button(margin(page), "Ask").click();
  await expect(page.getByLabel("Your question")).toBeHidden();
  await button(margin(page), "Post").click();
  await expect(margin(page).locator("li")).toHaveText([
    /Anonymous.*What is this\?Me too/,
    /the pull of the moon.*Well put/,
  ]);
  expect((await lab.api("note.get", { id: talk.id })).questions).toContainEqual(
    expect.objectContaining({ body: "What is this?", quote: null, isComment: false }),
  );
});

test("with a phone's keyboard up, a long question leaves its buttons in view", async ({ lab }) => {
  const { readUrl } = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open(undefined, PHONE);
  await page.goto(readUrl);
  await untilPainted(page);
  expect(await page.getByLabel("Page", { exact: true }).boundingBox()).toMatchObject({
    width: 44,
    height: 44,
  });
  await selectWords(page, TIDES[0][2], TIDES[0][3]);
  await pickAction(page, "Ask");
  await page.setViewportSize({ width: 360, height: 400 });
  await page.keyboard.insertText("Why is that so? ".repeat(20));
  for (const control of [button(margin(page), "Ask"), page.getByLabel("Without my name")])
    await expect(control).toBeInViewport({ ratio: 1 });
});

test("a figure for an empty write-up goes under the template's first heading", async ({ lab }) => {
  const talk = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open();
  await page.goto(talk.readUrl);
  await untilPainted(page);
  await drawBox(page, [60, 120], [300, 60]);
  await pickAction(page, "To write-up");
  await expect
    .poll(async () => (await lab.api("note.get", { id: talk.id })).summary)
    .toMatch(/^## The problem\n\n!\[A figure.*\n\n## The idea/s);
});

test("a figure is boxed and asked about with the keyboard alone", async ({ lab }) => {
  const { readUrl } = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open();
  await page.goto(readUrl);
  await untilPainted(page);
  await page.keyboard.press("b");
  await expect(page.getByRole("application")).toBeFocused();
  for (const key of ["ArrowDown", "ArrowLeft", "Shift+ArrowRight", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  const drawn = await page.getByRole("application").locator("div").boundingBox();
  expect(drawn).toMatchObject({ width: 144, height: 120 });
  await page.keyboard.press("Enter");
  await expect(button(page, "To write-up")).toBeVisible();
  await page.keyboard.press("a");
  await expect(page.getByLabel("Your question")).toBeFocused();
  await page.keyboard.type("What is this?");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(margin(page).locator("li")).toContainText("What is this?");
  await expectToCover(marksOn(page), drawn);
});

test("a PDF's script never runs, and one that is locked says so", async ({ lab }) => {
  const talk = await addTalkWithPdf(
    lab,
    await pdfOf(TIDES, (document) => document.addJavaScript("main", "app.alert(1)")),
  );
  const page = await lab.open();
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.message()));
  await page.goto(talk.readUrl);
  await untilPainted(page);
  expect(dialogs).toEqual([]);
  expect((await page.request.get("/pdfjs/5.5.207/build/pdf.sandbox.mjs")).status()).toBe(404);

  await talk.upload(
    await pdfOf(TIDES, (document) => document.encrypt({ userPassword: "a", ownerPassword: "b" })),
  );
  await expect(page.getByText("This PDF needs a password")).toBeVisible();
  await expect(page.getByRole("main").getByRole("link", { name: "Download the PDF" })).toBeVisible();
  await page.getByRole("link", { name: "Open version 1, with the marks" }).click();
  await untilPainted(page);
});

test("a PDF that is chosen for a suggestion or a new paper becomes that paper's", async ({ lab }) => {
  const page = await lab.open();
  for (const [address, submit] of [
    ["/papers", "Suggest"],
    ["/papers?to=add", "Add"],
  ]) {
    const title = `Chosen for ${submit}`;
    await visit(page, address);
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.pdf", mimeType: "application/pdf", buffer: await pdfOf([[title]]) });
    await expect(page.getByLabel("Keep a.pdf as its PDF")).toBeChecked();
    await button(page, submit).click();
    await expect(page.getByLabel("Paper", { exact: true })).toHaveValue("");
    expect((await lab.api("paper.list", { q: title })).items).toMatchObject([
      { title, pdf: { id: expect.any(String) } },
    ]);
  }
});

test.describe("real papers", () => {
  test.skip(!CORPUS, "needs PAPERCLUB_CORPUS");

  test("Japanese gives its title, and can be selected and found", async ({ lab }) => {
    const page = await lab.open();
    await visit(page, "/papers?to=startNote");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.pdf", mimeType: "application/pdf", buffer: real("japanese") });
    await expect(page.getByLabel("Paper", { exact: true })).toHaveValue("TEX の出版への応用");

    const { readUrl } = await addTalkWithPdf(lab, real("japanese"));
    await page.goto(readUrl);
    await untilPainted(page);
    const words = await selectWords(page, "出版への応用");
    await pickAction(page, "Highlight");
    await expectToCover(marksOn(page), words);
    expect((await lab.api("search.query", { q: "出版への応用" })).items).toMatchObject([{ noteId: null }]);
  });

  test("a citation shows its target in place", async ({ lab }) => {
    const { readUrl } = await addTalkWithPdf(lab, real("two-columns-2025"));
    const page = await lab.open();
    await page.goto(readUrl);
    await untilPainted(page);
    await page.locator('.linkAnnotation a[href*="cite."]').first().click();
    await expect(page.getByRole("region", { name: "Where the link leads" }).locator("canvas")).toBeVisible();
    await expect(page.getByLabel("Page", { exact: true })).toHaveValue("1");
    await button(page, "Go there").click();
    await expect(page.getByLabel("Page", { exact: true })).not.toHaveValue("1");
    await button(page, "Outline").click();
    await button(page, "1. Introduction").click();
    await expect(page.getByLabel("Page", { exact: true })).toHaveValue("1");
  });

  for (const name of ["scan-jbig2", "scan-jpeg2000"]) {
    test(`${name} is drawn, and can be boxed`, async ({ lab }) => {
      const { readUrl } = await addTalkWithPdf(lab, real(name));
      const page = await lab.open();
      await page.goto(readUrl);
      await untilPainted(page);
      const inkOf = (picture) => {
        const context = new OffscreenCanvas(200, 200).getContext("2d");
        context.fillStyle = "#fff";
        context.fillRect(0, 0, 200, 200);
        context.drawImage(picture, 0, 0, 200, 200);
        return context
          .getImageData(0, 0, 200, 200)
          .data.filter((value, index) => index % 4 === 0 && value < 200).length;
      };
      expect(await pageOfPaper(page).locator("canvas").first().evaluate(inkOf)).toBeGreaterThan(200);
      await drawBox(page, [100, 150], [600, 450]);
      await pickAction(page, "Ask");
      await page.getByLabel("Your question").fill("What is here?");
      await button(margin(page), "Ask").click();
      await expect.poll(() => margin(page).getByRole("img").evaluate(inkOf)).toBeGreaterThan(200);
    });
  }
});
