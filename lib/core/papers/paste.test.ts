import { expect, test } from "vitest";
import { showMath } from "../plain-math";
import { readBibliography, writeBibliography } from "./bibliography";
import { fromCsl } from "./csl";
import { combine } from "./details";
import { contextObject } from "./metadata";
import { parsePaper } from "./parse";
import { readList, readPaste } from "./paste";
import { writeReference } from "./reference";

const HE = "He, K., & Sun, J. (2016). Deep residual learning. CVPR.";
const LIN = "Lin, M., & Okoro, A. (2023). A study of graphs. Nature.";
const [ONE, TWO] = ["https://arxiv.org/abs/1512.03385", "https://arxiv.org/abs/1706.03762"];
const [RESIDUAL, GRAPHS] = ["Deep residual learning", "A study of graphs"];
const named = (papers) =>
  papers.map(({ title, arxivId, doi }) => [title, arxivId, doi].filter(Boolean).join(" "));

test.each([
  [`${HE}\n${LIN}`, [RESIDUAL, GRAPHS]],
  [`${ONE}\r\n${TWO}\r\n10.1000/a\r\n`, ["1512.03385", "1706.03762", "10.1000/a"]],
  ["Deep Sets\nword2vec Explained\n差分隐私综述", ["Deep Sets", "word2vec Explained", "差分隐私综述"]],
  ["deep sets\nattention is all you need", ["deep sets", "attention is all you need"]],
  [`${HE}\n${TWO}\nDeep Sets`, [RESIDUAL, "1706.03762", "Deep Sets"]],
  [`${HE}\nDeep Sets\n${LIN}`, [RESIDUAL, "Deep Sets", GRAPHS]],
  [`Deep Sets\n${HE}`, ["Deep Sets", RESIDUAL]],
  [`Deep Sets\n${ONE}\n${TWO}`, ["Deep Sets", "1512.03385", "1706.03762"]],
  [`ResNet\n${ONE}\n\nTransformer\n${TWO}`, ["ResNet 1512.03385", "Transformer 1706.03762"]],
  ["ResNet\narXiv:1512.03385\ndoi:10.1000/a", ["ResNet 1512.03385 10.1000/a"]],
  [`${ONE}\nhttps://github.com/lab/code`, ["1512.03385"]],
  ["Deep Residual Learning\nfor Image Recognition", ["Deep Residual Learning for Image Recognition"]],
  ["He, K., & Sun,\nJ. (2016). Deep\nResidual Learning. CVPR.", ["Deep Residual Learning"]],
  [
    "[1] K. He and J. Sun, “Deep\nResidual Learning,” in CVPR, 2016.\n[2] Deep Sets",
    ["Deep Residual Learning", "Deep Sets"],
  ],
])("the list %j", async (text, expected) => expect(named(await readList(text))).toEqual(expected));

test("where one paper is expected, lines are taken together unless they plainly name several", async () => {
  expect(named(await readPaste("Learning Visual Models From Natural\nLanguage"))).toHaveLength(1);
  expect(await readPaste(`${ONE}\n${TWO}`)).toHaveLength(2);
  expect(await readPaste(`${HE}\n${LIN}`)).toHaveLength(2);
  expect(await readPaste(`1. ${GRAPHS}\n2. ${RESIDUAL} ${ONE}`)).toHaveLength(2);
});

test.each([
  [
    "Okoro, A. and Lin, M., 2023, April. A study of graphs. In Proceedings of X (pp. 1-9).",
    { title: GRAPHS, year: 2023, venue: "Proceedings of X" },
  ],
  ["Deep Sets (NeurIPS 2017)", { title: "Deep Sets", venue: "NeurIPS", year: 2017 }],
  ["[ICLR'21] Deep Sets", { title: "Deep Sets", venue: "ICLR", year: 2021 }],
  ["差分隐私（2019）", { title: "差分隐私", year: 2019 }],
  ["A History of the Plague (1347-1351)", { title: "A History of the Plague (1347-1351)", year: null }],
  ["Deep Sets (and Why They Failed in 2017)", { title: "Deep Sets (and Why They Failed in 2017)" }],
  ...[
    "https://www-nature-com.ezproxy.example.edu/articles/nature14539",
    "https://www.nature.com.example.idm.oclc.org/articles/nature14539",
    "https://login.proxy.example.edu/login?url=https://www.nature.com/articles/nature14539",
  ].map((link) => [link, { doi: "10.1038/nature14539", url: "https://www.nature.com/articles/nature14539" }]),
  ["https://my-org.example.org/paper", { url: "https://my-org.example.org/paper" }],
])("%j", (text, expected) => expect(parsePaper(text)).toMatchObject(expected));

test("a formula in a title is kept, shown, and exported as it came", () => {
  const title = String.raw`Observation of $B^0_s \to \mu^+\mu^-$ at 5\% for \$5`;
  const [paper] = readBibliography(`@article{a, title = {${title}}}`);
  expect(paper.title).toBe(String.raw`Observation of $B^0_s \to \mu^+\mu^-$ at 5% for $5`);
  expect(showMath(paper.title)).toBe("Observation of B⁰ₛ → μ⁺μ⁻ at 5% for $5");
  expect(writeBibliography([paper], "bibtex")).toContain(`title = {${title}}`);
});

test("only a harmless formula goes into BibTeX unescaped", () => {
  for (const title of ["$a}$", "$\\input{a}$", "$a%b$"])
    expect(writeBibliography([combine({ title })], "bibtex")).toContain("title = {\\$");
});

test("proceedings in a series are named by their conference", () => {
  const work = {
    type: "book-chapter",
    "container-title": ["Lecture Notes in Computer Science", "ECCV 2020"],
  };
  expect(fromCsl(work).venue).toBe("ECCV 2020");
});

test("an article with no volume yet is not cited as a preprint", () => {
  const paper = combine({
    title: "A trial",
    authors: ["Ana Ruiz"],
    year: 2026,
    venue: "N Engl J Med",
    doi: "10.1056/a",
  });
  expect(writeReference(paper, "harvard1")).toContain("N Engl J Med. Available");
});

test("a reference manager is told that a conference paper is one", () => {
  const paper = combine({ title: "A", venue: "CVPR", type: "paper-conference", pages: "770-778" });
  expect(Object.fromEntries(new URLSearchParams(contextObject(paper)))).toMatchObject({
    rft_val_fmt: "info:ofi/fmt:kev:mtx:book",
    "rft.genre": "proceeding",
    "rft.btitle": "CVPR",
    "rft.pages": "770-778",
  });
});
