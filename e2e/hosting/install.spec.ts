import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/hosting";
import { button, finishNote, visit, writeInEditor } from "../support/pages";
import { apiClient, ORGANISER, paperclub, PASSWORD, ROOT } from "../support/product";
import { handOver, need, run, UNPRIVILEGED } from "../support/programs";

test.describe.configure({ timeout: 900_000 });

/** npm as a user would run it, without the settings that `npm test` hands down. */
function npm(cwd, ...args) {
  const outside = Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
  );
  const quietly = ["--prefer-offline", "--no-audit", "--no-fund", "--foreground-scripts=false"];
  return run(need("npm"), [...args, ...quietly], { cwd, env: Object.fromEntries(outside), maxBuffer: 1e8 });
}

const contentsOf = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => !name.startsWith(`node_modules${path.sep}`))
    .map((name) => `${name} ${fs.lstatSync(path.join(folder, name)).mtimeMs}`);

/** Runs an installed command as someone who is not root, through all that is loaded from the package's folder. */
async function expectItWorks(bin, { folder, start, openBrowser }) {
  const data = path.join(folder, "data");
  fs.chmodSync(folder, 0o755);
  fs.mkdirSync(data);
  handOver(data);
  // The user may write in the package's folder, so that an attempt would show.
  const installed = path.resolve(fs.realpathSync(bin), "..", "..");
  for (const inside of ["", ".next", ".next/server"]) handOver(path.join(installed, inside));
  const contents = contentsOf(installed);

  const options = { bin, user: { ...UNPRIVILEGED, cwd: folder }, env: { HOME: data } };
  const command = (...args) => paperclub([...args, "--data", data], { ...options, input: PASSWORD });
  const { email, name } = ORGANISER;
  expect(await command("admin", "--email", email, "--name", name, "--password-stdin")).toMatchObject({
    code: 0,
  });
  const token = (await command("token", "--email", email)).stdout.trim();
  const server = await start({ data, ...options });
  const note = await apiClient(server.url, token)("note.create", { title: "Installed" });

  const page = await openBrowser(server.url);
  const missing = [];
  page.on("response", (response) => response.status() >= 400 && missing.push(response.url()));
  await visit(page, `${note.url}/edit`);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Sign in").click();
  await writeInEditor(page, "$e^{i\\pi} = -1$\n\n```python\nimport this\n```");
  await finishNote(page);
  await expect(page.locator(".prose .katex")).toBeVisible();
  expect(missing).toEqual([]);
  // Next.js would keep what it makes for either of these in the package's folder.
  for (const address of ["/no/such/page", "/_next/image?url=/icon.svg&w=64&q=75"])
    expect((await fetch(server.url + address)).status).toBe(404);
  await page.close();
  expect(await server.stop()).toBe(0);
  expect(server.output.stderr).not.toMatch(/"level":[456]0/);

  const log = path.join(folder, "log.csv");
  fs.writeFileSync(log, "Date,Presenter,Paper\n2025-01-08,Mei,Attention Is All You Need\n");
  const backup = path.join(data, "lab.tar.gz");
  for (const args of [
    ["import", log],
    ["export", path.join(data, "lab.zip")],
    ["backup", backup],
  ])
    expect(await command(...args)).toMatchObject({ code: 0 });
  expect(contentsOf(installed)).toEqual(contents);
}

test("the tarball is small, installs globally, and runs for a user who is not root", async ({
  folder,
  start,
  openBrowser,
}) => {
  const { stdout } = await npm(ROOT, "pack", "--json", "--ignore-scripts", "--pack-destination", folder);
  const [{ filename, size, files }] = Object.values(JSON.parse(stdout));
  expect(files.map(({ path }) => path).filter((name) => /\.map$|cache\/|\.tsx?$/.test(name))).toEqual([]);
  expect(size).toBeLessThan(10e6);

  await npm(folder, "install", "--global", "--prefix", folder, `./${filename}`);
  await expectItWorks(path.join(folder, "bin", "paperclub"), { folder, start, openBrowser });
});

test("the last commit installs from a git URL, and runs for a user who is not root", async ({
  folder,
  start,
  openBrowser,
}) => {
  test.skip(!fs.existsSync(path.join(ROOT, ".git")), "It needs a git checkout.");
  const commit = (await run(need("git"), ["rev-parse", "HEAD"], { cwd: ROOT })).stdout.trim();
  await npm(folder, "install", "--prefix", folder, `git+${pathToFileURL(ROOT)}#${commit}`);
  await expectItWorks(path.join(folder, "node_modules", ".bin", "paperclub"), { folder, start, openBrowser });
});
