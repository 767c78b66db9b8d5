// Remarks on a network that is slow, away, or loses the reply.
import { expect, test } from "./support/fixtures";
import { addTalk, ask, button, visit } from "./support/pages";

const loseReply = (page, operation) =>
  page.route(`**/${operation}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
const alertOf = (page) => page.locator("form").getByRole("alert");

test("a question whose reply was lost is posted once after a reload, and never passes for anonymous", async ({
  lab,
}) => {
  const { id, url } = await addTalk(lab);
  const asked = async () => (await lab.api("note.get", { id })).questions.map(({ body }) => body);
  const page = await lab.open();
  const field = page.getByLabel("Your question");
  await visit(page, url);
  await expect(page.locator("header .avatar").first()).toBeVisible();
  await loseReply(page, "question.ask");
  await ask(page, "Why tides?");
  await expect(alertOf(page)).toBeVisible();
  await visit(page, url);
  await expect(field).toHaveValue("Why tides?");
  await Promise.all([page.waitForResponse("**/question.ask"), button(page, "Ask").click()]);
  expect(await asked()).toEqual(["Why tides?"]);

  await loseReply(page, "question.ask");
  await ask(page, "Why not waves?");
  await expect(alertOf(page)).toBeVisible();
  await page.getByLabel("Ask without my name").check();
  await button(page, "Ask").click();
  await expect(alertOf(page)).toContainText("already been posted, with your name");
  expect(await asked()).toEqual(["Why tides?", "Why not waves?"]);
});

test("in a meeting, questions noted offline stay apart, and a task's person does not pass to the next line", async ({
  lab,
}) => {
  const { id, session } = await addTalk(lab);
  const mei = await lab.addPerson("Mei");
  const page = await lab.open();
  await visit(page, `/sessions/${session.id}/meeting`);
  const aloud = page.getByRole("textbox", { name: "Note a question asked aloud" });
  await page.route("**/question.ask", (route) => route.abort());
  await aloud.pressSequentially("One\n");
  await expect(aloud).toHaveValue("One\n");
  await page.unroute("**/question.ask");
  await aloud.pressSequentially("Two\n");
  await expect
    .poll(async () => (await lab.api("note.get", { id })).questions.map(({ body }) => body))
    .toEqual(["One", "Two"]);

  await page.getByRole("tab", { name: "Takeaways" }).click();
  const panel = page.getByRole("tabpanel", { name: "Takeaways" });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/takeaway.add", (route) =>
    route.fetch().then((response) => held.then(() => route.fulfill({ response }))),
  );
  await panel.getByRole("combobox").selectOption(mei.id);
  await panel.getByRole("textbox").pressSequentially("Rerun it\n");
  await expect(panel.getByRole("combobox")).toHaveValue("");
  await panel.getByRole("textbox").pressSequentially("It scales\n");
  release();
  await expect
    .poll(async () => (await lab.api("note.get", { id })).takeaways.map(({ assignee }) => assignee?.name))
    .toEqual(["Mei", undefined]);
});
