import fc from "fast-check";
import { expect, test } from "vitest";
import { fold } from "../text";
import { searchText } from "./rank";
import { mayHold, sieveOf } from "./sieve";
import { highlightsIn, snippetOf } from "./snippet";
import { termsOf, wordsOf } from "./terms";

const marked = (text, spans) => spans.map(([start, end]) => text.slice(start, end));
const snippet = (body, query) => snippetOf(["", body], searchText(["", body]), termsOf(query), 1);

test.for([
  ["ＢＥＲＴ　隐私 bert", ["bert", "隐私"]],
  ['"graph  neural" net', ["graph neural", "net"]],
  ["“差分 隐私”", ["差分 隐私"]],
  ['"still typ', ["still typ"]],
  ['5" 100% a_b \\', ['5"', "100%", "a_b", "\\"]],
  ['"', ['"']],
  [" \u0301 ", []],
])("the query %s", ([query, words]) => expect(wordsOf(query)).toEqual(words));

test.for([
  ["Eﬃcient Cafe\u0301s", "ficient cafe", ["ﬃcient", "Cafe\u0301"]],
  ["ﾃﾞｰﾀとＢＥＲＴ", "データ bert", ["ﾃﾞｰﾀ", "ＢＥＲＴ"]],
  ["😀 banana", "an nan", ["anan"]],
])("highlights in %s are the original characters", ([text, query, expected]) =>
  expect(marked(text, highlightsIn(text, termsOf(query)))).toEqual(expected),
);

test("a snippet shows a formula whole and readable, and as TeX when that holds the match", () => {
  const formula = `$${"\\alpha + ".repeat(9)}\\beta$`;
  expect(snippet(`So ${formula} decays`, "decays").snippet).toBe(`…${"α + ".repeat(9)}β decays`);
  expect(snippet("A rate of $\\beta$", "beta").snippet).toBe("A rate of $\\beta$");
});

const filler = fc.string({
  unit: fc.constantFrom(
    "a",
    " ",
    "\n",
    "ﬃ",
    "㍿",
    "e\u0301",
    "ｶﾞ",
    "😀",
    "한",
    "İ",
    "…",
    "*",
    "\u1112\u1161",
  ),
  maxLength: 600,
  size: "max",
});

test("a snippet shows the match, wherever it lies", () => {
  fc.assert(
    fc.property(filler, filler, (before, after) => {
      const shown = snippet(`${before}Ｎéedle${after}`, "needle");
      expect(marked(shown.snippet, shown.highlights)).toEqual(["Ｎéedle"]);
      expect(shown.snippet.isWellFormed()).toBe(true);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("the sieve passes a text for any of its parts, and stops most others", () => {
  const text = fc.string({ unit: "binary", maxLength: 200, size: "max" });
  const cuts = fc.array(fc.tuple(fc.nat(400), fc.nat(8)));
  fc.assert(
    fc.property(text, cuts, (text, cuts) =>
      cuts.every(([start, length]) => mayHold(text.slice(start, start + length))(sieveOf(text))),
    ),
    { seed: 3, numRuns: 500 },
  );
  expect(["heron", "差分隐私"].map((word) => mayHold(word)(sieveOf("sparse tides")))).toEqual([false, false]);
});

test("any query finds itself", () => {
  const query = fc.string({
    unit: fc.oneof(
      fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
      fc.constantFrom(...'"“” \\([*?'),
    ),
    maxLength: 30,
  });
  fc.assert(
    fc.property(query, (text) => termsOf(text).every((term) => term.find(fold(text)) !== null)),
    { seed: 3, numRuns: 3000 },
  );
});
