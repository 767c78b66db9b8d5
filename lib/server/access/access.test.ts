import { describe, expect } from "vitest";
import { appointOrganiser, setUpLab, setUpToken } from "../lab/set-up";
import { updatePerson } from "../people/membership";
import { test } from "../testing/lab";
import { callerForLogin, callerForToken } from "./caller";
import { invitePerson, redeemLink } from "./links";
import { signIn } from "./logins";
import { changePassword } from "./passwords";
import { operations } from "../operations";
import { createToken } from "./tokens";

const password = "a long password";
const BROWSER = { userAgent: "", network: "", proofs: [] };
const linkFor = async (organiser, { id }) =>
  (await organiser.call("person.invite", { id })).url.split("/").at(-1);

async function givePassword({ runtime, olivia }, person) {
  await redeemLink(runtime, { token: await linkFor(olivia, person), password });
  return signIn(runtime, { email: person.email, password }, BROWSER);
}

describe("setting up", () => {
  const input = { labName: "Lab", timeZone: "Asia/Tokyo", name: "Ada", email: "ada@example.org", password };

  test("needs the link, which works once even when two use it together", async ({ runtime }) => {
    await expect(setUpLab(runtime, { ...input, token: "guess" })).rejects.toMatchObject({
      code: "forbidden",
    });
    const token = await setUpToken(runtime);
    const outcomes = await Promise.allSettled(
      [input.email, "eve@example.org"].map((email) => setUpLab(runtime, { ...input, email, token })),
    );
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect([await runtime.db.person.count(), await setUpToken(runtime)]).toEqual([1, null]);
  });

  test("the admin command gives a locked-out organiser their access back", async ({ lab }) => {
    const { runtime, mei, olivia } = lab;
    await olivia.call("person.remove", { id: mei.id });
    await appointOrganiser(runtime, { name: "Mei", email: " MEI@example.org", password });
    const caller = await callerForLogin(
      runtime,
      await signIn(runtime, { email: mei.email, password }, BROWSER),
    );
    expect(caller.actor).toMatchObject({ id: mei.id, role: "organiser" });
  });
});

describe("links", () => {
  test("an invitation attaches a login to a listed presenter, once", async ({
    lab: { runtime, olivia, mei },
  }) => {
    const person = await olivia.call("person.create", { name: "王伟" });
    const token = await linkFor(olivia, person);
    await expect(redeemLink(runtime, { token, password, email: mei.email })).rejects.toMatchObject({
      code: "conflict",
    });
    await redeemLink(runtime, { token, password, email: "Wei@Example.org" });

    const loginId = await signIn(runtime, { email: "wei@example.org", password }, BROWSER);
    expect((await callerForLogin(runtime, loginId)).actor.id).toBe(person.id);
    await expect(redeemLink(runtime, { token, password })).rejects.toMatchObject({ code: "not_found" });
  });

  test("a reset link expires, is replaced by the next, and ends old logins", async ({ lab }) => {
    const { runtime, olivia, mei } = lab;
    const loginId = await givePassword(lab, mei);
    const replaced = await linkFor(olivia, mei);
    const expired = await linkFor(olivia, mei);
    await expect(redeemLink(runtime, { token: replaced, password })).rejects.toMatchObject({
      code: "not_found",
    });
    runtime.setTime("2025-03-04T09:00:01Z");
    await expect(redeemLink(runtime, { token: expired, password })).rejects.toMatchObject({
      code: "not_found",
    });

    expect(await callerForLogin(runtime, loginId)).not.toBeNull();
    await givePassword(lab, mei);
    expect(await callerForLogin(runtime, loginId)).toBeNull();
  });
});

test("changing a password needs the old one, and ends the other logins and the tokens", async ({ lab }) => {
  const { runtime, mei } = lab;
  const here = await givePassword(lab, mei);
  const elsewhere = await signIn(runtime, { email: mei.email, password }, BROWSER);
  const { token } = await mei.call("token.create", { name: "script" });
  const caller = await callerForLogin(runtime, here);
  await expect(
    changePassword(caller, { current: "wrong", password: "another password" }),
  ).rejects.toMatchObject({ code: "invalid" });
  await changePassword(caller, { current: password, password: "another password" });

  expect([
    await callerForLogin(runtime, elsewhere),
    await signIn(runtime, { email: mei.email, password }, BROWSER),
  ]).toEqual([null, null]);
  expect(await callerForToken(runtime, token)).toBeNull();
  expect(await callerForLogin(runtime, here)).not.toBeNull();
});

test("a token is stored hashed, and only its owner revokes it", async ({
  lab: { runtime, db, mei, olivia },
}) => {
  const { id, token } = await mei.call("token.create", { name: "script" });
  expect(JSON.stringify(await db.apiToken.findMany())).not.toContain(token.slice(3));
  await expect(olivia.call("token.revoke", { id })).rejects.toMatchObject({ code: "not_found" });
  expect((await callerForToken(runtime, token)).actor.id).toBe(mei.id);
  await mei.call("token.revoke", { id });
  expect(await callerForToken(runtime, token)).toBeNull();
});

