import { expect } from "vitest";
import { parsePaper } from "@/lib/core/papers/parse";
import { write } from "@/lib/platform/scope";
import { test } from "../testing/lab";
import { findOrCreatePapers } from "./catalogue";

const add = (lab, papers, importId?) =>
  write(lab.runtime, (scope) => findOrCreatePapers(scope, papers, importId));

test("every spelling of an arXiv id is one paper", async ({ lab }) => {
  for (const paper of ["arxiv.org/pdf/2401.18059v2", "arXiv:2401.18059", "10.48550/arXiv.2401.18059"])
    expect(await lab.mei.call("note.create", { paper })).toMatchObject({ title: "arXiv:2401.18059" });
  expect(await lab.db.paper.count()).toBe(1);
});

test("a later paste gives the title to a paper and its note", async ({ lab }) => {
  const { id } = await lab.mei.call("note.create", { paper: "arXiv:2401.18059" });
  await lab.mei.call("note.create", { paper: "@misc{a, title={Sparse Tides}, eprint={2401.18059}}" });
  expect(await lab.mei.call("note.get", { id })).toMatchObject({
    title: "Sparse Tides",
    paper: { title: "Sparse Tides" },
  });
});

test("a matching title is a repeat unless the details disagree", async ({ lab }) => {
  const results = await add(lab, [
    { title: "Introduction", authors: ["Ana Ruiz"], doi: "10.1000/a" },
    { title: "introduction.", authors: ["Ruiz A"], year: 2020 },
    { title: "Introduction", authors: ["Wei Chen"] },
    { title: "Introduction", authors: ["Ana Ruiz"], doi: "10.1000/b" },
    parsePaper(" "),
  ]);
  const ids = results.map((paper) => paper?.id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3, 4]);
  expect(results[4]).toBeNull();
  expect(await lab.db.paper.findUnique({ where: { doi: "10.1000/a" } })).toMatchObject({ year: 2020 });
});

test("thousands of papers are created once, and one that is then used outlives its import", async ({
  lab,
}) => {
  const { id } = await lab.db.import.create({ data: {} });
  const papers = Array.from({ length: 2500 }, (_, n) => ({ title: `Paper ${n}`, doi: `10.1000/${n}` }));
  expect((await add(lab, papers, id)).every(({ created }) => created)).toBe(true);
  expect((await add(lab, papers, id)).some(({ created }) => created)).toBe(false);
  await lab.mei.call("note.create", { paper: "10.1000/7" });
  expect(await lab.db.paper.count({ where: { importId: id } })).toBe(2499);
});

test.for([
  ["https://openreview.net/forum?id=YicbFdNTTy", "https://openreview.net/pdf?id=YicbFdNTTy"],
  ["https://ieeexplore.ieee.org/abstract/document/7780459/", "https://ieeexplore.ieee.org/document/7780459"],
])("with no look-up, %s and %s are one paper", async ([page, other], { lab }) => {
  const { paperId } = await lab.mei.call("suggestion.add", { paper: `Sparse Tides ${page}` });
  expect(await lab.minho.call("suggestion.add", { paper: other })).toEqual({ paperId });
  expect(await lab.minho.call("suggestion.add", { paper: `${other}1` })).not.toEqual({ paperId });
});
