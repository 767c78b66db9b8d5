import { execFile, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { EXAMPLES, READS } from "../../lib/server/testing/examples";
import { expect } from "../support/fixtures";
import { ROOT, temporaryFolder } from "../support/product";
import { ROUTES } from "../support/routes";
import { test } from "./fixtures";

const [id, text] = [z.string().min(1), z.string()];
const made = z.object({ id });
const sitePath = text.startsWith("/");
const presenters = z.array(z.object({ id, name: text }));
const remarks = z.array(z.object({ id, body: text }));
const listOf = (item) => z.object({ items: z.array(item).min(1), nextCursor: text.nullable() });

const session = z.object({
  id,
  url: sitePath,
  date: z.iso.date(),
  startsAt: z.iso.datetime().nullable(),
  cancelled: z.boolean(),
  talks: z.array(z.object({ id, title: text.nullable(), presenters })),
});

const note = z.object({
  id,
  url: sitePath,
  version: z.int(),
  title: text.nullable(),
  summary: text,
  sessionId: id.nullable(),
  paper: z.object({ id, title: text }).nullable(),
  presenters,
  questions: z.array(z.object({ id, body: text, answer: text.nullable(), comments: remarks })),
  takeaways: remarks,
});

/** What outside scripts rely on. A result may gain fields, but never lose these. */
const PROMISED = {
  "person.create": made,
  "series.create": made,
  "series.plan": z.object({ items: z.array(session).min(1) }),
  "absence.add": made,
  "session.create": session.extend({ talks: z.tuple([]) }),
  "session.list": listOf(session),
  "session.cancel": session.extend({ cancelled: z.literal(true) }),
  "note.create": note,
  "note.get": note,
  "note.update": note,
  "note.swap": z.strictObject({}),
  "question.ask": made,
  "takeaway.add": made,
  "comment.add": made,
  "markdown.preview": z.object({ html: text.includes("katex") }),
  "paper.parse": z.object({
    title: text,
    authors: z.array(text).min(1),
    year: z.int(),
    venue: text,
    doi: z.null(),
    arxivId: z.null(),
  }),
  "search.query": listOf(
    z.object({
      noteId: id.nullable(),
      paperId: id.nullable(),
      url: sitePath,
      title: text.nullable(),
      snippet: text,
    }),
  ).extend({ total: z.int() }),
  "calendar.link": z.object({ url: z.url() }),
};

const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });

test("results have the shapes that scripts rely on", async ({ site: { stage } }) => {
  const me = stage.people.organiser;
  for (const [name, shape] of Object.entries(PROMISED)) {
    const result = await me.call(name, await EXAMPLES[name].input(stage, me));
    expect.soft(shape.safeParse(result).error?.issues, name).toBeUndefined();
  }
  for (const [name, example] of Object.entries(READS))
    expect.soft(await me.call(name, await example.input(stage, me)), name).toEqual(expect.any(Object));
});

test("the pages that scripts read hold their content in the server's HTML", async ({
  site: { stage, send },
}) => {
  const { call, signIn } = stage.people.member;
  const headers = { cookie: await signIn() };
  const html = async (path) => (await send(path, { headers })).body.replace(/<script.*?<\/script>/gs, "");
  for (let day = 10; day < 31; day++) {
    const { id } = await call("session.create", { date: `2001-01-${day}` });
    await call("note.create", { sessionId: id, title: `Quokka ${day}` });
  }
  const linksTo = async (kind, path) =>
    new Set((await html(path)).match(new RegExp(`href="/${kind}/[^"]+`, "g"))).size;
  expect(await linksTo("sessions", "/sessions")).toBeGreaterThanOrEqual(20);
  expect(await linksTo("notes", "/search?q=quokka")).toBeGreaterThanOrEqual(20);
  for (const path of [stage.session.url, stage.talk.url, `/log/${stage.year}`])
    for (const text of [
      "注意力机制",
      "Why scale the scores?",
      "For the gradient.",
      "Order has to be encoded.",
    ])
      expect.soft(await html(path), path).toContain(text);
});

