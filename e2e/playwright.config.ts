import { defineConfig } from "@playwright/test";
import { findBrowser } from "./support/browser";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "results",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: process.env.CI ? [["list"], ["./support/unexpected-skips.ts"]] : "list",
  use: {
    locale: "en-US",
    // Far from the labs in the tests, so that a date worked out in the wrong zone shows.
    timezoneId: "America/Los_Angeles",
    launchOptions: {
      executablePath: findBrowser(),
      args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
    },
  },
});
