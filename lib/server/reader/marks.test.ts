import { buffer } from "node:stream/consumers";
import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { exportLab } from "../export/archive";
import { downloadMarked } from "./marked-pdf";
import { locatePicture } from "./pictures";
import { readPages, TIDES } from "./testing/pdfs";
import { BOX, test } from "./testing/fixtures";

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

test("a private note that was changed on another device keeps both texts, also when sent twice", async ({
  lab: { mei },
  paper: { paperId },
}) => {
  const { id } = await mei.call("mark.add", { paperId, quote: "the pull of the moon", note: "First" });
  const noteAfter = async (edit) => {
    await mei.call("mark.edit", { id, ...edit });
    return (await mei.call("mark.list", { paperId })).items[0].note;
  };
  expect(await noteAfter({ note: "Laptop", previous: "First" })).toBe("Laptop");
  for (let sent = 0; sent < 2; sent++)
    expect(await noteAfter({ note: "Phone", previous: "First" })).toBe("Laptop\n\nPhone");
  expect(await noteAfter({ note: "", previous: "Laptop\n\nPhone" })).toBe("");
});
