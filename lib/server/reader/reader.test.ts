import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { exportLab } from "../export/archive";
import { attachFile } from "../files/attachments";
import { test as base } from "../papers/testing/catalogues";
import { fetchNextWanted } from "./fetch";
import { downloadMarked } from "./marked-pdf";
import { locatePicture } from "./pictures";
import { pdfOf, readPages, TIDES } from "./testing/pdfs";
import { finishPdfs } from "./timers";
import { locatePdf, uploadPdf } from "./versions";

const upload = async (person, paperId, bytes) =>
  uploadPdf(await person.caller(), { paperId, name: "tides.pdf", content: [bytes] });
const addPaper = async (person, text) => (await person.call("paper.add", { text })).items[0].id;

const test = base.extend({
  paper: async ({ lab: { mei } }, use) => {
    const paperId = await addPaper(mei, "Tides in a Teacup");
    const { id: fileId } = await upload(mei, paperId, await pdfOf(TIDES));
    const pagesOfMarks = async (person) =>
      (await person.call("mark.list", { paperId })).items.map(({ page }) => page);
    await use({ paperId, fileId, pagesOfMarks });
  },
});

const BOX = { page: 1, x: 0.05, y: 0.11, width: 0.9, height: 0.07 };

test("a passage is found whatever its spaces, and its mark lies on it", async ({
  lab: { gus },
  paper: { paperId },
}) => {
  const quote = "it is  heterogeneous\nacross";
  expect(await gus.call("mark.add", { paperId, quote })).toMatchObject({ page: 1 });
  expect(await gus.call("mark.add", { paperId, quote: "never zero", page: 2 })).toMatchObject({ page: 2 });
  for (const absent of [{ quote: "espresso" }, { quote, page: 2 }, { quote: "—" }])
    await expect(gus.call("mark.add", { paperId, ...absent })).rejects.toMatchObject({ code: "not_found" });

  const { rects } = (await gus.call("mark.list", { paperId })).items.find(({ page }) => page === 1);
  const inPoints = rects.map(({ x, y, width }) => [x * 600, y * 800, (x + width) * 600]);
  const font = await (await PDFDocument.create()).embedFont(StandardFonts.TimesRoman);
  const after = (text) =>
    expect.closeTo(60 + [...text].reduce((sum, letter) => sum + font.widthOfTextAtSize(letter, 12), 0), -1);
  const [, line] = TIDES[0];
  expect(inPoints).toEqual([
    [after(line.split("it is")[0]), expect.closeTo(90, 0), after(line.slice(0, -1))],
    [after(""), expect.closeTo(110, 0), after("geneous across")],
  ]);
});

test("a highlight is in nobody else's replies, search, bin, notices, download or export", async ({
  lab,
  paper,
}) => {
  const { mei, olivia } = lab;
  const { paperId, fileId } = paper;
  const { id } = await mei.call("mark.add", { paperId, quote: "Stirring hides it", note: "SECRET @Olivia" });
  const box = await mei.call("mark.add", { paperId, rects: [BOX] });
  await mei.call("mark.ask", { paperId, quote: "the moon", body: "Which phase?", anonymous: true });

  async function seenBy(person) {
    const caller = await person.caller();
    const marked = await buffer((await downloadMarked(caller, { id: fileId })).content);
    const annotations = (await readPages(marked, (page) => page.getAnnotations())).flat();
    const zip = person === olivia ? unzipSync(await buffer((await exportLab(caller, {})).content)) : {};
    const replies = [
      await person.call("mark.list", { paperId }),
      await person.call("reader.threads", { paperId, fileId }),
      await person.call("reader.highlights", { paperId, fileId }),
      await person.call("search.query", { q: "secret" }),
      await person.call("inbox.list"),
      await person.call("bin.list"),
    ];
    const pages = Object.entries(zip)
      .filter(([name]) => name.endsWith(".md"))
      .map(([, bytes]) => strFromU8(bytes));
    return { annotations, pages, all: JSON.stringify([replies, annotations, pages]) };
  }

  const mine = await seenBy(mei);
  expect(mine.annotations.map(({ subtype, hasAppearance }) => [subtype, hasAppearance]).sort()).toEqual([
    ["Highlight", true],
    ["Highlight", true],
    ["Square", true],
  ]);
  expect(mine.annotations.map(({ contentsObj }) => contentsObj.str)).toContain("SECRET @Olivia");
  const hers = await seenBy(olivia);
  expect(hers.annotations).toMatchObject([
    { contentsObj: { str: "Which phase?" }, titleObj: { str: "Anonymous" } },
  ]);
  expect(hers.pages.join()).toContain("## p. 1\n\n> the moon\n\n**Anonymous**\n\nWhich phase?");
  expect(hers.all).not.toMatch(new RegExp(`SECRET|Stirring|Mei|${mei.id}|${id}`));
  await expect(locatePicture(await olivia.caller(), { kind: "figure", id: box.id })).rejects.toMatchObject({
    code: "not_found",
  });

  const removed = await mei.call("mark.remove", { id });
  expect((await seenBy(olivia)).all).not.toContain("SECRET");
  await mei.call("mark.add", removed);
  expect((await seenBy(mei)).all).toBe(mine.all);
});

