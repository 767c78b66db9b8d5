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
const OCCASION = "(?: (?:an?|the)(?: guest)? (?:discussion|session|talk|lecture|presentation|tutorial))?";
const CREDITED = "[Pp]resented|[Ll]ea?d|[Rr]eviewed|[Mm]oderated|[Cc]hosen|[Pp]icked|[Tt]alk|[Ll]ecture";
const NOT_ABBREVIATED = String.raw`(?<!\b(?:[A-Z]|[DM]rs?|Prof|vs|St|et))`;
const { raw } = String;

/** What parts two pieces: how strongly it suggests that both belong to one title, from -1 to 1, and its spellings. */
const JOINTS = {
  field: [-1, "\x01+_?", ADDRESS.source],
  ledBy: [
    -0.5,
    raw`\b(?:[Dd]iscussion |[Gg]uest )?(?:${CREDITED})\0* by\b`,
    "由",
    `(?<=${CJK})分享(?:论文)?`,
  ],
  presents: [1, raw`(?<=[ \0])(?<!\b[Aa] |\bthe )(?:will |is |be )*${VERB}${OCCASION}(?: on| of| about)?`],
  break: [-0.5, raw`\n(?:\0|\s|[-*•] |\d[.)] )*`],
  bar: [-0.6, raw`[|\t→•·\u3000]`, "//", raw`\p{Emoji_Presentation}\ufe0f?`],
  dash: [
    0.1,
    raw`[\s\0]-+`,
    raw`-+(?=[\s\0]|$|http)`,
    "--+|—+",
    raw`(?<![\p{L}\d])–`,
    raw`(?<=${CJK}|20\d\d)-`,
  ],
  stop: [-0.4, raw`${NOT_ABBREVIATED}\.(?=[\s\0]|$)`, "。"],
  subject: [0.9, raw`(?<=\b[a-z]+) (?=(?:[A-Z][a-z]+,? ){2}(?:who |will )?${VERB})`], // so Ada Okoro presents
  ask: [0.4, raw`[?!]+(?![\w$])`],
  year: [0.5, raw`(?<!\b[a-z]+ \d{4})(?<=\d{4}|et al)[ _](?=[A-Z][a-z])`], // Varga 2019 Tides
  at: [0.2, "@"],
  colon: [0.6, ":"],
  semicolon: [-0.2, ";"],
  comma: [0.8, raw`,(?!\d| [A-Z]\.(?! ?[A-Z][a-z]))`, "、"], // but not 1,000 or "Varga, I."
  and: [1, raw`\band\b`, "[&/+∧]"],
  by: [0.9, raw`\bby\b|^By\b`],
  with: [1, raw`(?<=[ \0])(?:with|on|from|at)(?= )`],
  open: [0.3, "[([【]"],
  close: [0.3, raw`[)\]】]`],
  quote: [0.3, '["“”«»《》「」『』]', raw`(?<=\s)['‘](?=\p{L})`, "['’]$"],
  script: [0.6, `(?<=${CJK})[ _]`, `[ _](?=${CJK})`],
  space: [1, "[ _]"],
} satisfies Record<string, [number, ...string[]]>;
export type Joint = keyof typeof JOINTS | "link" | "stress";

const GROUPS = Object.entries(JOINTS).map(([kind, [, ...spellings]]) => `(?<${kind}>${spellings.join("|")})`);
const BETWEEN_WORDS = new RegExp(GROUPS.join("|"), "gu");
const BETWEEN_PHRASES = new RegExp(GROUPS.slice(0, -1).join("|"), "gu");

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

const rangeOf = ({ index, 0: found }: RegExpExecArray) => ({ start: index, end: index + found.length });
const edgesOf = (ranges: Range[], kind: Joint) =>
  ranges.flatMap(({ start, end }) => [start, end]).map((at) => ({ start: at, end: at, kind }));
const kindOf = ({ groups = {} }: RegExpExecArray) =>
  Object.keys(groups).find((name) => groups[name]) as Joint;

/** `byWord` cuts at every space too. */
export function piecesOf(inline: Inline, range: Range, date?: Range, byWord = false) {
  const text = searchable(inline, range, date);
  const quotes = [...text.matchAll(QUOTED)].map(rangeOf);
  const wraps = Object.entries({
    link: inline.links,
    quote: quotes,
    stress: inline.stresses,
    citation: citedIn(text),
  });
  const cuts = [...text.matchAll(byWord ? BETWEEN_WORDS : BETWEEN_PHRASES)]
    .map((match) => ({ ...rangeOf(match), kind: kindOf(match) }))
    .concat(
      wraps.flatMap(([kind, all]) =>
        kind === "quote" ? [] : edgesOf(all, kind === "link" ? kind : "stress"),
      ),
    )
    .filter(({ start }) => start >= range.start && start <= range.end)
    .toSorted((a, b) => a.start - b.start || a.end - b.end);

  const pieces: Piece[] = [];
  let joints: Joint[] = [];
  let from = range.start;
  let depth = 0;
  for (const cut of [...cuts, { start: text.length, end: text.length, kind: undefined }]) {
    const between = text.slice(from, cut.start).replaceAll(HIDDEN, " ");
    if (/[\p{L}\p{N}]/u.test(between) && pieces.length < MOST_PIECES) {
      const start = from + between.search(/\S/);
      const end = from + between.trimEnd().length;
      const around = wraps.map(([kind, all]) => [
        kind,
        all.find((one) => one.start <= start && end <= one.end),
      ]);
      const words = wordsIn(inline.text.slice(start, end));
      const piece = {
        start,
        end,
        text: words,
        words: wordCount(words),
        depth,
        ...Object.fromEntries(around),
      };
      pieces.push({
        ...piece,
        bond: bondOf(joints, piece, pieces.at(-1)),
        before: joints,
        after: (joints = []),
      });
    }
    if (cut.kind && !joints.includes(cut.kind)) joints.push(cut.kind);
    depth = Math.max(0, depth + Number(cut.kind === "open") - Number(cut.kind === "close"));
    from = Math.max(from, cut.end);
  }
  return pieces;
}

/** The weakest joint decides. Inside one link or quotation, all hold better. */
function bondOf(joints: Joint[], { link, quote, text }: Piece, last?: Piece) {
  const runsOn = joints.includes("colon") || /^(?!by )[a-z]+ /.test(text);
  const bondBy = (kind: Joint) =>
    kind === "link" ? -0.3 : kind === "stress" || (kind === "break" && runsOn) ? 0.3 : JOINTS[kind][0];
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
