import fs from "node:fs";
import path from "node:path";
import { decode } from "next-auth/jwt";
import { expect, expectAccessible, test } from "./support/fixtures";
import { addTalk, button, choose, visit } from "./support/pages";
import { apiClient, ORGANISER, PASSWORD } from "./support/product";
import { loginCookie } from "./support/staged";

test("signing in keeps the email after a wrong password, then leads to the page that was asked for", async ({
  lab,
  openBrowser,
}) => {
  const page = await openBrowser(lab.url);
  await page.goto("/?from=chat#question");
  await page.getByLabel("Email").fill(ORGANISER.email);
  await page.getByLabel("Password").fill("not the password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("The email or the password is wrong.")).toBeVisible();
  await expect(page.getByLabel("Email")).toHaveValue(ORGANISER.email);
  await expectAccessible(page);

  await page.getByLabel("Password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/?from=chat#question");

  const cookie = (await page.context().cookies()).find(({ name }) => name.endsWith("session-token"));
  const secret = fs.readFileSync(path.join(lab.data, "secret"), "utf8");
  const { iat, exp } = await decode({ token: cookie.value, secret });
  expect(Math.round((exp - iat) / 86_400)).toBe(90);
});

async function submitPassword(page, password) {
  await page.getByLabel("Email").fill(ORGANISER.email);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

test("signing in or out while offline says so, and works once the network is back", async ({
  lab,
  openBrowser,
}) => {
  const page = await openBrowser(lab.url);
  await visit(page, "/settings");
  await page.context().setOffline(true);
  await submitPassword(page, PASSWORD);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("reached");
  await page.context().setOffline(false);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL("/settings");

  await visit(page, "/settings");
  await page.context().setOffline(true);
  await choose(page, "Sign out");
  await expect(page.getByText("You are still signed in")).toBeVisible();
  await page.context().setOffline(false);
  await choose(page, "Sign out");
  await expect(page).toHaveURL("/login");
});

test("a browser that has signed in before gets in while a stranger is locked out", async ({
  lab,
  openBrowser,
}) => {
  const page = await lab.open();
  await visit(page, "/settings");
  await choose(page, "Sign out");
  await expect(page).toHaveURL("/login");
  for (let guess = 0; guess < 10; guess++)
    await loginCookie(lab.url, ORGANISER.email, "a wrong guess").catch(() => {});

  const stranger = await openBrowser(lab.url);
  await stranger.goto("/login");
  await submitPassword(stranger, PASSWORD);
  await expect(stranger.getByText("Too many attempts")).toBeVisible();
  await submitPassword(page, PASSWORD);
  await expect(page).toHaveURL("/");
});

test("a reset says what it ends", async ({ lab, openBrowser }) => {
  const { url } = await lab.api("person.invite", { id: (await lab.addPerson("Mei")).id });
  const page = await openBrowser(lab.url);
  await page.goto(url);
  await expect(page.getByText("ends your API tokens and calendar feeds")).toBeVisible();
  await page.getByLabel("New password").fill("a new password");
  await button(page, "Set password").click();
  await expect(page).toHaveURL("/");
});

test("a guest reads in their own language, sees no way to write, and loses access when removed", async ({
  lab,
}) => {
  const note = await addTalk(lab, { summary: "Secret results" });
  const gus = await lab.addPerson("Gus", "guest");
  const page = await lab.open(gus);
  await visit(page, "/settings");
  await page.getByLabel("Language").selectOption("日本語");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("設定");

  await page.goto(note.url);
  await expect(page.getByText("Secret results")).toBeVisible();
  await expect(page.getByRole("main").locator("textarea, a[href$=edit]")).toHaveCount(0);
  expect((await page.request.get(`${note.url}/edit`)).status()).toBe(404);

  const organiser = await lab.open();
  await visit(organiser, `/people/${gus.id}`);
  await choose(organiser, "Remove");
  await expect(organiser.getByText("Gus no longer has access")).toBeVisible();
  await page.reload();
  await expect(page).toHaveURL(/\/login/);
});

test("inviting a name that is already listed makes a second person only when asked to", async ({ lab }) => {
  const { id } = await lab.api("person.create", { name: "王伟" });
  const page = await lab.open();
  const named = async () => (await lab.api("person.list")).items.filter(({ name }) => name.includes("伟"));
  await visit(page, "/people");
  await button(page, "Invite someone").click();
  await page.getByLabel("Name", { exact: true }).fill("王 伟");
  await page.getByLabel("Email").fill("wei@example.org");
  await expectAccessible(page);
  await button(page, "Create link").click();
  await button(page, "Invite another").click();
  expect(await named()).toMatchObject([{ id, name: "王伟", email: "wei@example.org" }]);

  await page.getByLabel("Name", { exact: true }).fill("王伟");
  await page.getByLabel("This is 王伟").uncheck();
  await button(page, "Create link").click();
  await button(page, "Invite another").waitFor();
  expect(await named()).toHaveLength(2);
});

test("a person changes their password, makes a token, and signs out for good", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/settings/security");
  await page.getByLabel("Current password").fill("a wrong one");
  await page.getByLabel("New password").fill("a new password");
  await button(page, "Change password").click();
  await expect(page.getByText("That is not your current password.")).toBeVisible();
  await page.getByLabel("Current password").fill(PASSWORD);
  await button(page, "Change password").click();
  await expect(page.getByText("Password changed.")).toBeVisible();

  await button(page, "New token").click();
  await page.getByLabel("What is it for?").fill("A script");
  await button(page, "Create token").click();
  const api = apiClient(lab.url, await page.getByRole("textbox", { name: "Token" }).inputValue());
  expect(await api("profile.get")).toMatchObject({ name: ORGANISER.name });
  await page.keyboard.press("Escape");
  await button(page.getByRole("listitem").filter({ hasText: "A script" }), "Revoke").click();
  await expect(page.getByText("A script", { exact: true })).toBeHidden();
  await expect(api("profile.get")).rejects.toMatchObject({ status: 401 });

  const cookies = await page.context().cookies();
  await choose(page, "Sign out");
  await expect(page).toHaveURL(/\/login/);
  await page.context().addCookies(cookies);
  await page.goto("/");
  await expect(page).toHaveURL("/login");
});