test("what is asked before there is a talk goes to the talk, and a comment is never an open question", async ({
  lab,
  paper,
}) => {
  const { mei, minho, db } = lab;
  const { paperId } = paper;
  const asked = { paperId, id: "a-retried-question", rects: [BOX], body: "Why a cup, @Minho?" };
  await mei.call("mark.ask", asked);
  await mei.call("mark.ask", asked);
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Nice.", isComment: true });
  expect((await mei.call("question.listOpen")).items).toMatchObject([{ id: asked.id }]);

  const session = await mei.call("session.create", { date: "2025-03-06" });
  const talk = await minho.call("note.create", {
    sessionId: session.id,
    paper: "Tides in a Teacup",
    presenterIds: [minho.id],
  });
  expect(talk.questions).toMatchObject([
    {
      quote: null,
      mark: { url: `/papers/${paperId}/read#${asked.id}`, figure: `/pictures/figure/${asked.id}` },
    },
    { quote: "coffee", isComment: true },
  ]);
  expect(await db.note.count()).toBe(1);
  expect((await minho.call("inbox.list")).items.map(({ url }) => url)).toContain(`${talk.url}#${asked.id}`);

  await mei.call("question.delete", { id: asked.id });
  expect(await paper.pagesOfMarks(minho)).toEqual([2]);
  await mei.call("question.restore", { id: asked.id });
  expect(await paper.pagesOfMarks(minho)).toHaveLength(2);
});

test("questions follow their paper when a coming talk drops it, and stay with a talk that was held", async ({
  lab: { mei, minho, db },
  paper: { paperId },
}) => {
  const talkOn = async (date, paper) =>
    minho.call("note.create", { sessionId: (await mei.call("session.create", { date })).id, paper });
  const askedOf = async ({ id }) => (await mei.call("note.get", { id })).questions.map(({ body }) => body);
  const held = await talkOn("2020-01-02", "Tides in a Teacup");
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Then" });
  const talk = await talkOn("2099-01-01", "Tides in a Teacup");
  const { id } = await mei.call("mark.ask", { paperId, quote: "the moon", body: "Now, @Minho" });
  await mei.call("question.ask", { noteId: talk.id, body: "Which room?" });

  await minho.call("paper.detach", { noteId: talk.id, paperId });
  await minho.call("paper.attach", { noteId: talk.id, paperId });
  expect(await askedOf(talk)).toEqual(["Now, @Minho", "Which room?"]);

  await minho.call("paper.attach", { noteId: talk.id, paper: "Waves in a Bathtub", replaces: paperId });
  expect(await askedOf(talk)).toEqual(["Which room?"]);
  await minho.call("paper.detach", { noteId: held.id, paperId });
  const later = await talkOn("2099-01-08", "Tides in a Teacup");
  expect([await askedOf(held), await askedOf(later)]).toEqual([["Then"], ["Now, @Minho"]]);
  expect((await minho.call("inbox.list")).items.map(({ url }) => url)).toContain(`${later.url}#${id}`);
  expect(await db.note.count()).toBe(3);
});

test("a talk takes over the questions on a paper whose title was corrected meanwhile", async ({
  lab: { mei },
  paper: { paperId },
}) => {
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Why?" });
  await mei.call("paper.update", { id: paperId, title: "Teacup tides" });
  const session = await mei.call("session.create", { date: "2099-01-01" });
  const talk = await mei.call("note.create", { sessionId: session.id, paper: "Teacup tides" });
  expect(talk.questions).toMatchObject([{ body: "Why?" }]);
});

test("after a merge, the coming talk has the duplicate's questions, and links to its places still open", async ({
  lab: { mei, runtime },
  paper: { paperId, fileId },
}) => {
  await mei.call("mark.ask", { paperId, quote: "coffee", body: "Why?" });
  const session = await mei.call("session.create", { date: "2099-01-01" });
  const talk = await mei.call("note.create", { sessionId: session.id, paper: "Teacup tides" });
  await mei.call("paper.merge", { id: talk.paper.id, duplicateId: paperId });
  await finishPdfs(runtime);
  expect.soft((await mei.call("note.get", { id: talk.id })).questions).toMatchObject([{ body: "Why?" }]);
  expect(await mei.call("reader.get", { paperId, fileId })).toMatchObject({ paperId: talk.paper.id });
});

