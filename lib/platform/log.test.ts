import { expect, vi } from "vitest";
import { newSecret } from "./ids";
import { captureConsole, openLog } from "./log";
import { readSettings } from "./settings";
import { test } from "@/lib/server/testing/lab";

function recordingLog() {
  const lines = [];
  return { lines, log: openLog(readSettings({}), { write: (line) => void lines.push(line) }) };
}

test("a failed query is logged with its reason and without its values", async ({ lab: { db, runtime } }) => {
  const { log, lines } = recordingLog();
  const secret = newSecret();
  for (const failure of [
    () => db.webhook.create({ data: { service: "slack", name: 5, url: secret } }),
    () => runtime.pool.query(`INSERT INTO "Webhook" (id, url) VALUES ('x', $1)`, [secret]),
  ])
    await failure().catch((err) => log.error({ err }, "Failed"));

  expect(lines.map((line) => JSON.parse(line).err.message)).toEqual([
    expect.stringContaining("Argument `name`"),
    expect.stringContaining("violates not-null constraint"),
  ]);
  expect(lines.join()).not.toContain(secret);
});

test("what libraries print becomes JSON, with passwords, tokens and secret links hidden", () => {
  const { log, lines } = recordingLog();
  const secret = newSecret();
  vi.stubGlobal("console", {});
  captureConsole(log);
  console.error("⨯", new Error("Failed", { cause: new Error(`postgres://lab:p@${secret}@db/lab`) }));
  console.warn(`Bearer pc_${secret} at /join/${secret}`, { cookie: secret });
  vi.unstubAllGlobals();

  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 50, msg: "A request failed", err: { cause: { message: "postgres://lab:[hidden]@db/lab" } } },
    { level: 40, msg: "Bearer pc_[hidden] at /join/[hidden]" },
  ]);
  expect(lines.join()).not.toContain(secret);
});
