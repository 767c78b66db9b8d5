import { expect } from "vitest";
import { pdfOf, TIDES } from "../reader/testing/pdfs";
import { uploadPdf } from "../reader/versions";
import { test } from "../testing/lab";

async function titlesIn({ gus }, list) {
  const { text } = await gus.call("paper.export", { format: "digest", list });
  return [...text.matchAll(/^## (\w+)/gm)].map(([, title]) => title).sort();
}

test("the archive's export has the talks that the archive lists", async ({ lab }) => {
  const { olivia, mei } = lab;
  async function talk(paper, date, presenterIds = []) {
    const { id: sessionId } = await olivia.call("session.create", { date });
    return olivia.call("note.create", { sessionId, paper, presenterIds });
  }
  const herons = await talk("Herons", "2025-01-08", [mei.id]);
  await talk("Egrets", "2024-01-10");
  await talk("Upcoming", "2025-04-02", [mei.id]);
  await olivia.call("session.cancel", { id: (await talk("Cancelled", "2025-01-15", [mei.id])).sessionId });
  const { topicId } = await mei.call("topic.tag", { noteId: herons.id, title: "Birds" });

  expect(await titlesIn(lab, { of: "archive" })).toEqual(["Egrets", "Herons"]);
  for (const filter of [{ year: 2025 }, { presenterId: mei.id }, { topicId }])
    expect(await titlesIn(lab, { of: "archive", ...filter })).toEqual(["Herons"]);
});

test("a search's export has the papers that were found by their PDF", async ({ lab }) => {
  const [{ id: paperId }] = (await lab.mei.call("paper.add", { text: "Herons" })).items;
  await uploadPdf(await lab.mei.caller(), { paperId, name: "a.pdf", content: [await pdfOf(TIDES)] });
  expect((await lab.gus.call("search.query", { q: "moon" })).items).toMatchObject([{ foundIn: "pdf" }]);
  expect(await titlesIn(lab, { of: "search", q: "moon" })).toEqual(["Herons"]);
});

test("a year's digest has only that year's reading of a paper that was read twice", async ({
  lab: { olivia },
}) => {
  for (const year of [2023, 2024]) {
    const { id: sessionId } = await olivia.call("session.create", { date: `${year}-05-02` });
    const { id: noteId } = await olivia.call("note.create", { sessionId, paper: "Tides in a Teacup" });
    await olivia.call("takeaway.add", { noteId, body: `Learned in ${year}` });
  }
  const learned = async (list) =>
    (await olivia.call("paper.export", { format: "digest", list })).text.match(/Learned in \d+/g);
  expect(await learned({ of: "sessions", from: "2024-01-01", to: "2024-12-31" })).toEqual([
    "Learned in 2024",
  ]);
  expect(await learned({ of: "papers" })).toEqual(["Learned in 2023", "Learned in 2024"]);
});
