// What could be a talk's presenters or its title, how each looks, and the traits by which others are like it.
import { RANK } from "../shapes/lines";
import { hasJoint, type Run } from "../words/pieces";
import { titleRuns } from "../words/titles";
import {
  covers,
  inlineOf,
  isRemark,
  keyOf,
  namesOf,
  piecesIn,
  remember,
  type Mark,
  type Part,
} from "./parts";

export const FIELDS = ["presenters", "title"] as const;
export type Field = (typeof FIELDS)[number];

export interface Candidate {
  part: Part;
  /** The part's slot, and how many like it come before it in the talk. */
  place: string;
  marks: Mark[];
  /** An example may mark words that no run matches. */
  run?: Run;
  looks: number;
  /** Its looks, with what the whole log and the examples add. */
  score: number;
}

/** Further down, or longer, unlabelled lines are prose. */
const MOST_UNLABELLED = 14;
const LONGEST_UNLABELLED = 600;

function titlesOf(part: Part, names: Mark[] = []) {
  const taken = piecesIn(part).filter((piece) => covers(names, part.line, piece));
  const key = `titles ${keyOf(part)} ${taken.map(({ start }) => start)}`;
  return remember(part.line, key, () => titleRuns(inlineOf(part.line), piecesIn(part), part.role, taken));
}

/** What heads a talk is more likely its title, and so is the item that holds its presenter's label. */
function standingOf({ rank, line, date }: Part, holder?: Part) {
  if (rank === holder?.rank && rank >= RANK.item && line.at <= holder.line.at) return 0.8;
  return rank < RANK.text ? 0.3 : date ? 0.15 : 0;
}

export function candidatesFor(field: Field, parts: Part[], presenters?: Candidate) {
  const labelled = presenters?.part.label && presenters.part;
  const holder =
    labelled && parts.slice(0, parts.indexOf(labelled)).findLast(({ rank }) => rank < labelled.rank);
  const seen = new Map<string, number>();
  let free = 0;
  return parts.flatMap((part): Candidate[] => {
    const { line, slot } = part;
    const isFree = !part.label && !line.column;
    const isProse = isFree && (free > MOST_UNLABELLED || (free > 2 && part.end > LONGEST_UNLABELLED));
    if (isProse || (isRemark(part) && !line.column) || !piecesIn(part).length) return [];
    const place = `${slot} #${seen.set(slot, (seen.get(slot) ?? 0) + 1).get(slot)}`;
    const lead = isFree ? (field === "title" ? standingOf(part, holder) - 0.05 * free++ : -0.01 * free++) : 0;
    return (field === "title" ? titlesOf(part, presenters?.marks) : namesOf(part)).map((run) => {
      const looks = run.score + (run.score > 0.15 ? lead : Math.min(0, lead));
      const marks = run.ranges.map(({ start, end }) => ({ line, start, end }));
      return { part, place, run, marks, looks, score: looks };
    });
  });
}

export const wordsOf = ({ run }: Candidate) => `words ${run?.first.text}`;

/** The names of a log stand after the same marks each time. A title is known by its line or column. */
export function habitOf(field: Field, { place, run, part }: Candidate) {
  const all = piecesIn(part);
  return field === "title" || run?.first === all[0]
    ? place
    : `${place} ${run?.first.before} ${run?.last === all.at(-1)}`;
}

/** Which line or cell it is in. */
export const whereIn = ({ part, place }: Candidate) => [`slot ${part.slot}`, `place ${place}`];

/** Where in its line it starts and ends. Nothing is learnt from the line's own ends, which every title may reach. */
export function whereAlong(field: Field, { part, run }: Candidate) {
  if (!run) return [];
  const { first, last, pieces } = run;
  const all = piecesIn(part);
  const earlier = all.slice(0, all.indexOf(first));
  const isName = field === "presenters";
  const nth = earlier.filter(({ before }) => String(before) === String(first.before)).length;
  const crossed = new Set(pieces.slice(1).map(({ before }) => String(before)));
  const traits = [
    ...(isName || earlier.length ? [`after ${first.before}`, `after ${first.before} ${nth}`] : []),
    hasJoint(first.before, "colon", "space") && earlier.length && `follows ${earlier.at(-1)?.text}`,
    (isName || last !== all.at(-1)) && `before ${last.after}`,
    ...[...crossed].map((joints) => joints !== "space" && `across ${joints}`),
    isName && part.line.byWord && `length ${pieces.length}`,
  ];
  return traits.flatMap((trait) => (trait ? `${part.slot} ${trait}` : []));
}

/** What entries that are built alike have in common. */
export function buildOf(parts: Part[], { part }: Candidate) {
  const slots = parts.slice(0, 6).map((one) => piecesIn(one).length && one.slot);
  return `${slots} ${piecesIn(part).map(({ before }) => before)}`;
}
