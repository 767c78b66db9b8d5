// Typing together, on an embedded database: a key's way to a second browser, a crowd in one note, and a long note.
import { setTimeout as sleep } from "node:timers/promises";
import { ChangeSet } from "@codemirror/state";
import { cookieOf, joinText } from "../support/live";
import { addTalk, editorOf } from "../support/pages";
import { withLab } from "./scenario";

const KEY_EVERY_MS = 150;
const CROWD = { typing: 10, watching: 40, seconds: 15 };

const percentile = (samples, share) =>
  samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * share) - 1];

async function openEditor(open, note) {
  const page = await open();
  await page.goto(`${note.url}/edit`);
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+End");
  return page;
}

/** From the key going down in one browser to the next frame in the other. They share the machine's clock. */
async function keyToSecondBrowser({ api, open }) {
  const note = await addTalk({ api }, { summary: "Notes: " });
  const typist = await openEditor(open, note);
  const watcher = await openEditor(open, note);
  await typist.evaluate(() => {
    window.times = [];
    addEventListener("keydown", () => window.times.push(Date.now()), true);
  });
  await editorOf(watcher).evaluate((editor) => {
    window.times = [];
    new MutationObserver(() =>
      requestAnimationFrame(() => {
        while (window.times.length < editor.textContent.split("k").length - 1) window.times.push(Date.now());
      }),
    ).observe(editor, { childList: true, subtree: true, characterData: true });
  });
  const keys = 100;
  await typist.keyboard.type("k".repeat(keys), { delay: KEY_EVERY_MS });
  await watcher.waitForFunction((count) => window.times.length === count, keys);
  const [pressed, shown] = await Promise.all(
    [typist, watcher].map((page) => page.evaluate(() => window.times)),
  );
  await Promise.all([typist.close(), watcher.close()]);
  const delays = shown.map((time, index) => time - pressed[index]);
  return [
    ["A key shows in a second browser, p50", percentile(delays, 0.5), "ms"],
    ["The same, p95", percentile(delays, 0.95), "ms"],
  ];
}

/** The crowd are the editor's own writers on real sockets, without browsers, which two cores could not run. */
async function crowd({ api, url, open }) {
  const note = await addTalk({ api }, { summary: "Line\n\n".repeat(CROWD.typing) });
  const elsewhere = await addTalk({ api }, { summary: "Another talk." }, "2025-02-05");
  const cookie = await cookieOf((await open()).context());
  const pages = ["/", "/schedule", elsewhere.url];
  async function timePages(seconds) {
    const samples = pages.map(() => []);
    for (const end = Date.now() + seconds * 1000; Date.now() < end;)
      for (const [index, path] of pages.entries()) {
        const start = performance.now();
        await (await fetch(url + path, { headers: { cookie } })).arrayBuffer();
        samples[index].push(performance.now() - start);
        await sleep(60);
      }
    return samples.map((times) => percentile(times, 0.5));
  }
  await timePages(3);
  const usual = await timePages(4);

  // Each key is a character of its own, so that whoever gets it knows when it was typed.
  const typedAt = new Map();
  const delays = [];
  function onChange(changes) {
    changes.iterChanges((_from, _to, _start, _end, inserted) => {
      for (const key of inserted.toString())
        if (typedAt.has(key)) delays.push(performance.now() - typedAt.get(key));
    });
  }
  const seats = [];
  for (let count = 0; count < CROWD.typing + CROWD.watching; count++)
    seats.push(await joinText(() => url, cookie, `note:${note.id}`, onChange));

  const end = Date.now() + CROWD.seconds * 1000;
  const typing = seats.slice(0, CROWD.typing).map(async ({ writer, send }, index) => {
    await sleep((index * KEY_EVERY_MS) / CROWD.typing);
    while (Date.now() < end) {
      const key = String.fromCodePoint(0x4e00 + typedAt.size);
      typedAt.set(key, performance.now());
      writer.type(
        ChangeSet.of({ from: writer.text.line(2 * index + 1).to, insert: key }, writer.text.length),
      );
      send();
      await sleep(KEY_EVERY_MS);
    }
  });
  const [busy] = await Promise.all([timePages(CROWD.seconds), ...typing]);
  const expected = typedAt.size * (seats.length - 1);
  for (let tries = 0; tries < 100 && delays.length < expected; tries++) await sleep(100);
  for (const seat of seats) seat.close();
  if (delays.length !== expected) throw new Error(`${delays.length} of ${expected} keys arrived.`);
  return [
    [
      `A key reaches the others, with ${CROWD.typing} typing and ${CROWD.watching} watching, p95`,
      percentile(delays, 0.95),
      "ms",
    ],
    ...pages.flatMap((path, index) => [
      [`${path.replace(elsewhere.id, "ID")} at rest, p50`, usual[index], "ms"],
      ["The same meanwhile, as a share of that", (100 * busy[index]) / usual[index], "%"],
    ]),
  ];
}

async function longNote({ api, open }) {
  let summary = "";
  for (let part = 0; Buffer.byteLength(summary) < 100_000; part++)
    summary += `## Part ${part}\n\nThe loss $L_{${part}} = \\sum_i \\|x_i - \\hat{x}_i\\|^2$ falls as **depth** grows, which the authors put down to a smoother landscape.\n\n$$\n\\frac{\\partial L}{\\partial w_{${part}}} = \\mathbb{E}[g]\n$$\n\n`;
  const page = await openEditor(open, await addTalk({ api }, { summary: `${summary}End` }));
  await page.locator(".prose > p", { hasText: /^End$/ }).waitFor({ state: "attached", timeout: 60_000 });
  await sleep(1000);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
    }).observe({ type: "longtask" });
  });
  await page.keyboard.type(" and a new thought, with $x^2$ in it, typed at an ordinary pace.", {
    delay: KEY_EVERY_MS,
  });
  await page
    .locator(".prose > p", { hasText: "ordinary pace." })
    .waitFor({ state: "attached", timeout: 60_000 });
  const longest = await page.evaluate(() => window.longest);
  return [["Typing in 100 kB with math: the longest task (0 is under 50)", longest, "ms"]];
}

export const typingScenarios = {
  "typing: two browsers": () => withLab(keyToSecondBrowser),
  "typing: a crowd": () => withLab(crowd),
  "typing: a long note": () => withLab(longNote),
};
