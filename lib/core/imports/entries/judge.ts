// Chooses the presenters and the title among the parts of one talk. A candidate's score has three terms: how it looks,
// how the same place looks all through the log, and what the examples have taught of such places.
import { isHeading } from "../shapes/lines";
import { sum } from "../words/pieces";
import * as traits from "./candidates";
import { candidatesFor, FIELDS, habitOf, wordsOf, type Candidate, type Field } from "./candidates";
import { linesOf, marksOf, type Lesson } from "./examples";
import { covers, holds, piecesIn, type Mark, type Part } from "./parts";

export interface Choice extends Partial<Record<Field, Candidate>> {
  parts: Part[];
  isTaught: boolean;
}

class Weights extends Map<string, number> {
  of = (key: string) => this.get(key) ?? 0;
  add = (key: string, amount = 1) => this.set(key, this.of(key) + amount);
}

const SAMPLE = 150;
/** A place gains by as much as it looks better than `usual` all through the log. `least` is what can gain at all. */
const HABIT = {
  usual: 0.35,
  gain: 1.3,
  loss: -0.12,
  comesRound: 0.25,
  least: { presenters: -0.6, title: 0.15 },
};

function habitsOf(field: Field, talks: Choice[]) {
  const all = talks.map(({ parts, presenters }) => candidatesFor(field, parts, presenters));
  const counts = new Weights();
  for (const candidates of all) for (const words of new Set(candidates.map(wordsOf))) counts.add(words);
  for (const { parts } of talks) for (const slot of new Set(parts.map(({ slot }) => slot))) counts.add(slot);
  // Unlike papers and their authors, presenters come round again. Unlike rooms, they also change.
  const habits = new Weights();
  for (const candidate of field === "presenters" ? all.flat() : []) {
    const count = counts.of(wordsOf(candidate));
    if (count > 1 && count < talks.length * 0.8 && candidate.looks > -0.5)
      habits.set(wordsOf(candidate), HABIT.comesRound);
  }
  const means = new Weights();
  for (const candidates of all.map((some) => some.toSorted((a, b) => a.looks - b.looks))) {
    for (const [habit, best] of new Map(candidates.map((one) => [habitOf(field, one), one]))) {
      const looks = best.looks + (field === "title" ? 0 : 0.5 + habits.of(wordsOf(best)));
      means.add(habit, Math.min(1, Math.max(0, looks)) / (counts.of(best.part.slot) + 1));
    }
  }
  const loss = talks.length > 2 ? HABIT.loss : 0;
  for (const [habit, mean] of means) habits.set(habit, Math.max(loss, HABIT.gain * (mean - HABIT.usual)));
  return habits;
}

/** By how much an example must beat each rival, so that entries which look a little different follow it too. */
const MARGIN = { elsewhere: 1.2, presenters: 1.2, title: 0.5, none: 0.6 };
const ROUNDS = 12;

/** The traits by which `one` is told from `other`: its line if they are in different ones, else its place there. */
function telling(field: Field, one?: Candidate, other?: Candidate) {
  if (!one) return [];
  const along = traits.whereAlong(field, one);
  return (other ? other.part !== one.part : !along.length) ? traits.whereIn(one) : along;
}

const lengthOf = (marks: Mark[]) => sum(marks.map(({ start, end }) => end - start));

export class Judge {
  private habits = { presenters: new Weights(), title: new Weights() };
  private taught = { presenters: new Weights(), title: new Weights() };

  constructor(readonly lessons: Lesson[]) {}

  private scored(field: Field, parts: Part[], presenters?: Candidate) {
    const habits = this.habits[field];
    const taught = this.taught[field];
    const candidates = candidatesFor(field, parts, presenters);
    for (const one of habits.size || taught.size ? candidates : []) {
      if (one.looks > HABIT.least[field])
        one.score += habits.of(habitOf(field, one)) + habits.of(wordsOf(one));
      if (!taught.size) continue;
      const build = traits.buildOf(parts, one);
      for (const trait of [...traits.whereIn(one), ...traits.whereAlong(field, one), wordsOf(one)])
        one.score += taught.of(trait) + taught.of(build + trait);
    }
    return candidates;
  }

  /** A heading may stand in several units, and an example is only that which has its last line too. */
  lessonsIn(parts: Part[]) {
    return this.lessons.filter((lesson) => {
      const hasLast = parts.some(({ line }) => line === linesOf(lesson).at(-1));
      const isHere = (mark: Mark) =>
        (hasLast || !isHeading(mark.line)) && parts.some((part) => holds(part, mark));
      return marksOf(lesson).length ? marksOf(lesson).some(isHere) : hasLast;
    });
  }

