// Search and memory with a thousand PDFs. Their text is that of real papers, shuffled, and put straight into the database.
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { indexedWords } from "@/lib/core/reader/words";
import { insertRows } from "@/lib/platform/db/batches";
import { extract } from "@/lib/platform/pdf/extract";
import { readSettings } from "@/lib/platform/settings";
import { openRuntime } from "@/lib/server/open-runtime";
import { realPdf } from "./reader";
import { median, memoryOf, withLab } from "./scenario";

const PAPERS = 1000;
const PAGES = 12;
const QUERIES = [
  "the",
  "transaction",
  "marker777",
  "gas limit",
  '"the world state"',
  "crypto",
  "日本語",
  "한글",
  "nowhere-at-all",
];

async function addPdfs(data, seed) {
  const sources = ["two-columns-2025", "two-columns-2017", "japanese", "korean"];
  const pages = (await Promise.all(sources.map((name) => extract(realPdf(name))))).flatMap(
    (pdf) => pdf.pages,
  );
  const runtime = await openRuntime(data, readSettings({}));
  const { db } = runtime;
  const choices = fc.sample(fc.noBias(fc.shuffledSubarray(pages, { minLength: PAGES, maxLength: PAGES })), {
    seed,
    numRuns: PAPERS,
  });
  for (const [index, chosen] of choices.entries()) {
    const file = { name: "paper.pdf", size: 1, sha256: String(index), state: "ready", pageCount: PAGES };
    const { id: fileId } = await db.paperFile.create({
      data: { ...file, paper: { create: { title: `Paper ${index}` } } },
    });
    const marker = `marker${index}`;
    await insertRows(
      db,
      "PaperPage",
      chosen.map(({ text, runs, words }, at) => ({
        fileId,
        number: at + 1,
        runs,
        text: `${text} ${marker}`,
        words: `${words} ${indexedWords(marker)}`,
      })),
    );
  }
  await runtime.pool.query("VACUUM ANALYZE");
  await runtime.close();
}

async function searchAndRest(lab) {
  const times = [];
  for (const q of QUERIES) {
    const samples = [];
    for (let run = 0; run < 5; run++) {
      const start = performance.now();
      await lab.api("search.query", { q, limit: 20 });
      samples.push(performance.now() - start);
    }
    times.push([`Searching 1,000 PDFs for ${q}`, median(samples), "ms"]);
  }
  await sleep(20_000);
  return { times, memory: memoryOf(lab.pid) };
}

export async function pdfSearch({ seed }) {
  const without = await withLab(searchAndRest);
  const { times, memory } = await withLab(searchAndRest, (data) => addPdfs(data, seed));
  return [...times, ["Idle memory that 1,000 PDFs add", memory - without.memory, "MB"]];
}
