// What only the log as a whole can say of its presenters' names.
import { matchKey } from "../text";
import type { DraftNote, Talk } from "./draft";

const withoutLetter = (name: string) => name.replace(/\([A-Z]\)$/, "");

/**
 * A log writes "Okoro, Ada" for one person if most of its talks have such a pair, and neither half ever comes
 * alone or with another. One or two such pairs are taken for fixed teams. More may be too, so the rows are marked.
 */
export function withInvertedNames(talks: Talk[]) {
  const presented = talks.filter(({ presenters }) => presenters.length);
  const pairs = presented.filter(({ commaPair }) => commaPair).map(({ presenters }) => presenters);
  const alone = new Set(presented.flatMap(({ commaPair, presenters }) => (commaPair ? [] : presenters)));
  const surnames = new Set(pairs.map(([surname]) => surname));
  const areInverted =
    pairs.length >= Math.max(3, presented.length * 0.6) &&
    (new Set(pairs.map(String)).size > 2 || pairs.some((pair) => alone.has(pair.toReversed().join(" ")))) &&
    pairs.every(
      ([surname = "", given = ""]) => !alone.has(surname) && !alone.has(given) && !surnames.has(given),
    );
  return ({ commaPair, ...talk }: Talk): Talk =>
    commaPair && areInverted
      ? { ...talk, presenters: [talk.presenters.toReversed().join(" ")], guessed: true }
      : talk;
}

/** The letter in "Ada(S)" stays if there is also an "Ada(L)". Otherwise it is a grade or a role. */
export function withNamesakesApart(notes: DraftNote[]) {
  const lettered = notes
    .flatMap(({ presenters }) => presenters)
    .filter((name) => name !== withoutLetter(name));
  const personOf = (name: string) => matchKey(withoutLetter(name));
  const lastSpelling = new Map(lettered.map((name) => [personOf(name), matchKey(name)]));
  const namesakes = new Set(
    lettered.filter((name) => lastSpelling.get(personOf(name)) !== matchKey(name)).map(personOf),
  );
  const named = (name: string) => (namesakes.has(personOf(name)) ? name : withoutLetter(name));
  // An export's names are already those of people.
  return notes.map((note) => (note.papers ? note : { ...note, presenters: note.presenters.map(named) }));
}
