// The runs of a line that could be its title.
import { LIMITS } from "../../limits";
import { JOURNALS } from "../vocabulary/meetings";
import { wordsIn } from "./inline";
import { isLinkWord, type Role } from "./labels";
import { likenessOf } from "./names";
import * as phrases from "./phrases";
import { hasJoint, sum, type Inline, type Piece, type Run } from "./pieces";
import { findDate, isTimeOfWeek } from "./written-date";

/** What people put around a title. */
const CREDITS = [
  /\bet\.? ?al\b|^等$/,
  /^(?:[Ii]n )?(?:[A-Z]+ )?[A-Z]\w*[A-Z]\w*[ '’-]{0,2}(?:20)?\d\d\b.{0,12}$|^20\d\d ?[A-Z]{2,}/, // CVPR 2020
  new RegExp(`^(?:In Proc|Proc|ar[xX]iv|doi|(?:${JOURNALS.join("|")})(?: [A-Z]\\S*){0,4}(?: \\d.*)?$)`),
  /^(?:[A-Z][\p{L}'’-]+ ){1,2}(?:[A-Z]\.?){1,3}$|^[A-Z][\p{L}'’-]+, [A-Z]\./u, // Varga TJ
  /^(?:[A-Z][\p{L}.'’-]* ){1,2}(?:19|20)\d\d[a-z]?$/u, // Varga 2019
];
const FILE_NAME = /\.(?:pdf|pptx?|key|md|ipynb|docx?)$/i;
/** As a remark or an abstract is worded. */
const SENTENCE =
  /(?:니다|세요|ます|ました|ください)$|^(?:We|In (?:this|their|our)|This (?:talk|paper|work)) [a-z]/;

/** It is no title, whatever its label. */
const isVoid = ({ text }: Piece) =>
  (isLinkWord(text) && !/^\d|^chapter/i.test(text)) ||
  [phrases.isPlaceholder, phrases.namesPartOfLog, phrases.namesGenre, isTimeOfWeek].some((is) => is(text));

function isCredit(piece: Piece, index: number, all: Piece[]) {
  const { text, words, depth, before, after } = piece;
  const isName = (other?: Piece | false) => !!other && likenessOf(other) > 0.5;
  const isAmongAuthors =
    hasJoint(before, "by") ||
    /^(?:\S+ )?\d{4}$/.test(all[index + 1]?.text ?? "") ||
    isName(hasJoint(before, "comma", "and") && all[index - 1]) ||
    isName(hasJoint(after, "comma", "and") && all[index + 1]);
  if (piece.citation) return false;
  if (!/\p{L}/u.test(text) && !/\p{L} \d+$/u.test(all[index - 1]?.text ?? "") && !hasJoint(before, "with"))
    return true;

  if (isName(piece) && isAmongAuthors && (!piece.link || words > 1)) return true;
  if (hasJoint(before, "with") && hasJoint(after, "colon") && phrases.mentionsAffiliation(text)) return true;
  // Words such as "and" and "from" hold a title together.
  if (
    [index ? before : [], after].some((joints) =>
      /^(comma,)?(and|with|space|presents)$/.test(String(joints)),
    ) &&
    !/et al/.test(text) &&
    !(isName(all[index - 1]) && /\d{4}$/.test(text))
  )
    return false;
  const isAside =
    words <= 5 && (depth > 0 || (index > 0 && ![before, after].some((joints) => hasJoint(joints, "colon"))));
  return (
    likenessOf(piece) > 0.8 ||
    !/\p{L}\p{L}|[\u3040-\ud7ff]/u.test(text) ||
    CREDITS.some((credit) => credit.test(text)) ||
    (isVoid(piece) &&
      (!hasJoint(before, "colon", "dash") || hasJoint(before, "link", "field")) &&
      !/^part /i.test(text)) ||
    (words <= 5 && (findDate(text) !== null || (phrases.mentionsPlace(text) && /\d/.test(text)))) ||
    (isAside && (phrases.mentionsAffiliation(text) || phrases.mentionsPlace(text))) ||
    (depth > 0 && (/\b(?:19|20)\d\d/.test(text) || (words <= 3 && phrases.mentionsTitleTag(text))))
  );
}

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
  first: Piece,
  last: Piece,
  words: number,
  isOpening: boolean,
  next: Piece | undefined,
  isLabelled: boolean,
) {
  const isIn = (wrap: "link" | "quote" | "stress" | "citation") =>
    !!first[wrap] && first[wrap] === last[wrap];
  return sum([
    isIn("link") && words > 0 && (words >= 3 || isOpening ? 0.7 : 0.1),
    isIn("quote") &&
      words > 1 &&
      (next && hasJoint(last.after, "colon") && !hasJoint(last.after, "field") ? 0.1 : 0.8),
    isIn("stress") && words > 1 && !isLabelled && (words > 3 && isOpening ? 0.6 : 0.3),
    isIn("citation") && 1,
    first.depth > 0 && !isIn("link") && (last.depth < first.depth ? -0.5 : -0.3),
  ]);
}

/** `taken` holds the pieces that are the presenters. */
export function titleRuns(inline: Inline, all: Piece[], role: Role | null, taken: Piece[]) {
  const voids = new Set(all.filter(isVoid));
  const venue = all.findIndex(
    ({ text, before }) =>
      /^(?:In )?Proc(?:\b|eedings)/.test(text) ||
      (hasJoint(before, "stop") && /^(?:IEEE|ACM|Journal of) /.test(text)),
  );
  const credits = new Set(
    all.filter(
      (piece, index) =>
        taken.includes(piece) || (venue >= 0 && index >= venue) || isCredit(piece, index, all),
    ),
  );
  const opening = all.find(
    (piece) => !credits.has(piece) && !voids.has(piece) && (!piece.depth || piece.link),
  );
  const label = role ? (BY_ROLE[role] ?? UNDER_OTHER_LABEL) : sum(all.map(({ words }) => words)) > 45 && -0.5;
  /** To leave out words that hold on to the run. */
  const cutting = (outside?: Piece, bond = 0) => (outside && !credits.has(outside) ? Math.max(0, bond) : 0);
  const runs: Run[] = [];
  for (const [from, first] of all.entries()) {
    const pieces: Piece[] = [];
    let words = 0;
    let faults = cutting(all[from - 1], first.bond);
    for (const last of all.slice(from)) {
      if (
        taken.includes(last) ||
        last.end - first.start > LIMITS.title ||
        (pieces.length && hasJoint(last.before, "field"))
      )
        break;
      words += credits.has(last) ? 0 : last.words;
      faults += (credits.has(last) ? 0.45 : 0) + (pieces.length && Math.max(0, -last.bond));
      const next = all[from + pieces.push(last)];
      const isHalfOpen = last.depth > first.depth && next && !hasJoint(last.after, "close");
      if (isHalfOpen || pieces.every((piece) => voids.has(piece))) continue;
      const range = rangeOf(inline, first, last);
      const text = wordsIn(inline.text.slice(range.start, range.end));
      const score = sum([
        words > MOST_WORDS ? -1 : Math.min(words, 3) * 0.2 + Math.min(words, 15) * 0.008,
        wrapping(first, last, words, first === opening, next, !!role),
        first === opening && (role && first.link ? 0.6 : 0.2),
        SENTENCE.test(text) && -0.8,
        (phrases.isEvent(text) || (role === "title" && !words && /\p{L}/u.test(text))) && -0.7,
        label,
        -0.01 * from,
        -faults - cutting(next, next?.bond),
      ]);
      runs.push({ first, last, pieces: [...pieces], ranges: [range], score });
    }
  }
  return runs;
}
