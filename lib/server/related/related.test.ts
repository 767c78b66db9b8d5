import { expect } from "vitest";
import { pdfOf } from "../reader/testing/pdfs";
import { test } from "../testing/staged-lab";

const reference = (title, author) => `@article{k, title={{${title}}}, author={${author}}}`;

test("a note's related talks come from citations, authors, topics and rare words, and say which", async ({
  stage,
}) => {
  const { call, uploadPdf } = stage.founder;
  const note = (title, author, summary = "") =>
    call("note.create", { paper: reference(title, author), summary });
  const relatedTo = async ({ id }) =>
    (await call("note.related", { id })).items.map(({ title, reason, shared }) => [title, reason, ...shared]);

  const words = "Zebrafish larvae. 斑馬魚. Optogenetics in zebrafish larvae, and more optogenetics.";
  const subject = await note("Escape reflexes under flickering light", "Mina Okoro", words);
  const cited = await note("A census of spinal interneurons in amphibians", "Tor Vik");
  await note("Counting scales", "Mina Okoro and Al Bey");
  const tagged = await note("Grant writing", "Cy Dunn");
  await note("Husbandry", "Di Ames", "We keep zebrafish larvae for optogenetics.");
  const stranger = await note("Sorting networks", "Ed Fox", "One mention of larvae.");
  for (const { id } of [subject, tagged]) await call("topic.tag", { noteId: id, title: "Fish" });
  await uploadPdf(
    subject.paper.id,
    await pdfOf([
      ["Escape reflexes"],
      ["References", "T. Vik. A census of spinal interneurons in amphibians."],
    ]),
  );

  const related = await relatedTo(subject);
  expect(related[0]).toEqual([cited.title, "cites"]);
  expect(related.slice(1, 3).sort()).toEqual([
    ["Counting scales", "author", "Mina Okoro"],
    ["Grant writing", "topic", "Fish"],
  ]);
  expect(related.slice(3)).toEqual([["Husbandry", "words", "zebrafish", "larvae", "optogenetics"]]);
  expect(await relatedTo(cited)).toEqual([[subject.title, "citedBy"]]);
  expect(await relatedTo(stranger)).toEqual([]);

  await call("note.delete", { id: cited.id });
  expect((await relatedTo(subject)).flat()).not.toContain(cited.title);
});

test("the note that holds a suggestion's thread is not related to the paper's talk", async ({ stage }) => {
  const { call } = stage.founder;
  const { paperId } = await call("suggestion.add", { paper: "Ibises at noon" });
  await call("suggestion.comment", { paperId, body: "It has code." });
  const { id: sessionId } = await call("session.create", { date: "2090-01-04" });
  const { id } = await call("note.create", { sessionId, paper: "Ibises at noon" });
  expect((await call("note.related", { id })).items).toEqual([]);
});

test.for([
  [
    "only in its body",
    "Spinal interneurons in frogs",
    ["On spinal interneurons in frogs.", "References", "None."],
    false,
  ],
  [
    "under another's name",
    "Spinal interneurons in frogs",
    ["References", "A. Bey. Spinal interneurons in frogs and toads."],
    false,
  ],
  ["by a short title and its author", "Frog spines", ["References", "T. Vik. Frog spines. 2020."], true],
  [
    "by its DOI alone",
    "Spinal interneurons in frogs",
    ["References", "Vik, Nature 5, doi:10.1234/frog.77"],
    true,
  ],
  ["by its arXiv id alone", "Spinal interneurons in frogs", ["References", "Vik, arXiv:2101.00077v2"], true],
])(
  "a PDF that names a paper %s is judged alike from both sides",
  async ([, title, lines, isCited], { stage }) => {
    const { call, uploadPdf } = stage.founder;
    const reasonsOf = async ({ id }) =>
      (await call("note.related", { id })).items.map(({ reason }) => reason);
    const cited = await call("note.create", { paper: reference(title, "Tor Vik") });
    await call("paper.update", { id: cited.paper.id, doi: "10.1234/frog.77", arxivId: "2101.00077" });
    const citing = await call("note.create", { paper: reference("Escape reflexes", "Mina Okoro") });
    await uploadPdf(citing.paper.id, await pdfOf([["Escape reflexes"], lines]));

    expect([await reasonsOf(citing), await reasonsOf(cited)]).toEqual(
      isCited ? [["cites"], ["citedBy"]] : [[], []],
    );
  },
);
