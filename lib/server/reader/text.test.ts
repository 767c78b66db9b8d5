import { expect } from "vitest";
import { pdfOf } from "./testing/pdfs";
import { test, upload } from "./testing/fixtures";

test("search finds a PDF's words below the lab's own, and names the page", async ({
  lab: { mei },
  paper: { paperId },
}) => {
  await mei.call("note.create", { title: "On coffee" });
  const find = async (q, paging) => mei.call("search.query", { q, ...paging });
  expect(await find("Coffee")).toMatchObject({
    total: 2,
    items: [
      { title: "On coffee" },
      { noteId: null, paperId, url: `/papers/${paperId}/read?find=coffee#page=2` },
    ],
  });
  expect((await find("coffee", { limit: 1, cursor: "1" })).items).toMatchObject([{ paperId, page: 2 }]);
  for (const q of ["heterogen", "ＭＯＯＮ stirring", '"whatever the roast"'])
    expect((await find(q)).total, q).toBe(1);
  for (const q of ['"moon stirring"', "espresso", "&|!:*'"]) expect((await find(q)).total, q).toBe(0);

  await upload(mei, paperId, await pdfOf([["Only espresso now."]]));
  expect([(await find("moon")).total, (await find("espresso")).total]).toEqual([0, 1]);
});

test("the papers that it cites and the lab has read are listed, with their takeaways", async ({
  lab: { mei },
  paper: { fileId },
}) => {
  for (const paper of [
    "Vaswani, A., & Shazeer, N. (2017). Attention is all you need. NeurIPS.",
    "Ruiz, A., & Lin, M. (2019). All you need. ICML.",
    "Coffee",
  ]) {
    const { id: sessionId } = await mei.call("session.create", { date: "2025-01-08" });
    const { id: noteId } = await mei.call("note.create", { sessionId, paper });
    await mei.call("takeaway.add", { noteId, body: "Order matters." });
  }
  expect((await mei.call("pdf.cited", { id: fileId })).items).toMatchObject([
    {
      title: "Attention is all you need",
      date: "2025-01-08",
      takeaways: [{ bodyHtml: "<p>Order matters.</p>" }],
    },
  ]);
});
