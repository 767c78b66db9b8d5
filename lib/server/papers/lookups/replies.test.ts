import { expect, test } from "vitest";
import { readArxiv } from "./replies";

test("an arXiv entry may have several DOIs", () => {
  const dois = "<arxiv:doi>10.1000/paper</arxiv:doi><arxiv:doi>10.1000/erratum</arxiv:doi>";
  const body = `<feed><entry><id>http://arxiv.org/abs/1512.03385v1</id><title>A</title>${dois}</entry></feed>`;
  expect(readArxiv({ status: 200, body })).toMatchObject([{ arxivId: "1512.03385", doi: "10.1000/paper" }]);
});
