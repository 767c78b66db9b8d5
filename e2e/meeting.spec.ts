import { startChatServer } from "../lib/server/notices/testing/servers";
import { pdfOf, TIDES } from "../lib/server/reader/testing/pdfs";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { addTalk, ask, button, choose, visit } from "./support/pages";
import { addTalkWithPdf } from "./support/reader";
import { clientOver } from "./support/staged";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const slidesOf = (count) =>
  pdfOf(
    Array.from({ length: count }, (_, index) => [`Slide ${index + 1}`]),
    (document) => document.getPages().forEach((page) => page.setMediaBox(0, 500, 480, 270)),
  );

const questionOn = (page) => page.getByRole("region", { name: "Question", exact: true });
const agendaOn = (page) => page.getByRole("list", { name: "Agenda" }).getByRole("button");
const openTab = (page, name) => page.getByRole("tab", { name }).click();

async function expectPage(pages, name) {
  for (const page of pages) await expect(page.getByRole("img", { name })).toBeVisible();
}

async function expectQuestion(pages, text) {
  for (const page of pages) await expect(questionOn(page)).toContainText(text);
}

/** Where the pointer is, in hundredths of the page. */
async function spotOn(page) {
  const sheet = await page.locator(".pdf-page").boundingBox();
  const { x, y, width, height } = await page.locator(".spot").boundingBox();
  return [(x + width / 2 - sheet.x) / sheet.width, (y + height / 2 - sheet.y) / sheet.height].map((share) =>
    Math.round(share * 100),
  );
}

