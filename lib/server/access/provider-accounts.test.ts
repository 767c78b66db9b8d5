import { expect } from "vitest";
import { readSettings } from "@/lib/platform/settings";
import { test } from "../testing/lab";
import { callerForLogin } from "./caller";
import { inspectLink } from "./links";
import { signInWith } from "./provider-accounts";

const attempt = ({ runtime }, subject, verifiedEmails, more = {}) =>
  signInWith(
    runtime,
    { issuer: "https://id.example", subject, name: "Given Name", verifiedEmails, ...more },
    "",
  );

/** The name of whoever gets in, or the refusal. */
async function enter(lab, ...identity) {
  const { loginId, refusal } = await attempt(lab, ...identity);
  return refusal ?? (await callerForLogin(lab.runtime, loginId)).actor.name;
}

test("an account is linked by any verified address, then known by its id at that provider alone", async ({
  lab,
}) => {
  expect(await enter(lab, "1", [])).toBe("unverified");
  expect(await enter(lab, "1", ["mei@home.example"])).toBe("notInvited");
  expect(await lab.db.lab.findFirst()).toMatchObject({ clock: 0 });
  expect(await enter(lab, "1", ["mei@home.example", "Mei@Example.org"])).toBe("Mei");
  expect(await enter(lab, "1", [lab.olivia.email])).toBe("Mei");
  expect(await enter(lab, "1", [], { issuer: "https://other.example" })).toBe("unverified");
});

test("an invited person joins without a password, which uses up the invitation", async ({ lab }) => {
  const { id } = await lab.olivia.call("person.create", { name: "Ada", email: "ada@example.org" });
  const token = (await lab.olivia.call("person.invite", { id })).url.split("/").at(-1);
  expect(await enter(lab, "1", ["ada@example.org"])).toBe("Ada");
  expect(await lab.olivia.call("person.get", { id })).toMatchObject({ status: "active" });
  await expect(inspectLink(lab.runtime, { token })).rejects.toMatchObject({ code: "not_found" });
});

test("an allowed domain admits exactly that domain, as one member however often they try", async ({
  lab,
}) => {
  await lab.olivia.call("lab.update", { allowedDomains: " @Uni.example，lab.example " });
  for (const email of ["a@notuni.example", "a@cs.uni.example", "a@uni.example.net"])
    expect(await enter(lab, "1", [email])).toBe("notInvited");
  await Promise.all([1, 2].map(() => attempt(lab, "1", ["a@uni.example"])));
  expect(await lab.db.person.findMany({ where: { name: "Given Name" } })).toMatchObject([{ role: "member" }]);
  expect(await enter(lab, "2", ["b@lab.example"], { name: " \0" })).toBe("b");
  await expect(lab.olivia.call("lab.update", { allowedDomains: "*" })).rejects.toMatchObject({
    code: "invalid",
  });
});

test("a removed person stays out, under a new address or a new account, until reinstated", async ({
  lab,
}) => {
  await lab.olivia.call("lab.update", { allowedDomains: ["example.org"] });
  await enter(lab, "1", [lab.mei.email]);
  await lab.olivia.call("person.remove", { id: lab.mei.id });
  expect(await enter(lab, "1", ["new.name@example.org"])).toBe("removed");
  expect(await enter(lab, "2", ["new.name@example.org", lab.mei.email])).toBe("removed");
  await lab.olivia.call("person.reinstate", { id: lab.mei.id });
  expect(await enter(lab, "1", [])).toBe("Mei");
});

test("correcting an address shuts out the account that had the wrong one", async ({ lab }) => {
  const { loginId } = await attempt(lab, "1", [lab.mei.email]);
  await lab.olivia.call("person.update", { id: lab.mei.id, email: "right@example.org" });
  expect(await callerForLogin(lab.runtime, loginId)).toBeNull();
  expect(await enter(lab, "1", [lab.mei.email])).toBe("notInvited");
});

test("in a merge, an account goes with the login that is kept, and ends with the other", async ({ lab }) => {
  await enter(lab, "1", [lab.mei.email]);
  const imported = await lab.olivia.call("person.create", { name: "梅" });
  await lab.olivia.call("person.merge", { id: lab.mei.id, intoId: imported.id });
  expect(await enter(lab, "1", [])).toBe("梅");
  await lab.olivia.call("person.merge", { id: imported.id, intoId: lab.olivia.id });
  expect(await enter(lab, "1", [lab.mei.email])).toBe("notInvited");
});

test("a provider that is half set up stops the start", () => {
  expect(() => readSettings({ PAPERCLUB_GITHUB_ID: "id" })).toThrow(
    "PAPERCLUB_GITHUB_SECRET: is needed with PAPERCLUB_GITHUB_ID",
  );
});

test("a public mail domain is refused, and admits nobody if it was stored before", async ({ lab }) => {
  const { runtime, db, olivia } = lab;
  for (const domain of ["@Gmail.com", "qq.com", "yahoo.co.jp", "naver.com", "outlook.de"])
    await expect(
      olivia.call("lab.update", { allowedDomains: `uni.example, ${domain}` }),
    ).rejects.toMatchObject({
      particulars: { fields: { allowedDomains: { key: "access.publicDomain" } } },
    });
  await olivia.call("lab.update", { allowedDomains: "nus.edu.sg, live.unc.edu, mail.tsinghua.edu.cn" });

  await db.lab.updateMany({ data: { allowedDomains: ["gmail.com"] } });
  const stranger = { issuer: "google", subject: "1", name: "Eve", verifiedEmails: ["eve@gmail.com"] };
  expect(await signInWith(runtime, stranger, "")).toEqual({ refusal: "notInvited" });
});
