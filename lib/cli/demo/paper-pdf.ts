import { PDFDocument, StandardFonts, type PDFFont } from "@cantoo/pdf-lib";
import { drawFigure } from "./paper-figure";
import { ABSTRACT, AUTHOR, CAPTION, SECTIONS, TITLE } from "./paper-text";

// In points, from the bottom left.
const PAGE = { width: 612, height: 792 };
const COLUMN = { left: 62, right: 316, width: 234, top: 650, bottom: 64 };
const FIGURE = { x: COLUMN.right, y: 520, width: COLUMN.width, height: 140 };
const SIZE = 10;
const LEADING = 12.4;

export const FIGURE_BOX = {
  page: 1,
  x: (FIGURE.x - 2) / PAGE.width,
  y: 1 - (FIGURE.y + FIGURE.height + 2) / PAGE.height,
  width: (FIGURE.width + 4) / PAGE.width,
  height: (FIGURE.height + 4) / PAGE.height,
};

/** Sets the demo's paper in two columns. */
export async function setPaper() {
  const document = await PDFDocument.create({ updateMetadata: false });
  const page = document.addPage([PAGE.width, PAGE.height]);
  const roman = await document.embedFont(StandardFonts.TimesRoman);
  const bold = await document.embedFont(StandardFonts.TimesRomanBold);
  const italic = await document.embedFont(StandardFonts.TimesRomanItalic);
  const sans = await document.embedFont(StandardFonts.Helvetica);
  const centre = (text: string, y: number, size: number, font: PDFFont) =>
    page.drawText(text, { x: (PAGE.width - font.widthOfTextAtSize(text, size)) / 2, y, size, font });
  let x = COLUMN.left;
  let y = COLUMN.top;

  function setLine(words: string[], font: PDFFont) {
    if (y < COLUMN.bottom && x === COLUMN.left) {
      x = COLUMN.right;
      y = FIGURE.y - 1.4 * LEADING;
      drawFigure(page, sans, FIGURE);
      setParagraph(CAPTION, italic);
    }
    page.drawText(words.join(" "), { x, y, size: SIZE, font });
    y -= LEADING;
  }

  function setParagraph(text: string, font: PDFFont) {
    let line: string[] = [];
    for (const word of text.split(" ")) {
      if (font.widthOfTextAtSize([...line, word].join(" "), SIZE) > COLUMN.width) {
        setLine(line, font);
        line = [];
      }
      line.push(word);
    }
    setLine(line, font);
    y -= LEADING / 2;
  }

  centre(TITLE, 716, 18, bold);
  centre(AUTHOR, 690, 11, roman);
  setParagraph("Abstract", bold);
  setParagraph(ABSTRACT, italic);
  for (const [heading, ...paragraphs] of SECTIONS) {
    setParagraph(heading, bold);
    for (const paragraph of paragraphs) setParagraph(paragraph, roman);
  }
  return document.save();
}
