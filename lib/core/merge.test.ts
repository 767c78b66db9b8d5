import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeTexts, settle } from "./merge";

test("edits to different sentences of one Chinese paragraph both stay", () => {
  expect(mergeTexts("第一句。第二句。", "第一句改了。第二句。", "第一句。第二句也改了。")).toEqual([
    "第一句改了。第二句也改了。",
  ]);
});

test("edits to the same sentence overlap, and nothing around them does", () => {
  expect(mergeTexts("A.\n\nIt works. B.", "A!\n\nIt fails. B.", "A.\n\nIt scales. B.")).toEqual([
    "A!\n\n",
    { mine: "It fails.", theirs: "It scales." },
    " B.",
  ]);
});

test("deleting what the other person edited is an overlap", () => {
  const overlaps = mergeTexts("a\nb\nc\n", "a\nc\n", "a\nb2\nc\n").filter(
    (region) => typeof region !== "string",
  );
  expect(overlaps).toEqual([{ mine: "", theirs: "b2\n" }]);
});

test("edits to different paragraphs always merge", () => {
  const editors = fc.array(fc.constantFrom("mine", "theirs", "nobody"), { maxLength: 30 });
  const check = (editorOf, separator) => {
    const textBy = (...who) =>
      editorOf
        .map((editor, index) => (who.includes(editor) ? `${editor} ${index}` : `line ${index}`))
        .join(separator);
    expect(mergeTexts(textBy(), textBy("mine"), textBy("theirs"))).toEqual(
      [textBy("mine", "theirs")].filter(Boolean),
    );
  };
  fc.assert(fc.property(editors, fc.constantFrom("\n", "\n\n", "。"), check), { seed: 3, numRuns: 500 });
});

test("no new word of either side is ever lost", () => {
  const text = fc
    .array(fc.constantFrom("a", "b", "c", ". ", "\n", "\n\n", "。"), { maxLength: 15 })
    .map((parts) => parts.join(""));
  const check = (base, m1, m2, t1, t2) => {
    const regions = mergeTexts(base, `${m1}MINE${m2}`, `${t1}THEIRS${t2}`);
    expect(
      JSON.stringify(regions)
        .match(/MINE|THEIRS/g)
        .sort(),
    ).toEqual(["MINE", "THEIRS"]);
  };
  fc.assert(fc.property(text, text, text, text, text, check), { seed: 4, numRuns: 1000 });
});

test("edits at both ends of a long note merge", () => {
  const lines = Array.from({ length: 4100 }, (_, index) => `Line ${index}`).join("\n");
  expect(mergeTexts(`A\n${lines}\nZ`, `Mine\n${lines}\nZ`, `A\n${lines}\nTheirs`)).toEqual([
    `Mine\n${lines}\nTheirs`,
  ]);
});

test.for([
  [
    "a table's row",
    "| a | b |\n|-|-|\n| x | It is. @ |\n| y | 2 |\n",
    "| x | It is. theirs |\n| x | It is. mine |\n| y",
  ],
  ["a sentence", "Before. It is @. After.", "Before. It is theirs. It is mine. After."],
  ["a list's item", "- a\n- b @\n- c", "- a\n- b theirs\n- b mine\n- c"],
])("keeping both sides of %s keeps the shape around it", ([, shape, expected]) => {
  const regions = mergeTexts(...["base", "mine", "theirs"].map((word) => shape.replace("@", word)));
  expect(settle(regions, () => "both")).toContain(expected);
});
