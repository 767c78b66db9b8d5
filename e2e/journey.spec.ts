import fs from "node:fs";
import { expect, PHONE, test } from "./support/fixtures";
import { ask, button, choose, finishNote, visit, writeInEditor } from "./support/pages";
import { PASSWORD, serve, temporaryFolder } from "./support/product";

test("a lab goes from an empty folder to an archive that survives a restart", async ({ openBrowser }) => {
  const data = temporaryFolder();
  let server = await serve(["start", "--data", data]);
  const { url } = server;
  const ada = await openBrowser(url);
  const wei = await openBrowser(url, PHONE);

  try {
    await test.step("only the printed link sets the lab up", async () => {
      await ada.goto("/setup/a-guess");
      await expect(ada.getByRole("heading")).toHaveText("This link does not work");
      await expect.poll(() => server.output.stdout).toContain("/setup/");
      await visit(ada, /http\S+\/setup\/\S+/.exec(server.output.stdout)[0]);
      await expect(ada.getByLabel("Time zone")).toHaveValue("America/Los_Angeles");
      await ada.getByLabel("Lab name").fill("Kestrel Lab");
      await ada.getByLabel("Time zone").fill("Asia/Shanghai");
      await ada.getByLabel("Your name").fill("Ada");
      await ada.getByLabel("Email").fill("ada@example.org");
      await ada.getByLabel("New password").fill(PASSWORD);
      await button(ada, "Create the lab").click();
      await expect(ada.getByRole("heading", { level: 1 })).toHaveText("Welcome to Kestrel Lab");
    });

    await test.step("a member joins by link", async () => {
      await ada.getByRole("link", { name: "Invite people" }).click();
      await button(ada, "Invite someone").click();
      await ada.getByLabel("Name").fill("王伟");
      await button(ada, "Create link").click();
      await visit(wei, await ada.getByRole("textbox", { name: "Link" }).inputValue());
      await wei.getByLabel("Email").fill("wei@example.org");
      await wei.getByLabel("New password").fill(PASSWORD);
      await button(wei, "Join").click();
      await expect(wei.getByText("No session is planned.")).toBeVisible();
    });

    await test.step("the organiser plans a term", async () => {
      await visit(ada, "/schedule");
      await ada.getByRole("link", { name: "Plan a term" }).click();
      await button(ada, "Continue").click();
      await ada.getByRole("button", { name: /^Publish \d+ sessions/ }).click();
      await expect(ada).toHaveURL(/\/schedule$/);
      await expect(ada.getByRole("main").getByText("王伟").first()).toBeVisible();
    });

    let notePath;
    await test.step("a presenter writes up her turn", async () => {
      await visit(ada, "/");
      await ada.getByRole("link", { name: "Choose a paper" }).first().click();
      await ada.getByRole("dialog").getByRole("textbox").fill("Deep Residual Learning for Image Recognition");
      await ada.getByRole("dialog").locator("[type=submit]").click();
      await expect(ada.getByLabel("Title", { exact: true })).toHaveText(
        "Deep Residual Learning for Image Recognition",
      );
      await writeInEditor(ada, "**结论：**残差 $y = F(x) + x$ 有效");
      await expect(ada.getByRole("tabpanel").locator(".prose .katex")).toBeVisible();
      await finishNote(ada);
      notePath = new URL(ada.url()).pathname;
      await button(ada, "Add a takeaway").click();
      await ada.getByLabel("Your takeaway").fill("Start near the identity");
      await ada.keyboard.press("Enter");
      await expect(ada.getByRole("listitem").filter({ hasText: "Start near the identity" })).toBeVisible();
    });

    await test.step("she asks, and the member comments from his phone", async () => {
      await ask(ada, "Why not 1202 layers?");
      await expect(button(ada, "Reply")).toBeVisible();
      await visit(wei, notePath);
      await button(wei, "Reply").click();
      await wei.getByLabel("Your comment").fill("过拟合了");
      await button(wei, "Post").click();
      await expect(ada.getByText("过拟合了")).toBeVisible();
    });

    await test.step("the session is moved into the past", async () => {
      await choose(ada, "Edit session");
      await ada.getByLabel("Date").fill("2025-01-08");
      await button(ada, "Save").click();
      await expect(ada.locator("main time").first()).toHaveText("Wed, Jan 8, 2025");
    });

    await test.step("after a restart it is all in the archive", async () => {
      expect(await server.stop()).toBe(0);
      server = await serve(["start", "--data", data, "--port", new URL(url).port]);
      expect(server.output.stdout).not.toContain("/setup/");
      await wei.getByRole("link", { name: "Archive" }).click();
      await wei
        .getByRole("listitem")
        .filter({ hasText: /Deep Residual Learning.*Start near the identity.*Ada.*Jan 8, 2025/ })
        .getByRole("link")
        .click();
      await expect(wei.locator("strong")).toHaveText("结论：");
      for (const text of ["Start near the identity", "Why not 1202 layers?", "过拟合了"])
        await expect(wei.getByText(text)).toBeVisible();
    });
  } finally {
    await server.stop();
    fs.rmSync(data, { recursive: true });
  }
});
