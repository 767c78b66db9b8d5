import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { carry, Document, locate } from "@/lib/core/reader/anchor";
import { asRead, indexedWords, lookUpFor } from "@/lib/core/reader/words";
import { CORPUS } from "@/lib/core/testing/corpus";
import { extract } from "./extract";

const pagesOf = async (name) => (await extract(path.join(CORPUS, "pdfs", `${name}.pdf`))).pages;

describe.skipIf(!CORPUS)("real papers", () => {
  test("most passages follow a paper through eight years, and none goes to another paper", async () => {
    const pages = await pagesOf("two-columns-2017");
    const old = new Document(pages);
    const places = fc.sample(fc.tuple(fc.constantFrom(...pages), fc.noBias(fc.nat(1e6))), {
      seed: 14,
      numRuns: 200,
    });
    const anchors = places
      .filter(([{ text }]) => text.length > 80)
      .map(([{ text, number }, at]) => {
        const quote = text.substr(at % (text.length - 80), 80);
        return { quote, rects: locate(old, quote, number) };
      });
    const sharePlaced = async (name) => {
      const current = new Document(await pagesOf(name));
      return anchors.filter((anchor) => carry(old, anchor, current).length).length / anchors.length;
    };
    const shares = [
      await sharePlaced("two-columns-2017"),
      await sharePlaced("two-columns-2025"),
      await sharePlaced("long"),
    ];
    expect(shares[0]).toBe(1);
    expect(shares[1]).toBeGreaterThanOrEqual(0.7);
    expect(shares[2]).toBeLessThanOrEqual(0.01);
  });

  test.each([
    ["japanese", "組版"],
    ["korean", "한글"],
  ])("%s text is read and indexed", async (name, word) => {
    const page = (await pagesOf(name)).find(({ text }) => asRead(text).includes(word));
    expect(indexedWords(page.text).split(" ")).toContain(lookUpFor([word]).query.replace(":*", ""));
  });
});
