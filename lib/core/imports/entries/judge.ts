// Chooses the presenters and the title among the parts of one talk. A candidate's score has three terms: how it looks,
// how the same place looks all through the log, and what the examples have taught of such places.
import { isHeading, RANK } from "../shapes/lines";
import { hasJoint, type Run } from "../words/pieces";
import { titleRuns } from "../words/titles";
import { lastLineOf, marksOf, type Lesson } from "./examples";
import { holds, inlineOf, isRemark, keyOf, namesOf, piecesIn, remember, type Mark, type Part } from "./parts";

const FIELDS = ["presenters", "title"] as const;
type Field = (typeof FIELDS)[number];

export interface Candidate {
  part: Part;
  /** The part's slot, and how many like it come before it in the talk. */
  place: string;
  marks: Mark[];
  /** An example may mark words that no run matches. */
  run?: Run;
  looks: number;
  score: number;
}

export interface Choice extends Partial<Record<Field, Candidate>> {
  parts: Part[];
  isTaught: boolean;
}

const MOST_UNLABELLED = 14;
const LONGEST_UNLABELLED = 600;
const SAMPLE = 150;

function runsIn(field: Field, part: Part, presenters?: Candidate) {
  if (field === "presenters") return namesOf(part);
  const taken =
    presenters?.part === part
      ? piecesIn(part).filter((piece) => presenters.marks.some((mark) => overlap(mark, piece)))
      : [];
  const key = `titles ${keyOf(part)} ${taken.map(({ start }) => start)}`;
  return remember(part.line, key, () => titleRuns(inlineOf(part.line), piecesIn(part), part.role, taken));
}

const overlap = (one: Omit<Mark, "line">, other: Omit<Mark, "line">) =>
  one.start < other.end && other.start < one.end;

function candidatesFor(field: Field, parts: Part[], presenters?: Candidate) {
  const seen = new Map<string, number>();
  let unlabelled = 0;
  // What heads a talk, holds its presenter's label or comes early is more likely its title.
  const holder =
    presenters?.part.label &&
    parts.slice(0, parts.indexOf(presenters.part)).findLast(({ rank }) => rank < presenters.part.rank);
  const standing = (part: Part) =>
    holder && part.rank === holder.rank && part.rank >= RANK.item && part.line.at <= holder.line.at
      ? 0.8
      : part.rank < RANK.text
        ? 0.3
        : part.date
          ? 0.15
          : 0;
  return parts.flatMap((part): Candidate[] => {
    const isFree = !part.label && !part.line.column;
    if (isFree && (unlabelled > MOST_UNLABELLED || part.end > LONGEST_UNLABELLED * (unlabelled > 2 ? 1 : 3)))
      return [];
    if ((isRemark(part) && !part.line.column) || !piecesIn(part).length) return [];
    seen.set(part.slot, (seen.get(part.slot) ?? 0) + 1);
    const place = `${part.slot} #${seen.get(part.slot)}`;
    const lead = !isFree
      ? 0
      : field === "title"
        ? standing(part) - 0.05 * unlabelled++
        : -0.01 * unlabelled++;
    return runsIn(field, part, presenters).map((run) => {
      const looks = run.score + (run.score > 0.15 ? lead : Math.min(0, lead));
      const marks = run.ranges.map(({ start, end }) => ({ line: part.line, start, end }));
      return { part, place, run, marks, looks, score: looks };
    });
  });
}

const wordsOf = ({ run }: Candidate) => `words ${run?.first.text}`;
/** The names of a log stand after the same marks each time. A title is known by its line or column. */
const habitOf = (field: Field, { place, run, part }: Candidate) =>
  field === "title"
    ? `habit ${place}`
    : `habit ${place} ${run?.first === piecesIn(part)[0] || [run?.first.before, run?.last === piecesIn(part).at(-1)]}`;

/** Which line or cell a candidate is in. */
const whereIn = ({ part, place }: Candidate) => [`slot ${part.slot}`, `place ${place}`];

/** Where in its line it starts and ends. Nothing is learnt from the line's own ends, which every title may reach. */
function whereAlong(field: Field, { part, run }: Candidate) {
  if (!run) return [];
  const { first, last, pieces } = run;
  const all = piecesIn(part);
  const from = all.indexOf(first);
  const previous = all[from - 1];
  const nth = (joints: string[], to: number) =>
    all.slice(0, to).filter(({ before }) => String(before) === String(joints)).length;
  const features = [
    ...(previous || field === "presenters"
      ? [`after ${first.before}`, `after ${first.before} ${nth(first.before, from)}`]
      : []),
    ...(previous && hasJoint(first.before, "colon", "space")
      ? [`follows ${previous.text.toLowerCase()}`]
      : []),
    ...(last !== all.at(-1) || field === "presenters" ? [`before ${last.after}`] : []),
    ...new Set(
      pieces.slice(1).flatMap(({ before }) => (String(before) === "space" ? [] : `across ${before}`)),
    ),
    ...(part.line.byWord && field === "presenters" ? [`words ${pieces.length}`] : []),
  ];
  return features.map((feature) => `${part.slot} ${feature}`);
}