test("a whole meeting on a projector, a laptop and two phones, one of which loses its network", async ({
  lab,
}) => {
  test.slow();
  const chat = await startChatServer();
  await lab.api("webhook.create", { service: "wecom", url: chat.urlFor("wecom") });
  const people = { mei: await lab.addPerson("Mei"), minho: await lab.addPerson("Minho") };
  const earlier = await addTalk(lab, {}, "2025-01-01");
  await lab.api("takeaway.add", { noteId: earlier.id, body: "Buy a level cup", assigneeId: people.mei.id });
  const talk = await addTalkWithPdf(lab, await pdfOf([...TIDES, ["Table 2: Tilt by cup."]]), {
    summary: "The moon tilts tea.\n\nStirring hides the tilt.",
  });
  await clientOver(lab.url, lab.token).attach(talk.id, "slides.pdf", await slidesOf(3));
  const marked = await lab.api("mark.ask", {
    paperId: talk.paperId,
    quote: "darker and easier to see",
    body: "Why is darker easier?",
  });
  await lab.api("comment.add", { questionId: marked.id, body: "Probably the reflection." });
  await lab.api("question.ask", {
    noteId: talk.id,
    body: "For how long?",
    quote: "Stirring hides the tilt.",
  });

  const laptop = await lab.open();
  const projector = await lab.open(await lab.addPerson("The room", "guest"), PROJECTOR);
  const mei = await lab.open(people.mei, PHONE);
  const minho = await lab.open(people.minho, PHONE);
  const everyone = [laptop, projector, mei, minho];

  await test.step("it opens with last week's task", async () => {
    await visit(laptop, talk.session.url);
    await laptop.getByRole("link", { name: "Meeting mode" }).click();
    await button(laptop, "Start meeting").click();
    await visit(projector, `${talk.session.url}/meeting?projector`);
    await visit(mei, await projector.getByRole("figure").getByRole("img").getAttribute("aria-label"));
    await visit(minho, "/");
    await minho.getByRole("link", { name: "Follow along" }).click();
    await expect(projector.getByRole("main")).toContainText("Buy a level cup");
    await mei.getByRole("checkbox", { name: "Mei" }).check();
    await expect(projector.getByRole("checkbox", { name: "Mei" })).toBeChecked();
    await expectAccessible(projector);
  });

  await test.step("everyone follows the slides and the pointer, and no page is rendered", async () => {
    const rendered = [];
    for (const page of everyone)
      page.on("request", (request) => request.url().includes("/meeting?") && rendered.push(request.url()));
    await laptop.keyboard.press("ArrowRight");
    await laptop.keyboard.press("ArrowRight");
    await expectPage(everyone, "Page 1 of 3");
    await laptop.keyboard.press("PageDown");
    await expectPage(everyone, "Page 2 of 3");
    const { width, height } = await laptop.locator(".pdf-page").boundingBox();
    await laptop.locator(".pdf-page").click({ position: { x: width * 0.25, y: height * 0.75 } });
    for (const page of [projector, mei]) await expect.poll(() => spotOn(page)).toEqual([25, 75]);
    expect(rendered).toEqual([]);
  });

  await test.step("a question asked aloud is noted in one step", async () => {
    const field = mei.getByLabel("Note a question asked aloud");
    await field.fill("用的什么茶？");
    await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    await expect(field).toHaveValue("用的什么茶？");
    await field.press("Enter");
    await expect(agendaOn(laptop).nth(1)).toHaveText("用的什么茶？");
  });

  await test.step("a phone wanders and comes back, and a reload keeps the place and the time", async () => {
    await button(mei, "Paper").click();
    await laptop.keyboard.press("ArrowRight");
    await expectPage([projector], "Page 3 of 3");
    await expectPage([mei], "Page 1 of 3");
    await button(mei, "Back to the meeting").click();
    await expectPage([mei], "Page 3 of 3");
    await button(laptop, "Pause").click();
    await expect(button(laptop, "Resume")).toBeVisible();
    const time = await laptop.getByRole("timer").textContent();
    expect(time).not.toBe("00:00");
    for (const page of [laptop, projector]) {
      await visit(page, page.url());
      await expectPage([page], "Page 3 of 3");
      await expect(page.getByRole("timer")).toHaveText(time);
    }
    await button(laptop, "Resume").click();
  });

  await test.step("the questions come beside what they are about, while a phone is cut off", async () => {
    await minho.context().setOffline(true);
    await expect(minho.getByText("Offline. Reconnecting…")).toBeVisible();
    await openTab(minho, "Ask");
    await ask(minho, "Is Table 2 significant?");
    await expect(minho.getByRole("tabpanel").getByRole("alert")).toBeVisible();

    await laptop.keyboard.press("ArrowRight");
    await expectQuestion([projector, mei], /Slide 2.*用的什么茶？.*Asked aloud/s);
    await expectPage([projector], "Page 2 of 3");
    await button(laptop, "Record answer").click();
    await expect(laptop.getByRole("textbox", { name: "Answer" })).toBeFocused();
    await laptop.keyboard.type("Oolong.");
    await expectQuestion([projector], "Oolong.");
    await laptop.keyboard.press("PageDown");
    await expectQuestion([projector, mei], /Why is darker easier\?.*Probably the reflection/s);
    await expect(projector.locator(".highlight")).toBeInViewport({ ratio: 1 });
    await expectAccessible(laptop);
    await expectAccessible(mei);

    await expect(questionOn(minho)).toBeHidden();
    await openTab(minho, "Agenda");
    await agendaOn(minho).filter({ hasText: "For how long?" }).click();
    await button(minho, "Record answer").click();
    await minho.getByRole("textbox", { name: "Answer" }).pressSequentially("About a minute.");
    await button(minho, "Back to the meeting").click();
    await minho.context().setOffline(false);
    await expectQuestion([minho], "Why is darker easier?");
    await openTab(minho, "Ask");
    await button(minho, "Ask").click();
  });

  await test.step("a late “me too” skips nothing", async () => {
    await agendaOn(mei).filter({ hasText: "Table 2" }).click();
    await button(mei, "Me too").click();
    await button(mei, "Back to the meeting").click();
    await expect(agendaOn(laptop)).toHaveText([
      "Tides in a Teacup",
      "用的什么茶？",
      "Why is darker easier?",
      "Is Table 2 significant?+1",
      "For how long?",
    ]);
    await button(laptop, "Leave open").click();
    await expectQuestion(everyone, "Is Table 2 significant?");
    await expectPage([projector], "Page 3 of 3");
    await expect(projector.locator(".highlight")).toBeInViewport();
  });

  await test.step("a reply that is being typed is not taken away", async () => {
    await button(mei, "Reply").click();
    await mei.keyboard.type("They give no");
    await button(laptop, "Next").click();
    await expectQuestion([projector], /For how long\?.*About a minute/s);
    await mei.keyboard.type(" error bars.");
    await button(mei, "Post").click();
    await expectQuestion([mei], "For how long?");
    await expect(projector.locator(".write-up .highlight")).toBeInViewport();
  });

  await test.step("the scribe's notes go into the write-up, on the stage", async () => {
    await openTab(mei, "Notes");
    await expect(mei.getByRole("textbox", { name: "Write-up" })).toBeFocused();
    await mei.keyboard.type(" Milk does not.");
    await expect(projector.locator(".write-up")).toContainText("Stirring hides the tilt. Milk does not.");
  });

  await test.step("the end shows what is loose, and sends the recap", async () => {
    await openTab(laptop, "Takeaways");
    await laptop.getByLabel("Who is to do it").selectOption("Minho");
    await laptop.getByLabel("Your takeaway").fill("Ask the authors for error bars");
    await laptop.getByLabel("Your takeaway").press("Enter");
    await expect(laptop.getByRole("checkbox", { name: "To do: Minho" })).toBeVisible();
    await laptop.getByLabel("Your takeaway").fill("Tea has tides");

    await button(laptop, "End meeting").click();
    const check = laptop.getByRole("dialog");
    const listed = (name) => check.getByRole("region", { name }).getByRole("button");
    await expect(listed("Not saved from this device")).toHaveText(["Tea has tides"]);
    await expect(listed("No answer recorded")).toHaveText(["Is Table 2 significant?"]);
    await expect(listed("Discussed and left open")).toHaveText(["Why is darker easier?"]);
    await button(check, "Not yet").click();
    await laptop.getByLabel("Your takeaway").press("Enter");
    await expect(laptop.getByRole("listitem").filter({ hasText: "Tea has tides" })).toBeVisible();
    await button(laptop, "End meeting").click();
    await button(check, "End meeting").dblclick();

    for (const page of everyone)
      await expect(page.getByRole("main")).toContainText(/has ended.*Tea has tides.*error bars.*Still open/s);
    await expect
      .poll(() => chat.posts, { timeout: 40_000 })
      .toMatchObject([
        {
          text: expect.stringMatching(/Tea has tides.*Minho: Ask the authors.*Still open\n• Why is darker/s),
        },
      ]);
    expect((await lab.api("note.get", { id: talk.id })).questions).toMatchObject([
      { isLeftOpen: true },
      { answer: "About a minute.", comments: [] },
      { answer: "Oolong.", comments: [] },
      { comments: [{ body: "They give no error bars." }] },
    ]);
  });

  await test.step("the task waits on Home until it is ticked", async () => {
    await visit(minho, "/");
    await expect(minho.getByText("Ask the authors for error bars")).toBeVisible();
    await minho.getByRole("checkbox", { name: "Done" }).click();
    await expect(minho.getByText("Ask the authors for error bars")).toBeHidden();
  });
  await chat.close();
});

