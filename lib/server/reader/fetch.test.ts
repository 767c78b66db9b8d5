import { expect } from "vitest";
import { fetchNextWanted } from "./fetch";
import { pdfOf, TIDES } from "./testing/pdfs";
import { test } from "./testing/fixtures";

test.for([
  ["arXiv:1512.03385", "/pdf/1512.03385"],
  ["https://aclanthology.org/N18-1001/", "/N18-1001.pdf"],
  ["10.1101/2020.03.22.002386", "/content/10.1101/2020.03.22.002386.full.pdf"],
  ["https://openreview.net/forum?id=YicbFdNTTy", "/pdf?id=YicbFdNTTy"],
  ["PMID 31452104", "/PMC77.2/PMC77.2.pdf"],
])(
  "the PDF of %s is fetched for a suggestion",
  async ([paper, path], { lab: { mei, runtime }, catalogues }) => {
    catalogues.replies = {
      [path]: { body: await pdfOf(TIDES) },
      "/entrez": {
        body: JSON.stringify({
          result: { uids: ["31452104"], 31452104: { articleids: [{ idtype: "pmc", value: "PMC77" }] } },
        }),
      },
      "/?list-type": { body: "<Prefix>PMC77.</Prefix><Prefix>PMC77.1/</Prefix><Prefix>PMC77.2/</Prefix>" },
    };
    const { paperId } = await mei.call("suggestion.add", { paper });
    await fetchNextWanted(runtime);
    expect((await mei.call("reader.get", { paperId })).versions).toMatchObject([
      { state: "ready", pageCount: 2 },
    ]);
  },
);

test("nothing is fetched for a past talk, from a pasted address, past the size limit or with look-ups off", async ({
  lab,
  catalogues,
}) => {
  const { mei, olivia, runtime } = lab;
  const { id: sessionId } = await mei.call("session.create", { date: "2024-01-08" });
  const paperId = (await mei.call("note.create", { sessionId, paper: "arXiv:1512.03385" })).paper.id;
  await mei.call("suggestion.add", { paper: "https://example.org/paper.pdf" });
  await fetchNextWanted(runtime);
  await olivia.call("lab.update", { lookupsEnabled: false });
  await expect(mei.call("pdf.fetch", { paperId })).rejects.toMatchObject({ key: "reader.fetchingIsOff" });
  expect(catalogues.requests).toEqual([]);

  await olivia.call("lab.update", { lookupsEnabled: true });
  runtime.settings.PAPERCLUB_UPLOAD_MB = 0.0005;
  const refusals = [
    [{ status: 404 }, "not_found"],
    [{ body: "<html>Are you human?" }, "unavailable"],
    [{ status: 302, headers: { location: "http://localhost:1/elsewhere.pdf" } }, "unavailable"],
    [{ body: await pdfOf(TIDES) }, "too_large"],
  ];
  for (const [reply, code] of refusals) {
    catalogues.replies = { "/pdf": reply };
    runtime.setTime(runtime.now().getTime() + 60_000);
    await expect(mei.call("pdf.fetch", { paperId })).rejects.toMatchObject({ code });
  }
  expect(catalogues.requests).toHaveLength(4);
});
