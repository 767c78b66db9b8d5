import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { list } from "tar";
import { expect, expectAccessible, signIn, test } from "./support/fixtures";
import { choose, visit } from "./support/pages";
import { apiClient, ORGANISER, ROOT, serve } from "./support/product";

async function attach(lab, noteId, name, body) {
  const headers = { authorization: `Bearer ${lab.token}` };
  return (
    await fetch(`${lab.url}/api/files?noteId=${noteId}&name=${name}`, { method: "POST", headers, body })
  ).json();
}

test("a file that was uploaded by mistake is erased, and is not in the next backup", async ({ lab }) => {
  const { id: noteId } = await lab.api("note.create", { title: "Tides" });
  await attach(lab, noteId, "slides.txt", "Slides");
  await lab.api("file.delete", { id: (await attach(lab, noteId, "salaries.txt", "Confidential")).id });

  const page = await lab.open();
  await page.goto("/bin");
  await expectAccessible(page);
  await page.getByRole("button", { name: "More actions" }).first().click();
  await page.getByRole("button", { name: "Empty the bin" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Empty the bin" }).click();
  await expect(page.getByText("The bin is empty.")).toBeVisible();
  expect(fs.readdirSync(path.join(lab.data, "files"))).toHaveLength(1);

  await page.goto("/settings/status");
  await page.getByRole("button", { name: "Back up now" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const sizes = [];
  const onReadEntry = (entry) => entry.path.startsWith("files/") && sizes.push(entry.size);
  list({ file: await (await download).path(), sync: true, strict: true, onReadEntry });
  expect(sizes).toEqual(["Slides".length]);
});

test("the command that Settings gives restores the newest backup", async ({ lab, openBrowser }) => {
  await lab.api("note.create", { title: "Before the backup" });
  await lab.api("backup.create");
  await lab.api("note.create", { title: "After the backup" });
  const page = await lab.open();
  await page.goto("/settings/status");
  await page.getByText("How to restore a backup").click();
  const [restore, start] = (await page.locator("pre").innerText()).split("\n");
  expect(start).toContain(`--host 127.0.0.1 --port ${new URL(lab.url).port}`);
  expect(restore).toContain(await page.getByRole("listitem").getByText(".tar").first().innerText());
  await page.close();
  await lab.server.stop();

  execSync(restore, { cwd: ROOT, stdio: "pipe" });
  const again = await serve(["start", "--data", lab.data]);
  try {
    const { items } = await apiClient(again.url, lab.token)("search.query", { q: "backup" });
    expect(items.map(({ title }) => title)).toEqual(["Before the backup"]);
    const after = await openBrowser(again.url);
    await signIn(after.context(), again.url, ORGANISER.email);
    await after.goto("/settings/status");
    await expect(after.getByText(/restored the backup of \w{3}, \w{3} \d+, \d{4} \d\d:\d\d$/)).toBeVisible();
    await after.close();
  } finally {
    await again.stop();
  }
});

test("the welcome can be saved twice running, but not over someone else's", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/settings/lab");
  async function save(text) {
    await page.getByRole("textbox", { name: "Welcome" }).fill(text);
    const reply = page.waitForResponse(/lab\.update/);
    await page.getByRole("button", { name: "Save" }).click();
    return (await reply).status();
  }
  expect([await save("One"), await save("Two")]).toEqual([200, 200]);
  await lab.api("lab.update", { welcome: "Theirs" });
  expect(await save("Three")).toBe(409);
});

test("deleting a paper can be undone", async ({ lab }) => {
  const { items } = await lab.api("paper.add", { text: "Tidal forcing of ice shelves" });
  const page = await lab.open();
  await page.goto(items[0].url);
  await choose(page, "Delete");
  await page.waitForURL("/papers");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("link", { name: /Tidal forcing/ })).toBeVisible();
});

test("namesakes are pointed out and told apart, and removing oneself asks first", async ({ lab }) => {
  const first = await lab.addPerson("Wang Wei");
  const page = await lab.open();
  await page.goto("/people");
  await page.getByRole("button", { name: "Invite someone" }).click();
  await page.getByLabel("Name", { exact: true }).fill("wang wei");
  await expect(page.getByRole("dialog").getByRole("link")).toContainText(first.email);
  const create = page.getByRole("button", { name: "Create link" });
  await create.click();
  await page.getByLabel("This is someone else").check();
  expect((await lab.api("person.list")).items).toHaveLength(2);
  await create.click();
  await expect(page.getByRole("button", { name: "Invite another" })).toBeVisible();

  await page.goto(`/people/${(await lab.api("profile.get")).id}`);
  await choose(page, "Merge");
  await expect(page.getByRole("option")).toContainText([first.email]);
  await expect(page.getByRole("option")).toContainText([/wang wei · Not joined.*added/]);
  await page.keyboard.press("Escape");

  await lab.addPerson("Another organiser", "organiser");
  await choose(page, "Remove");
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Remove yourself" });
  await expect(confirm).toBeVisible();
  expect(await lab.api("profile.get")).toMatchObject({ status: "active" });
  await confirm.click();
  await page.waitForURL(/login/);
});

test("a half-written introduction is offered after a reload, and saved only once it is taken up", async ({
  lab,
}) => {
  const { id } = await lab.api("session.create", { date: "2099-01-08" });
  const page = await lab.open();
  const intro = page.getByLabel("Introduction");
  const drafts = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith("#intro")));
  const stored = async () => {
    const { intro, room } = await lab.api("session.get", { id });
    return { intro, room };
  };
  await visit(page, `/schedule/sessions/${id}`);
  await intro.fill("Bring the printout");
  await expect.poll(drafts).toHaveLength(1);
  await page.goto("/");
  await lab.api("session.update", { id, intro: "Tea at three" });

  await visit(page, `/schedule/sessions/${id}`);
  await expect(page.getByText("You left this unsaved")).toBeVisible();
  await page.getByLabel("Room").fill("402");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(stored).toEqual({ intro: "Tea at three", room: "402" });

  await visit(page, `/schedule/sessions/${id}`);
  await page.getByRole("button", { name: "Put it in the field" }).click();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(stored).toEqual({ intro: "Bring the printout", room: "402" });
  await expect.poll(drafts).toHaveLength(0);
});

test("a pasted log outlasts a failed upload and a reload", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/import");
  const box = page.locator("textarea[name=text]");
  await box.fill("2024-05-01 Mei: Adam");
  await page.route("**/api/imports", (route) => route.abort());
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue("2024-05-01 Mei: Adam");
});
