import { rgb, type PDFFont, type PDFPage } from "@cantoo/pdf-lib";

const WIDTHS = [1, 4, 16, 64, 256];
const KEYS = 16;
const DRAWS = 300;
const MOST_BITS = Math.log2(KEYS);

/** The same numbers each time: Lehmer's generator, made normal by Box and Muller's method. */
function normalNumbers() {
  let state = 1;
  const uniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

function meanEntropy(width: number, divisor: number) {
  const normal = normalNumbers();
  let bits = 0;
  for (let draw = 0; draw < DRAWS; draw++) {
    const query = Array.from({ length: width }, normal);
    const powers = Array.from({ length: KEYS }, () =>
      Math.exp(query.reduce((sum, part) => sum + part * normal(), 0) / divisor),
    );
    const total = powers.reduce((sum, power) => sum + power);
    for (const power of powers) bits -= (power / total) * Math.log2(power / total);
  }
  return bits / DRAWS;
}

/** Plots entropy against width, within a frame in points. */
export function drawFigure(
  page: PDFPage,
  font: PDFFont,
  frame: { x: number; y: number; width: number; height: number },
) {
  const at = (index: number, bits: number) => ({
    x: frame.x + 28 + (index * (frame.width - 40)) / (WIDTHS.length - 1),
    y: frame.y + 26 + (bits * (frame.height - 34)) / MOST_BITS,
  });
  const label = (text: string, { x, y }: { x: number; y: number }, color = rgb(0.2, 0.2, 0.2)) =>
    page.drawText(text, { x: x - font.widthOfTextAtSize(text, 7.5) / 2, y, size: 7.5, font, color });

  for (let bits = 0; bits <= MOST_BITS; bits++) {
    const start = at(0, bits);
    page.drawLine({ start, end: at(WIDTHS.length - 1, bits), thickness: 0.4, color: rgb(0.82, 0.82, 0.82) });
    label(bits === MOST_BITS ? `${bits} bits` : String(bits), { x: start.x - 15, y: start.y - 2.5 });
  }
  WIDTHS.forEach((width, index) => label(String(width), { x: at(index, 0).x, y: frame.y + 15 }));
  label("width of a key", { x: at(2, 0).x, y: frame.y + 3 });

  const curves = [
    { name: "scaled", color: rgb(0.13, 0.35, 0.72), divisorOf: Math.sqrt },
    { name: "unscaled", color: rgb(0.84, 0.33, 0.12), divisorOf: () => 1 },
  ];
  for (const { name, color, divisorOf } of curves) {
    const points = WIDTHS.map((width, index) => at(index, meanEntropy(width, divisorOf(width))));
    points.forEach((point, index) => {
      page.drawLine({ start: points[index - 1] ?? point, end: point, thickness: 1.3, color });
      page.drawCircle({ ...point, size: 2.2, color });
      if (index === 3) label(name, { x: point.x + 14, y: point.y + 6 }, color);
    });
  }
}