test("removing a highlight whose version is gone can be undone, and it lands on no other text", async ({
  lab: { mei },
  paper: { paperId, fileId },
}) => {
  await mei.call("mark.add", { paperId, quote: "coffee", note: "Its word comes again" });
  await mei.call("mark.add", { paperId, quote: "Stirring hides it", note: "Its words are cut" });
  await mei.call("mark.add", { paperId, rects: [BOX], note: "A box" });
  await upload(mei, paperId, await pdfOf([["A preface, written over coffee."]]));
  await mei.call("pdf.delete", { id: fileId });

  const marks = async () =>
    (await mei.call("mark.list", { paperId })).items.map(({ id, quote, note, page }) => ({
      id,
      quote,
      note,
      page,
    }));
  const before = await marks();
  for (const { id } of before) await mei.call("mark.add", await mei.call("mark.remove", { id }));
  expect(await marks()).toEqual(before);
  expect(before.map(({ page }) => page)).toEqual([null, null, null]);
});

test("a question on a version that was replaced is not called lost, and on one that was removed is told why", async ({
  lab: { mei, runtime },
  paper: { paperId, fileId },
}) => {
  await upload(mei, paperId, await pdfOf([TIDES[0]]));
  const asked = { paperId, fileId, quote: TIDES[1][0], body: "Why?" };
  await mei.call("mark.ask", asked);
  const marks = async () => (await mei.call("mark.list", { paperId })).items;
  expect.soft(await marks()).toMatchObject([{ page: null, wasLookedFor: false }]);
  await finishPdfs(runtime);
  expect.soft(await marks()).toMatchObject([{ page: null, wasLookedFor: true }]);

  await mei.call("pdf.delete", { id: fileId });
  await expect(mei.call("mark.ask", asked)).rejects.toMatchObject({ key: "reader.versionRemoved" });
});

test("marks move to a new version, or stay with the old one, and never land on other text", async ({
  lab,
  paper,
}) => {
  const { mei } = lab;
  const { paperId, fileId } = paper;
  const quotes = [
    ["Stirring hides it for about a minute, after which the surface tilts again.", 1],
    ["The effect is small but it is never zero, whatever the roast", 2],
    ["coffee", 2],
  ];
  const ids = [];
  for (const [quote, page] of quotes) ids.push((await mei.call("mark.add", { paperId, quote, page })).id);
  ids.push((await mei.call("mark.add", { paperId, rects: [{ ...BOX, height: 0.04 }] })).id);
  const marks = async () => {
    const { items } = await mei.call("mark.list", { paperId });
    return ids.map((id) => items.find((mark) => mark.id === id));
  };

  const [[title, first, second]] = TIDES;
  const revised = [
    ["A preface, written over coffee."],
    [
      "Revised",
      title,
      first,
      second,
      "Stirring hides it for about two minutes, after which the surface tilts again.",
    ],
  ];
  const next = await upload(mei, paperId, await pdfOf(revised));
  expect(await marks()).toMatchObject([
    { page: 2 },
    { page: null, foundIn: fileId },
    { page: null, foundIn: fileId },
    { page: 2, rects: [{ x: BOX.x, y: expect.closeTo(BOX.y + 20 / 800, 3) }] },
  ]);

  const { id } = await mei.call("mark.add", {
    paperId,
    quote: "We measure the pull of the moon on small bodies of water",
  });
  await mei.call("pdf.delete", { id: next.id });
  await finishPdfs(lab.runtime);
  ids.push(id);
  expect((await marks()).map(({ page }) => page)).toEqual([1, 2, 2, 1, 1]);
});

