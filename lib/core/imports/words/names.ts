// The runs of a line that could be its presenters.
import { readInline, type Range } from "./inline";
import type { Role } from "./labels";
import { bareName, isNobody, nameLikeness } from "./name-shapes";
import { hasJoint, piecesOf, sum, type Joint, type Piece, type Run } from "./pieces";

const remembered = new WeakMap<Piece, number>();

/** Minus infinity for a piece that is surely nobody. */
export function likenessOf(piece: Piece) {
  const likeness = remembered.get(piece) ?? (isNobody(piece.text) ? -Infinity : nameLikeness(piece.text));
  remembered.set(piece, likeness);
  return likeness;
}

/** What the label of a line or a column adds. Under any other label, names are someone else's. */
const BY_ROLE: Partial<Record<Role, number>> = {
  presenter: 2,
  host: 1,
  title: -0.25,
  topic: -0.2,
  summary: -0.45,
};
const UNDER_OTHER_LABEL = -1;
const DOUBT = 0.5;
const MOST_NAMES = 8;

const LISTING: Joint[] = ["comma", "and", "semicolon", "break", "script", "with", "at", "space"];
const isFullName = ({ text }: Piece) => /[a-z] /i.test(text);

/** What the words around a run that no label vouches for say against it. */
function doubtOf(run: Piece[], first: Piece, last: Piece, all: Piece[]) {
  const previous = all[all.indexOf(first) - 1];
  const next = all[all.indexOf(last) + 1];
  const isBound = (joints: Joint[], other?: Piece) =>
    !!other &&
    (/^(and|with|space)$/.test(String(joints)) || (String(joints) === "script" && likenessOf(first) < 0.8));
  const isListed = (joints: Joint[], other?: Piece) =>
    !!other && hasJoint(joints, "comma", "and") && likenessOf(other) > (isFullName(first) ? 0.7 : 0.5);
  const fullNames = run.filter(isFullName).length;
  return sum([
    isBound(first.before, previous) && 0.6,
    isBound(last.after, next) && !hasJoint(last.after, "with") && 0.6,
    /^(colon|link)$/.test(String(last.after)) && likenessOf(first) < 0.8 && 0.12,
    (!!first.quote || (!!first.link && [previous, next].some((other) => other?.link === first.link))) && 0.5,
    // The paper's authors.
    (isListed(first.before, previous) || isListed(last.after, next)) && 1,
    (/^(?:et al|\d{4}[a-z]?$)/.test(next?.text ?? "") || / [A-Z]{1,2}\.?$|et al/.test(last.text)) && 1,
    next?.citation && 1,
    fullNames > 2
      ? 1.5
      : fullNames > 1 && (run.length === all.length || hasJoint(first.before, "by")) && 0.55,
  ]);
}

/** Each list of names that starts at `first`. Asides in brackets are stepped over. */
function* listsFrom(first: Piece, all: Piece[], least: number) {
  const names = [first];
  yield [...names];
  for (const piece of all.slice(all.indexOf(first) + 1).filter(({ depth }) => depth <= first.depth)) {
    const isListed =
      hasJoint(piece.before, ...LISTING) &&
      !hasJoint(piece.before, "bar") &&
      !hasJoint(piece.before, "field", "colon", "dash", "stop");
    const isFit =
      piece.depth === first.depth && (likenessOf(piece) >= least || String(piece.before) === "space");
    if (!isListed || !isFit || names.push(piece) > MOST_NAMES) return;
    yield [...names];
  }
}

/** After a full name, one more word is rather an employer, and one in another script the same person. */
function fits(piece: Piece, first: Piece, isLabelled: boolean) {
  if (hasJoint(piece.before, "and")) return true;
  if (hasJoint(piece.before, "space")) return likenessOf(piece) > 0.5;
  if (hasJoint(piece.before, "script") && !hasJoint(piece.before, "comma", "break"))
    return /\w/.test(piece.text) === /\w/.test(first.text) && likenessOf(piece) > (isLabelled ? 0.4 : 0.8);
  if (hasJoint(piece.before, "at")) return hasJoint(first.before, "at");
  return !isFullName(first) || likenessOf(piece) >= 0.6 || /^[a-z]/.test(piece.text);
}

/** Words with only a space between them are one name. */
const rangesOf = (pieces: Piece[]) =>
  pieces.reduce<Range[]>((ranges, { start, end, before }) => {
    const opening = String(before) === "space" ? ranges.pop() : undefined;
    return [...ranges, { start: opening?.start ?? start, end }];
  }, []);

export function nameRuns(all: Piece[], role: Role | null): Run[] {
  const isLabelled = role === "presenter" || role === "host";
  const label = role ? (BY_ROLE[role] ?? UNDER_OTHER_LABEL) : 0;
  return all.flatMap((first, index) => {
    const likeness =
      likenessOf(first) + (hasJoint(first.before, "at") && /^[a-z]/.test(first.text) ? 0.4 : 0);
    return [...(likeness > -Infinity ? listsFrom(first, all, isLabelled ? -0.5 : 0.3) : [])].map((pieces) => {
      const last = pieces.at(-1) ?? first;
      const isCued = likeness > 0.3 && (hasJoint(first.before, "ledBy") || hasJoint(last.after, "presents"));
      const doubt = isLabelled ? (index ? 0.8 + first.depth : 0) : DOUBT + doubtOf(pieces, first, last, all);
      const score = sum([
        likeness,
        isCued ? 1.1 + Math.max(0, label) : label - doubt,
        ...pieces.slice(1).map((piece) => (fits(piece, first, isLabelled) ? 0.1 : -0.7)),
        (role === "title" || role === "topic") && pieces.length === all.length && -1,
        likeness <= -1 && first.words > 1 && -1.6,
      ]);
      return { first, last, pieces, ranges: rangesOf(pieces), score };
    });
  });
}

function bestNames(source: string, role: Role | null, least: number) {
  const all = piecesOf(readInline(source), { start: 0, end: source.length });
  const [best] = nameRuns(all, role).toSorted((a, b) => b.score - a.score);
  const isAll = role ?? all.every((piece) => piece.depth || best?.pieces.includes(piece));
  return best && best.score > least && isAll ? best.pieces.map(({ text }) => bareName(text)) : [];
}

/** The people in a text that is known to hold presenters. */
export const namesIn = (source: string) => bestNames(source, "presenter", 0);
/** The people in a text that holds nothing else; otherwise none. */
export const onlyNames = (source: string) => bestNames(source, null, 0);
/** The same, with nicknames and handles. */
export const possibleNames = (source: string) => bestNames(source, null, -0.3);
