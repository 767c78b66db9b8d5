// The unit that a log repeats, and its parts: the stretches of its lines that each have one label, or none.
import type { DraftSession } from "../draft";
import { isHeading, nest, RANK, type Line } from "../shapes/lines";
import { readInline, wordsIn, type Range } from "../words/inline";
import { labelsIn, type Label, type Role } from "../words/labels";
import { nameRuns, namesIn } from "../words/names";
import { isPlaceholder, wordCount } from "../words/phrases";
import { piecesOf, type Inline, type Piece, type Run } from "../words/pieces";
import type { WrittenDate } from "../words/written-date";
import type { Year } from "../words/written-year";

/** A row, a section, an item or a paragraph. It holds one meeting's talks, or some of them. */
export interface Unit {
  lines: Line[];
  /** A date that the page's name gives has no line. `when` is null for one that is struck out or still open. */
  date?: { line?: Line; when: WrittenDate | null };
  year?: Year;
  /** Dates are decided together within each table, and outside all. */
  list?: unknown;
  session?: DraftSession;
  isOneTalk?: boolean;
  /** It is a row that takes its date from above. */
  isBelow?: boolean;
  /** Rows below that only add papers to it. */
  more?: Line[][];
  /** The lines that `session` was made of. */
  around?: Line[];
}

export interface Mark extends Range {
  line: Line;
}

export interface Part extends Mark {
  role: Role | null;
  label?: Label;
  /** The unit's date, if it stands in this line. */
  date?: WrittenDate;
  /** What it has in common with the same part of other units: its label, its column, or its kind of line. */
  slot: string;
  rank: number;
  afterGap: boolean;
}

/** Readings are tried many times over, so what was worked out for a line is kept while the line is. */
const known = new WeakMap<Line, Map<string, unknown>>();

export function remember<Value>(line: Line, key: string, work: () => Value) {
  const values = known.get(line) ?? new Map<string, unknown>();
  if (!values.has(key)) known.set(line, values.set(key, work()));
  return values.get(key) as Value;
}

export const keyOf = ({ start, end, role, date }: Part) => `${start} ${end} ${role} ${date?.start}`;
export const inlineOf = (line: Line): Inline => remember(line, "inline", () => readInline(line.text));
export const piecesIn = (part: Part): Piece[] =>
  remember(part.line, `pieces ${keyOf(part)}`, () =>
    piecesOf(inlineOf(part.line), part, part.date, part.line.byWord),
  );
export const namesOf = (part: Part): Run[] =>
  remember(part.line, `names ${keyOf(part)}`, () => nameRuns(piecesIn(part), part.role));

export const holds = (part: Mark, { line, start }: Mark) =>
  part.line === line && part.start <= start && start < part.end;
export const covers = (marks: Mark[], line: Line, { start, end }: Range) =>
  marks.some((mark) => mark.line === line && mark.start < Math.max(end, start + 1) && start < mark.end);
export const inOrder = (a: Mark, b: Mark) => a.line.at - b.line.at || a.start - b.start;

export function textOf({ line, start, end }: Mark) {
  const text = inlineOf(line).text.slice(start, end);
  return wordsIn(line.byWord ? text.replaceAll("_", " ") : text);
}

export const isRemark = ({ role }: { role: Role | null }) => role === "questions" || role === "takeaways";

/** "Guest: A title" labels no presenter, and in a cell most words before a colon label nothing. */
export function labelsOf(line: Line) {
  const isTrue = ({ role, end }: Label, index: number, all: Label[]) => {
    const value = line.text.slice(end, all[index + 1]?.start);
    if (role === "presenter")
      return wordCount(value) <= 3 || isPlaceholder(value) || namesIn(value).length > 0;
    return (
      !line.column ||
      (!!value.trim() && (role === "title" || role === "host" || line.column.role === "presenter"))
    );
  };
  return remember(line, "labels", () =>
    line.column && !/[:：]/.test(line.text) ? [] : labelsIn(line.text).filter(isTrue),
  );
}

/** As in "Paper: we read these two:". */
const introduces = ({ text }: Line, holdsLines: boolean) => holdsLines && /:.{20,}:$/.test(text);

/** Where the lines end that a label with nothing after it, or one over prose, speaks for. */
function reachOf(lines: Line[], index: number, line: Line, { role, end }: Label, nested: number) {
  const isBare = !/[\p{L}\d]/u.test(line.text.slice(end)) || introduces(line, nested > index + 1);
  if (line.column || (!isBare && role !== "summary" && !isRemark({ role }))) return 0;
  if (line.rank >= RANK.item) return nested;
  if (role === "summary") return lines.length;
  if (!isRemark({ role }))
    return nested > index + 1 && (!isHeading(line) || role === "other" || role === "presenter")
      ? nested
      : index + 2;
  const isOver = (next: Line) => {
    const [label] = labelsOf(next);
    return (
      (next.rank < RANK.bold && next.rank <= line.rank) ||
      (!!label && next.rank <= RANK.text && (label.role !== "questions" || label.end >= next.text.length - 2))
    );
  };
  const over = lines.findIndex((next, at) => at > index && isOver(next));
  return over < 0 ? lines.length : over;
}

export function partsOf({ lines, date }: Unit) {
  const { ends } = nest(lines);
  let above: { label: Label; until: number } | undefined;
  return lines.flatMap((line, index): Part[] => {
    const inherited = above && index < above.until ? above.label : undefined;
    const labels = inherited && isRemark(inherited) ? [] : labelsOf(line);
    const last = labels.at(-1);
    const until = last ? reachOf(lines, index, line, last, ends[index] ?? 0) : 0;
    if (last && until) above = { label: last, until };
    const own = date?.line === line ? (date.when ?? undefined) : undefined;
    const kind = line.column?.name ?? inherited?.name.toLowerCase() ?? `${line.rank}${own ? " dated" : ""}`;
    const stretches = [...(labels[0]?.start === 0 ? [] : [undefined]), ...labels];
    return stretches.map((label, at) => ({
      ...{
        line,
        label,
        date: own,
        start: label?.end ?? 0,
        end: stretches[at + 1]?.start ?? line.text.length,
      },
      role:
        label && introduces(line, until > 0) && !isRemark(label)
          ? "other"
          : (label?.role ?? line.column?.role ?? inherited?.role ?? null),
      slot: label?.name.toLowerCase() ?? kind,
      rank: line.rank + (at ? 0.5 : 0),
      afterGap: line.afterGap && !at,
    }));
  });
}
