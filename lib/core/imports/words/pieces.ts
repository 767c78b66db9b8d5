// Cuts a line wherever a field could start or end. Every candidate for a field is a run of these pieces.
import { parsePaper } from "../../papers/parse";
import { PRESENTS } from "../vocabulary/meetings";
import { ADDRESS, HIDDEN, narrow, wordsIn, type Range, type readInline } from "./inline";
import { nameLikeness } from "./name-shapes";
import { anyOf, SERIAL, wordCount } from "./phrases";
import { CLOCK, WEEKDAY } from "./written-date";

export type Inline = ReturnType<typeof readInline>;

const CJK = String.raw`[\u3040-\ud7ff]`;
const VERB = `(?:${anyOf(PRESENTS).source})`;
const OCCASION = "(?:discussion|session|talk|lecture|presentation|tutorial|seminar)";

/** What parts two pieces, and how strongly it suggests that both belong to one title: from -1 to 1. */
const JOINTS = {
  field: { bond: -1, pattern: `\x01+_?|${ADDRESS.source}` },
  ledBy: {
    bond: -0.5,
    pattern: String.raw`\b(?:[Dd]iscussion |[Gg]uest )?(?:[Pp]resented|[Ll]ea?d|[Rr]eviewed|[Mm]oderated|[Cc]hosen|[Pp]icked|[Tt]alk|[Ll]ecture)\0* by\b|由|(?<=${CJK})分享(?:论文)?`,
  },
  presents: {
    bond: 1,
    pattern: String.raw`(?<=[ \0])(?<!\b[Aa] |\bthe )(?:will |is |be )*${VERB}(?: (?:an?|the)(?: guest)? ${OCCASION})?(?: on| of| about)?`,
  },
  break: { bond: -0.5, pattern: String.raw`\n(?:\0|\s|[-*•] |\d[.)] )*` },
  bar: { bond: -0.6, pattern: String.raw`[|\t→•·\u3000]|//|\p{Emoji_Presentation}\ufe0f?` },
  dash: {
    bond: 0.1,
    pattern: String.raw`[\s\0]-+|-+(?:[\s\0]|$|(?=http))|--+|—+|(?<![\p{L}\d])–|(?<=${CJK}|20\d\d)-`,
  },
  stop: { bond: -0.4, pattern: String.raw`(?<!\b[A-Z]|\b[DM]rs?|\bProf|\bvs|\bSt|\bet)\.(?=[\s\0]|$)|。` },
  subject: {
    bond: 0.9,
    pattern: String.raw`(?<=\b[a-z]+) (?=[A-Z][a-z]+ [A-Z][a-z]+,? (?:who |will )?${VERB})`,
  },
  ask: { bond: 0.4, pattern: String.raw`[?!]+(?![\w$])` },
  year: {
    bond: 0.5,
    pattern: String.raw`(?<!\b[a-z]+ \d{4})(?<=(?:19|20)\d\d|et al|\d\.\d{5})[ _](?=[A-Z][a-z])`,
  },
  at: { bond: 0.2, pattern: "@" },
  colon: { bond: 0.6, pattern: ":" },
  semicolon: { bond: -0.2, pattern: ";" },
  comma: { bond: 0.8, pattern: String.raw`,(?!\d| [A-Z]\.(?! ?[A-Z][a-z]))|、` },
  and: { bond: 1, pattern: String.raw`\band\b|[&/+∧]` },
  by: { bond: 0.9, pattern: String.raw`\bby\b|^By\b` },
  with: { bond: 1, pattern: String.raw`(?<=[ \0])(?:with|on|from|at)(?= )` },
  open: { bond: 0.3, pattern: "[([【]" },
  close: { bond: 0.3, pattern: String.raw`[)\]】]` },
  quote: { bond: 0.3, pattern: String.raw`["“”«»《》「」『』]|(?<=\s)['‘](?=\p{L})|['’]$` },
  script: { bond: 0.6, pattern: `(?<=${CJK}) | (?=${CJK})|(?<=${CJK})_|_(?=${CJK})` },
  space: { bond: 1, pattern: "[ _]" },
};
export type Joint = keyof typeof JOINTS | "link" | "stress";

const patternOf = (joints: [string, { pattern: string }][]) =>
  new RegExp(joints.map(([kind, { pattern }]) => `(?<${kind}>${pattern})`).join("|"), "gu");
const BETWEEN_WORDS = patternOf(Object.entries(JOINTS));
const BETWEEN_PHRASES = patternOf(Object.entries(JOINTS).slice(0, -1));

const QUOTED = /"[^"]+"|“[^”]+”|«[^»]+»|《[^》]+》|「[^」]+」|『[^』]+』/g;
/** Marks that part nothing. */
const INSIDE_WORDS = [
  /(?<=[a-z] ?)\([A-Z][a-z]+\)(?= [A-Z][a-z]+(?:$| -|:))/g, // Yuwei (Bill) Zhao
  /(?<=\p{L}) ?\([A-Z]\)|(?<=[a-z])\(\w\)|\(\w{1,3}\)(?=[a-z])/giu, // Ada (S), SO(3), (Re)mixing
  /\$[^$]+\$/g,
];
const SPACED_NAME = /(?<!\p{L})\p{sc=Han}{1,3} +\p{sc=Han}{1,3}(?!\p{L})/gu;
const isOneName = (name: string) =>
  nameLikeness(name) > 0.8 ||
  / .$/.test(name) ||
  (!/^\S{3}/.test(name) && name.split(/ +/).some((half) => nameLikeness(half) < 0.8));
const MOST_PIECES = 32;