  /** What the examples mark of a field, if they say anything of it. No marks mean that it is empty. */
  private marked = (field: Field, parts: Part[]) =>
    this.lessonsIn(parts).findLast((one) => one[field])?.[field];

  private matching(marks: Mark[], parts: Part[], candidates: Candidate[]): Candidate | undefined {
    const part = parts.find((one) => marks.some((mark) => holds(one, mark)));
    if (!part) return undefined;
    const pieces = piecesIn(part).filter((piece) => covers(marks, part.line, piece));
    const isSame = ({ run }: Candidate) =>
      run?.pieces.length === pieces.length && pieces.every((piece, index) => run.pieces[index] === piece);
    const same = candidates.find((one) => one.part === part && isSame(one));
    // A run takes in the bracket or question mark that ends it, and parts a list into its names.
    const isNear = (own: Mark[]) =>
      own.length === marks.length && Math.abs(lengthOf(own) - lengthOf(marks)) <= 2;
    const fits = same && (same.marks.length > marks.length || isNear(same.marks));
    return { part, place: part.slot, looks: 1, score: 1, ...same, marks: fits ? same.marks : marks };
  }

  choose(parts: Part[]): Choice {
    const pick = (field: Field, presenters?: Candidate) => {
      const candidates = this.scored(field, parts, presenters);
      const marks = this.marked(field, parts);
      const shown = marks && this.matching(marks, parts, candidates);
      if (marks) return shown && { ...shown, score: Math.max(1, shown.score) };
      const title = this.marked("title", parts) ?? [];
      const free = candidates.filter(
        (one) => one.score > 0 && !one.marks.some((mark) => covers(title, mark.line, mark)),
      );
      return free.toSorted((a, b) => b.score - a.score)[0];
    };
    const presenters = pick("presenters");
    return {
      parts,
      presenters,
      title: pick("title", presenters),
      isTaught: this.lessonsIn(parts).length > 0,
    };
  }

  /** Takes in the whole log. Examples that still contradict each other are then told apart by their builds. */
  study(talks: Choice[]) {
    const sample = talks.filter((_, index) => index % Math.ceil(talks.length / SAMPLE) === 0);
    const shown = talks.filter(({ isTaught }) => isTaught);
    for (const field of FIELDS) {
      this.habits[field] = habitsOf(field, sample);
      this.taught[field].clear();
      for (let round = 0; round < 2 * ROUNDS; round++)
        for (const talk of shown) this.learn(field, talk, round >= ROUNDS);
    }
  }

  /** Moves the weights just far enough for an example to beat its strongest rival, which may be to choose nothing. */
  private learn(field: Field, { parts, presenters }: Choice, byBuild: boolean) {
    const marks = this.marked(field, parts);
    const candidates = marks ? this.scored(field, parts, presenters) : [];
    const wanted = marks && this.matching(marks, parts, candidates);
    if (wanted && !wanted.run) return;
    const marginOver = (rival?: Candidate) =>
      MARGIN[!rival || !wanted ? "none" : rival.part === wanted.part ? field : "elsewhere"];
    const lack = (rival?: Candidate) => (rival?.score ?? 0) + marginOver(rival) - (wanted?.score ?? 0);
    const [strongest] = candidates
      .filter(({ run }) => run !== wanted?.run)
      .toSorted((a, b) => lack(b) - lack(a));
    const rival = wanted && lack() > lack(strongest) ? undefined : strongest;
    if (!(wanted ?? rival) || lack(rival) <= 0) return;

    const named = (one: Candidate | undefined, own: string[]) =>
      own.map((trait) => (byBuild && one ? traits.buildOf(parts, one) + trait : trait));
    const up = named(wanted, telling(field, wanted, rival));
    // One empty field says nothing against its label, and the word before a rival is that entry's own.
    const against = !wanted && rival?.part.role ? [wordsOf(rival)] : telling(field, rival, wanted);
    const down = named(rival, against).filter(
      (one) => byBuild || !one.includes(" follows ") || up.includes(one),
    );
    const steps = new Weights();
    for (const trait of up) steps.add(trait, 1);
    for (const trait of down) steps.add(trait, -1);
    const size = lack(rival) / sum([...steps.values()].map(Math.abs));
    for (const [trait, step] of steps) if (step) this.taught[field].add(trait, step * size);
  }
}