/** By how much an example must beat each rival, so that entries which look a little different follow it too. */
const MARGIN = { elsewhere: 1.2, presenters: 1.2, title: 0.5, none: 0.6 };
const ROUNDS = 24;

export class Judge {
  private habits = { presenters: new Map<string, number>(), title: new Map<string, number>() };
  private taught = { presenters: new Map<string, number>(), title: new Map<string, number>() };

  constructor(readonly lessons: Lesson[]) {}

  /** From the general to the particular: the last tells apart entries of different builds. */
  private features(field: Field, candidate: Candidate, parts: Part[]) {
    const general = [...whereIn(candidate), ...whereAlong(field, candidate)];
    const build = `${parts.slice(0, 6).map((part) => piecesIn(part).length && part.slot)} ${piecesIn(candidate.part).map(({ before }) => before)}`;
    return { general, particular: general.map((feature) => `${build} ${feature}`) };
  }

  private scored(field: Field, parts: Part[], presenters?: Candidate) {
    const habits = this.habits[field];
    const taught = this.taught[field];
    const candidates = candidatesFor(field, parts, presenters);
    for (const candidate of candidates) {
      if (habits.size && candidate.looks > (field === "title" ? 0.15 : -0.6))
        candidate.score +=
          (habits.get(habitOf(field, candidate)) ?? 0) +
          (field === "title" ? 0 : (habits.get(wordsOf(candidate)) ?? 0));
      if (!taught.size) continue;
      const features = [...Object.values(this.features(field, candidate, parts)).flat(), wordsOf(candidate)];
      for (const feature of features) candidate.score += taught.get(feature) ?? 0;
    }
    return candidates;
  }

  lessonsIn(parts: Part[]) {
    const isHere = (mark: Mark) => parts.some((part) => holds(part, mark));
    // A heading may stand in several units, and the example is only that which has its last line too.
    const isShared = ({ line }: Mark, lesson: Lesson) =>
      isHeading(line) && !parts.some((part) => part.line === lastLineOf(lesson));
    return this.lessons.filter((lesson) =>
      marksOf(lesson).length
        ? marksOf(lesson).some((mark) => isHere(mark) && !isShared(mark, lesson))
        : parts.some(({ line }) => line === lesson.date?.line),
    );
  }

  /** The candidate that an example marks: null if it says that there is none, and undefined if it does not say. */
  private required(field: Field, parts: Part[], candidates: Candidate[]): Candidate | null | undefined {
    const marks = this.lessonsIn(parts).findLast((lesson) => lesson[field])?.[field];
    const part = marks && parts.find((one) => marks.some((mark) => holds(one, mark)));
    if (!marks || !part) return marks && null;
    const covered = String(
      piecesIn(part).flatMap((piece) =>
        marks.some((mark) => mark.line === part.line && overlap(mark, piece)) ? piece.start : [],
      ),
    );
    const same = candidates.find(
      (one) => one.part === part && String(one.run?.pieces.map(({ start }) => start)) === covered,
    );
    // A run takes in the bracket or question mark that ends it.
    const isList = field === "presenters" && !!same && same.marks.length > marks.length;
    const isExact =
      same?.marks.length === marks.length &&
      same.marks.every(
        ({ start, end }, index) =>
          Math.abs(end - start - (marks[index]?.end ?? 0) + (marks[index]?.start ?? 0)) <= 2,
      );
    return {
      part,
      place: part.slot,
      looks: 1,
      score: 1,
      ...same,
      marks: isExact || isList ? same.marks : marks,
    };
  }

  choose(parts: Part[]): Choice {
    const lessons = this.lessonsIn(parts);
    const pick = (field: Field, presenters?: Candidate) => {
      const barred = field === "presenters" ? lessons.flatMap(({ title = [] }) => title) : [];
      const candidates = this.scored(field, parts, presenters).filter(
        ({ marks }) =>
          !barred.some((title) => marks.some((mark) => mark.line === title.line && overlap(mark, title))),
      );
      const required = lessons.length ? this.required(field, parts, candidates) : undefined;
      if (required !== undefined)
        return required ? { ...required, score: Math.max(1, required.score) } : undefined;
      return candidates.reduce<Candidate | undefined>(
        (best, next) => (next.score > (best?.score ?? 0) ? next : best),
        undefined,
      );
    };
    const presenters = pick("presenters");
    return { parts, presenters, title: pick("title", presenters), isTaught: lessons.length > 0 };
  }