test("after any sequence of versions, marks and merges, each mark is on its own words or on none", async ({
  lab,
}) => {
  const { mei, minho, runtime } = lab;
  const lines = [
    ...TIDES[0].slice(3),
    TIDES[1][0],
    "A saucer shows nothing at all, although we watched it through a whole night.",
  ];
  const step = fc.record({
    action: fc.constantFrom("upload", "upload", "highlight", "ask", "bin", "restore", "merge"),
    order: fc.shuffledSubarray(lines, { minLength: 1 }),
    line: fc.constantFrom(...lines),
  });
  for (const [run, steps] of fc
    .sample(fc.array(step, { minLength: 12, maxLength: 12 }), { seed: 14, numRuns: 3 })
    .entries()) {
    const paperId = await addPaper(mei, `Run ${run}`);
    const versions = [];
    const current = () => versions.findLast(({ isBinned }) => !isBinned);
    let made = 0;
    for (const [index, { action, order, line }] of steps.entries()) {
      if (action === "upload" || action === "merge") {
        const to = action === "merge" ? await addPaper(mei, `Twin ${run} ${index}`) : paperId;
        const { id } = await upload(
          mei,
          to,
          await pdfOf([...order.map((text) => [text]), [`Version ${index}`]]),
        );
        if (to !== paperId) await mei.call("paper.merge", { id: paperId, duplicateId: to });
        versions.push({ id, order });
      } else if (action === "bin" || action === "restore") {
        const version = action === "bin" ? current() : versions.find(({ isBinned }) => isBinned);
        if (version) await minho.call(action === "bin" ? "pdf.delete" : "pdf.restore", { id: version.id });
        if (version) version.isBinned = action === "bin";
      } else if (current()?.order.includes(line)) {
        await mei.call(action === "ask" ? "mark.ask" : "mark.add", {
          paperId,
          quote: line,
          ...(action === "ask" && { body: "Why?" }),
        });
        made++;
      }
      await finishPdfs(runtime);
      const { items } = await mei.call("mark.list", { paperId });
      expect(items).toHaveLength(made);
      for (const { quote, page } of items)
        expect(page).toBe((current()?.order.indexOf(quote) ?? -1) + 1 || null);
    }
  }
});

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

test("a PDF that cannot be read says why and stays downloadable, and any other file is refused", async ({
  lab: { mei },
}) => {
  const paperId = await addPaper(mei, "Trouble");
  const files = {
    encrypted: await pdfOf(TIDES, (document) => document.encrypt({ userPassword: "a", ownerPassword: "b" })),
    damaged: (await pdfOf(TIDES)).subarray(0, 300),
    tooLong: await pdfOf(Array(2000).fill([])),
  };
  for (const [state, bytes] of Object.entries(files)) {
    const version = await upload(mei, paperId, bytes);
    expect(version.state).toBe(state);
    expect(fs.readFileSync((await locatePdf(await mei.caller(), version)).path).equals(bytes)).toBe(true);
  }
  await expect(upload(mei, paperId, Buffer.from("<html>Sign in"))).rejects.toMatchObject({
    key: "reader.notPdf",
  });
});

test("erasing a version takes its text and pictures with it", async ({
  lab: { olivia, db, runtime },
  paper: { fileId },
}) => {
  const { path } = await locatePicture(await olivia.caller(), { kind: "large", id: fileId });
  await olivia.call("pdf.delete", { id: fileId });
  await olivia.call("bin.erase", { kind: "pdf", id: fileId });
  expect([
    fs.existsSync(path),
    fs.readdirSync(`${runtime.dataFolder}/files`),
    await db.paperPage.count(),
  ]).toEqual([false, [], 0]);
});

test("a quotation and a figure go to the write-up, once, each with a link back", async ({
  lab: { mei },
  paper: { paperId },
}) => {
  const note = await mei.call("note.create", { paper: "Tides in a Teacup", summary: "Mine." });
  const send = (place) => mei.call("mark.sendToWriteUp", { paperId, noteId: note.id, ...place });
  await send({ quote: "a *starred* word", rects: [BOX] });
  await send({ rects: [BOX] });
  await send({ rects: [BOX] });
  const { summaryHtml, attachments } = await mei.call("note.get", { id: note.id });
  expect(summaryHtml).toMatch(
    /^<p>Mine.<\/p>\s*<blockquote>\s*<p>a \*starred\* word \(<a href="\/papers\/[^"]+at=1%2C0.05%2C0.11/,
  );
  expect(
    summaryHtml.match(/<img src="\/files\/[^"]+" alt="A figure from the paper" width="900"/g),
  ).toHaveLength(1);
  expect(attachments).toMatchObject([{ mediaType: "image/png" }]);
});

test("an attachment becomes the paper at a click, and keeps its address", async ({ lab: { mei } }) => {
  const note = await mei.call("note.create", { paper: "Tides in a Teacup" });
  const file = await attachFile(await mei.caller(), {
    noteId: note.id,
    name: "a.pdf",
    content: [await pdfOf(TIDES)],
  });
  await mei.call("pdf.adopt", { id: file.id, paperId: note.paper.id });
  expect(await mei.call("note.get", { id: note.id })).toMatchObject({
    attachments: [file],
    paper: { pdf: { id: expect.any(String) } },
  });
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

test("a question in its margin does not make a paper read", async ({ lab: { mei }, paper: { paperId } }) => {
  await mei.call("mark.ask", { paperId, quote: "the moon", body: "Which phase?" });
  expect((await mei.call("paper.list", { show: "read" })).items).toEqual([]);
  expect((await mei.call("paper.list", { show: "unread" })).items).toMatchObject([
    { id: paperId, readings: [] },
  ]);
});
