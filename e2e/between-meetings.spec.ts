import { expect, PHONE, test } from "./support/fixtures";
import { addTalk, button, choose, editorOf, visit } from "./support/pages";

test("a pasted list gives each person a link, and an imported name keeps its talks", async ({ lab }) => {
  const imported = await lab.api("person.create", { name: "王伟" });
  const page = await lab.open();
  await visit(page, "/people");
  await page.getByRole("button", { name: "Invite a list" }).click();
  await page.getByLabel("Names and addresses").fill("Name\tEmail\n王 伟\twang@example.org\nAda\t");
  await page.getByRole("button", { name: "Invite 2 people" }).click();
  await expect(page.getByLabel("Ada", { exact: true })).toHaveValue(/\/join\//);
  const link = await page.getByLabel("王伟", { exact: true }).inputValue();
  const token = link.split("/").at(-1);
  await lab.api("link.redeem", { token, password: "a long enough password" });
  await page.keyboard.press("Escape");
  await expect(page.locator(`a[href="/people/${imported.id}"]`)).toContainText("wang@example.org");
});

test("a monthly series with a clinical template is planned, and its presenter gets the prompts", async ({
  lab,
}) => {
  const mei = await lab.addPerson("Mei");
  const page = await lab.open();
  await visit(page, "/schedule/series/new");
  await page.getByLabel("Day", { exact: true }).selectOption("Friday");
  await page.getByLabel("Repeats").selectOption("Monthly");
  await page.getByLabel("first", { exact: true }).uncheck();
  await page.getByLabel("last", { exact: true }).check();
  await page.getByRole("button", { name: "Clinical appraisal" }).click();
  await page.locator("main [type=submit]").click();
  await page.waitForURL(/\/schedule\/plan/);
  await visit(page, "/schedule");
  await expect(page.getByText("The last Friday of the month")).toBeVisible();

  const [{ id: seriesId }] = (await lab.api("series.list")).items;
  const { items } = await lab.api("series.plan", { seriesId, from: "2090-01-01", to: "2090-03-31" });
  expect(items.map(({ date }) => date)).toEqual(["2090-01-27", "2090-02-24", "2090-03-31"]);
  const presenter = await lab.open(mei);
  await visit(presenter, `/notes/${items[0].talks[0].id}/edit`);
  await expect(editorOf(presenter)).toContainText("Patients, intervention, comparison and outcome.");
});

test("a suggestion and its votes show on another member's Home", async ({ lab }) => {
  await addTalk(lab);
  const organiser = await lab.open();
  const mei = await lab.open(await lab.addPerson("Mei"), PHONE);
  await visit(organiser, "/");
  await visit(mei, "/");
  await lab.api("suggestion.add", { paper: "Tides in sparse networks", reason: "It is short" });
  await expect(mei.getByText("It is short")).toBeVisible();
  await mei.locator("main [aria-pressed=false]").click();
  await expect(organiser.locator("main [aria-pressed=true]")).toContainText("2");
});

test("a misspelt search says what it looked for", async ({ lab }) => {
  await addTalk(lab, { summary: "Diffusion models for audio." });
  const page = await lab.open();
  await visit(page, "/search?q=difusion");
  await expect(page.getByText("These are for “diffusion”")).toBeVisible();
  await expect(page.locator("mark")).toHaveText("Diffusion");
});

test("a pasted entry is found by its keyword, and each reader ticks it for themselves", async ({ lab }) => {
  const topic = await lab.api("note.create", { kind: "topic", title: "Tides" });
  const text = "@article{Ruiz:2021, title={Sparse Tides}, author={Ruiz, Ana}, keywords={estuaries}}";
  await lab.api("reading.add", { topicId: topic.id, text });
  const organiser = await lab.open();
  await visit(organiser, topic.url);
  await organiser.getByLabel("Read: Sparse Tides").check();
  await expect(organiser.getByText("1 of 1 read")).toBeVisible();

  const mei = await lab.open(await lab.addPerson("Mei"));
  await visit(mei, topic.url);
  await expect(mei.getByText("0 of 1 read")).toBeVisible();
  await visit(mei, "/search?q=estuaries");
  await mei.locator("main a[href^='/papers/']", { hasText: "Sparse Tides" }).click();
  await expect(mei.getByText("@Ruiz:2021")).toBeVisible();
});

test("a presenter puts papers to the lab, and the one that a member argues for wins", async ({ lab }) => {
  const presenter = await lab.addPerson("Minho");
  const session = await lab.api("session.create", { date: "2090-03-01" });
  const talk = await lab.api("note.create", { sessionId: session.id, presenterIds: [presenter.id] });
  await lab.api("suggestion.add", { paper: "Herons at dusk", reason: "It is short" });
  const minho = await lab.open(presenter);
  const mei = await lab.open(await lab.addPerson("Mei"), PHONE);
  await visit(mei, "/");
  await visit(minho, "/");
  await minho.getByRole("button", { name: "Let the lab vote" }).click();
  await minho.getByRole("dialog").getByLabel("Herons at dusk").check();
  await minho.getByLabel("Other papers").fill("Egrets at dawn");
  await minho.getByRole("button", { name: "Open the vote" }).click();

  const pollOn = (page) => page.getByRole("group", { name: "Which should Minho present" });
  const egretsOn = (page) => pollOn(page).getByRole("listitem").filter({ hasText: "Egrets at dawn" });
  await egretsOn(mei).getByRole("button", { name: "Vote" }).click();
  await egretsOn(mei).getByRole("button", { name: "Comment" }).click();
  await mei.getByLabel("Your comment").fill("It comes with code.");
  await mei.getByRole("button", { name: "Send" }).click();
  await egretsOn(minho).getByRole("button", { name: "1 comment" }).click();
  await expect(egretsOn(minho)).toContainText("It comes with code.");
  await egretsOn(minho).getByRole("button", { name: "1 vote" }).click();
  await expect(egretsOn(mei)).toContainText("2 votes");

  await pollOn(minho).getByRole("button", { name: "More" }).first().click();
  await minho.getByRole("button", { name: "Close the vote now" }).click();
  await expect(pollOn(mei)).toBeHidden();
  await expect(mei.getByRole("link", { name: "Egrets at dawn" })).toHaveAttribute("href", talk.url);
});

test("someone picks their name from the lab's link, is let in, and is welcomed", async ({
  lab,
  page: stranger,
}) => {
  await lab.api("person.create", { name: "王伟" });
  await lab.api("lab.update", { welcome: "Tea is **free**." });
  const organiser = await lab.open();
  await visit(organiser, "/people");
  await organiser.getByRole("button", { name: "Join link" }).click();
  await organiser.getByRole("button", { name: "Make a link" }).click();
  const link = await organiser.getByRole("textbox", { name: "Join link" }).inputValue();
  await organiser.keyboard.press("Escape");

  async function giveCredentials(button) {
    await stranger.getByLabel("Email").fill("wang@example.org");
    await stranger.locator("[name=password]").fill("a long enough password");
    await stranger.getByRole("button", { name: button }).click();
  }
  await stranger.goto(link, { waitUntil: "networkidle" });
  await stranger.getByLabel("Who are you?").selectOption("王伟");
  await giveCredentials("Ask to join");
  const [code] = (await stranger.getByText("its code is").textContent()).match(/\d{6}/);
  await stranger.getByRole("link", { name: "Sign in" }).click();
  await giveCredentials("Sign in");
  await expect(stranger.getByText("An organiser has yet to let you in.")).toBeVisible();

  const request = organiser.getByRole("listitem").filter({ hasText: code });
  await request.getByRole("button", { name: "Let in" }).click();
  await expect(request).toBeHidden();
  await stranger.getByRole("button", { name: "Sign in" }).click();
  await expect(stranger.getByText("Tea is free.")).toBeVisible();
  await stranger.getByRole("button", { name: "Got it" }).click();
  await expect(stranger.getByText("Tea is free.")).toBeHidden();
});

test("a rearranged preview is what its presenters get", async ({ lab }) => {
  const people = [await lab.addPerson("Mei"), await lab.addPerson("Minho")];
  const rhythm = { weekday: 3, time: "16:00", minutes: 60, timeZone: "UTC" };
  await lab.api("series.create", { name: "Club", ...rhythm, memberIds: people.map(({ id }) => id) });
  const organiser = await lab.open();
  await visit(organiser, "/schedule/plan?from=2090-04-01&to=2090-04-14");
  await organiser.getByLabel("Presenter on 2090-04-05").selectOption("Minho");
  await expect(organiser.getByLabel("Presenter on 2090-04-12")).toHaveValue(people[0].id);
  await organiser.getByRole("button", { name: /^Publish/ }).click();
  await organiser.waitForURL(/\/schedule$/);
  const mei = await lab.open(people[0]);
  await visit(mei, "/inbox");
  await expect(mei.locator("main")).toContainText("Apr 12");
});

test("a title with a link to proceedings is a paper, for every member", async ({ lab }) => {
  const topic = await lab.api("note.create", { kind: "topic", title: "Tides" });
  const organiser = await lab.open();
  await visit(organiser, topic.url);
  await organiser.locator("section:has(datalist#sections) [aria-haspopup=dialog]").click();
  await organiser
    .locator("textarea[name=text]")
    .fill("Sparse Tides https://proceedings.mlr.press/v139/ruiz21a.html");
  await organiser.getByRole("dialog").getByRole("button", { name: "Add", exact: true }).click();
  await expect(organiser.getByLabel("Read: Sparse Tides")).toBeVisible();
  const mei = await lab.open(await lab.addPerson("Mei"));
  await visit(mei, "/papers");
  await expect(mei.locator("main a[href^='/papers/']", { hasText: "Sparse Tides" })).toBeVisible();
});

test("on a slow line, no choice in a preview is lost to the next, to a later last day or to publishing", async ({
  lab,
}) => {
  const memberIds = [];
  for (const name of ["Ada", "Bo", "Cy", "Di"]) memberIds.push((await lab.api("person.create", { name })).id);
  const rhythm = { weekday: 3, time: "16:00", minutes: 60, timeZone: "UTC" };
  await lab.api("series.create", { name: "Club", ...rhythm, memberIds });
  const page = await lab.open(undefined, PHONE);
  await visit(page, "/schedule/plan?from=2090-04-01&to=2090-04-30");
  const presenterOn = (date) => page.getByLabel(`Presenter on 2090-${date}`);

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/schedule/plan?*", (route) => released.then(() => route.continue()));
  await presenterOn("04-05").selectOption("Di");
  await presenterOn("04-12").selectOption("Cy");
  await expect(presenterOn("04-05")).toHaveValue(memberIds[3]);
  await expect(page.locator("[inert]", { hasText: "Publish" })).toHaveCount(1);
  release();
  await expect(page.getByText("Your choice")).toHaveCount(4);

  await page.getByLabel("Last day").fill("2090-05-05");
  await button(page, "Publish 5 sessions").click();
  await page.waitForURL(/\/schedule$/);
  const { items } = await lab.api("session.list", { to: "2090-04-30" });
  expect(items.map(({ talks }) => talks[0].presenters[0].name)).toEqual(["Di", "Cy", "Bo", "Ada"]);
});

test("withdrawing a suggestion asks first when others have voted for it", async ({ lab }) => {
  const mei = await lab.open(await lab.addPerson("Mei"), PHONE);
  await visit(mei, "/papers");
  await mei.locator("main textarea").fill("Herons at dusk");
  await button(mei, "Suggest").click();
  await expect(button(mei, "1 interested")).toBeVisible();
  await lab.api("suggestion.add", { paper: "Herons at dusk" });
  await expect(button(mei, "2 interested")).toBeVisible();
  await choose(mei, "Withdraw");
  await button(mei.getByRole("dialog"), "Withdraw").click();
  await expect(mei.getByText("Suggestion withdrawn")).toBeVisible();
  expect((await lab.api("suggestion.list")).items).toEqual([]);
});
