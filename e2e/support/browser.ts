import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first, because it opens a page with much less work. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const onPath = (names) =>
  names.flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)));

const firstPresent = (files) => files.find((file) => file && fs.existsSync(file));

/** Firefox is optional. Ubuntu's `firefox` is not looked for, since a snap cannot read the tests' profile. */
export const findFirefox = () => firstPresent([process.env.FIREFOX_PATH, ...onPath(["firefox-esr"])]);

/** A Chromium: the one in CHROMIUM_PATH, one on PATH, or Playwright's own, which is downloaded if need be. */
export function findBrowser() {
  const find = () => firstPresent([process.env.CHROMIUM_PATH, ...onPath(NAMES), chromium.executablePath()]);
  if (!find()) spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit" });
  if (find()) return find();
  console.error(
    "The browser tests need Chromium, and it could not be downloaded. Install it (Debian: apt-get install chromium fonts-noto-cjk), or set CHROMIUM_PATH to Chrome or Chromium.",
  );
  process.exit(1);
}
