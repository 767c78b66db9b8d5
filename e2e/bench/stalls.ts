// The longest that one member's heaviest actions hold up another's request, and what they add to memory.
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { pdfOf, TIDES } from "@/lib/server/reader/testing/pdfs";
import { cookieOf } from "../support/live";
import { addTalk } from "../support/pages";
import { clientOver } from "../support/staged";
import { fillLab } from "./fill";
import { memoryOf, withLab } from "./scenario";

/** In a thread of its own, so that this script's work is not taken for the server's. */
const BYSTANDER = `
  const { parentPort, workerData: { url, token } } = require("node:worker_threads");
  let longest = 0;
  parentPort.on("message", () => (parentPort.postMessage(longest), (longest = 0)));
  (async () => {
    for (;;) {
      const start = performance.now();
      await (await fetch(url + "/api/v1/profile.get", { method: "POST", headers: { authorization: "Bearer " + token } })).text();
      longest = Math.max(longest, performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  })();`;

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n\n");
const han = (from, count) =>
  String.fromCharCode(...Array.from({ length: count }, (_, at) => 0x4e00 + (((from + at) * 7919) % 3000)));

async function actionsOn(lab) {
  const cookie = await cookieOf((await lab.open()).context());
  const get = async (path) => (await fetch(lab.url + path, { headers: { cookie } })).arrayBuffer();
  const refused = (reply) =>
    reply.then(
      () => Promise.reject(new Error("It was not refused")),
      (error) => error.status === 413 || Promise.reject(error),
    );
  const formulas = (count) => lines(count, (index) => `Step ${index}: $x_{${index}}^2 + y$`);
  const math = formulas(2500);
  const talk = await addTalk(lab, { summary: "First" }, "2024-02-07");
  const chinese = (shift) => lines(300, (index) => (index % 2 ? `第 ${index} 节` : han(index * shift, 900)));
  const note = await lab.api("note.create", { title: "Long", summary: chinese(1) });
  await lab.api("note.update", { id: note.id, baseVersion: 1, summary: chinese(977) });
  const book = await pdfOf(Array(1000).fill([...TIDES[0], ...TIDES[1]]));
  const [paper] = (await lab.api("paper.add", { text: "A book" })).items;

  return {
    "saving a note with 2,500 formulas": () =>
      lab.api("note.update", { id: talk.id, baseVersion: 1, summary: math }),
    "an edit of it": () => lab.api("note.update", { id: talk.id, baseVersion: 2, summary: `Top\n\n${math}` }),
    "another, merged with that": () =>
      lab.api("note.update", { id: talk.id, baseVersion: 2, summary: `${math}\n\nEnd` }),
    "opening its page": () => get(talk.url),
    "12,000 formulas, refused": () =>
      refused(lab.api("note.create", { title: "More", summary: formulas(12_000) })),
    "a large macro used 1,500 times, refused": () =>
      refused(
        lab.api("markdown.preview", { text: `$\\def\\m{${"x_i^2+".repeat(300)}}$ ${"$\\m$ ".repeat(1500)}` }),
      ),
    "the history of a long Chinese note": () => get(`${note.url}/history`),
    "adding 500 pasted references": () =>
      lab.api("paper.add", {
        text: lines(500, (index) => `He, K., & Sun, J. (2016). Study ${index} of tides. CVPR.`).replaceAll(
          "\n\n",
          "\n",
        ),
      }),
    "uploading a PDF of 1,000 pages": () => clientOver(lab.url, lab.token).uploadPdf(paper.id, book),
    "a year's log": () => get("/log/2023"),
    "the calendar of all sessions": async () => get(new URL((await lab.api("calendar.link")).url).pathname),
    "exporting all papers": () => get("/papers/export?format=bibtex"),
    "the export": () => get("/api/export"),
    "a backup": () => lab.api("backup.create"),
  };
}

export const stalls = ({ seed }) =>
  withLab(
    async (lab) => {
      const actions = await actionsOn(lab);
      await lab.api("search.query", { q: "a" });
      const bystander = new Worker(BYSTANDER, { eval: true, workerData: { url: lab.url, token: lab.token } });
      const longestWait = () =>
        new Promise((resolve) => bystander.once("message", resolve).postMessage(null));
      const rows = [];
      for (const [name, act] of Object.entries(actions)) {
        await sleep(500);
        const before = memoryOf(lab.pid);
        let peak = before;
        const sampling = setInterval(() => (peak = Math.max(peak, memoryOf(lab.pid))), 100);
        await longestWait();
        await act().finally(() => clearInterval(sampling));
        await sleep(100);
        rows.push([
          `Another's wait during ${name} (+${Math.round(peak - before)} MB)`,
          await longestWait(),
          "ms",
        ]);
      }
      await bystander.terminate();
      return rows.sort((one, other) => other[1] - one[1]);
    },
    (data) => fillLab(data, {}, { sessions: 1000, seed }),
  );
