import { AppError } from "../errors";
import { IDENTIFIERS, type PaperDetails } from "./details";
import { bibliographyFormat } from "./formats";
import { parsePaper } from "./parse";

const MOST_LINES = 500;
const LONGEST_ENTRY = 1000;
const MARKER = /^\s*(?:[[［]\d{1,3}[\]］]|\d{1,3}[.)]\s|[-*•]\s)\s*/;
/** Where a line was only wrapped: after a comma or a small word, or before a word in lower case. */
const OPEN_END = /(?:[,，、:;&(–-]|\b(?:an?|and|at|by|for|from|in|of|on|the|to|via|with))$/;
const GOES_ON =
  /^(?:\p{Ll}+(?:[ ,]|\.?$)|In:? \p{Lu}|pp?\. |\(?\d{4}\)?[.,;]|\d+(?:\(\d+\))?[,:.]? ?\d+[–-]\d)/u;

const linksOf = (paper: PaperDetails) => [...IDENTIFIERS, "url" as const].filter((name) => paper[name]);

/** Whether a line goes on with the entry above it, in a list that has no numbers or bullets. */
function goesOn(entry: string, line: string) {
  if (OPEN_END.test(entry.slice(-8)) || (/\p{Lu}/u.test(entry) && GOES_ON.test(line))) return true;
  const alone = parsePaper(line);
  if (!alone.title || alone.authors.length || entry.length > LONGEST_ENTRY) return false;
  // What is no reference by itself may complete one that was cut off.
  const above = parsePaper(entry);
  const isComplete = linksOf(above).length > 0 || (above.year && entry.endsWith("."));
  return !isComplete && parsePaper(`${entry} ${line}`).authors.length > 0;
}

const linesOf = (text: string) => text.split(/\r\n?|\n/).map((line) => line.trim());

const isMarkedList = (text: string) =>
  MARKER.test(text) && linesOf(text).filter((line) => MARKER.test(line)).length > 1;

/** Entries that numbers or bullets set apart. Without those, one for each line unless it was wrapped. */
function entriesOf(text: string) {
  const lines = linesOf(text);
  const isMarked = isMarkedList(text);
  if (lines.length > MOST_LINES)
    throw new AppError("too_large", "papers.tooManyLines", { values: { limit: MOST_LINES } });
  const entries: string[] = [];
  lines.forEach((line, index) => {
    if (!line) return;
    const last = entries.at(-1);
    if (last && (isMarked ? !MARKER.test(line) : lines[index - 1] && goesOn(last, line)))
      entries[entries.length - 1] = `${last} ${line}`;
    else entries.push(isMarked ? line.replace(MARKER, "") : line);
  });
  return entries;
}

/** Links on lines of their own belong to the title above only if every title has them, and none has two of a kind. */
function withTheirLinks(entries: string[]) {
  const papers = entries.map(parsePaper);
  const groups: { entries: string[]; links: string[] }[] = [];
  for (const [index, paper] of papers.entries()) {
    if (paper.title || !groups.length) groups.push({ entries: [], links: [] });
    groups.at(-1)?.entries.push(entries[index] ?? "");
    groups.at(-1)?.links.push(...linksOf(paper));
  }
  const isRegular = groups.every(
    ({ entries, links }) => entries.length > 1 && new Set(links).size === links.length,
  );
  const isLedByTitle = papers[0]?.title || groups[0]?.links.length === 1;
  return isRegular && isLedByTitle ? groups.map(({ entries }) => parsePaper(entries.join(" "))) : papers;
}

/** Every paper in a bibliography, or in a list of references, links or titles. */
export async function readList(text: string, { isOneToALine = false } = {}) {
  const format = bibliographyFormat(text);
  if (format) return (await import("./bibliography")).readBibliography(text, format);
  return isOneToALine ? entriesOf(text).map(parsePaper) : withTheirLinks(entriesOf(text));
}

/** The same where one paper is expected, so lines are taken together unless they plainly name several. */
export async function readPaste(text: string) {
  const papers = await readList(text);
  const twice = (has: (paper: PaperDetails) => unknown) => papers.filter(has).length > 1;
  const isSeveral =
    twice(({ authors }) => authors.length) || IDENTIFIERS.some((name) => twice((paper) => paper[name]));
  return isSeveral || isMarkedList(text) || bibliographyFormat(text) ? papers : [parsePaper(text)];
}
