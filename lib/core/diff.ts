import { diffArrays, diffLines } from "diff";
import { intoWords } from "./edits";

export interface Stretch {
  kind: "same" | "added" | "removed" | "skipped";
  text: string;
}

/** Past this many edits a diff is too slow to find and too busy to read, and the whole passage is shown as replaced. */
const MOST_EDITS = 1500;
/** A diff costs the square of its edits. This is for all the passages of one text together. */
const MOST_STEPS = 2 * MOST_EDITS ** 2;
const CONTEXT_LINES = 3;

const kindOf = ({ added, removed }: { added: boolean; removed: boolean }) =>
  added ? "added" : removed ? "removed" : "same";

const replaced = (before: string, after: string): Stretch[] => [
  { kind: "removed", text: before },
  { kind: "added", text: after },
];

function compareWords(before: string, after: string, budget: { steps: number }) {
  const maxEditLength = Math.min(MOST_EDITS, Math.floor(Math.sqrt(budget.steps)));
  const changes = diffArrays(intoWords(before), intoWords(after), { maxEditLength });
  const edits = changes?.reduce((sum, change) => sum + (kindOf(change) === "same" ? 0 : change.count), 0);
  budget.steps -= (edits ?? maxEditLength) ** 2;
  const stretches =
    changes?.map((change): Stretch => ({ kind: kindOf(change), text: change.value.join("") })) ?? [];
  const shared = stretches.reduce((sum, { kind, text }) => sum + (kind === "same" ? text.length : 0), 0);
  // Unrelated sentences share a few common characters, and marking around those makes confetti.
  return shared * 2 >= Math.min(before.length, after.length) && changes ? stretches : replaced(before, after);
}

function abridge(text: string): Stretch[] {
  const lines = text.split(/(?<=\n)/);
  if (lines.length <= CONTEXT_LINES * 2 + 1) return [{ kind: "same", text }];
  return [
    { kind: "same", text: lines.slice(0, CONTEXT_LINES).join("") },
    { kind: "skipped", text: lines.slice(CONTEXT_LINES, -CONTEXT_LINES).join("") },
    { kind: "same", text: lines.slice(-CONTEXT_LINES).join("") },
  ];
}

/** What changed between two texts: by line, and by word within lines that were rewritten. */
export function compareTexts(before: string, after: string): Stretch[] {
  const changes = diffLines(before, after, { maxEditLength: MOST_EDITS });
  const budget = { steps: MOST_STEPS };
  const stretches = changes?.flatMap((change, index): Stretch[] => {
    const previous = changes[index - 1];
    const next = changes[index + 1];
    if (change.removed && next?.added) return compareWords(change.value, next.value, budget);
    if (change.added && previous?.removed) return [];
    return kindOf(change) === "same" ? abridge(change.value) : [{ kind: kindOf(change), text: change.value }];
  });
  return (stretches ?? replaced(before, after)).filter(({ text }) => text);
}
