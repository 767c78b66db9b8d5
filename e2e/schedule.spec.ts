import ICAL from "ical.js";
import { addDays, dateAt } from "../lib/core/dates";
import { startChatServer, startMailServer } from "../lib/server/notices/testing/servers";
import { expect, expectAccessible, PHONE, test as base } from "./support/fixtures";
import { addTalk, choose, visit } from "./support/pages";

// Far enough ahead that no reminder falls due during a test.
const MONDAY = "2095-03-07";
const TERM = { from: MONDAY, to: addDays(MONDAY, 27) };

const test = base.extend({
  smtp: async ({}, use) => {
    const smtp = await startMailServer();
    await use(smtp);
    await smtp.close();
  },
  settings: ({ smtp }, use) => use({ PAPERCLUB_SMTP_URL: smtp.url }),
});

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true });

const expectRota = (lab, rota) =>
  expect
    .poll(async () => {
      const held = (await lab.api("session.list")).items.filter(({ cancelled }) => !cancelled);
      return held.map(
        ({ date, talks }) => `${date.slice(5)} ${talks.map((talk) => talk.presenters[0].name)}`,
      );
    })
    .toEqual(rota);

async function planTerm(lab, people, options = {}) {
  const { id } = await lab.api("series.create", {
    ...{ name: "Journal club", weekday: 4, time: "15:00", minutes: 60, timeZone: "Asia/Shanghai" },
    memberIds: people.map((person) => person.id),
    ...options,
  });
  return (await lab.api("series.plan", { seriesId: id, ...TERM })).items;
}

