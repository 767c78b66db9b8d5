// What the measurements of a lab in use share. Each has a server of its own, and returns rows of [name, figure, unit].
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { chromium } from "@playwright/test";
import { findBrowser } from "../support/browser";
import { signIn } from "../support/fixtures";
import { apiClient, createLab, ORGANISER, serve, temporaryFolder } from "../support/product";

export const median = (values) => values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];

/** In MB, with the processes that it has started. */
export function memoryOf(pid) {
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", pid, "--ppid", pid].map(String), {
    encoding: "utf8",
  });
  return sizes
    .trim()
    .split(/\s+/)
    .reduce((sum, kilobytes) => sum + kilobytes / 1024, 0);
}

/** `fill` gets the data folder before the server starts. */
export async function withLab(measure, fill = async () => {}) {
  const data = temporaryFolder();
  const token = await createLab(data);
  await fill(data);
  const server = await serve(["start", "--data", data]);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  async function open() {
    const context = await browser.newContext({ baseURL: server.url, viewport: { width: 1280, height: 900 } });
    // tsx wraps named functions in this, those that are sent to the page too.
    await context.addInitScript("globalThis.__name = (named) => named");
    await signIn(context, server.url, ORGANISER.email);
    return context.newPage();
  }
  try {
    return await measure({ ...server, token, api: apiClient(server.url, token), open });
  } finally {
    await browser.close();
    await server.stop();
    fs.rmSync(data, { recursive: true });
  }
}