test("a leader's moves during a cut reach the room afterwards, and the room scrolls with them", async ({
  lab,
}) => {
  const talk = await addTalkWithPdf(lab, await pdfOf(TIDES));
  for (const body of ["First?", "Second?"]) await lab.api("question.ask", { noteId: talk.id, body });
  const laptop = await lab.open();
  const projector = await lab.open(undefined, PROJECTOR);
  await visit(laptop, `${talk.session.url}/meeting`);
  await visit(projector, `${laptop.url()}?projector`);
  await button(laptop, "Start meeting").click();
  await expect(laptop.getByText("You lead")).toBeVisible();

  await laptop.context().setOffline(true);
  for (let step = 0; step < 3; step++) await button(laptop, "Next").click();
  await expectQuestion([laptop], "Second?");
  await laptop.context().setOffline(false);
  await expectQuestion([projector], "Second?");
  expect((await lab.api("meeting.get", { sessionId: talk.session.id })).cameUp).toHaveLength(3);

  await agendaOn(laptop).first().click();
  await button(laptop, "Paper").click();
  await expectPage([laptop, projector], "Page 1 of 2");
  await laptop.locator(".sheet-frame").hover();
  await laptop.mouse.wheel(0, 5000);
  const unseenBelow = (frame) => Math.round(frame.scrollHeight - frame.clientHeight - frame.scrollTop);
  await expect.poll(() => projector.locator(".sheet-frame").evaluate(unseenBelow)).toBe(0);
  await projector.keyboard.press("PageDown");
  await expectPage([laptop, projector], "Page 2 of 2");
});

test("an answer that is typed during a cut is listed as unsaved, and the recap waits for it", async ({
  lab,
}) => {
  const mei = await lab.addPerson("Mei");
  const talk = await addTalk(lab);
  for (const body of ["First?", "Second?"]) await lab.api("question.ask", { noteId: talk.id, body });
  const laptop = await lab.open(mei);
  await visit(laptop, `${talk.session.url}/meeting`);
  await button(laptop, "Start meeting").click();
  await expect(laptop.getByText("You lead")).toBeVisible();
  await agendaOn(laptop).nth(1).click();
  await button(laptop, "Record answer").click();
  const answer = laptop.getByRole("textbox", { name: "Answer" });
  await expect(answer).toBeFocused();
  await laptop.keyboard.press("PageDown");
  await expectQuestion([laptop], "Second?");
  await expect(answer).toBeFocused();

  await laptop.context().setOffline(true);
  await laptop.keyboard.type("Yes.");
  await button(laptop, "End meeting").click();
  const check = laptop.getByRole("dialog");
  await expect(check.getByRole("region", { name: "Not saved from this device" })).toContainText(
    "Answer to “Second?”",
  );
  await laptop.context().setOffline(false);
  await button(check, "End meeting").click();
  await expect(laptop.getByText("The meeting has ended.")).toBeVisible();
  expect(JSON.stringify(await lab.api("inbox.list"))).toMatch(/Still open[^•]*• First\?[^•]*$/);
});

