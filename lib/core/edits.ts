// Where two texts differ: found by line, then by sentence within the lines that differ, and then by word.
import { diffArrays } from "diff";

/** Replaces a stretch of the earlier text. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

type Split = (text: string) => string[];

/** A diff costs the square of its edits. Past this, for a whole text, a passage counts as replaced. */
const MOST_STEPS = 2000 ** 2;

// Blank lines stay with the line before: as pieces of their own they would all match one another.
const intoLines: Split = (text) => text.match(/[^\n]+\n*|\n+/g) ?? [];

export const isTableRow = (line: string) => /^\s*\|| \| /.test(line);

const intoSentences: Split = (text) =>
  text
    .split(/(\n)/)
    .flatMap((line) => (isTableRow(line) ? line : line.split(/([。！？] *|(?<=[.!?]) +)/)))
    .filter(Boolean);

// Chinese and Japanese have no spaces, so each of their characters counts as a word.
export const intoWords: Split = (text) =>
  text.match(/[\p{Script=Latin}\p{Script=Hangul}\p{Script=Cyrillic}\d]+|[^]/gu) ?? [];

function editsBy(splits: Split[], before: string, after: string) {
  let steps = MOST_STEPS;

  function refine([split, ...finer]: Split[], edit: Edit): Edit[] {
    if (!split || edit.from === edit.to || !edit.insert) return [edit];
    const maxEditLength = Math.max(20, Math.floor(Math.sqrt(Math.max(0, steps))));
    const parts = diffArrays(split(before.slice(edit.from, edit.to)), split(edit.insert), { maxEditLength });
    const count = parts?.reduce((sum, part) => sum + (part.added || part.removed ? part.count : 0), 0);
    steps -= (count ?? maxEditLength) ** 2;
    if (!parts) return [edit];

    const edits: Edit[] = [];
    let at = edit.from;
    let open: Edit | undefined;
    for (const { added, removed, value } of parts) {
      const text = value.join("");
      if (!added && !removed) open = undefined;
      else if (!open) edits.push((open = { from: at, to: at, insert: "" }));
      if (!added) at += text.length;
      if (open) open.to = at;
      if (open && added) open.insert += text;
    }
    return edits.flatMap((part) => refine(finer, part));
  }

  return before === after ? [] : refine(splits, { from: 0, to: before.length, insert: after });
}

export const editsBySentence = (before: string, after: string) =>
  editsBy([intoLines, intoSentences], before, after);

export const editsByWord = (before: string, after: string) =>
  editsBy([intoLines, intoSentences, intoWords], before, after);
