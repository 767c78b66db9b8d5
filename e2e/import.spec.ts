import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { CORPUS, readDocument } from "../lib/core/testing/corpus";
import { PNG } from "../lib/server/imports/testing/png";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { choose } from "./support/pages";
import { ORGANISER, paperclub, temporaryFolder } from "./support/product";

const LOG = `Date\tWho\tPaper\tExtra
03/04\tAda Okoro\tTidl forcing\tWhy the moon?
05/06\t王 伟\tSalt fingers\t
07/08\t\tNo meeting\t
`;

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function paste(page, text) {
  await page.goto("/import");
  await page.getByLabel("Paste your log").fill(text);
  await button(page, "Preview").click();
}

test("a pasted log is questioned, corrected, imported, exported and undone", async ({ lab }) => {
  const wei = await lab.api("person.create", { name: "王伟" });
  const page = await lab.open();
  await paste(page, LOG);
  await expect(page.getByText("either the day or the month could come first")).toBeVisible();
  await expect(button(page, "Import")).toBeDisabled();
  await page.getByLabel("Order of dates").selectOption("dmy");
  await page.getByLabel("Year", { exact: true }).fill("2024");
  const rows = page.getByRole("list", { name: "What was read" }).getByRole("listitem");
  await expect(rows.first().getByLabel("Date")).toHaveValue("2024-04-03");

  await page.getByText("Tables (1)").click();
  await page.getByLabel("Extra").selectOption("questions");
  await expect(rows.first()).toContainText("1 question");
  await page.getByText("People (2)").click();
  await expect(page.getByLabel("王 伟")).toHaveValue(wei.id);
  await expectAccessible(page);
  await rows.first().getByLabel("Title").fill("Tidal forcing");
  await button(page, "Import").click();
  await expect(page.getByText("Added 2 notes, 2 sessions, 2 papers and 1 person.")).toBeVisible();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export everything" }).click();
  const files = unzipSync(fs.readFileSync(await (await download).path()));
  expect(Buffer.from(files["Log-2024.md"]).toString()).toMatch(/2024-04-03[^]*Tidal forcing[^]*Why the moon/);
  const original = await page.getByRole("link", { name: "Pasted text.txt" }).getAttribute("href");
  expect(await (await page.request.get(original)).text()).toBe(LOG);

  await button(page, "Undo import").click();
  await button(page.getByRole("dialog"), "Undo import").click();
  await expect(page.getByText("The import is undone.")).toBeVisible();
  expect((await lab.api("session.list", {})).items).toEqual([]);
});

const MISREAD = `# Tide club 2024

| Date | Speaker | Paper |
|-|-|-|
| Mar 4 | Ines Varga | Mixing: Salt fingers at depth / kmori |
| Mar 11 | Theo Marsh | Storms: Rogue waves in a tank / ada |
| Mar 18 | Kim Holt | Ice: Eddy fluxes under the shelf / bo |
`;

const rowsOf = (page) => page.getByRole("list", { name: "What was read" }).getByRole("listitem");
const word = (scope, name) => scope.getByRole("option", { name, exact: true });
const cell = (row, name) => row.getByLabel(name, { exact: true });

test("one entry teaches the others by mouse and keyboard, and corrections outlast Back and a reload", async ({
  lab,
}) => {
  const page = await lab.open();
  await paste(page, MISREAD);
  const rows = rowsOf(page);
  await expect(cell(rows.nth(2), "Presenter")).toHaveValue("Kim Holt");
  await expect(word(rows.first(), "Ines")).toHaveAttribute("title", "Presenter");

  await word(rows.first(), "Salt").dragTo(word(rows.first(), "depth"));
  await expectAccessible(page);
  await button(page, "Title").click();
  await expect(cell(rows.nth(2), "Title")).toHaveValue("Eddy fluxes under the shelf");
  await rows.first().getByRole("listbox").focus();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "End", "Tab", "Tab", "Enter"])
    await page.keyboard.press(key);
  await expect(cell(rows.nth(2), "Presenter")).toHaveValue("bo");
  await expect(rows.nth(2)).toContainText("Speaker: Kim Holt");

  await rows.nth(1).getByRole("checkbox").uncheck();
  await button(page, "Add an entry").click();
  await cell(rows.nth(3), "Title").fill("Slow tides");
  await cell(rows.nth(3), "Date").fill("0024-03-25");
  await cell(rows.nth(3), "Date").blur();
  await expect(rows.nth(3)).toContainText("This is no date.");
  await button(page, "Import").click();
  await expect(page.getByText("the added entry “Slow tides” is no date")).toBeVisible();

  await button(page, "Back").click();
  await button(page, "Preview").click();
  await expect(cell(rows.nth(2), "Presenter")).toHaveValue("bo");
  await page.reload();
  await expect(rows.nth(1).getByRole("checkbox")).not.toBeChecked();
  await cell(rows.nth(3), "Date").fill("2024-03-25");
  await button(page, "Import").click();
  await expect(page.getByText("Added 3 notes, 3 sessions, 3 papers and 2 people.")).toBeVisible();
});