  /** Takes in the whole log. */
  study(talks: Choice[]) {
    const sample = talks.filter((_, index) => index % Math.ceil(talks.length / SAMPLE) === 0);
    for (const field of FIELDS) {
      this.habits[field] = habitsOf(field, sample);
      this.taught[field].clear();
      const shown = talks.filter(({ isTaught }) => isTaught);
      // Examples that contradict each other are told apart by the build of their entries.
      for (let round = 0; round < ROUNDS; round++)
        for (const talk of shown) this.learn(field, talk, round >= ROUNDS / 2);
    }
  }

  /** Moves the weights just far enough for the example to beat its strongest rival. */
  private learn(field: Field, { parts, presenters }: Choice, isParticular: boolean) {
    const candidates = this.scored(field, parts, field === "title" ? presenters : undefined);
    const wanted = this.required(field, parts, candidates);
    if (wanted === undefined || (wanted && !wanted.run)) return;
    const marginOver = (rival: Candidate | null) =>
      !rival || !wanted ? MARGIN.none : rival.part === wanted.part ? MARGIN[field] : MARGIN.elsewhere;
    const lack = (rival: Candidate | null) => (rival?.score ?? 0) + marginOver(rival) - (wanted?.score ?? 0);
    const rivals = [...(wanted ? [null] : []), ...candidates.filter(({ run }) => run !== wanted?.run)];
    const [rival] = rivals.toSorted((a, b) => lack(b) - lack(a));
    if (rival === undefined || lack(rival) <= 0) return;
    const telling = (one: Candidate | null, other: Candidate | null) => {
      if (!one) return [];
      // That one entry has no presenter under its label says nothing against the label.
      if (!wanted && (one.part.role ?? one.looks < 0)) return [wordsOf(one)];
      const { general, particular } = this.features(field, one, parts);
      const features = isParticular ? particular : general;
      const along = features.slice(whereIn(one).length);
      return other && other.part !== one.part
        ? features.slice(0, whereIn(one).length)
        : along.length || other
          ? along
          : features;
    };
    const up = telling(wanted, rival);
    // The word before a rival is its own entry's, where that before the example is likely a label.
    const down = telling(rival, wanted).filter(
      (feature) => isParticular || !feature.includes(" follows ") || up.includes(feature),
    );
    const steps = [
      ...up.flatMap((feature) => (down.includes(feature) ? [] : { feature, sign: 1 })),
      ...down.flatMap((feature) => (up.includes(feature) ? [] : { feature, sign: -1 })),
    ];
    const weights = this.taught[field];
    for (const { feature, sign } of steps)
      weights.set(feature, (weights.get(feature) ?? 0) + (sign * lack(rival)) / steps.length);
  }
}

/** What a place gains if it looks right in every talk that has it, and the most that it loses if in none. */
const HABIT = { usual: 0.35, loss: -0.12, comesRound: 0.25 };

function habitsOf(field: Field, talks: Choice[]) {
  const add = (sums: Map<string, number>, key: string, value: number) =>
    sums.set(key, (sums.get(key) ?? 0) + value);
  const all = talks.map(({ parts, presenters }) =>
    candidatesFor(field, parts, field === "title" ? presenters : undefined),
  );
  const habits = new Map<string, number>();
  const counts = new Map<string, number>();
  for (const candidates of all) for (const key of new Set(candidates.map(wordsOf))) add(counts, key, 1);
  for (const { parts } of talks)
    for (const slot of new Set(parts.map((part) => part.slot))) add(counts, slot, 1);
  // Unlike papers and their authors, presenters come round again. Unlike rooms, they also change.
  for (const candidate of field === "presenters" ? all.flat() : []) {
    const count = counts.get(wordsOf(candidate)) ?? 0;
    if (count > 1 && candidate.looks > -0.5)
      habits.set(wordsOf(candidate), count < talks.length * 0.8 ? HABIT.comesRound : 0);
  }
  for (const candidates of all) {
    const best = new Map(
      candidates
        .toSorted((a, b) => a.looks - b.looks)
        .map((candidate) => [habitOf(field, candidate), candidate]),
    );
    for (const [key, candidate] of best) {
      const looks = candidate.looks + (field === "title" ? 0 : 0.5 + (habits.get(wordsOf(candidate)) ?? 0));
      add(habits, key, Math.min(1, Math.max(0, looks)) / ((counts.get(candidate.part.slot) ?? 0) + 1));
    }
  }
  return new Map(
    [...habits].map(([key, value]) => [
      key,
      key.startsWith("habit")
        ? Math.max(talks.length > 2 ? HABIT.loss : 0, 1.3 * (value - HABIT.usual))
        : value,
    ]),
  );
}
