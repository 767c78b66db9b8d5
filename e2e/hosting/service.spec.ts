import fs from "node:fs";
import path from "node:path";
import { PassThrough } from "node:stream";
import { settingsSchema } from "../../lib/platform/settings";
import { upload } from "../faults/writers";
import { signIn } from "../support/fixtures";
import { expect, test } from "../support/hosting";
import { cookieOf, openChannel } from "../support/live";
import { startPostgres } from "../support/postgres";
import { ORGANISER, paperclub, ROOT } from "../support/product";
import { need, run } from "../support/programs";

const DOCS = path.join(ROOT, "docs");

test("SIGTERM lets a request finish, ends live streams, and closes the database", async ({
  lab,
  context,
}) => {
  const note = await lab.api("note.create", { title: "Last words" });
  await signIn(context, lab.url, ORGANISER.email);
  const live = await openChannel(lab.url, await cookieOf(context));
  const body = new PassThrough();
  const uploaded = upload(lab.url, lab.token, note.id, body);
  body.write("The first half, ");
  const incoming = path.join(lab.data, "incoming");
  await expect.poll(() => fs.existsSync(incoming) && fs.readdirSync(incoming).length).toBe(1);

  const exited = lab.server.stop("SIGTERM");
  await expect.poll(live.isClosed).toBe(true);
  await expect(fetch(`${lab.url}/api/health`)).rejects.toThrow("fetch failed");
  body.end("and the second.");
  expect(await uploaded).toMatchObject({ size: 31 });
  expect(await exited).toBe(0);

  // Postgres removes this file last when it shuts down cleanly.
  expect(fs.readdirSync(path.join(lab.data, "database"))).not.toContain("postmaster.pid");
  const log = lab.server.output.stderr.trim().split("\n");
  expect(log.map((line) => JSON.parse(line).msg)).toEqual(["Started", "Stopping"]);
});

test("a database that cannot hold every script is refused at the start", async ({ folder, afterwards }) => {
  const postgres = await startPostgres();
  afterwards(postgres.remove);
  await postgres.query("CREATE DATABASE lab_latin ENCODING LATIN1 TEMPLATE template0");
  const env = { DATABASE_URL: `${postgres.env.DATABASE_URL}_latin` };
  expect(await paperclub(["start", "--data", folder, "--port", "0"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("its encoding is LATIN1"),
  });
});

test("the docs list every setting, and no other", () => {
  const listed = fs
    .readFileSync(path.join(DOCS, "hosting", "settings.md"), "utf8")
    .match(/(?<=^\| `)[A-Z_]+/gm);
  expect(listed.sort()).toEqual(["PAPERCLUB_DATA", ...Object.keys(settingsSchema.shape)].sort());
});

test("systemd accepts the unit in the docs", async () => {
  const unit = path.join(DOCS, "hosting", "paperclub.service");
  expect((await run(need("systemd-analyze"), ["verify", unit])).stderr).not.toContain("paperclub.service");
});