export interface Piece extends Range {
  text: string;
  words: number;
  /** What parts it from the piece before and the piece after. */
  before: Joint[];
  after: Joint[];
  /** With the piece before. */
  bond: number;
  /** How many brackets are open. */
  depth: number;
  /** What encloses it. Pieces in the same link share the object. */
  link?: Range;
  quote?: Range;
  stress?: Range;
  /** It is in the title of a printed reference. */
  citation?: Range;
}

/** The text of `range`, with `\x01` for what is no part of a name or a title: the date, times and a serial. */
function searchable({ text }: Inline, { start, end }: Range, date?: Range) {
  const blank = (found: string) => "\x01".repeat(found.length);
  let own = INSIDE_WORDS.reduce(
    (rest, marks) => rest.replace(marks, (found) => "x".repeat(found.length)),
    narrow(text.slice(0, end)),
  ).replace(SPACED_NAME, (name) => (isOneName(name) ? name.replaceAll(" ", HIDDEN) : name));
  if (/^1[.、)]/.test(own)) own = own.replace(/ (?=[2-9][.)] )/g, "\n");
  if (date) own = own.slice(0, date.start) + blank(own.slice(date.start, date.end)) + own.slice(date.end);
  if (date) own = own.replace(WEEKDAY, blank).replace(CLOCK, blank);
  const lead = start + own.slice(start).search(/[^\s\0\x01:|-]|$/);
  return HIDDEN.repeat(lead) + own.slice(lead).replace(SERIAL, blank);
}

/** Where the title is, if the text is a printed reference. */
function citedIn(text: string): Range[] {
  if (!/\.\s|\[[A-Z]\]|["“]/.test(text) || !/\d{4}|et al/.test(text)) return [];
  const { authors, title: parsed } = parsePaper(wordsIn(text.replaceAll("\x01", "")));
  const title = parsed?.replace(/^\d{4}:? /, "");
  const start = authors.length && title ? text.indexOf(title) : -1;
  return title && start > text.search(/\p{L}/u) ? [{ start, end: start + title.length }] : [];
}

/** `byWord` cuts at every space too. */
export function piecesOf(inline: Inline, range: Range, date?: Range, byWord = false) {
  const text = searchable(inline, range, date);
  const quotes = [...text.matchAll(QUOTED)].map(({ index, 0: { length } }) => ({
    start: index,
    end: index + length,
  }));
  const citations = citedIn(text);
  const edges = (ranges: Range[], kind: Joint) =>
    ranges.flatMap(({ start, end }) => [start, end]).map((at) => ({ start: at, end: at, kind }));
  const cuts = [...text.matchAll(byWord ? BETWEEN_WORDS : BETWEEN_PHRASES)]
    .map(({ index, 0: { length }, groups = {} }) => {
      const kind = Object.keys(groups).find((name) => groups[name] !== undefined) as Joint;
      return { start: index, end: index + length, kind };
    })
    .concat(edges(inline.links, "link"), edges([...inline.stresses, ...citations], "stress"))
    .filter(({ start }) => start >= range.start && start <= range.end)
    .toSorted((a, b) => a.start - b.start || a.end - b.end);

  const pieces: Piece[] = [];
  let joints: Joint[] = [];
  let from = range.start;
  let depth = 0;
  for (const cut of [...cuts, { start: text.length, end: text.length, kind: undefined }]) {
    const between = text.slice(from, cut.start);
    if (/[\p{L}\p{N}]/u.test(between) && pieces.length < MOST_PIECES) {
      const start = from + between.search(/[^\s\0]/);
      const end = from + between.replaceAll(HIDDEN, " ").trimEnd().length;
      const around = (wrap: Range) => wrap.start <= start && end <= wrap.end;
      const wraps = {
        link: inline.links.find(around),
        quote: quotes.find(around),
        stress: inline.stresses.find(around),
        citation: citations.find(around),
      };
      const words = wordsIn(inline.text.slice(start, end));
      const bond = bondOf(joints, pieces.at(-1), wraps, words);
      pieces.push({
        start,
        end,
        text: words,
        words: wordCount(words),
        before: joints,
        after: (joints = []),
        bond,
        depth,
        ...wraps,
      });
    }
    if (cut.kind && !joints.includes(cut.kind)) joints.push(cut.kind);
    depth = Math.max(0, depth + Number(cut.kind === "open") - Number(cut.kind === "close"));
    from = Math.max(from, cut.end);
  }
  return pieces;
}

/** The weakest joint decides. Inside one link or quotation, all hold better. */
function bondOf(joints: Joint[], last: Piece | undefined, { link, quote }: Partial<Piece>, text: string) {
  const runsOn = joints.includes("colon") || /^(?!by )[a-z]+ /.test(text);
  const bondBy = (kind: Joint) =>
    kind === "link" ? -0.3 : kind === "stress" || (kind === "break" && runsOn) ? 0.3 : JOINTS[kind].bond;
  const isEnclosed = (link && link === last?.link) || (quote && quote === last?.quote);
  return Math.min(1, ...joints.map(bondBy)) + (isEnclosed ? 0.7 : 0);
}

/** A run of pieces that could be a field, and how much it looks like one. Above 0, it is better than none. */
export interface Run {
  first: Piece;
  last: Piece;
  /** The pieces that it is made of. */
  pieces: Piece[];
  /** Each name, or the title. */
  ranges: Range[];
  score: number;
}

export const hasJoint = (joints: Joint[], ...kinds: Joint[]) => kinds.some((kind) => joints.includes(kind));

export const sum = (terms: (number | false | null | undefined)[]) =>
  terms.reduce<number>((total, term) => total + (term || 0), 0);
