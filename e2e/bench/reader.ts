// The reader on real papers, which it takes from PAPERCLUB_CORPUS.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import zlib from "node:zlib";
import { CORPUS } from "@/lib/core/testing/corpus";
import { extract } from "@/lib/platform/pdf/extract";
import { folderOfDependency } from "@/lib/platform/package";
import { visit } from "../support/pages";
import { addTalkWithPdf, untilPainted } from "../support/reader";
import { median, withLab } from "./scenario";

export const realPdf = (name) => path.join(CORPUS, "pdfs", `${name}.pdf`);

const BARE_PAGE = `<!doctype html><link rel="stylesheet" href="/web/pdf_viewer.css">
  <div id="frame" style="position: absolute; inset: 0 416px 0 0; overflow: auto"><div class="pdfViewer"></div></div>
  <script type="module">
    import { getDocument, GlobalWorkerOptions } from "/build/pdf.min.mjs";
    import { EventBus, PDFViewer } from "/web/pdf_viewer.mjs";
    GlobalWorkerOptions.workerSrc = "/build/pdf.worker.min.mjs";
    const eventBus = new EventBus();
    const viewer = new PDFViewer({ container: document.getElementById("frame"), eventBus });
    eventBus.on("pagesinit", () => (viewer.currentScaleValue = "page-width"));
    eventBus.on("pagerendered", () => (window.isDrawn = true));
    viewer.setDocument(await getDocument("/paper.pdf").promise);
  </script>`;

/** pdf.js's own viewer and nothing else, compressed and cached as Paperclub's files are. */
async function serveBareViewer(pdf) {
  const files = new Map([
    ["/", ["text/html", '<a href="/bare">Read</a>']],
    ["/bare", ["text/html", BARE_PAGE]],
    ["/paper.pdf", ["application/pdf", pdf]],
  ]);
  for (const file of [
    "/web/pdf_viewer.css",
    "/web/pdf_viewer.mjs",
    "/build/pdf.min.mjs",
    "/build/pdf.worker.min.mjs",
  ])
    files.set(file, [
      file.endsWith("css") ? "text/css" : "text/javascript",
      zlib.gzipSync(fs.readFileSync(folderOfDependency("pdfjs-dist") + file)),
      "gzip",
    ]);
  const server = http.createServer(({ url }, response) => {
    const [type = "text/plain", body = "", encoding = "identity"] = files.get(url) ?? [];
    response
      .writeHead(200, { "content-type": type, "content-encoding": encoding, "cache-control": "max-age=3600" })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => (server.closeAllConnections(), server.close()),
  };
}

/** Runs in every document. The click's time goes through sessionStorage, to survive a page load. */
function stopwatch() {
  addEventListener("pointerdown", () => (sessionStorage.clickedAt = Date.now()), true);
  const times = (window.times = {});
  (function look() {
    const isLive =
      window.isDrawn || (document.querySelector(".reader canvas") && !document.querySelector(".first-page"));
    const picture = document.querySelector(".first-page");
    // What a frame's callback sees is painted at the end of that frame.
    const note = (name) => setTimeout(() => (times[name] ??= Date.now() - sessionStorage.clickedAt));
    if (isLive || (picture?.complete && picture.naturalWidth)) note("painted");
    if (isLive) note("live");
    else requestAnimationFrame(look);
  })();
}

async function timeOpening(lab, from, isWarm) {
  const samples = [];
  let page;
  for (let run = 0; run < 8; run++) {
    if (!page || !isWarm) {
      await page?.context().close();
      page = await lab.open();
      await page.addInitScript(stopwatch);
    }
    await page.mouse.move(0, 0);
    await page.goto(from);
    await sleep(700);
    await page.getByRole("link", { name: "Read", exact: true }).click();
    await page.waitForFunction(() => window.times?.live);
    samples.push(await page.evaluate(() => window.times));
  }
  await page.context().close();
  return (name) => median(samples.slice(1).map((times) => times[name]));
}

export const firstPage = () =>
  withLab(async (lab) => {
    const pdf = fs.readFileSync(realPdf("two-columns-2025"));
    const { session } = await addTalkWithPdf(lab, pdf);
    const bare = await serveBareViewer(pdf);
    const rows = [];
    for (const cache of ["warm", "cold"]) {
      const ours = await timeOpening(lab, session.url, cache === "warm");
      const theirs = await timeOpening(lab, bare.url, cache === "warm");
      rows.push(
        [`Click to a painted first page, ${cache}`, ours("painted"), "ms"],
        [`Click to that page drawn by pdf.js, ${cache}`, ours("live"), "ms"],
        [`The same in a bare PDFViewer, ${cache}`, theirs("painted"), "ms"],
      );
    }
    bare.close();
    return rows;
  });

export const longPaper = () =>
  withLab(async (lab) => {
    const { paperId, readUrl } = await addTalkWithPdf(lab, fs.readFileSync(realPdf("long")));
    const pages = (await extract(realPdf("long"))).pages.filter(({ text }) => text.length > 600);
    for (let count = 0; count < 500; count++) {
      const { text, number } = pages[count % pages.length];
      const place = {
        paperId,
        page: number,
        quote: text.substr(100 * Math.floor(count / pages.length), 80).toWellFormed(),
      };
      await (count % 2
        ? lab.api("mark.add", place)
        : lab.api("mark.ask", { ...place, body: "Why is $f$ continuous?" }));
    }
    const page = await lab.open();
    await visit(page, readUrl);
    await untilPainted(page);
    await page.locator(".margin-entry").nth(499).waitFor({ state: "attached" });
    await page.evaluate(() => {
      window.tasks = [0];
      new PerformanceObserver((list) =>
        window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type: "longtask" });
    });
    await page.mouse.move(400, 400);
    let mostCanvases = 0;
    while ((await page.getByLabel("Page", { exact: true }).inputValue()) !== "117") {
      await page.mouse.wheel(0, 400);
      await sleep(40);
      mostCanvases = Math.max(
        mostCanvases,
        await page.evaluate(() => document.querySelectorAll("canvas").length),
      );
    }
    return [
      [
        "Scrolling 117 pages with 500 marks: the longest task (0 is under 50)",
        await page.evaluate(() => Math.max(...window.tasks)),
        "ms",
      ],
      ["The same: the most pages drawn at once", mostCanvases, ""],
      [
        "The same: the script's heap at the end",
        await page.evaluate(() => performance.memory.usedJSHeapSize / 1e6),
        "MB",
      ],
    ];
  });
