import { expect } from "vitest";
import { operations } from "../operations";
import { test as base } from "../testing/lab";
import { lastSegment } from "../testing/stage";
import { signIn } from "./logins";

const password = "a long enough password";
const refusal = (promise, code) => expect(promise).rejects.toMatchObject({ code });

const test = base.extend({
  door: async ({ lab: { runtime, olivia } }, use) => {
    const door = {
      wang: await olivia.call("person.create", { name: "王伟", email: "old@example.org" }),
      renew: async (input) => (door.token = lastSegment((await olivia.call("join.createLink", input)).url)),
      inspect: (token = door.token) => operations["join.inspect"](runtime, { token }),
      ask: (input) => operations["join.ask"](runtime, { token: door.token, password, ...input }),
      waiting: async () => (await olivia.call("join.list")).items,
      canSignIn: async (email) =>
        Boolean(await signIn(runtime, { email, password }, { userAgent: "", network: "", proofs: [] })),
    };
    await door.renew();
    await use(door);
  },
});

test("the link shows the lab's name and the unclaimed names, and no more", async ({
  lab: { olivia, mei },
  door,
}) => {
  const boss = await olivia.call("person.create", { name: "Boss", role: "organiser" });
  const gone = await olivia.call("person.create", { name: "Gone" });
  await olivia.call("person.remove", gone);
  expect(await door.inspect()).toEqual({ labName: "Test Lab", people: [{ id: door.wang.id, name: "王伟" }] });
  for (const { id } of [boss, gone, mei])
    await refusal(door.ask({ personId: id, email: "a@example.org" }), "conflict");

  await door.renew({ showsNames: false });
  expect((await door.inspect()).people).toEqual([]);
  await refusal(door.ask({ personId: door.wang.id, email: "a@example.org" }), "conflict");
  await door.ask({ name: "王 伟", email: "a@example.org" });
  expect(await door.waiting()).toMatchObject([{ personId: door.wang.id }]);
});

test("of two who claim one name, the organiser lets one in, and only then can they sign in", async ({
  lab: { olivia, runtime },
  door,
}) => {
  const personId = door.wang.id;
  const invitation = lastSegment((await olivia.call("person.invite", door.wang)).url);
  await door.ask({ personId, email: "other@example.org" });
  const asking = { id: "a-chosen-request-id", personId, email: "wang@example.org" };
  const { code } = await door.ask(asking);
  expect(await door.ask(asking)).toEqual({ code });
  const [other, real, ...more] = await door.waiting();
  expect([other.isContested, real.code, more]).toEqual([true, code, []]);
  expect((await olivia.call("inbox.list")).items).toHaveLength(1);
  await refusal(door.canSignIn("wang@example.org"), "forbidden");

  expect(await olivia.call("join.admit", { id: real.id, personId })).toEqual(door.wang);
  expect(await door.canSignIn("wang@example.org")).toBe(true);
  await refusal(operations["link.inspect"](runtime, { token: invitation }), "not_found");
  expect(await door.waiting()).toMatchObject([{ personId: null, clashesWith: "王伟" }]);
  await refusal(olivia.call("join.admit", { id: other.id, personId }), "conflict");
  await olivia.call("join.decline", { ids: [other.id] });
  await refusal(olivia.call("join.admit", { id: other.id, personId: null }), "not_found");
  expect(await door.canSignIn("other@example.org")).toBe(false);
});

test("a member's address is neither given away nor taken over", async ({ lab: { olivia, mei }, door }) => {
  expect(await door.ask({ name: "Eve", email: mei.email })).toEqual({ code: expect.any(String) });
  const [{ id, clashesWith }] = await door.waiting();
  expect(clashesWith).toBe("Mei");
  for (const personId of [null, mei.id, door.wang.id])
    await refusal(olivia.call("join.admit", { id, personId }), "conflict");
  await refusal(door.canSignIn(mei.email), "forbidden");
});

test("a link ends when it is replaced, revoked or old, and a request after 30 days", async ({
  lab: { olivia, runtime },
  door,
}) => {
  const ask = () => door.ask({ name: "Ada", email: "ada@example.org" });
  const first = door.token;
  await door.renew();
  await refusal(door.inspect(first), "not_found");
  await ask();
  await olivia.call("join.revokeLink");
  await refusal(ask(), "not_found");
  await door.renew({ days: 1 });
  runtime.setTime("2025-03-04T09:00:00Z");
  await refusal(ask(), "not_found");
  expect(await door.waiting()).toHaveLength(1);
  runtime.setTime("2025-04-02T09:00:00Z");
  expect(await door.waiting()).toEqual([]);
});

test("a flood is refused, until there is a new link", async ({ lab: { db }, door }) => {
  const ask = () => door.ask({ name: "Ada", email: "ada@example.org" });
  await ask();
  await db.throttle.updateMany({ data: { attempts: 100 } });
  await refusal(ask(), "rate_limited");
  await door.renew();
  await ask();
  const row = await db.joinRequest.findFirst({ omit: { serial: true } });
  await db.joinRequest.createMany({
    data: Array.from({ length: 198 }, (_, id) => ({ ...row, id: String(id) })),
  });
  await refusal(ask(), "rate_limited");
});

test("a newcomer reads the organiser's welcome until they close it, or for 30 days", async ({
  lab: { olivia, mei, minho, gus, runtime },
}) => {
  const htmlFor = async (person) => (await person.call("welcome.get")).html;
  expect(await htmlFor(mei)).toContain("We take turns");
  expect(await htmlFor(mei)).toContain("Suggest a paper");
  expect(await htmlFor(gus)).not.toContain("Suggest a paper");
  await olivia.call("lab.update", { welcome: "Tea is **free**. <script>alert(1)</script>" });
  expect(await htmlFor(mei)).toContain("<strong>free</strong>");
  expect(await htmlFor(mei)).not.toContain("<script");
  await mei.call("welcome.close");
  expect(await htmlFor(mei)).toBe(null);
  expect(await htmlFor(minho)).toContain("Tea");
  runtime.setTime("2025-04-03T09:00:00Z");
  expect(await htmlFor(minho)).toBe(null);
});
