// Places on a page are fractions of its width and height as it is shown, so no zoom or rotation changes them.

export type Rect = { page: number; x: number; y: number; width: number; height: number };

/** A stretch of a page's text: where its baseline starts, where that leads, and which way and how far is up. */
export type Run = [
  start: number,
  length: number,
  x: number,
  y: number,
  alongX: number,
  alongY: number,
  upX: number,
  upY: number,
];

export interface PageText {
  number: number;
  text: string;
  runs: Run[];
}

/** Runs hold whole numbers, which take half the room. */
export const RUN_UNITS = 10_000;

const ASCENT = 0.85;
const DESCENT = -0.25;

/** A PDF says only how wide a whole run is. These are the proportions of a book face. */
function widthOf(character: string) {
  if (/[ ijl.,:;'!|’]/.test(character)) return 0.28;
  if (/[frtsI()[\]-]/.test(character)) return 0.37;
  if (/[mMW\u1100-\u11ff\u2e80-\uffff]/.test(character)) return character < "z" ? 0.85 : 1;
  return /[A-Zw]/.test(character) ? 0.7 : 0.5;
}

const measure = (text: string) => [...text].reduce((sum, character) => sum + widthOf(character), 0);

function rectOfPart({ number, text }: PageText, run: Run, from: number, to: number): Rect {
  const [start, length, x, y, alongX, alongY, upX, upY] = run;
  const whole = measure(text.slice(start, start + length)) || 1;
  const shares = [from, to].map((at) => measure(text.slice(start, at)) / whole);
  const corners = (origin: number, along: number, up: number) =>
    shares.flatMap((share) =>
      [DESCENT, ASCENT].map((rise) => (origin + along * share + up * rise) / RUN_UNITS),
    );
  return around(number, corners(x, alongX, upX), corners(y, alongY, upY));
}

function around(page: number, xs: number[], ys: number[]): Rect {
  const x = Math.min(...xs);
  const y = Math.min(...ys);
  return { page, x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export const union = (one: Rect, other: Rect) =>
  around(
    one.page,
    [one.x, one.x + one.width, other.x, other.x + other.width],
    [one.y, one.y + one.height, other.y, other.y + other.height],
  );

/** How far two spans overlap. Negative if there is a gap between them. */
const overlap = (start: number, length: number, otherStart: number, otherLength: number) =>
  Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart);

const WIDEST_WORD_SPACE = 0.02;

function areOnOneLine(one: Rect, other: Rect) {
  const across = overlap(one.x, one.width, other.x, other.width);
  const down = overlap(one.y, one.height, other.y, other.height);
  return (
    one.page === other.page && down > Math.min(one.height, other.height) / 2 && across > -WIDEST_WORD_SPACE
  );
}

const rounded = (share: number) => Math.round(Math.min(1, Math.max(0, share)) * RUN_UNITS) / RUN_UNITS;

export const tidy = ({ page, x, y, width, height }: Rect): Rect => ({
  page,
  x: rounded(x),
  y: rounded(y),
  width: rounded(Math.min(width, 1 - x)),
  height: rounded(Math.min(height, 1 - y)),
});

/** One rectangle for each line, from those of its words. */
export function joinLines(rects: Rect[]) {
  const lines: Rect[] = [];
  for (const rect of rects) {
    const last = lines.at(-1);
    if (last && areOnOneLine(last, rect)) lines[lines.length - 1] = union(last, rect);
    else lines.push(rect);
  }
  return lines.map(tidy);
}

/** The rectangles that cover a stretch of a page's text. */
export const rectsOf = (page: PageText, from: number, to: number) =>
  page.runs
    .filter(([start, length]) => start < to && start + length > from)
    .map((run) => rectOfPart(page, run, Math.max(from, run[0]), Math.min(to, run[0] + run[1])));

export function holds(box: Rect, { page, x, y, width, height }: Rect) {
  const isWithin = (middle: number, start: number, length: number) =>
    middle >= start && middle <= start + length;
  return (
    page === box.page &&
    isWithin(x + width / 2, box.x, box.width) &&
    isWithin(y + height / 2, box.y, box.height)
  );
}

export const distance = (one: Rect, other: Rect) =>
  Math.abs(one.page - other.page) * 2 + Math.hypot(one.x - other.x, one.y - other.y);

/** As in an address: `3,0.1,0.52,0.4,0.02`. */
export const writeRect = ({ page, x, y, width, height }: Rect) => [page, x, y, width, height].join();

export function readRect(text: string | undefined): Rect | undefined {
  const [page = 0, x = 0, y = 0, width = 0, height = 0] = text?.split(",").map(Number) ?? [];
  return page >= 1 && [x, y, width, height].every(Number.isFinite)
    ? tidy({ page: Math.floor(page), x, y, width, height })
    : undefined;
}
