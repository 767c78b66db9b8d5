// A signed-in tab in Chromium or in the system's own Firefox. It is driven by Puppeteer, because Playwright's
// WebDriver BiDi client sends a command that Firefox ESR lacks (emulation.setMediaFeaturesOverride).
import puppeteer from "puppeteer-core";
import { findBrowser, findFirefox } from "./browser";
import { test as base, expect } from "./fixtures";
import { ORGANISER, PASSWORD } from "./product";

/** Neither can look up a host name, so neither can leave this machine. */
const LAUNCH_OPTIONS = {
  Chromium: () => ({
    executablePath: findBrowser(),
    args: ["--no-sandbox", "--lang=en-US", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: { "network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0 },
  }),
};

export const BROWSERS = findFirefox() ? ["Chromium", "Firefox"] : ["Chromium"];

function tabOver(page, url) {
  const read = (selector, property) =>
    expect.poll(() => page.evaluate((s, p) => document.querySelector(s)?.[p], selector, property));
  const isHydrated = () =>
    page.waitForFunction(() =>
      [...document.querySelectorAll("main button")].every((button) =>
        Object.keys(button).some((key) => key.startsWith("__react")),
      ),
    );
  return {
    page,
    visit: (path) => page.goto(url + path).then(isHydrated),
    reload: () => page.reload().then(isHydrated),
    press: (label) => page.locator(`::-p-xpath(//button[normalize-space()="${label}"])`).click(),
    choose: (selector, value) => page.select(selector, value),
    /** Replaces a field's text, by the keyboard. */
    async fill(selector, text) {
      await page.locator(selector).click();
      await page.$eval(selector, (field) => field.select());
      await page.keyboard.type(text);
    },
    expectValue: (selector, value) => read(selector, "value").toBe(value),
    expectText: (text, selector = "body") => read(selector, "innerText").toContain(text),
    /** Waits until no form is being sent. */
    expectIdle: () => read("button[type=submit]:disabled", "disabled").toBeUndefined(),
  };
}

/** Gives `tab`, signed in as the organiser. A script error in it fails the test. */
export const testIn = (browserName) =>
  base.extend({
    drivenBrowser: [
      async ({}, use) => {
        const browser = await puppeteer.launch(LAUNCH_OPTIONS[browserName]());
        await use(browser);
        await browser.close();
      },
      { scope: "worker" },
    ],
    tab: async ({ drivenBrowser, lab }, use) => {
      const context = await drivenBrowser.createBrowserContext();
      const tab = tabOver(await context.newPage(), lab.url);
      await tab.visit("/login");
      await tab.fill("[name=email]", ORGANISER.email);
      await tab.fill("[name=password]", PASSWORD);
      await Promise.all([tab.page.waitForNavigation(), tab.press("Sign in")]);
      // Home would fetch itself again while a test sets its lab up, and race with the first visit.
      await tab.page.goto("about:blank");
      const errors = [];
      tab.page.on("pageerror", (error) => errors.push(String(error)));
      await use(tab);
      await context.close();
      expect(errors).toEqual([]);
    },
  });
