import { expect } from "vitest";
import { readBibliography } from "@/lib/core/papers/bibliography";
import { test } from "../testing/lab";

const BIBTEX = String.raw`@article{DBLP:journals/sea/Ruiz21,
  title = {Sparse Tides}, author = {Ruiz, Ana}, year = 2021, keywords = {estuaries, R\&D, Schr\"{o}dinger}}`;
const keyed = ({ citationKey, keywords }) => [citationKey, keywords];
const exported = async (lab, format) => (await lab.gus.call("paper.export", { format })).text;

test.for([
  [BIBTEX, "DBLP:journals/sea/Ruiz21", ["estuaries", "R&D", "Schrödinger"]],
  [
    "@article{7780459, title={A}, keywords={Training;Neoplasms, Experimental}}",
    "7780459",
    ["Training", "Neoplasms, Experimental"],
  ],
  ["@article{2016A&A...594A..13P, title={A}}", "2016A&A...594A..13P", []],
  ["@article{王2020潮汐, title={A}, keywords={潮汐；河口}}", "王2020潮汐", ["潮汐", "河口"]],
  [
    "TY  - JOUR\nID  - ruiz21\nTI  - A\nKW  - Rats, Wistar\nKW  - tides\nER  - ",
    "ruiz21",
    ["Rats, Wistar", "tides"],
  ],
  ["TY  - JOUR\nID  - 417\nTI  - A\nER  - ", null, []],
  ['[{"id": "ruiz21", "type": "book", "title": "A", "keyword": "a, b, a"}]', "ruiz21", ["a", "b"]],
  ['[{"id": "http://zotero.org/users/1/items/AB", "type": "book", "title": "A"}]', null, []],
  ['[{"citation-key": "a}, x = {b", "type": "book", "title": "A"}]', null, []],
])("the key and keywords of %s are read", ([text, ...expected]) => {
  expect(keyed(readBibliography(text)[0])).toEqual(expected);
});

test("every export, the digest and search use them", async ({ lab }) => {
  const [{ id }] = (await lab.mei.call("paper.add", { text: BIBTEX })).items;
  for (const keywords of [["Rats, Wistar"], ["Rats, Wistar", "50% R&D"], ["estuaries", "R&D"]]) {
    await lab.mei.call("paper.update", { id, keywords });
    for (const format of ["bibtex", "ris", "csl"])
      expect(keyed(readBibliography(await exported(lab, format))[0]), format).toEqual([
        "DBLP:journals/sea/Ruiz21",
        keywords,
      ]);
  }
  expect(await exported(lab, "digest")).toMatch(/\[@DBLP:journals\/sea\/Ruiz21\][^]*\*estuaries, R\\&D\*/);
  for (const q of ["estuaries", "Ruiz21"]) {
    expect((await lab.gus.call("search.query", { q })).items).toMatchObject([{ paperId: id }]);
    expect((await lab.gus.call("paper.list", { q })).items).toMatchObject([{ id }]);
  }
  await expect(lab.mei.call("paper.update", { id, citationKey: "a,b" })).rejects.toMatchObject({
    code: "invalid",
  });
});

test("no key is used twice, and a made-up one gives way", async ({ lab }) => {
  const texts = [
    "Ruiz, A. (2021). Tides of old. Sea Letters.",
    "@misc{ruiz2021tides, title={Herons}}",
    "@misc{Ruiz2021Tides, title={Egrets}}",
    "@misc{another, title={Herons}}",
  ];
  for (const [minute, text] of texts.entries()) {
    lab.runtime.setTime(`2025-03-03T10:0${minute}:00Z`);
    await lab.mei.call("paper.add", { text });
  }
  const keys = readBibliography(await exported(lab, "bibtex")).map(({ citationKey }) => citationKey);
  expect(keys).toEqual(["ruiz2021tides-2", "ruiz2021tides", "Ruiz2021Tides-3"]);
});
