import { expect } from "vitest";
import { isAppError } from "@/lib/core/errors";
import { everyRow } from "./backup/testing/every-table";
import { operations } from "./operations";
import { EXAMPLES, READS } from "./testing/examples";
import { test } from "./testing/staged-lab";

const ALLOWED = {
  anyone: ["guest"],
  guest: ["guest", "member", "organiser"],
  member: ["member", "organiser"],
  organiser: ["organiser"],
};

const outcomeOf = (call) =>
  call.then(
    () => "done",
    (error) => (isAppError(error) ? error.code : String(error)),
  );

test("every operation is listed, with the role that it declares", () => {
  const rolesIn = (table) =>
    Object.fromEntries(Object.entries(table).map(([name, { role }]) => [name, role]));
  expect(rolesIn(operations)).toEqual(rolesIn(EXAMPLES));
});

test.for(["guest", "member", "organiser"])(
  "the %s role can call what is listed for it, and nothing else",
  { timeout: 180_000 },
  async (role, { stage }) => {
    const me = stage.people[role];
    for (const [name, example] of Object.entries(EXAMPLES)) {
      const isAllowed = ALLOWED[example.role].includes(role);
      if (example.role === "anyone" && !isAllowed) continue;
      const input = await example.input(stage, isAllowed ? me : undefined);
      const expected = isAllowed ? (example.refusal ?? "done") : "forbidden";
      expect.soft(await outcomeOf(me.call(name, input)), name).toBe(expected);
    }
  },
);

test("a member cannot act on what is another's", async ({ stage }) => {
  for (const [name, { input }] of Object.entries(EXAMPLES).filter(([, { isOwn }]) => isOwn)) {
    const outcome = await outcomeOf(stage.colleague.call(name, await input(stage, stage.people.member)));
    expect.soft(outcome, name).toMatch(/^(forbidden|not_found)$/);
  }
});

test("every query is listed as a read", () => {
  const queries = Object.keys(operations).filter((name) => "shows" in operations[name]);
  expect(Object.keys(READS)).toEqual(expect.arrayContaining(queries));
});

test("what is listed as a read writes nothing, and shows no secret and no other's address", async ({
  stage,
  lab,
}) => {
  await stage.founder.call("webhook.create", { service: "slack", url: stage.chatUrl });
  for (const [name, { role, input }] of Object.entries(READS)) {
    const me = stage.people[role] ?? stage.people.guest;
    const given = await input(stage, me);
    const before = await everyRow(lab.runtime.pool);
    const result = JSON.stringify(await me.call(name, given));
    expect.soft(await everyRow(lab.runtime.pool), name).toEqual(before);
    expect.soft(result, name).not.toMatch(/\$argon2|Hash"|s3cret/);
    if (role !== "organiser") expect.soft(result, name).not.toContain(stage.colleague.email);
  }
});