test("an organiser plans a term, repairs a clash, and cancels a session with undo", async ({ lab }) => {
  const mei = await lab.addPerson("Mei");
  await lab.addPerson("Minho");
  const page = await lab.open();
  await page.goto("/schedule");
  await link(page, "Plan a term").click();
  await page.getByLabel("Olivia Park").uncheck();
  await expectAccessible(page);
  await button(page, "Continue").click();

  await expect(page.getByRole("heading", { name: "Turns in this term" })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Olivia Park")).not.toBeChecked();
  await button(page, "Continue").click();

  await page.getByLabel("First day").fill(TERM.from);
  expect((await lab.api("series.list")).items).toHaveLength(1);
  await expect(page.getByText("The last day comes before the first.")).toBeVisible();
  await page.getByLabel("Last day").fill(TERM.to);
  await expect(page.getByText("14 days since their turn on Thu, Mar 10")).toBeVisible();
  await link(page, "Skip").nth(1).click();
  await expect(link(page, "Put back")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Publish 3 sessions").click();
  await expect(page.getByRole("heading", { name: "March 2095" })).toBeVisible();
  await expectRota(lab, ["03-10 Mei", "03-24 Minho", "03-31 Mei"]);

  await button(page, "Add an absence").click();
  await page.getByLabel("Who").selectOption(mei.id);
  await page.getByLabel("First day").fill("2095-03-30");
  await page.getByLabel("Last day").fill("2095-03-31");
  await button(page, "Save").click();
  await expect(page.getByText("Mei is away.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Apply and tell them").click();
  const repaired = ["03-10 Mei", "03-24 Mei", "03-31 Minho"];
  await expectRota(lab, repaired);

  await page.getByRole("link", { name: "Thu, Mar 24" }).click();
  await choose(page, "Cancel session");
  await expect(page.getByText("A session is added on Thu, Apr 7")).toBeVisible();
  await button(page, "Cancel and move everyone on").click();
  await expectRota(lab, ["03-10 Mei", "03-31 Mei", "04-07 Minho"]);
  await button(page, "Undo").click();
  await expectRota(lab, repaired);

  await page.goto("/schedule?month=2095-03");
  await expect(page.getByRole("cell", { name: "31 15:00 Minho" })).toBeVisible();
  await expectAccessible(page);
});

test("a member on a phone asks for a swap in two taps, and hears when it is accepted", async ({ lab }) => {
  const mei = await lab.addPerson("Mei");
  const minho = await lab.addPerson("Minho");
  await planTerm(lab, [mei, minho]);
  const asker = await lab.open(mei, PHONE);
  await asker.goto("/");
  await link(asker, "Ask for a swap").tap();
  await button(asker, "Ask to swap").tap();
  await expect(asker.getByText("You have asked to swap your turn on Thu, Mar 10")).toBeVisible();
  await expectAccessible(asker);

  const taker = await lab.open(minho);
  await taker.goto("/");
  await button(taker, "Swap for my Thu, Mar 17").click();
  await expectRota(lab, ["03-10 Minho", "03-17 Mei", "03-24 Mei", "03-31 Minho"]);

  await link(asker, "Inbox, 2 unread").tap();
  await expect(asker.getByText("Your talk moved from Thu, Mar 10 to Thu, Mar 17 15:00")).toBeVisible();
  await expect(link(asker, "Inbox")).toBeVisible();
  await expectAccessible(asker);
});

test("when the chosen date goes, no other is chosen in its place", async ({ lab }) => {
  const page = await lab.open();
  const mine = await addTalk(lab, {}, "2099-03-02");
  const chosen = await lab.api("session.create", { date: "2099-03-09" });
  await lab.api("session.create", { date: "2099-03-16" });
  await visit(page, `/schedule/talks/${mine.id}`);
  await expect(page.getByRole("radio", { name: "Mar 9" })).toBeChecked();
  await lab.api("session.cancel", { id: chosen.id });
  await expect(page.getByRole("radio")).toHaveCount(1);
  await expect(page.getByRole("radio")).not.toBeChecked();
  await expect(button(page, "Move")).toBeHidden();
  await expect(page.getByText("Choose again.")).toBeVisible();
  await page.getByRole("radio").check();
  await expect(button(page, "Move")).toBeVisible();
});

test("a choice does not follow a talk to another date, and a request says who was asked", async ({ lab }) => {
  const people = [await lab.addPerson("Mei"), await lab.addPerson("Minho"), await lab.addPerson("Ada")];
  const [mine, minhos, adas] = (await planTerm(lab, people)).map(({ talks }) => talks[0]);
  const page = await lab.open(people[0]);
  await visit(page, `/schedule/talks/${mine.id}`);
  await page.getByRole("radio", { name: /Mar 17.*Minho/ }).check();
  await lab.api("note.swap", { id: minhos.id, otherId: adas.id });
  await expect(page.getByText("Choose again.")).toBeVisible();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
  await page.getByRole("radio", { name: /Mar 24.*Minho/ }).check();
  await button(page, "Ask to swap").click();
  await expect(page.getByText("Waiting for Minho, who has Thu, Mar 24 15:00")).toBeVisible();
  await expect(page.getByText("withdraw this request first")).toBeVisible();
});

test("editing a session warns of a past or taken date, and keeps both of two introductions in view", async ({
  lab,
}) => {
  const mei = await lab.addPerson("Mei");
  const [{ id, seriesId }] = await planTerm(lab, [mei, await lab.addPerson("Minho")]);
  const page = await lab.open();
  await visit(page, `/schedule/sessions/${id}`);
  await page.getByLabel("Date").fill("2015-03-10");
  await expect(page.getByText("Tue, Mar 10, 2015 is in the past")).toBeVisible();
  await page.getByLabel("Date").fill("2095-03-17");
  await expect(page.getByText("There is another session that day, at 15:00.")).toBeVisible();

  await page.getByLabel("Introduction").fill("Mine");
  await lab.api("session.update", { id, intro: "Bring tea" });
  await button(page, "Save").click();
  await expect(page.getByRole("paragraph").filter({ hasText: "Bring tea" })).toBeVisible();
  await expect(page.getByLabel("Introduction")).toHaveValue("Mine");
  expect(await lab.api("session.get", { id })).toMatchObject({ intro: "Bring tea" });
  await expectAccessible(page);
  await page.getByLabel("Save mine in its place").check();
  await button(page, "Save").click();
  await expect.poll(() => lab.api("session.get", { id })).toMatchObject({ intro: "Mine" });

  await lab.api("break.add", { name: "Spring", from: "2095-03-21", to: "2095-03-25" });
  await lab.api("series.update", { id: seriesId, memberIds: [mei.id] });
  await visit(page, "/schedule");
  await expect(page.getByText("Overlaps another session")).toHaveCount(2);
  await expect(page.getByText("Spring · until Fri, Mar 25")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Falls in a break" })).toContainText("Mar 24");
  await expect(page.getByText("Minho no longer takes turns.")).toBeVisible();
  await expectAccessible(page);
});

test("a new rota leaves out those who were never invited, and a talk can be a visitor's", async ({ lab }) => {
  await lab.api("person.create", { name: "From a log" });
  await lab.api("person.invite", await lab.api("person.create", { name: "Invited" }));
  const page = await lab.open();
  await page.goto("/schedule/series/new");
  await expect(page.getByRole("checkbox", { name: "Invited Not joined" })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: "From a log Not joined" })).not.toBeChecked();

  const { id } = await lab.api("session.create", { date: MONDAY });
  await visit(page, `/schedule/talks/new?session=${id}`);
  await page.getByLabel("Visiting speaker").fill("Vera");
  await button(page, "Add a talk").click();
  await expect
    .poll(async () => (await lab.api("session.get", { id })).talks)
    .toMatchObject([{ presenters: [{ name: "Vera" }] }]);
});

test("an organiser swaps one turn and gives another to someone else", async ({ lab }) => {
  const mei = await lab.addPerson("Mei");
  const minho = await lab.addPerson("Minho");
  const ada = await lab.addPerson("Ada");
  await planTerm(lab, [mei, minho]);
  const page = await lab.open();
  await visit(page, "/schedule");
  await link(page, "Change").first().click();
  await expect(page.getByRole("heading", { name: "Mei’s turn" })).toBeVisible();
  await page.getByRole("radio", { name: /Mar 31.*Minho/ }).check();
  await expectAccessible(page);
  await button(page, "Swap").click();
  await expectRota(lab, ["03-10 Minho", "03-17 Minho", "03-24 Mei", "03-31 Mei"]);

  await link(page, "Replace").click();
  await page.getByRole("checkbox", { name: mei.name }).uncheck();
  await page.getByRole("checkbox", { name: ada.name }).check();
  await button(page, "Replace").click();
  await expectRota(lab, ["03-10 Minho", "03-17 Minho", "03-24 Mei", "03-31 Ada"]);
});

test("a member adds a session, signs up before choosing a paper, and finds it in their calendar", async ({
  lab,
  request,
}) => {
  const page = await lab.open(await lab.addPerson("美玲"));
  await page.goto("/schedule");
  await choose(page, "Add a session");
  await page.getByLabel("Date").fill(MONDAY);
  await page.getByLabel("Time", { exact: true }).fill("09:30");
  await page.getByLabel("Introduction").fill("Bring **questions**.");
  await button(page, "Add a session").click();
  await expect(page.locator("strong")).toHaveText("questions");
  await button(page, "Sign up").click();
  await expectRota(lab, ["03-07 美玲"]);
  await expect(link(page, "Choose a paper")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Add to calendar")]);
  expect(download.suggestedFilename()).toBe(`session-${MONDAY}.ics`);
  expect((await request.get(download.url())).status()).toBe(401);

  await page.goto("/settings/notifications");
  await button(page, "Get the address").last().click();
  const address = await page.getByLabel("My talks").inputValue();
  await expectAccessible(page);
  await expect(page.locator('a[href^="webcal"]')).toHaveCount(0);
  const feed = await request.get(address);
  expect(feed.headers()["content-type"]).toBe("text/calendar; charset=utf-8");
  const event = new ICAL.Event(
    new ICAL.Component(ICAL.parse(await feed.text())).getFirstSubcomponent("vevent"),
  );
  expect([String(event.startDate), event.summary]).toEqual([
    `${MONDAY}T01:30:00Z`,
    expect.stringContaining("美玲"),
  ]);
  await button(page, "Revoke").click();
  await expect.poll(async () => (await request.get(address)).status()).toBe(404);
});

test("a session takes its series' time and place, and a member sees it on their own clock", async ({
  lab,
}) => {
  const mei = await lab.addPerson("Mei");
  await planTerm(lab, [], { name: "First" });
  await planTerm(lab, [], {
    name: "Late",
    time: "02:00",
    room: "Room 402",
    callUrl: "https://call.example/a",
  });
  const page = await lab.open(mei);
  await page.goto("/schedule/sessions/new");
  await page.getByLabel("Date").fill("2095-03-01");
  await page.getByLabel("Series").selectOption("Late");
  await expect(page.getByLabel("Room")).toHaveValue("Room 402");
  await button(page, "Add a session").click();
  await expect(page.getByText("02:00 · Room 402")).toBeVisible();
  await expect(page.locator('a[href="https://call.example/a"]')).toBeVisible();
  await button(page, "Sign up").click();
  await expect(page.getByText("Open slot")).toBeHidden();

  const data = { timeZone: "UTC" };
  await page.request.post("/api/v1/profile.update", { data, headers: { "x-paperclub": "1" } });
  await page.goto("/schedule?month=2095-02");
  await expect(page.getByRole("cell", { name: "28 18:00 Mei" })).toBeVisible();
  await page.goto("/");
  await expect(page.getByText("Tue, Mar 1 02:00 (Mon, Feb 28 18:00 your time)")).toBeVisible();
  await link(page, "Ask for a swap").click();
  await expect(page.getByText("2095 02:00 (Mon, Feb 28 18:00 your time)")).toBeVisible();
});

test("the running server posts to a tested channel and mails a reset link by itself", async ({
  lab,
  smtp,
  openBrowser,
}) => {
  const chat = await startChatServer();
  const mei = await lab.addPerson("Mei");
  const page = await lab.open();
  await page.goto("/settings/reminders");
  await button(page, "Add a channel").click();
  await page.getByLabel("Service").selectOption("WeCom");
  await page.getByLabel("Webhook address").fill(chat.urlFor("wecom"));
  await button(page, "Add").click();
  chat.replies.push((response) => response.end('{"errcode":93000}'));
  await button(page, "Send a test").click();
  await expect(page.getByText(/refused the message.*93000/)).toBeVisible();
  await button(page, "Send a test").click();
  await expect(page.getByText("The test was sent.")).toBeVisible();
  await expectAccessible(page);
  expect(await (await page.request.get("/settings/reminders")).text()).not.toContain("s3cret");
  await lab.api("session.create", { date: addDays(dateAt(new Date(), "UTC"), 30) });

  const visitor = await openBrowser(lab.url);
  await visitor.goto("/login");
  await link(visitor, "Forgot your password?").click();
  await expect(button(visitor, "Mail me a link")).toBeVisible();
  await visitor.getByLabel("Email").fill(mei.email);
  await button(visitor, "Mail me a link").click();
  await expect(visitor.getByRole("heading", { name: "Check your mail" })).toBeVisible();
  const resetMail = () => smtp.mails.find(({ subject }) => subject.startsWith("Choose a new password"));
  await expect.poll(resetMail, { timeout: 20_000 }).toMatchObject({ recipients: [mei.email] });
  await visitor.goto(/http\S+/.exec(resetMail().text)[0]);
  await expect(visitor.getByLabel(/password/i).first()).toBeVisible();

  await expect.poll(() => chat.posts.at(-1).text).toMatch(/^New session: /);
  await chat.close();
  expect(lab.server.output.stderr).not.toContain("s3cret");
});
