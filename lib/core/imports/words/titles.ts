// The runs of a line that could be its title.
import { LIMITS } from "../../limits";
import { JOURNALS } from "../vocabulary/meetings";
import { wordsIn } from "./inline";
import { isLinkWord, type Role } from "./labels";
import { likenessOf } from "./names";
import * as phrases from "./phrases";
import { hasJoint, sum, type Inline, type Joint, type Piece, type Run } from "./pieces";
import { findDate, isTimeOfWeek } from "./written-date";

const SURNAME = String.raw`\p{Lu}[\p{L}.'’-]*`;
/** What people put around a title. */
const CREDITS = Object.values({
  "et al.": String.raw`\bet\.? ?al\b|^等$`,
  "CVPR 2020": String.raw`^(?:[Ii]n )?(?:[A-Z]+ )?[A-Z]\w*[A-Z]\w*[ '’-]{0,2}(?:20)?\d\d\b.{0,12}$`,
  "2020 CVPR": String.raw`^20\d\d ?[A-Z]{2,}`,
  "Nature Physics 12": String.raw`^(?:ar[xX]iv|doi)|^(?:${JOURNALS.join("|")})(?: [A-Z]\S*){0,4}(?: \d.*)?$`,
  "Varga TJ": String.raw`^(?:${SURNAME}\p{Ll} ){1,2}(?:[A-Z]\.?){1,3}$|^${SURNAME}, [A-Z]\.`,
  "Varga 2019": String.raw`^(?:${SURNAME} ){1,2}(?:19|20)\d\d[a-z]?$`,
}).map((credit) => new RegExp(credit, "u"));
const FILE_NAME = /\.(?:pdf|pptx?|key|md|ipynb|docx?)$/i;
/** As a remark or an abstract is worded. */
const SENTENCE =
  /(?:니다|세요|ます|ました|ください)$|^(?:We|In (?:this|their|our)|This (?:talk|paper|work)) [a-z]/;

/** It is no title, whatever its label. */
const isVoid = ({ text }: Piece) =>
  (isLinkWord(text) && !/^\d|^chapter/i.test(text)) ||
  [phrases.isPlaceholder, phrases.namesPartOfLog, phrases.namesGenre, isTimeOfWeek].some((is) => is(text));

const isName = (piece?: Piece | false) => !!piece && likenessOf(piece) > 0.5;

function isAuthor(piece: Piece, previous?: Piece, next?: Piece) {
  const { before, after, link, words } = piece;
  const isListed =
    isName(hasJoint(before, "comma", "and") && previous) || isName(hasJoint(after, "comma", "and") && next);
  const isCredited = isListed || hasJoint(before, "by") || /^(?:\S+ )?\d{4}$/.test(next?.text ?? "");
  return /et al/.test(piece.text) || (isName(piece) && isCredited && (!link || words > 1));
}

/** A room, an employer, a day or a venue, set off from the rest. */
function isAside({ text, words, depth, before, after }: Piece, isFirst: boolean) {
  const isSetOff = depth > 0 || (!isFirst && !hasJoint([...before, ...after], "colon"));
  if (depth && (/\b(?:19|20)\d\d/.test(text) || (words <= 3 && phrases.mentionsTitleTag(text)))) return true;
  const isPlace = phrases.mentionsPlace(text) && (isSetOff || /\d/.test(text));
  return words <= 5 && (isPlace || !!findDate(text) || (isSetOff && phrases.mentionsAffiliation(text)));
}

/** Words such as "and" and "from" hold a title together. */
const holdsOn = (joints: Joint[]) => /^(comma,)?(and|with|space|presents)$/.test(String(joints));

/** As in "Chapters 1, 2, 3". */
const countsOn = ({ text, before }: Piece, previous?: Piece) =>
  /^\d\d?$/.test(text) && hasJoint(before, "comma", "and") && /\b\d\d?$/.test(previous?.text ?? "");

function isCredit(piece: Piece, previous?: Piece, next?: Piece) {
  const { text, before, after } = piece;
  if (piece.citation || countsOn(piece, previous)) return false;
  const isNumber =
    !/\p{L}/u.test(text) && !/\p{L} \d+$/u.test(previous?.text ?? "") && !hasJoint(before, "with");
  const isEmployer =
    hasJoint(before, "with") && hasJoint(after, "colon") && phrases.mentionsAffiliation(text);
  if (isNumber || isEmployer || isAuthor(piece, previous, next)) return true;
  const endsAuthors = isName(previous) && /\d{4}$/.test(text);
  if (((previous && holdsOn(before)) || holdsOn(after)) && !endsAuthors) return false;
  const isSubtitle =
    (hasJoint(before, "colon", "dash") && !hasJoint(before, "link", "field")) || /^part /i.test(text);
  const isLetter = !/\p{L}\p{L}|[\u3040-\ud7ff]/u.test(text);
  if (isLetter || likenessOf(piece) > 0.8 || (isVoid(piece) && !isSubtitle)) return true;
  return CREDITS.some((credit) => credit.test(text)) || isAside(piece, !previous);
}

