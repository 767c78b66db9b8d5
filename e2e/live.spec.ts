import { expect, signIn, test } from "./support/fixtures";
import { cookieOf, openChannel } from "./support/live";
import { addTalk, ask, button, menuItem, visit } from "./support/pages";
import { ORGANISER } from "./support/product";

/** The addresses that a page asks for from now on. */
function requestsOf(page) {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  return requests;
}

test("a page hears only of what it shows, and a discussion updates without its page", async ({ lab }) => {
  const [note, other] = [
    await addTalk(lab, { summary: "First draft" }),
    await addTalk(lab, {}, "2024-01-10"),
  ];
  const [session, year] = [await lab.open(), await lab.open()];
  await visit(session, note.session.url);
  await visit(year, "/log/2025");
  const [ofSession, ofYear] = [requestsOf(session), requestsOf(year)];

  await lab.api("question.ask", { noteId: other.id, body: "Elsewhere" });
  await lab.api("note.update", { id: other.id, baseVersion: 1, title: "Elsewhere" });
  await lab.api("question.ask", { noteId: note.id, body: "Here" });
  await expect(session.getByText("Here", { exact: true })).toBeVisible();
  await expect(year.getByText("Here", { exact: true })).toBeVisible();
  expect(ofSession).toEqual([]);

  ofYear.length = 0;
  await lab.api("question.ask", { noteId: other.id, body: "Elsewhere again" });
  await lab.api("question.ask", { noteId: note.id, body: "Here again" });
  await expect(year.getByText("Here again")).toBeVisible();
  expect(ofYear).toEqual(["/log/2025"]);

  await lab.api("note.update", { id: note.id, baseVersion: 1, summary: "Second draft" });
  await expect(session.getByText("Second draft")).toBeVisible();
  await lab.api("note.delete", { id: note.id });
  await expect(session.getByText("Second draft")).toBeHidden();
});

test("ten tabs in view all stay live, with no SharedWorker", async ({ lab }) => {
  const note = await addTalk(lab);
  const context = (await lab.open()).context();
  await context.addInitScript(() => delete window.SharedWorker);
  const tabs = [];
  while (tabs.length < 10) tabs.push(await context.newPage());
  for (const tab of tabs) await visit(tab, note.url);
  await ask(tabs[0], "Can all ten see this?");
  for (const tab of tabs) await expect(tab.getByRole("listitem")).toContainText("Can all ten see this?");
});

test("a page stays current behind a proxy that passes no WebSockets", async ({ lab }) => {
  const note = await addTalk(lab);
  const page = await lab.open();
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(`${url}/refused`);
      }
    };
  });
  await visit(page, note.url);
  await ask(page, "Mine");
  await expect(menuItem(page, "Edit")).toHaveCount(1);
  await lab.api("question.ask", { noteId: note.id, body: "Another's" });
  await lab.api("note.update", { id: note.id, baseVersion: 1, summary: "Written meanwhile" });
  await expect(page.getByText("Another's")).toBeVisible();
  await expect(page.getByText("Written meanwhile")).toBeVisible();
});

const OUTAGES = {
  "the server is down": (route) => route.abort("connectionrefused"),
  "a proxy answers for it": (route) => route.fulfill({ status: 502, body: "Bad gateway" }),
};

for (const [outage, fail] of Object.entries(OUTAGES))
  test(`a page keeps what is typed if it fetches itself while ${outage}`, async ({ lab }) => {
    const page = await lab.open();
    await visit(page, "/settings");
    await page.getByLabel("Name", { exact: true }).fill("Half typed");
    let attempts = 0;
    await page.route(/\/settings\?_rsc/, (route) => (++attempts > 2 ? route.continue() : fail(route)));
    await lab.api("lab.update", { name: "Renamed Lab" });
    await expect(page.getByText("Renamed Lab")).toBeVisible();
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Half typed");
    expect(attempts).toBeGreaterThan(2);
  });

test("a note that is deleted and restored comes back on an open page, with its draft", async ({ lab }) => {
  const { id, url } = await addTalk(lab);
  const page = await lab.open();
  await visit(page, url);
  await ask(page, "Sent");
  await expect(menuItem(page, "Edit")).toHaveCount(1);
  await page.getByLabel("Your question").fill("Half typed");
  await lab.api("note.delete", { id });
  await expect(page.getByText("Nothing here")).toBeVisible();
  const looked = page.waitForResponse((reply) => reply.request().method() === "HEAD", { timeout: 15_000 });
  await addTalk(lab, {}, "2024-01-10");
  expect((await looked).status()).toBe(404);
  await lab.api("note.restore", { id });
  await expect(page.getByLabel("Your question")).toHaveValue("Half typed");
});