test("an answer that overlaps another after a cut asks for a choice, wherever the meeting is by then", async ({
  lab,
}) => {
  const talk = await addTalk(lab);
  const { id } = await lab.api("question.ask", { noteId: talk.id, body: "First?" });
  await lab.api("question.ask", { noteId: talk.id, body: "Second?" });
  const phone = await lab.open(await lab.addPerson("Mei"), PHONE);
  await visit(phone, `${talk.session.url}/meeting`);
  await agendaOn(phone).nth(1).click();
  await button(phone, "Record answer").click();
  await expect(questionOn(phone).getByRole("status")).toHaveText("Saved");

  await phone.context().setOffline(true);
  await phone.getByRole("textbox", { name: "Answer" }).pressSequentially("No.");
  await agendaOn(phone).nth(2).click();
  await lab.api("question.answer", { id, body: "Yes." });
  await phone.clock.setSystemTime(Date.now() + 60_000);
  await phone.context().setOffline(false);
  const notice = phone.getByRole("alert").filter({ hasText: "Answer to “First?”" });
  await expect(notice).toBeInViewport();

  await visit(phone, "/");
  await phone.getByRole("link", { name: "Choose what to keep" }).click();
  await button(notice, "Choose").click();
  await button(phone, "Use this").click();
  await expect(notice).toBeHidden();
  await expect
    .poll(async () => (await lab.api("note.get", { id: talk.id })).questions)
    .toContainEqual(expect.objectContaining({ id, answer: "Yes. No." }));
});

test("a scribe who stops to think in mid-sentence keeps the field, and follows once it is finished", async ({
  lab,
}) => {
  const talk = await addTalk(lab);
  const sessionId = talk.session.id;
  const first = await lab.api("question.ask", { noteId: talk.id, body: "First?" });
  const second = await lab.api("question.ask", { noteId: talk.id, body: "Second?" });
  const show = ({ id }) => lab.api("meeting.show", { sessionId, place: { talkId: talk.id, questionId: id } });
  await lab.api("meeting.lead", { sessionId });
  await show(first);
  const phone = await lab.open(await lab.addPerson("Mei"), PHONE);
  await phone.clock.install();
  await visit(phone, `${talk.session.url}/meeting`);
  await button(phone, "Record answer").click();
  const answer = phone.getByRole("textbox", { name: "Answer" });
  await answer.pressSequentially("About a");
  await show(second);
  await expect(button(phone, "Back to the meeting")).toBeVisible();

  await phone.clock.fastForward(10_000);
  await phone.keyboard.type(" minute.");
  await expect(answer).toHaveText("About a minute.");
  await expectQuestion([phone], "Second?");
});

test("a meeting whose end was not confirmed reopens without asking to end again", async ({ lab }) => {
  const talk = await addTalk(lab);
  const laptop = await lab.open();
  await laptop.route("**/meeting.end", (route) => route.fetch().then(() => route.abort()));
  await visit(laptop, `${talk.session.url}/meeting`);
  await button(laptop, "Start meeting").click();
  await button(laptop, "End meeting").click();
  await button(laptop.getByRole("dialog"), "End meeting").click();
  await button(laptop, "Reopen").click();
  await expect(laptop.getByText("You lead")).toBeVisible();
  await expect(laptop.getByRole("dialog")).toBeHidden();
});

test("a task is given, and given on, with real keys", async ({ lab }) => {
  for (const name of ["Mei", "Zoe"]) await lab.addPerson(name);
  const talk = await addTalk(lab);
  const page = await lab.open();
  await visit(page, `${talk.session.url}/meeting`);
  await openTab(page, "Takeaways");
  // Unlike these keys, `selectOption` leaves no time for a render between its two events.
  const select = page.getByLabel("Who is to do it");
  await expect(select).toContainText("Mei");
  await select.press("m");
  await page.getByLabel("Your takeaway").fill("Rerun it");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "To do: Mei" }).press("Space");
  await expect(page.getByRole("checkbox", { name: "To do: Mei" })).toBeChecked();

  await choose(page, "Give to…");
  await expect(select.first()).toContainText("Zoe");
  await select.first().press("End");
  await button(page, "Give").press("Enter");
  await expect(page.getByRole("checkbox", { name: "To do: Zoe" })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Rerun it" })).toBeFocused();
});