/** All that follows is where the paper appeared. */
const opensVenue = ({ text, before }: Piece) =>
  /^(?:In )?Proc(?:\b|eedings)/.test(text) ||
  (hasJoint(before, "stop") && /^(?:IEEE|ACM|Journal of) /.test(text));

const BY_ROLE: Partial<Record<Role, number>> = {
  title: 2,
  topic: 0.6,
  presenter: -0.1,
  host: -0.1,
  date: -0.5,
};
const UNDER_OTHER_LABEL = -0.95;
const MOST_WORDS = 30;

/** Takes in the brackets, quotes and question mark that belong to a run. */
function rangeOf({ text }: Inline, first: Piece, last: Piece) {
  const inner = text.slice(first.start, last.end).replace(FILE_NAME, "");
  const hasOddQuote = inner.split(/["“”]/).length % 2 === 0;
  const opens = /^[^(（[]*[)）\]]/.test(inner) || (hasOddQuote && first.quote);
  const closes = /[(（[][^)）\]]*$/.test(inner) || (hasOddQuote && !first.quote);
  const tail =
    (closes ? /^[^\p{L}\d]*?[)）\]”"][?？!]*/u : /^\0*(?:[?？!]+|\(\))/).exec(text.slice(last.end))?.[0] ??
    "";
  const opening = opens ? text.slice(0, first.start).search(/[(（[“"][\s\0]*$/) : -1;
  return { start: opening < 0 ? first.start : opening, end: first.start + inner.length + tail.length };
}

/** What encloses a run, and so sets it off as a title. */
function wrapping(
  { first, last }: Pick<Run, "first" | "last">,
  words: number,
  isOpening: boolean,
  role: Role | null,
) {
  const isIn = (wrap: "link" | "quote" | "stress" | "citation") =>
    !!first[wrap] && first[wrap] === last[wrap];
  return sum([
    isIn("link") && words > 0 && (words >= 3 || isOpening ? 0.7 : 0.1),
    isIn("quote") && words > 1 && 0.8,
    isIn("stress") && words > 1 && !role && (words > 3 && isOpening ? 0.6 : 0.3),
    isIn("citation") && 1,
    isOpening && (role && first.link ? 0.6 : 0.2),
    first.depth > 0 && !isIn("link") && (last.depth < first.depth ? -0.5 : -0.3),
  ]);
}

/** `taken` holds the pieces that are the presenters. */
export function titleRuns(inline: Inline, all: Piece[], role: Role | null, taken: Piece[]) {
  const voids = new Set(all.filter(isVoid));
  const venue = all.some(opensVenue) ? all.slice(all.findIndex(opensVenue)) : [];
  const credits = new Set([
    ...taken,
    ...venue,
    ...all.filter((one, at) => isCredit(one, all[at - 1], all[at + 1])),
  ]);
  const opening = all.find((one) => !credits.has(one) && !voids.has(one) && (!one.depth || one.link));
  const label = role ? (BY_ROLE[role] ?? UNDER_OTHER_LABEL) : sum(all.map(({ words }) => words)) > 45 && -0.5;
  /** The cost of leaving out words that hold on to the run. */
  const cutting = (outside?: Piece, bond = 0) => (outside && !credits.has(outside) ? Math.max(0, bond) : 0);
  const runs: Run[] = [];
  for (const [from, first] of all.entries()) {
    const pieces: Piece[] = [];
    let words = 0;
    let faults = cutting(all[from - 1], first.bond) + 0.01 * from;
    for (const last of all.slice(from)) {
      const isParted = last !== first && hasJoint(last.before, "field");
      if (isParted || taken.includes(last) || last.end - first.start > LIMITS.title - 10) break;
      words += credits.has(last) ? 0 : last.words;
      faults += (credits.has(last) ? 0.45 : 0) + (pieces.length && Math.max(0, -last.bond));
      const next = all[from + pieces.push(last)];
      const isHalfOpen = last.depth > first.depth && next && !hasJoint(last.after, "close");
      if (isHalfOpen || pieces.every((piece) => voids.has(piece))) continue;
      const range = rangeOf(inline, first, last);
      const text = wordsIn(inline.text.slice(range.start, range.end));
      const hasSubtitle = next && last.quote && String(last.after).endsWith("quote,colon");
      const score = sum([
        words > MOST_WORDS ? -1 : Math.min(words, 3) * 0.2 + Math.min(words, 15) * 0.008,
        wrapping({ first, last }, words, first === opening, role),
        (SENTENCE.test(text) || hasSubtitle) && -0.8,
        (phrases.isEvent(text) || (role === "title" && !words && /\p{L}/u.test(text))) && -0.7,
        label,
        -faults - cutting(next, next?.bond),
      ]);
      runs.push({ first, last, pieces: [...pieces], ranges: [range], score });
    }
  }
  return runs;
}