test("a form keeps what was typed when the login ends, and can be sent after signing in again", async ({
  lab,
}) => {
  const page = await lab.open();
  await visit(page, "/settings");
  await page.getByLabel("Name").fill("Olivia Half-Typed");
  await page.context().clearCookies();
  const refused = page.waitForResponse(
    (reply) => reply.url().endsWith("profile.get") && reply.status() === 401,
  );
  await lab.api("lab.update", { name: "Renamed" });
  await refused;
  await signIn(page.context(), lab.url, ORGANISER.email);
  await expect(page.getByRole("link", { name: "Renamed" })).toBeVisible();
  await button(page, "Save").click();
  await expect.poll(() => lab.api("profile.get")).toMatchObject({ name: "Olivia Half-Typed" });
});

test("a form that is sent again after a lost reply acts once", async ({ lab }) => {
  const page = await lab.open();
  await visit(page, "/schedule/sessions/new");
  await page.getByLabel("Date").fill("2025-01-08");
  await page.route("**/session.create", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Add a session").click();
  await expect(page.getByText("The server could not be reached")).toBeVisible();
  await button(page, "Add a session").click();
  await expect(page).not.toHaveURL(/sessions\/new/);
  expect((await lab.api("session.list")).items).toHaveLength(1);
});

test("a page is rendered once for a role, and each reader still gets their own controls", async ({ lab }) => {
  const people = [
    await lab.addPerson("Mei"),
    await lab.addPerson("Minho"),
    await lab.addPerson("Gus", "guest"),
  ];
  const note = await addTalk(lab);
  const [mei, minho, gus] = await Promise.all(people.map((person) => lab.open(person)));
  await visit(mei, note.url);
  await mei.getByLabel("Ask without my name").check();
  await ask(mei, "Who am I?");
  await expect(menuItem(mei, "Edit")).toHaveCount(1);

  const htmlFor = async (page) => (await page.request.get(note.url)).text();
  const html = await htmlFor(mei);
  expect(html).toContain("Who am I?");
  expect(html).not.toMatch(new RegExp(`Mei|${people[0].id}`));
  await lab.api("note.create", { title: "Elsewhere" });
  expect(await htmlFor(minho)).toBe(html);
  expect(await htmlFor(gus)).not.toContain("<textarea");

  await visit(minho, note.url);
  await button(minho, "Me too").click();
  await expect(minho.getByRole("button", { name: "Me too 1" })).toHaveAttribute("aria-pressed", "true");
  await expect(mei.getByRole("button", { name: "Me too 1" })).toHaveAttribute("aria-pressed", "false");
  await expect(menuItem(minho, "Edit")).toHaveCount(0);

  await lab.api("person.update", { id: people[1].id, role: "guest" });
  await expect(minho.getByLabel("Your question")).toBeHidden();
  await lab.api("person.remove", { id: people[0].id });
  expect(await htmlFor(mei)).not.toContain("Who am I?");
});

test("the channel is for this site's signed-in pages, and says nothing after signing out", async ({
  lab,
}) => {
  const note = await addTalk(lab);
  const cookie = await cookieOf((await lab.open()).context());
  await expect(openChannel(lab.url, "")).rejects.toThrow("401");
  await expect(openChannel(lab.url, cookie, "http://localhost:1")).rejects.toThrow("403");

  const garbled = await openChannel(lab.url, cookie);
  garbled.socket.send("{");
  await expect.poll(garbled.isClosed).toBe(true);

  const channel = await openChannel(lab.url, cookie);
  const ofWrite = channel.subscribe({ type: "follow", operation: "note.delete", input: { id: note.id } });
  const heard = channel.subscribe({
    type: "follow",
    operation: "discussion.get",
    input: { noteId: note.id },
  });
  await expect.poll(() => heard).toMatchObject([{ questions: [] }]);
  await lab.api("login.end", { id: (await lab.api("login.list")).items[0].id });
  await lab.api("question.ask", { noteId: note.id, body: "A secret" });
  await expect.poll(channel.isClosed).toBe(true);
  expect([heard.length, ofWrite.length]).toEqual([1, 0]);
});
