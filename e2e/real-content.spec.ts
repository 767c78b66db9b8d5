import { CORPUS, readDocument } from "../lib/core/testing/corpus";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { ask, button, finishNote, visit, writeInEditor } from "./support/pages";

test.skip(!CORPUS, "PAPERCLUB_CORPUS is not set");

const between = (text, from, to) => text.slice(text.indexOf(from) + from.length, text.indexOf(to)).trim();
const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("a session from a Chinese lab's wiki is typed in, and reads as it did there", async ({ lab }) => {
  const log = readDocument("000");
  const presenter = await lab.api("person.create", { name: between(log, "汇报人：", "主要内容") });
  const session = await lab.api("session.create", { date: "2025-01-02" });
  const talk = await lab.api("note.create", {
    sessionId: session.id,
    paper: between(log, "2025.01.02", "汇报人"),
    presenterIds: [presenter.id],
  });
  const questions = between(log, "问题讨论：", "takeaways").split("\n");

  const page = await lab.open();
  await visit(page, `${talk.url}/edit`);
  await writeInEditor(page, between(log, "主要内容：", "问题讨论"));
  await finishNote(page);
  for (const [index, question] of questions.entries()) {
    await ask(page, question);
    await expect(button(page, "Reply")).toHaveCount(index + 1);
  }
  await button(page, "Add a takeaway").click();
  await page.getByLabel("Your takeaway").fill(between(log, "takeaways：", "2025.01.08"));
  await button(page, "Add").click();
  await expect(page.getByLabel("Your takeaway")).toBeHidden();

  await page.goto("/log/2025");
  const article = page.getByRole("article");
  await expect(article).toHaveAttribute("lang", "zh");
  await expect(article.getByRole("heading", { level: 3 })).toHaveText(/^APT-Pipe: .* ChatGPT$/);
  await expect(article.locator("ol > li")).toHaveText(questions);
  await expect(article.locator("ul > li")).toContainText("BERTopic");
  // The three steps are three lines of one paragraph.
  await expect(article.locator("p", { hasText: "步骤1" }).locator("br")).toHaveCount(2);
  await expectAccessible(page);
});

test("five talks from a Japanese group's issue sit in one session, on a phone too", async ({ lab }) => {
  const [, , , ...parts] = readDocument("003").split(/^\[([\w-]+)\]$/m);
  const talks = parts.flatMap((name, index) => {
    const [title, ...rest] = parts[index + 1]?.trim().split("\n") ?? [];
    return index % 2 ? [] : { name, title, summary: rest.join("\n") };
  });
  expect(talks).toHaveLength(5);

  const session = await lab.api("session.create", { date: "2024-02-14" });
  const page = await lab.open();
  for (const { name, title, summary } of talks) {
    const presenter = await lab.api("person.create", { name });
    const talk = await lab.api("note.create", { sessionId: session.id, presenterIds: [presenter.id] });
    await visit(page, `${talk.url}/edit`);
    await page.getByLabel("Title", { exact: true }).fill(title);
    await writeInEditor(page, summary);
    await finishNote(page);
  }

  const phone = await lab.open(undefined, PHONE);
  await phone.goto(session.url);
  const articles = phone.getByRole("article");
  await expect(articles.getByRole("heading", { level: 2 })).toHaveText(talks.map(({ title }) => title));
  await expect(articles.locator(".prose[lang=ja]")).toHaveCount(5);
  await expect(articles.nth(2).locator(".footnotes li")).toContainText("Agent");
  await expect(articles.nth(3).locator("ul ul ul li")).toHaveCount(3);
  await expect(articles.nth(4).locator('.prose a[href="https://arxiv.org/abs/2401.18059"]')).toBeVisible();
  expect(await scrollsSideways(phone)).toBe(false);
  await expectAccessible(phone);
});
