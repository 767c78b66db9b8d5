import { expect, test } from "vitest";
import { read } from "./testing/read";

const issueWith = (count) => ({
  number: 7,
  title: "Reading group 2025-01-06",
  body: "",
  comments: Array.from({ length: count }, (_, index) => ({
    author: { login: `member${index}` },
    body: `## Tides, part ${index}\n\nhttps://arxiv.org/abs/2401.${10000 + index}`,
  })),
});

const warningsOf = async (data) =>
  (await read(JSON.stringify(data), "issues.json")).warnings.filter(
    ({ key }) => key === "imports.commentsCut",
  );

test("a listed issue with as many comments as gh lists is pointed out, and a viewed one is not", async () => {
  expect(await warningsOf([issueWith(100)])).toMatchObject([{ line: 7 }]);
  expect(await warningsOf([issueWith(99)])).toEqual([]);
  expect(await warningsOf(issueWith(100))).toEqual([]);
});