test("each refusal has its status, its code and a message", async ({ site: { stage, send } }) => {
  const { member, guest } = stage.people;
  const { id } = await member.call("note.create", { title: "Contested", summary: "One" });
  await member.call("note.update", { id, baseVersion: 1, summary: "Two" });
  const cases = [
    [400, "invalid", member, "note.get", "{"],
    [400, "invalid", member, "note.get", "null"],
    [400, "invalid", member, "note.get", Buffer.from('{"id":"\xff"}', "latin1")],
    [400, "invalid", member, "note.get", '{"id":"\\ud800"}'],
    [400, "invalid", member, "note.get", "[".repeat(1e6) + "]".repeat(1e6)],
    [400, "invalid", member, "session.list", '{"limit":201}'],
    [401, "unauthenticated", { token: "pc_guess" }, "note.get", "{}"],
    [403, "forbidden", guest, "note.create", '{"title":"Mine"}'],
    [404, "not_found", member, "note.get", '{"id":"none"}'],
    [404, "not_found", member, "constructor", "{}"],
    [409, "conflict", member, "note.update", JSON.stringify({ id, baseVersion: 1, summary: "Three" })],
    [413, "too_large", member, "markdown.preview", JSON.stringify({ text: "x".repeat(700_000) })],
    [413, "too_large", member, "note.get", " ".repeat(4_000_001)],
  ];
  for (const [status, code, caller, name, body] of cases) {
    const reply = await send(`/api/v1/${name}`, { method: "POST", headers: bearer(caller), body });
    expect
      .soft([reply.status, JSON.parse(reply.body)], `${name} ${body.slice(0, 30)}`)
      .toMatchObject([status, { error: { code, message: expect.stringMatching(/\w/) } }]);
  }
  expect(await send("/api/v1/note.get")).toMatchObject({ status: 405, headers: { allow: "POST" } });

  const guesser = await stage.newClient("guest");
  const guess = () =>
    guesser
      .call("password.change", { current: "a guess", password: "a new password" })
      .catch((error) => error);
  const outcomes = await Promise.all(Array.from({ length: 11 }, guess));
  expect(outcomes.find(({ status }) => status === 429).error.code).toBe("rate_limited");
});

test("the OpenAPI document has every operation and every route for scripts, and its schemas take the examples", async ({
  site: { stage, send },
}) => {
  const { paths } = JSON.parse(
    (await send("/api/v1/openapi.json", { headers: bearer(stage.people.guest) })).body,
  );
  const describedElsewhere = /^\/api\/(auth|live|health|mcp|v1)/;
  const routes = ROUTES.filter(({ isPage, pattern }) => !isPage && !describedElsewhere.test(pattern)).flatMap(
    ({ pattern, methods }) => methods.map((method) => `${method} ${pattern.replace(/\[(\w+)\]/g, "{$1}")}`),
  );
  const described = Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.sort()).toEqual(
    [...routes, ...Object.keys(EXAMPLES).map((name) => `POST /api/v1/${name}`)].sort(),
  );

  for (const name of Object.keys(PROMISED)) {
    const { requestBody, "x-role": role } = paths[`/api/v1/${name}`].post;
    const schema = z.fromJSONSchema(requestBody.content["application/json"].schema);
    expect.soft(role, name).toBe(EXAMPLES[name].role);
    expect.soft(schema.safeParse(await EXAMPLES[name].input(stage)).error?.issues, name).toBeUndefined();
  }
  expect(paths["/api/v1/note.update"].post.requestBody.content["application/json"].schema.required).toEqual([
    "id",
    "baseVersion",
  ]);
});

test("the guide's examples print what it says they print", async ({ site: { url, stage } }) => {
  test.skip(
    spawnSync("sh", ["-c", "jq --version && curl --help all | grep -e --json"]).status !== 0,
    "Needs jq and curl 7.82.",
  );
  const guide = fs.readFileSync(path.join(ROOT, "docs", "api.md"), "utf8");
  const script = [...guide.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join("");
  const cwd = temporaryFolder();
  const env = { PATH: process.env.PATH, LAB: url, TOKEN: stage.founder.token };
  const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], { cwd, env });
  fs.rmSync(cwd, { recursive: true });
  expect(stdout.trim().split("\n")).toEqual(script.match(/(?<=^# → ).*/gm));
});
