import { expect, test } from "vitest";
import { captionsIn, labelIn } from "./captions";

test.each([
  ["Why is Table 2 so noisy?", "table 2"],
  ["fig.3b", "figure 3"],
  ["Tab. IV", "table IV"],
  ["Figure S1", "figure S1"],
  ["表２的方差", "table 2"],
  ["図 3.1 について", "figure 3.1"],
  ["그림 4에서", "figure 4"],
  ["Is it stable 2 times?", null],
  ["Is the table in the paper?", null],
  ["他发表2篇论文", null],
])("%s", (text, label) => expect(labelIn(text)).toBe(label));

test("a caption is told from prose that names it", () => {
  const page = (number, text) => ({ number, text, runs: [[0, text.length, 1000, 1000, 8000, 0, 0, -150]] });
  const captions = captionsIn([
    page(1, "as we show in\nTable 2.\nTable 2 lists the results.\n表1に示すように"),
    page(2, "Table 21: Another.\n表1 実験結果"),
    page(3, "Table 2. Results by cup."),
  ]);
  expect(Object.fromEntries([...captions].map(([label, [rect]]) => [label, rect.page]))).toEqual({
    "table 2": 3,
    "table 21": 2,
    "table 1": 2,
  });
});
