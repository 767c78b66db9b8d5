import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";

/** A PDF with a line of text for each string, and a page for each list of them. */
export async function pdfOf(pages, finish = () => {}) {
  const document = await PDFDocument.create({ updateMetadata: false });
  const font = await document.embedFont(StandardFonts.TimesRoman);
  for (const lines of pages) {
    const page = document.addPage([600, 800]);
    lines.forEach((line, index) => page.drawText(line, { x: 60, y: 720 - index * 20, size: 12, font }));
  }
  await finish(document);
  return Buffer.from(await document.save());
}

/** What pdf.js makes of each page. */
export async function readPages(bytes, read) {
  const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const results = [];
  for (let number = 1; number <= pdf.numPages; number++) results.push(await read(await pdf.getPage(number)));
  await pdf.destroy();
  return results;
}

export const textOfPdf = (bytes) =>
  readPages(bytes, async (page) => (await page.getTextContent()).items.map(({ str }) => str).join(""));

export const TIDES = [
  [
    "Tides in a Teacup",
    "We measure the pull of the moon on small bodies of water, and find that it is hetero-",
    "geneous across cups. The effect is small but it is never zero, whatever the tea.",
    "Stirring hides it for about a minute, after which the surface tilts again.",
  ],
  [
    "Our second experiment replaces the tea with coffee, which is darker and easier to see.",
    "The effect is small but it is never zero, whatever the roast.",
    "References",
    "A. Vaswani and N. Shazeer. Attention is all you need. NeurIPS, 2017.",
  ],
];
