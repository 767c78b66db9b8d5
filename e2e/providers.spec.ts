import { startProxy } from "../lib/platform/testing/proxy";
import { test as base, expect, expectAccessible } from "./support/fixtures";
import { button, visit } from "./support/pages";
import { ORGANISER } from "./support/product";
import { startGitHub, startOpenIdServer } from "./support/providers";

const standIn =
  (start) =>
  async ({}, use) => {
    const server = await start();
    await use(server);
    server.close();
  };

const test = base.extend({
  issuerPath: ["", { option: true }],
  university: ({ issuerPath }, use) => standIn(() => startOpenIdServer(issuerPath))({}, use),
  campusProxy: standIn(startProxy),
  gitHub: standIn(startGitHub),
  settings: ({ university, gitHub, campusProxy }, use) =>
    use({ ...university.settings, ...gitHub.settings, ...campusProxy.settings }),
});

async function signInThrough(page, provider, path = "/settings") {
  await page.context().clearCookies();
  await visit(page, path);
  await button(page, `Continue with ${provider}`).click();
}

const expectRefusal = (page, text) => expect(page.getByRole("main").getByText(text)).toBeVisible();
const expectSignedInAs = (page, name) => expect(page.getByLabel("Name", { exact: true })).toHaveValue(name);

/** Signs in as whichever account the stand-in is given. */
const entranceTo = (page, provider, name) => (account, path) => {
  provider.account = account;
  return signInThrough(page, name, path);
};

test("a university's provider admits the invited and an allowed domain, and says why it refuses others", async ({
  lab,
  university,
  openBrowser,
}) => {
  university.register(lab.url);
  const page = await openBrowser(lab.url);
  const enter = entranceTo(page, university, "Example University");

  await enter(null);
  await expectRefusal(page, "Signing in was cancelled");
  await enter({ sub: "1", email: ORGANISER.email, email_verified: false });
  await expectRefusal(page, "no verified email address");
  await expectAccessible(page);
  const newcomer = { sub: "2", name: "田中 葵", email: "aoi@uni.example", email_verified: true };
  await enter(newcomer);
  await expectRefusal(page, "Ask an organiser to invite it");

  const organiser = await lab.open();
  await visit(organiser, "/settings/lab");
  await organiser.getByLabel("Mail domains that may join").fill("uni.example");
  await button(organiser, "Save").click();
  await expect(organiser.getByText("Saved")).toBeVisible();
  await enter(newcomer);
  await expectSignedInAs(page, "田中 葵");

  const { id } = await lab.api("person.create", { name: "Mei", email: "mei@home.example" });
  const mei = { sub: "3", email: "mei@home.example", email_verified: true, givenIn: "id_token" };
  await enter(mei, new URL((await lab.api("person.invite", { id })).url).pathname);
  await expect(page).toHaveURL("/");
  await lab.api("person.remove", { id });
  await enter(mei);
  await expectRefusal(page, "Your access to this lab has ended");

  university.close();
  await enter(mei);
  await expectRefusal(page, "cannot be reached");
});

test("GitHub links only a verified address, and only in the browser that began signing in", async ({
  lab,
  gitHub,
  campusProxy,
  openBrowser,
}) => {
  const page = await openBrowser(lab.url);
  const enter = entranceTo(page, gitHub, "GitHub");
  const user = { id: 7, login: "olivia", name: null, email: ORGANISER.email };
  const emails = (verified) => [
    { email: ORGANISER.email, primary: true, verified },
    { email: "olivia@home.example", primary: false, verified: true },
  ];

  await enter(null);
  await expectRefusal(page, "did not finish");
  await enter({ user, emails: emails(false) });
  await expectRefusal(page, "No verified address of that account has been invited");
  await enter({ user, emails: emails(true) });
  await expectSignedInAs(page, ORGANISER.name);
  expect(campusProxy.seen).toContain(new URL(gitHub.url).host);

  await page.context().clearCookies();
  await page.goto("/api/auth/callback/github?code=code&state=another");
  await expectRefusal(page, "did not finish");
  expect(lab.server.output.stderr).not.toContain("client secret");
});

const TENANT = "11111111-2222-3333-4444-555555555555";
const atEntra = { sub: "1", tid: TENANT, givenIn: "id_token", email: ORGANISER.email };

test.describe("Microsoft Entra, for one organisation", () => {
  test.use({ issuerPath: `/${TENANT}/v2.0` });
  test("admits its members and whom it vouches for, and logs a refusal", async ({
    lab,
    university,
    campusProxy,
    openBrowser,
  }) => {
    university.register(lab.url);
    const page = await openBrowser(lab.url);
    const enter = entranceTo(page, university, "Example University");
    const guest = { ...atEntra, idp: "live.com", preferred_username: ORGANISER.email };

    await enter(guest);
    await expectRefusal(page, "no verified email address");
    expect(lab.server.output.stderr).toContain('"refusal":"unverified"');
    await enter({ ...guest, xms_edov: true }, "/settings#name");
    await expectSignedInAs(page, ORGANISER.name);
    await expect(page).toHaveURL("/settings#name");
    await enter({ ...atEntra, sub: "2", preferred_username: "u123@example.org" });
    await expectSignedInAs(page, ORGANISER.name);
    expect(campusProxy.seen).toContain(new URL(university.url).host);
  });
});

test.describe("Microsoft Entra, for any organisation", () => {
  test.use({ issuerPath: "/organizations/v2.0" });
  test("admits nobody by their address", async ({ lab, university, openBrowser }) => {
    university.register(lab.url);
    const page = await openBrowser(lab.url);
    university.account = { ...atEntra, preferred_username: ORGANISER.email, xms_edov: true };
    await signInThrough(page, "Example University");
    await expectRefusal(page, "no verified email address");
  });
});