test("offline, the next question's field says that the last answer is still to be sent", async ({ lab }) => {
  const talk = await addTalk(lab);
  for (const body of ["First?", "Second?"]) await lab.api("question.ask", { noteId: talk.id, body });
  const page = await lab.open();
  await visit(page, `${talk.session.url}/meeting`);
  await button(page, "Start meeting").click();
  await expect(page.getByText("You lead")).toBeVisible();
  await agendaOn(page).nth(1).click();
  await button(page, "Record answer").click();
  const status = questionOn(page).getByRole("status");
  await expect(status).toHaveText("Saved");

  await page.context().setOffline(true);
  await page.getByRole("textbox", { name: "Answer" }).pressSequentially("Yes.");
  await page.keyboard.press("PageDown");
  await expectQuestion([page], "Second?");
  await expect(page.getByRole("textbox", { name: "Answer" })).toHaveText("");
  await expect(status).toHaveText(/^Offline. Kept in this browser/);
  await page.context().setOffline(false);
  await expect(status).toHaveText("Saved");
});

test("the paper opens the meeting, the focus survives its start and end, and the recap leads to the write-up", async ({
  lab,
}) => {
  const talk = await addTalkWithPdf(lab, await pdfOf(TIDES));
  const page = await lab.open();
  await visit(page, `${talk.session.url}/meeting`);
  const stage = page.getByRole("main");
  await expect(stage).toContainText("Jan 8, 2025");
  await expect.poll(() => stage.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await button(page, "Start meeting").press("Enter");
  await expect(stage).toBeFocused();
  await button(page, "End meeting").press("Enter");
  await expect(button(page, "Not yet")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "End meeting")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page.getByRole("dialog"), "End meeting").press("Enter");
  await expect(stage).toBeFocused();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Finish the write-up" }).click();
  await expect(page).toHaveURL(`${talk.url}/edit`);
});

test("on a phone, the way back covers no field, and an asker sees that their question arrived", async ({
  lab,
}) => {
  const talk = await addTalk(lab);
  await lab.api("question.ask", { noteId: talk.id, body: "First?" });
  await lab.api("meeting.lead", { sessionId: talk.session.id });
  const phone = await lab.open(await lab.addPerson("Mei"), {
    ...PHONE,
    viewport: { width: 360, height: 400 },
  });
  await visit(phone, `${talk.session.url}/meeting`);
  await agendaOn(phone).nth(1).click();
  await openTab(phone, "Ask");
  const anonymous = phone.getByText("Ask without my name");
  await anonymous.evaluate((label) => scrollBy(0, label.getBoundingClientRect().bottom + 16 - innerHeight));
  await expect(button(phone, "Back to the meeting")).toBeInViewport({ ratio: 1 });
  const back = await button(phone, "Back to the meeting").boundingBox();
  expect(back.y + back.height).toBeLessThan((await phone.getByLabel("Your question").boundingBox()).y);
  await anonymous.tap();
  await ask(phone, "Which tea?");
  await expect(phone.getByRole("tabpanel").getByRole("listitem")).toHaveText(["Which tea?"]);
});

test("on a phone, a toast leaves the editor's Done and its status in sight", async ({ lab }) => {
  const talk = await addTalk(lab, { summary: "Tides." });
  const phone = await lab.open(undefined, PHONE);
  await visit(phone, `${talk.url}/edit`);
  await expect(phone.getByText("Saved", { exact: true })).toBeVisible();
  await phone.context().setOffline(true);
  await button(phone, "Done").tap();
  const toast = await phone.getByText("The server could not be reached").boundingBox();
  expect(toast.y + toast.height).toBeLessThan((await button(phone, "Done").boundingBox()).y - 12);
});

test("a leader's move stays on their stage when the news of it is lost", async ({ lab }) => {
  const talk = await addTalk(lab);
  await lab.api("question.ask", { noteId: talk.id, body: "First?" });
  await lab.api("meeting.lead", { sessionId: talk.session.id });
  const page = await lab.open();
  await page.routeWebSocket(/./, (socket) => socket.close());
  await page.route("**/meeting.get", (route) => route.abort());
  await visit(page, `${talk.session.url}/meeting`);
  await Promise.all([page.waitForResponse("**/meeting.show"), agendaOn(page).nth(1).click()]);
  for (let poll = 0; poll < 3; poll++) await page.waitForRequest("**/meeting.get");
  await expectQuestion([page], "First?");
});
