import fs from "node:fs";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { apiClient, createLab, ORGANISER, PASSWORD, serve, temporaryFolder } from "./product";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** Signs a browser context in, without the form. */
export async function signIn({ request }, url, email, password = PASSWORD) {
  const { csrfToken } = await (await request.get(`${url}/api/auth/csrf`)).json();
  const reply = await request.post(`${url}/api/auth/callback/credentials`, {
    form: { csrfToken, email, password, json: "true" },
  });
  expect(reply.status()).toBe(200);
}

export async function expectAccessible(page, check = expect) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  check(
    violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes.map((node) => node.html).join(" ")}`),
  ).toEqual([]);
}

export const test = base.extend({
  /** A data folder with a lab and its organiser, made once for each worker and copied for each test. */
  template: [
    async ({}, use) => {
      const data = temporaryFolder();
      await use({ data, token: await createLab(data, { TZ: "Asia/Shanghai" }) });
      fs.rmSync(data, { recursive: true });
    },
    { scope: "worker" },
  ],

  /** Settings for the server, for `test.use({ settings: { … } })`. */
  settings: [{}, { option: true }],

  /** Opens pages in browsers of their own. A script error or a blocked script on any of them fails the test. */
  openBrowser: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (baseURL, options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on(
        "console",
        (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** A running lab of the test's own, in Shanghai. `api` calls operations as its organiser. */
  lab: async ({ template, settings, browser, openBrowser }, use) => {
    const folder = temporaryFolder();
    const data = path.join(folder, "data");
    fs.cpSync(template.data, data, { recursive: true });
    const server = await serve(["start", "--data", data], { env: settings });
    const api = apiClient(server.url, template.token);

    /** A page that is signed in as the given person, or as the organiser. */
    async function open(person = ORGANISER, options = {}) {
      const page = await openBrowser(server.url, options);
      await signIn(page.context(), server.url, person.email);
      return page;
    }

    /** A person who can sign in. */
    async function addPerson(name, role = "member") {
      const email = `person${Math.random().toString(36).slice(2)}@example.org`;
      const { id } = await api("person.create", { name, email, role });
      const { url } = await api("person.invite", { id });
      await api("link.redeem", { token: url.split("/").at(-1), password: PASSWORD });
      return { id, name, email };
    }

    await use({ url: server.url, server, data, token: template.token, api, open, addPerson });
    // A page that is still loading would fail with the server.
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.stop();
    fs.rmSync(folder, { recursive: true });
  },
});
