import { editsBySentence, isTableRow, type Edit } from "./edits";

/** A stretch of a merged text: agreed, or written differently by two people. */
export type Region = string | { mine: string; theirs: string };

export const isAgreed = (region: Region) => typeof region === "string";

/** Merges something that is taken whole, such as a title. */
export function mergeWhole(base: string, mine: string, theirs: string): Region {
  if (mine === base || mine === theirs) return theirs;
  return theirs === base ? mine : { mine, theirs };
}

/** A stretch of the base, with the edits that each side made within it. */
interface Passage {
  from: number;
  to: number;
  mine: Edit[];
  theirs: Edit[];
}

function passagesOf(mine: Edit[], theirs: Edit[]) {
  const edits = [
    ...mine.map((edit) => ({ edit, side: "mine" as const })),
    ...theirs.map((edit) => ({ edit, side: "theirs" as const })),
  ].sort((a, b) => a.edit.from - b.edit.from || a.edit.to - b.edit.to);
  const passages: Passage[] = [];
  for (const { edit, side } of edits) {
    let passage = passages.at(-1);
    if (!passage || (edit.from >= passage.to && edit.to !== passage.from))
      passages.push((passage = { from: edit.from, to: edit.to, mine: [], theirs: [] }));
    passage.to = Math.max(passage.to, edit.to);
    passage[side].push(edit);
  }
  return passages;
}

/** Two additions at one place do not overlap. One that goes on from the other was saved twice. */
function bothAdditions(mine: string, theirs: string) {
  const goesOn = (longer: string, shorter: string) =>
    longer.startsWith(shorter) && /[\s。！？]/.test(longer.slice(shorter.length - 1, shorter.length + 1));
  if (goesOn(mine, theirs)) return mine;
  if (goesOn(theirs, mine)) return theirs;
  return theirs + (/[\s。！？]$/.test(theirs) || /^\s/.test(mine) ? "" : "\n") + mine;
}

function mergePassage(base: string, { from, to, mine, theirs }: Passage): Region {
  const edited = (edits: Edit[]) =>
    edits.map((edit, index) => base.slice(edits[index - 1]?.to ?? from, edit.from) + edit.insert).join("") +
    base.slice(edits.at(-1)?.to ?? from, to);
  const region = mergeWhole(base.slice(from, to), edited(mine), edited(theirs));
  return !isAgreed(region) && base && from === to ? bothAdditions(region.mine, region.theirs) : region;
}

/**
 * Merges two texts that grew from one base. No finer than by sentence: changes within one would merge into
 * something that neither wrote.
 */
export function mergeTexts(base: string, mine: string, theirs: string): Region[] {
  const regions: Region[] = [];
  function add(region: Region) {
    const last = regions.at(-1);
    if (isAgreed(region) && typeof last === "string") regions[regions.length - 1] = last + region;
    else if (region !== "") regions.push(region);
  }
  let at = 0;
  for (const passage of passagesOf(editsBySentence(base, mine), editsBySentence(base, theirs))) {
    add(base.slice(at, passage.from));
    add(mergePassage(base, passage));
    at = passage.to;
  }
  add(base.slice(at));
  return regions;
}

export type Side = "mine" | "theirs" | "both";

/** Rows and items stay on lines of their own, and sentences stay in their paragraph. */
function keepBoth({ mine, theirs }: Exclude<Region, string>, startsLine: boolean) {
  if (!mine || !theirs || /\s$/.test(theirs) || /^\s/.test(mine)) return theirs + mine;
  const isBlock = (text: string) =>
    isTableRow(text) || (startsLine && /^\s*([-*+>]\s|#+\s|\d+[.)](\s|$))/.test(text));
  return theirs + (isBlock(mine) || isBlock(theirs) ? "\n" : " ") + mine;
}

/** The text that results from choosing a side of each overlap, by its place among the regions. */
export function settle(regions: Region[], sideAt: (index: number) => Side) {
  return regions.reduce<string>((text, region, index) => {
    if (isAgreed(region)) return text + region;
    const side = sideAt(index);
    return text + (side === "both" ? keepBoth(region, !text || text.endsWith("\n")) : region[side]);
  }, "");
}
