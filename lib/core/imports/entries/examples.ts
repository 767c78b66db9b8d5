// Finds where in its source each example stands.
import type { Example, Reading } from "../draft";
import type { Line } from "../shapes/lines";
import { mask, narrow, plain } from "../words/inline";
import { piecesOf } from "../words/pieces";
import { findDate, findLabelledDate, type WrittenDate } from "../words/written-date";
import { inlineOf, inOrder, remember, type Mark } from "./parts";

/** A field that the example leaves out is undefined, and one that it says is empty has no marks. */
export interface Lesson {
  date?: Mark & { when: WrittenDate };
  presenters?: Mark[];
  title?: Mark[];
  start?: Mark[];
}

export const marksOf = ({ presenters = [], title = [], start = [] }: Lesson) => [
  ...presenters,
  ...title,
  ...start,
];

/** In the order of the source. */
export const linesOf = (lesson: Lesson) =>
  [lesson.date ?? [], marksOf(lesson)]
    .flat()
    .toSorted(inOrder)
    .map(({ line }) => line);

const MOST_MATCHES = 500;

/** Case, punctuation and markup do not count. */
function find(words: string, lines: Line[], at = 0): Mark[] {
  const letters = narrow(plain(words)).match(/[\p{L}\p{N}]/gu) ?? [];
  const pattern = new RegExp(`(?<![a-z\\d])${letters.join("[^\\p{L}\\p{N}]*")}(?![a-z\\d])`, "giu");
  return (letters.length ? lines : [])
    .flatMap((line) =>
      [...remember(line, "mask", () => mask(line.text)).matchAll(pattern)].map(({ index, 0: found }) => ({
        line,
        start: index,
        end: index + found.length,
      })),
    )
    .toSorted((a, b) => Math.abs(a.line.at - at) - Math.abs(b.line.at - at))
    .slice(0, at ? MOST_MATCHES : undefined);
}

/** A part of a date stands for all of it. */
function asDate(mark: Mark) {
  const { line, start, end } = mark;
  const around = [findDate(line.text), findDate(line.text, start)].find(
    (when) => when && when.start < end && when.end > start,
  );
  const alone = findLabelledDate(line.text.slice(start, end));
  const when = around ?? (alone && { ...alone, start, end });
  return when ? { ...mark, when } : [];
}

const distance = (one: Mark, other: Mark) =>
  Math.abs(one.line.number - other.line.number) +
  Math.abs(one.line.at - other.line.at) / 100 +
  1000 * Number(one.line === other.line && one.start < other.end && other.start < one.end);

const least = <Item>(items: Item[], cost: (item: Item) => number) =>
  items.reduce<Item | undefined>((best, item) => (best && cost(best) <= cost(item) ? best : item), undefined);

/** Of the places that have its words, those that lie closest together. */
function locate({ date, presenters, title, at, start }: Example, lines: Line[]): Lesson | undefined {
  if (start)
    return find(start, lines, at)
      .slice(0, 1)
      .map((mark) => ({ start: [mark] }))[0];
  const dates = date ? find(date, lines, at).flatMap(asDate) : [];
  const fields = [
    ...(title ? [find(title, lines, at)] : []),
    ...(date ? [dates] : []),
    ...(presenters ?? []).map((name) => find(name, lines, at)),
  ];
  if (fields.some((places) => !places.length)) return undefined;
  const [rarest = []] = fields.toSorted((a, b) => a.length - b.length);
  const spread = (mark: Mark, others: Mark[]) =>
    others.reduce((sum, other) => sum + (other === mark ? 0 : distance(mark, other)), 0);
  const gathered = rarest
    .slice(0, MOST_MATCHES)
    .map((pivot) =>
      fields.reduce<Mark[]>(
        (marks, places) => [
          ...marks,
          (places === rarest ? pivot : least(places, (mark) => spread(mark, [pivot, ...marks]))) ?? pivot,
        ],
        [],
      ),
    );
  const marks = least(gathered, (all) =>
    all.reduce(
      (sum, mark) => sum + spread(mark, all) + (at === undefined ? 0 : Math.abs(mark.line.at - at)),
      0,
    ),
  );
  if (!marks) return undefined;
  const titles = marks.splice(0, title ? 1 : 0);
  const [dated] = marks.splice(0, date ? 1 : 0);
  return {
    title: title === undefined ? undefined : titles,
    date: dates.find((one) => one === dated),
    presenters: presenters && marks,
  };
}

/** Whether a mark starts or ends where nothing but a space parts two words. */
function cutsPiece({ line, start, end }: Mark, date?: Lesson["date"]) {
  const pieces = piecesOf(
    inlineOf(line),
    { start: 0, end: line.text.length },
    date?.line === line ? date.when : undefined,
  );
  const partsWords = (at: number, from: number, to: number) =>
    [line.text.slice(from, at), line.text.slice(at, to)].every((side) =>
      /[\p{L}\d]/u.test(side.replace(/^(?:Dr|Prof)\b/, "")),
    );
  return pieces.some((piece) =>
    [start, end].some((at) => piece.start < at && at < piece.end && partsWords(at, piece.start, piece.end)),
  );
}

export function lessonsOf({ file, answers, draft }: Reading, lines: Line[]) {
  const lessons = (answers.examples ?? []).flatMap((example, index) => {
    const lesson = (example.file ?? file) === file && locate(example, lines);
    if (lesson) draft.taught.push(index);
    return lesson || [];
  });
  const kindOf = ({ column, rank }: Line) => column?.name ?? rank;
  const finer = new Set(
    lessons.flatMap((lesson) =>
      marksOf(lesson).flatMap((mark) => (cutsPiece(mark, lesson.date) ? kindOf(mark.line) : [])),
    ),
  );
  for (const line of lines) line.byWord = finer.has(kindOf(line));
  return lessons;
}
