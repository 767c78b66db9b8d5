import fs from "node:fs";
import path from "node:path";
import { findBrowser } from "../support/browser";
import { expect, test } from "../support/hosting";
import { ask, button, finishNote, visit, writeInEditor } from "../support/pages";
import { apiClient, ORGANISER, PASSWORD } from "../support/product";
import { need } from "../support/programs";

// Browsers trust 127.0.0.1 as they do HTTPS. Under any other name, the page gets only what a LAN's pages get.
const HOST = "lab-server.test";
test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: ["--no-proxy-server", `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`],
  },
});

test("on a LAN over plain HTTP everything works, and no page asks another site for anything", async ({
  lab,
  openBrowser,
}) => {
  const origin = lab.url.replace("127.0.0.1", HOST);
  await lab.api("lab.update", { url: origin });
  const note = await lab.api("note.create", { title: "Offline", paper: "arXiv:1706.03762" });
  const origins = new Set();
  const [olivia, mei] = [await openBrowser(origin), await openBrowser(origin)];
  for (const page of [olivia, mei])
    page.context().on("request", (request) => origins.add(new URL(request.url()).origin));

  await visit(olivia, "/people");
  expect(await olivia.evaluate(() => isSecureContext)).toBe(false);
  await olivia.getByLabel("Email").fill(ORGANISER.email);
  await olivia.getByLabel("Password").fill(PASSWORD);
  await button(olivia, "Sign in").click();
  await expect(olivia).toHaveURL(`${origin}/people`);

  await visit(olivia, "/people");
  await button(olivia, "Invite someone").click();
  await olivia.getByLabel("Name").fill("Mei");
  await button(olivia, "Create link").click();
  await button(olivia, "Copy").click();
  await visit(olivia, note.url);
  await olivia.getByLabel("Your question").press("ControlOrMeta+v");
  await visit(mei, await olivia.getByLabel("Your question").inputValue());
  await mei.getByLabel("Email").fill("mei@example.org");
  await mei.getByLabel("New password").fill(PASSWORD);
  await button(mei, "Join").click();
  await expect(mei).toHaveURL(`${origin}/`);

  await visit(mei, `${note.url}/edit`);
  await writeInEditor(mei, "注意力 $\\sqrt{d_k}$\n\n```python\nimport this\n```");
  const chooser = mei.waitForEvent("filechooser");
  await button(mei, "Attach slides or other files").click();
  await (await chooser).setFiles({ name: "slides.txt", mimeType: "text/plain", buffer: Buffer.from("1") });
  await expect(mei.getByRole("link", { name: /slides.txt/ })).toBeVisible();
  await finishNote(mei);
  await ask(mei, "Why the square root?");
  await olivia.bringToFront();
  await expect(olivia.getByText("Why the square root?")).toBeVisible();
  await expect(olivia.locator(".prose .katex")).toBeVisible();

  for (const page of ["/", "/schedule", "/sessions", "/papers", "/topics", "/search?q=注意", "/settings"])
    await visit(olivia, page);
  expect([...origins]).toEqual([origin]);
});

test("with lookups off, the server connects to nothing", async ({ folder, install, start }) => {
  const trace = path.join(folder, "trace");
  const wrapper = [need("strace"), "-D", "-f", "--seccomp-bpf", "-e", "trace=connect,listen", "-o", trace];
  const lab = await install("embedded");
  const server = await start({ ...lab, wrapper });
  await apiClient(server.url, lab.token)("note.create", { paper: "arXiv:1706.03762", summary: "$x$" });
  expect((await fetch(`${server.url}/login`)).status).toBe(200);
  await server.stop();
  expect(fs.readFileSync(trace, "utf8").match(/listen(?=\()|connect\(.*AF_INET.*/g)).toEqual(["listen"]);
});
