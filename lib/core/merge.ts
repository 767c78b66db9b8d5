import { diff3Merge } from "node-diff3";

/** A stretch of a merged text: agreed, or written differently by two people. */
export type Region = string | { mine: string; theirs: string };

/** diff3 is quadratic at worst. Past this many differing pieces, the stretch is shown as an overlap. */
const MOST_PIECES = 4000;

// Blank lines stay with the line before: as pieces of their own they would all match one another.
const intoLines = (text: string) => text.match(/[^\n]+\n*|\n+/g) ?? [];
// A paragraph is one line, so two people in the same or the next one get a second look. No finer than
// sentences: changes within one would merge into something that neither wrote.
const intoSentences = (text: string) => text.split(/([。！？]\s*|(?<=[.!?])\s+|\n+)/).filter(Boolean);

/** Merges two texts that grew from one base. */
export function mergeTexts(base: string, mine: string, theirs: string): Region[] {
  const regions: Region[] = [];
  for (const region of mergeBy([intoLines, intoSentences], base, mine, theirs)) {
    const last = regions.at(-1);
    if (typeof region === "string" && typeof last === "string") regions[regions.length - 1] = last + region;
    else if (region !== "") regions.push(region);
  }
  return regions;
}

/** Merges something that is taken whole, such as a title. */
export function mergeWhole(base: string, mine: string, theirs: string): Region {
  if (mine === base || mine === theirs) return theirs;
  return theirs === base ? mine : { mine, theirs };
}

function mergeBy(
  [split, ...finer]: (typeof intoSentences)[],
  base: string,
  mine: string,
  theirs: string,
): Region[] {
  const whole = mergeWhole(base, mine, theirs);
  if (typeof whole === "string" || !split) return [whole];

  const versions = [split(mine), split(base), split(theirs)] as const;
  const head = takeShared(versions);
  const tail = takeShared(versions.map((pieces) => pieces.reverse())).reverse();
  versions.forEach((pieces) => pieces.reverse());
  const middle = versions.some((pieces) => pieces.length > MOST_PIECES)
    ? [{ mine: versions[0].join(""), theirs: versions[2].join("") }]
    : diff3Merge(...versions).flatMap(({ ok, conflict }) =>
        conflict ? mergeBy(finer, conflict.o.join(""), conflict.a.join(""), conflict.b.join("")) : (ok ?? []),
      );
  return [head.join(""), ...middle, tail.join("")];
}

/** Removes and returns the pieces with which all the versions begin. */
function takeShared(versions: readonly string[][]) {
  const [first = []] = versions;
  const firstDifference = first.findIndex((piece, index) =>
    versions.some((pieces) => pieces[index] !== piece),
  );
  const length = firstDifference < 0 ? first.length : firstDifference;
  return versions.map((pieces) => pieces.splice(0, length))[0] ?? [];
}
