import fs from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { attachFile } from "../files/attachments";
import { locatePicture } from "./pictures";
import { pdfOf, TIDES } from "./testing/pdfs";
import { finishPdfs } from "./timers";
import { locatePdf } from "./versions";
import { addPaper, BOX, test, upload } from "./testing/fixtures";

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