test("a cell that is being typed in outlasts a reload and the browser's Back", async ({ lab }) => {
  const page = await lab.open();
  await page.goto("/settings/data");
  await page.getByRole("link", { name: "Import a log" }).click();
  await page.getByLabel("Paste your log").fill(MISREAD);
  await button(page, "Preview").click();
  const row = rowsOf(page).first();
  await cell(row, "Title").fill("Salt");
  await page.goBack();
  await page.getByRole("link", { name: "Import a log" }).click();
  await expect(cell(row, "Title")).toHaveValue("Salt");

  const typed = Object.entries({ Title: "Salt fingers", Presenter: "Kai Mori", Date: "2024-03-05" });
  for (const [name, text] of typed) {
    await cell(row, name).fill(text);
    await page.reload();
    await expect(cell(row, name)).toHaveValue(text);
  }
  await button(page, "Import").click();
  await expect(page.getByText("Added 3 notes")).toBeVisible();
  expect((await lab.api("person.names", {})).items.map(({ name }) => name)).toContain("Kai Mori");
});

test("on a phone, a finger finds a log where the reader found none, and splits an entry", async ({ lab }) => {
  const page = await lab.open(ORGANISER, { ...PHONE, hasTouch: true });
  await paste(page, "# 2024\n0304 kmori does salt fingers\n0311 ada does rogue waves; bo does slow tides");
  const rows = rowsOf(page);
  async function teach(scope, words, meaning) {
    for (const name of words) await word(scope, name).tap();
    await button(page, meaning).tap();
  }
  await teach(page, ["0304"], "Date");
  await expect(cell(rows.nth(1), "Date")).toHaveValue("2024-03-11");
  await teach(rows.first(), ["kmori"], "Presenter");
  await expect(cell(rows.nth(1), "Presenter")).toHaveValue("ada");
  await teach(rows.first(), ["salt", "fingers"], "Title");
  await expect(cell(rows.first(), "Title")).toHaveValue("salt fingers");
  await teach(rows.nth(1), ["bo"], "Start of another entry");
  await expect(cell(rows.nth(2), "Title")).toHaveValue("slow tides");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  await page.getByText("Files (1)").tap();
  await page.getByLabel("Pasted text.txt").selectOption("Topic page");
  await expect(rows).toHaveCount(1);

  await button(page, "Back").tap();
  await page.getByLabel("Paste your log").fill("- 2024-04-01: Ada Okoro: Tidal forcing");
  await button(page, "Preview").tap();
  await expect(page.getByRole("heading", { name: "1 talk in 1 session" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Your examples" })).toBeHidden();
});

test("a selection's buttons come into view, a lost reply is made good, and examples are remembered", async ({
  lab,
}) => {
  const page = await lab.open(ORGANISER, PHONE);
  await paste(page, MISREAD);
  const rows = rowsOf(page);
  const name = word(rows.first(), "kmori");
  await name.waitFor();
  const bar = await button(page, "Import").boundingBox();
  await name.evaluate((word, top) => scrollBy(0, word.getBoundingClientRect().bottom - top + 20), bar.y);
  await name.tap();
  const bottom = () =>
    button(page, "Start of another entry").evaluate((one) => one.getBoundingClientRect().bottom);
  await expect.poll(bottom).toBeLessThan(bar.y);
  await button(page, "Presenter").tap();
  await expect(cell(rows.nth(1), "Presenter")).toHaveValue("ada");

  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route("**/import.apply", loseReply, { times: 1 });
  await button(page, "Import").tap();
  await expect(page.getByText("The server could not be reached.")).toBeVisible();
  await button(page, "Import").tap();
  await expect(page.getByText("Added 3 notes")).toBeVisible();

  await paste(page, MISREAD);
  await expect(page.getByText("There is nothing new to import.")).toBeVisible();
  await page.getByRole("list", { name: "Your examples" }).getByRole("button").tap();
  await expect(cell(rows.nth(1), "Presenter")).toHaveValue("Theo Marsh");
});

test("a log that is copied from a page keeps its links and its cells", async ({ lab }) => {
  const page = await lab.open();
  await page.goto("/import");
  const [field, source] = [page.getByLabel("Paste your log"), await page.context().newPage()];
  async function copyAndPaste(html) {
    await source.setContent(html);
    await source.keyboard.press("ControlOrMeta+A");
    await source.keyboard.press("ControlOrMeta+C");
    await field.clear();
    await field.press("ControlOrMeta+V");
  }
  const log = `<h2>Spring 2021</h2><table><tr><th>Date<th>Speaker<th>Paper<th>Slides
    <tr><td>Mar 2<td>Ada Okoro<br>Bo Li<td>Salt fingers<br>Rogue waves<td><a href="https://example.org/deck">deck</a></table>`;
  await expect(async () => {
    await copyAndPaste(log);
    await expect(field).toHaveValue(/^## Spring 2021/, { timeout: 3000 });
  }).toPass();

  const yaml = ["- date: 2021-03-02", "  speaker: Ada Okoro"];
  const rows = yaml.map((line) => `<tr><td style="white-space: pre">${line}`);
  await copyAndPaste(`<p>talks.yml</p><table>${rows.join("")}</table>`);
  await expect(field).toHaveValue(new RegExp(yaml.join("\n")));

  await copyAndPaste(log);
  await expect(field).toHaveValue(/^## Spring 2021/);
  await button(page, "Preview").click();
  await button(page, "Import").click();
  await expect(page.getByText("Added 2 notes, 1 session")).toBeVisible();
  await page.goto("/search?q=fingers");
  await page
    .getByRole("link", { name: /Salt fingers/ })
    .first()
    .click();
  await expect(page.getByRole("link", { name: "deck" }).first()).toHaveAttribute(
    "href",
    "https://example.org/deck",
  );
});

test("on a phone, a file that cannot be read says why, and an imported name is merged", async ({ lab }) => {
  const page = await lab.open(ORGANISER, PHONE);
  await page.goto("/import");
  const picker = page.locator("input[type=file][multiple]");
  await button(page, "Choose files").waitFor();
  await expect(async () => {
    await picker.setInputFiles({
      name: "old.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("a\nInés", "latin1"),
    });
    await expect(page.getByText("old.csv, line 2: this is not UTF-8 text.")).toBeVisible({ timeout: 3000 });
  }).toPass();
  await button(page, "Back").click();
  await picker.setInputFiles(path.join(import.meta.dirname, "../lib/core/imports/samples/schedule.csv"));
  await expect(page.getByRole("heading", { name: "9 talks in 9 sessions" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await button(page, "Import").click();
  await expect(page.getByText("Added 9 notes")).toBeVisible();

  const { id } = (await lab.api("person.names", {})).items.find(({ name }) => name === "Teodor Halvik");
  await page.goto(`/people/${id}`);
  await choose(page, "Merge");
  await page.getByLabel("The same person as").selectOption((await lab.api("profile.get")).id);
  await button(page.getByRole("dialog"), "Merge").click();
  await expect(page.getByRole("heading", { name: ORGANISER.name })).toBeVisible();
  await expect(page.getByRole("link", { name: /You Only Look Once/ })).toBeVisible();
});

test("a folder that is dropped on the page comes in with its images", async ({ lab }) => {
  const folder = temporaryFolder();
  const wiki = path.join(folder, "wiki");
  fs.mkdirSync(path.join(wiki, "images"), { recursive: true });
  fs.writeFileSync(path.join(wiki, "images", "tide.png"), PNG);
  fs.writeFileSync(
    path.join(wiki, "2024-03-25.md"),
    "# Tidal forcing\nPresenter: Ada\n\n![A tide](images/tide.png)",
  );
  const page = await lab.open();
  await page.goto("/settings/data");
  await expect(page.getByRole("link", { name: "Schedule (CSV)" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Import a log" }).click();

  // Only the browser's own drag, not a script's, gives the page real folders.
  const { x, y } = await page.getByLabel("Paste your log").boundingBox();
  const browser = await page.context().newCDPSession(page);
  const drag = { x: x + 20, y: y + 20, data: { items: [], files: [wiki], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, ...drag });
  await expect(page.getByRole("heading", { name: "1 talk in 1 session" })).toBeVisible();
  await button(page, "Import").click();
  await expect(page.getByText("Added 1 note")).toBeVisible();

  const [{ id }] = (await lab.api("session.list", {})).items;
  await page.goto(`/sessions/${id}`);
  await expect(page.getByRole("img", { name: "A tide" })).toHaveJSProperty("naturalWidth", 1);
  fs.rmSync(folder, { recursive: true });
});

test.describe(() => {
  test.skip(!CORPUS, "PAPERCLUB_CORPUS is not set");

  test("a year's wiki page comes in with one paste, and is found by search", async ({ lab }) => {
    const page = await lab.open();
    await paste(page, readDocument("000"));
    await expect(page.getByRole("heading", { name: "6 talks in 6 sessions" })).toBeVisible();
    await button(page, "Import").click();
    await expect(page.getByText("6 papers and 4 people")).toBeVisible();
    await page.goto(`/search?q=${encodeURIComponent("双曲空间")}`);
    await expect(page.getByRole("link", { name: /HGWaveNet/ })).toBeVisible();
  });

  test("a page on one subject comes in with its contents, reading list and open questions", async ({
    lab,
  }) => {
    const page = await lab.open();
    await paste(page, readDocument("002"));
    await button(page, "Import").click();
    await expect(page.getByText("4 papers and 0 people")).toBeVisible();
    const [topic] = (await lab.api("topic.list")).items;
    expect(topic.toRead).toBe(18);
    expect((await lab.api("question.listOpen")).items).toHaveLength(2);
    await page.goto(topic.url);
    await page.getByRole("navigation", { name: "Contents" }).locator("summary").click();
    await expect(page.getByRole("link", { name: "评价指标" })).toBeVisible();
    await expect(page.getByRole("link", { name: /^FreeLB: / })).toBeVisible();
    await expectAccessible(page);
  });
});

test("the command line previews, asks, imports and exports", async ({ template }) => {
  const folder = temporaryFolder();
  const [data, log, zip] = ["data", "log.tsv", "lab.zip"].map((name) => path.join(folder, name));
  fs.writeFileSync(log, LOG);
  const answers = ["--year", "2024", "--order", "dmy"];
  const dry = await paperclub(["import", log, "--data", data, "--dry-run", "--json", ...answers]);
  const talk = { kind: "talk", url: null, questions: [], takeaways: [] };
  expect(JSON.parse(dry.stdout)).toEqual({
    notes: [
      {
        ...talk,
        date: "2024-04-03",
        presenters: ["Ada Okoro"],
        title: "Tidl forcing",
        summary: "**Extra**: Why the moon?",
      },
      { ...talk, date: "2024-06-05", presenters: ["王 伟"], title: "Salt fingers", summary: "" },
    ],
    papers: [],
    warnings: [],
  });
  expect(fs.existsSync(data)).toBe(false);
  const example = JSON.stringify({ date: "03/04", presenters: ["Ada Okoro"], title: "Why the moon?" });
  const taught = await paperclub(["import", log, "--dry-run", "--example", example, ...answers]);
  expect(taught.stdout).toContain("2024-04-03\tAda Okoro\tWhy the moon?");
  expect(await paperclub(["import", log, "--example", "{title"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Give JSON"),
  });

  fs.cpSync(template.data, data, { recursive: true });
  const unanswered = await paperclub(["import", log, "--data", data]);
  expect(unanswered).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/line 2: .*--order/),
  });
  expect((await paperclub(["import", log, "--data", data, ...answers])).stdout).toContain("Added 2 notes");
  expect((await paperclub(["export", zip, "--data", data])).code).toBe(0);
  expect((await paperclub(["import", zip, "--dry-run"])).stdout).toContain("2024-06-05\t王 伟\tSalt fingers");
  fs.rmSync(folder, { recursive: true });
});
