import fs from "node:fs";
import path from "node:path";
import { startChatServer, startMailServer } from "../../lib/server/notices/testing/servers";
import { signIn } from "../support/fixtures";
import { expect, test } from "../support/hosting";
import { cookieOf, openChannel } from "../support/live";
import { startPostgres } from "../support/postgres";
import { apiClient, createLab, ORGANISER, PASSWORD, ROOT } from "../support/product";

test("two processes behind a round-robin proxy behave as one", async ({
  folder,
  afterwards,
  startBehindProxy,
  openBrowser,
}) => {
  const postgres = await startPostgres();
  afterwards(postgres.remove);
  const data = path.join(folder, "data");
  const { url, servers } = await startBehindProxy({ data, env: postgres.env }, 2);

  await test.step("starting together on an empty database, they migrate once and share one secret", async () => {
    const migrations = fs
      .readdirSync(path.join(ROOT, "prisma", "migrations"))
      .filter((name) => /^\d/.test(name));
    const applied = await postgres.query("SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1");
    expect(applied.map(({ name }) => name)).toEqual(migrations);
    const links = () => servers.map(({ output }) => /\/setup\/\S+/.exec(output.stdout)?.[0]);
    await expect.poll(links).not.toContain(undefined);
    expect(new Set(links()).size).toBe(1);
  });

  const token = await createLab(data, postgres.env);
  const [first, second] = servers.map((server) => apiClient(server.url, token));
  const note = await first("note.create", { title: "Shared", summary: "Before" });
  const browser = (await openBrowser(url, { ignoreHTTPSErrors: true })).context();
  const { request } = browser;

  /** What each process answers to the same request through the proxy. */
  async function fromBoth(address, read = (response) => response.status()) {
    const responses = [await request.get(address), await request.get(address)];
    expect(new Set(responses.map((response) => response.headers()["x-upstream"])).size).toBe(2);
    return Promise.all(responses.map(read));
  }

  await signIn(browser, url, ORGANISER.email);
  expect(await fromBoth("/api/auth/session", async (reply) => (await reply.json()).user.name)).toEqual([
    ORGANISER.name,
    ORGANISER.name,
  ]);
  const channel = await openChannel(servers[1].url, await cookieOf(browser), url);
  const heard = channel.subscribe({
    type: "follow",
    operation: "discussion.get",
    input: { noteId: note.id },
  });
  async function expectAnnounced(body) {
    await first("question.ask", { noteId: note.id, body });
    await expect.poll(() => heard.at(-1)?.questions.at(-1)?.body).toBe(body);
    expect(await fromBoth(note.url, async (page) => (await page.text()).includes(body))).toEqual([
      true,
      true,
    ]);
  }

  await test.step("a write on one is announced and found on the other", async () => {
    expect((await second("search.query", { q: "双曲" })).total).toBe(0);
    await first("note.update", { id: note.id, baseVersion: note.version, summary: "双曲空间" });
    expect((await second("search.query", { q: "双曲" })).total).toBe(1);
    await expectAnnounced("Is it heard?");
    await first("note.delete", { id: note.id });
    expect((await second("search.query", { q: "双曲" })).total).toBe(0);
    await second("note.restore", { id: note.id });
  });

  await test.step("announcements go on after PostgreSQL restarts", async () => {
    await postgres.stop("fast");
    await postgres.start();
    await expectAnnounced("Is it still heard?");
  });

  await test.step("a file that one stored is served by both", async () => {
    const headers = { authorization: `Bearer ${token}` };
    const reply = await request.post(`/api/files?noteId=${note.id}&name=a.txt`, { data: "Slides", headers });
    expect(await fromBoth((await reply.json()).url, (file) => file.text())).toEqual(["Slides", "Slides"]);
  });

  await test.step("ending a login on one ends it on both", async () => {
    const [{ id }] = (await first("login.list")).items;
    await first("login.end", { id });
    expect(await fromBoth("/api/export/schedule")).toEqual([401, 401]);
    await expect.poll(channel.isClosed).toBe(true);
  });

  await test.step("guesses at a password are counted together", async () => {
    const { csrfToken } = await (await request.get("/api/auth/csrf")).json();
    async function attempt(password) {
      const form = { csrfToken, email: ORGANISER.email, password, json: "true" };
      const reply = await request.post("/api/auth/callback/credentials", { form });
      return new URL((await reply.json()).url).searchParams.get("error");
    }
    const outcomes = await Promise.all(Array.from({ length: 16 }, () => attempt("a wrong password")));
    expect(outcomes.filter((outcome) => outcome === "rate_limited")).toHaveLength(6);
    expect([await attempt(PASSWORD), await attempt(PASSWORD)]).toEqual(["rate_limited", "rate_limited"]);
  });

  await test.step("when one is killed, the other answers everything", async () => {
    await servers[0].stop("SIGKILL");
    for (let count = 0; count < 4; count++) expect((await request.get("/api/health")).status()).toBe(200);
  });
});

test("two processes give each reminder once, and make one daily backup", async ({
  install,
  start,
  afterwards,
}) => {
  const [mail, chat] = [await startMailServer(), await startChatServer()];
  afterwards(mail.close);
  afterwards(chat.close);
  const { postgres, ...lab } = await install("PostgreSQL");
  const setUp = await start(lab);
  const api = apiClient(setUp.url, lab.token);
  const date = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  const session = await api("session.create", { date });
  const emails = Array.from({ length: 10 }, (_, index) => `member${index}@example.org`);
  for (const email of emails) {
    const { id } = await api("person.create", { name: email, email });
    await api("note.create", { sessionId: session.id, title: "A paper", presenterIds: [id] });
  }
  await api("reminders.update", { labNoticeDays: 5 });
  await api("webhook.create", { service: "slack", url: chat.urlFor("slack") });
  await setUp.stop();
  await postgres.query(`UPDATE "Lab" SET "createdAt" = now() - interval '2 days';
    UPDATE "Person" SET "joinedAt" = now(); DELETE FROM "Reminder"; DELETE FROM "Delivery"`);

  const env = { ...lab.env, PAPERCLUB_SMTP_URL: mail.url };
  const servers = await Promise.all([start({ ...lab, env }), start({ ...lab, env })]);
  await expect.poll(() => chat.posts, { timeout: 60_000 }).not.toEqual([]);
  await expect.poll(() => postgres.query('SELECT FROM "Delivery"'), { timeout: 60_000 }).toEqual([]);
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);

  const sent = mail.mails.map(({ recipients, subject }) => `${recipients} ${subject}`);
  expect(mail.mails.flatMap(({ recipients }) => recipients)).toEqual(expect.arrayContaining(emails));
  expect(sent).toEqual([...new Set(sent)]);
  expect(chat.posts).toHaveLength(1);
  expect(fs.readdirSync(path.join(lab.data, "backups"))).toEqual([expect.stringMatching(/daily/)]);
});