test("a token makes no token, nor a link that would set its owner's password", async ({ lab }) => {
  const { runtime, olivia, mei } = lab;
  const script = await callerForToken(runtime, (await olivia.call("token.create", { name: "script" })).token);
  await expect(createToken(script, { name: "another" })).rejects.toMatchObject({ code: "forbidden" });
  await expect(invitePerson(script, { id: olivia.id })).rejects.toMatchObject({ code: "forbidden" });
  expect(await invitePerson(script, { id: mei.id })).toMatchObject({ mailed: false, mailFailure: null });
});

test("a token cannot point its owner's reset mail at another address", async ({ lab }) => {
  const { runtime, olivia } = lab;
  const script = await callerForToken(runtime, (await olivia.call("token.create", { name: "script" })).token);
  const { id, email } = olivia;
  await expect(updatePerson(script, { id, email: "eve@example.org" })).rejects.toMatchObject({
    code: "forbidden",
  });
  await updatePerson(script, { id, email, name: "Liv" });
  expect(await olivia.call("profile.get")).toMatchObject({ email, name: "Liv" });
  await olivia.call("person.update", { id, email: "liv@example.org" });
});

describe("removing someone", () => {
  test("ends all their access, keeps their name on their work, and is recorded", async ({ lab }) => {
    const { runtime, olivia, mei } = lab;
    const loginId = await givePassword(lab, mei);
    const { token } = await mei.call("token.create", { name: "script" });
    const note = await mei.call("note.create", { title: "BERT", presenterIds: [mei.id] });
    await olivia.call("person.remove", { id: mei.id });

    const ways = [
      callerForLogin(runtime, loginId),
      callerForToken(runtime, token),
      signIn(runtime, { email: mei.email, password }, BROWSER),
    ];
    expect(await Promise.all(ways)).toEqual([null, null, null]);
    expect((await olivia.call("note.get", { id: note.id })).presenters).toEqual([
      { id: mei.id, name: "Mei" },
    ]);
    expect((await olivia.call("audit.list")).items[0]).toMatchObject({
      action: "removed",
      actorName: "Olivia",
      subject: "Mei",
    });
  });

  test("never leaves the lab without an organiser who can sign in", async ({
    lab: { db, olivia, addPerson },
  }) => {
    await olivia.call("person.create", { name: "Never joined", role: "organiser" });
    await expect(olivia.call("person.remove", { id: olivia.id })).rejects.toMatchObject({ code: "conflict" });
    await expect(olivia.call("person.update", { id: olivia.id, role: "member" })).rejects.toMatchObject({
      code: "conflict",
    });

    const otto = await addPerson("Otto", "organiser");
    await Promise.allSettled([
      olivia.call("person.remove", { id: otto.id }),
      otto.call("person.remove", { id: olivia.id }),
    ]);
    expect(
      await db.person.count({ where: { role: "organiser", leftAt: null, joinedAt: { not: null } } }),
    ).toBe(1);
  });
});

test("only organisers see other people's emails", async ({ lab: { mei, olivia } }) => {
  const emailsFor = async (person) =>
    (await person.call("person.list")).items.flatMap(({ email }) => email ?? []);
  expect(await emailsFor(mei)).toEqual([mei.email]);
  expect(await emailsFor(olivia)).toHaveLength(4);
});

test("a reset, or a corrected email, shuts out whoever had the account", async ({ lab }) => {
  const { runtime, mei, olivia } = lab;
  const made = await mei.call("token.create", { name: "before the reset" });
  const loginId = await givePassword(lab, mei);
  expect(await callerForToken(runtime, made.token)).toBeNull();

  const { token } = await mei.call("token.create", { name: "before the correction" });
  await olivia.call("person.update", { id: mei.id, email: "right@example.org" });
  const ways = [
    callerForLogin(runtime, loginId),
    callerForToken(runtime, token),
    signIn(runtime, { email: "right@example.org", password }, BROWSER),
  ];
  expect(await Promise.all(ways)).toEqual([null, null, null]);
});

test("a token ends when it expires", async ({ lab: { runtime, mei } }) => {
  const { token } = await mei.call("token.create", { name: "script", days: 7 });
  const start = runtime.now().getTime();
  const after = (days) =>
    callerForToken({ ...runtime, now: () => new Date(start + days * 86_400_000) }, token);
  expect(await after(6.99)).not.toBeNull();
  expect(await after(7.01)).toBeNull();
});

test("a read-only token calls only queries, and none of an organiser's", async ({
  lab: { runtime, olivia },
}) => {
  const { token } = await olivia.call("token.create", { name: "script", readOnly: true });
  const script = await callerForToken(runtime, token);
  for (const [name, operation] of Object.entries(operations)) {
    if (operation.role === "anyone") continue;
    const { code } = await operation(script, { id: "none" }).catch((error) => error);
    expect(code === "forbidden", name).toBe(!operation.shows || operation.role === "organiser");
  }
});
