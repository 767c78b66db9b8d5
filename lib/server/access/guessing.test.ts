import { expect } from "vitest";
import { test as base } from "../testing/lab";
import { callerForLogin } from "./caller";
import { newBrowserProof } from "./known-browsers";
import { redeemLink } from "./links";
import { signIn } from "./logins";
import { changePassword, hashPassword } from "./passwords";
import { ATTEMPTS_ALLOWED, keyOf } from "@/lib/platform/throttle";

const password = "a long password";
const LOGIN_ID = /^[\w-]{24}$/;

const test = base.extend({
  /** Gives a login's id, null for a wrong password, or the code of a refusal. */
  attempt: async ({ lab: { db, runtime } }, use) => {
    await db.person.updateMany({ data: { passwordHash: await hashPassword(password) } });
    await use((email, guess, { network = "192.0.2.1", proofs = [], proof = undefined } = {}) =>
      signIn(runtime, { email, password: guess, proof }, { userAgent: "", network, proofs }).catch(
        ({ code }) => code,
      ),
    );
  },
});

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Stands for the attempts that it would take to get there, at the price of a hash each. */
const nearLimit = ({ db }, counter) =>
  db.throttle.create({
    data: {
      key: keyOf(counter),
      attempts: ATTEMPTS_ALLOWED[counter[0]] - 2,
      resetsAt: "2025-03-03T09:15:00Z",
    },
  });

test("guesses lock one account for a while, and nobody else's", async ({ lab, attempt }) => {
  const { runtime, mei, minho } = lab;
  const guesses = await times(ATTEMPTS_ALLOWED.email + 5, () => attempt(mei.email, "a wrong guess"));
  expect(guesses.filter((outcome) => outcome === null)).toHaveLength(ATTEMPTS_ALLOWED.email);
  expect(await attempt(mei.email.toUpperCase(), password)).toBe("rate_limited");
  expect(await attempt(minho.email, password)).toMatch(LOGIN_ID);
  runtime.setTime("2025-03-03T09:15:00Z");
  expect(await attempt(mei.email, password)).toMatch(LOGIN_ID);
});

test("strangers lock out no browser that has signed in before, which has a limit of its own", async ({
  lab: { runtime, mei, minho },
  attempt,
}) => {
  const laptop = { proofs: [newBrowserProof(runtime, minho.id), newBrowserProof(runtime, mei.id)] };
  const phone = { proofs: [newBrowserProof(runtime, mei.id)] };
  await times(ATTEMPTS_ALLOWED.email, () => attempt(mei.email, "a wrong guess"));
  for (const proofs of [[], ["made.up"], [newBrowserProof(runtime, minho.id)]])
    expect(await attempt(mei.email, password, { proofs })).toBe("rate_limited");

  const loginId = await attempt(mei.email, password, laptop);
  expect(loginId).toMatch(LOGIN_ID);
  expect(await attempt(mei.email, password)).toBe("rate_limited");

  await times(ATTEMPTS_ALLOWED.browser, () => attempt(mei.email, "a wrong guess", laptop));
  expect(await attempt(mei.email, password, laptop)).toBe("rate_limited");
  expect(await attempt(mei.email, password, phone)).toMatch(LOGIN_ID);
  const caller = await callerForLogin(runtime, loginId);
  expect(await changePassword(caller, { current: password, password: "another password" })).toEqual({});
});

test.for([
  ["one network", ["network", "192.0.2.1"], () => "192.0.2.1"],
  ["many networks", ["strangers"], (index) => `192.0.2.${index}`],
])(
  "guesses at ever new addresses from %s come to an end",
  async ([, counter, networkOf], { lab, attempt }) => {
    const { runtime, db, olivia, mei } = lab;
    await nearLimit(lab, counter);
    for (let turn = 0; turn < 3; turn++) expect(await attempt(mei.email, password)).toMatch(LOGIN_ID);
    const guesses = await times(6, (index) =>
      attempt(`${index}@example.org`, password, { network: networkOf(index) }),
    );
    expect(guesses.filter((outcome) => outcome === "rate_limited")).toHaveLength(4);
    expect(await db.throttle.count({ where: { key: { startsWith: "email:" }, attempts: 1 } })).toBe(2);

    const token = (await olivia.call("person.invite", { id: mei.id })).url.split("/").at(-1);
    const { proof } = await redeemLink(runtime, { token, password });
    expect(await attempt(mei.email, password)).toBe("rate_limited");
    expect(await attempt(mei.email, password, { proof })).toMatch(LOGIN_ID);
  },
);
