// A document's source, made ready to be read line by line. Every line stays where it was.
import { labelsIn } from "../words/labels";
import { findDate } from "../words/written-date";
import { pageToMarkdown } from "./html";

export const ITEM = /^(?:[-*+]\s+(?:\[[ xX]\]\s)?|[•・·◦▪①-⑳]\s*|\\[#*-]\s+|\d{1,3}[.)]\s+(?!\d\d?\.))/;

export function endOf(sources: string[], start: number, continues: (line: string) => boolean) {
  let end = start;
  while (end < sources.length && continues(sources[end] ?? "")) end++;
  return end;
}

/** The end of the block of code or formula that opens at `start`, if one does. */
export function fenceEnd(sources: string[], start: number) {
  const fence = /^\s*(```(?!.*`)|~~~(?!.*~)|\$\$(?=\s*$))/.exec(sources[start] ?? "")?.[1];
  return fence && Math.min(sources.length, endOf(sources, start + 1, (line) => !line.includes(fence)) + 1);
}

const ADDRESS = String.raw`(?<url>https?://[^\s[\]|<>]{1,2000})`;
const TEXT = String.raw`(?<text>[^[\]|<>\x60\n]{1,500})`;
const WIKI_LINKS = [
  String.raw`\[\[${ADDRESS}(?:\]\[| ?\| ?)${TEXT}\]\]`, // Org, DokuWiki
  String.raw`\[\[?${TEXT}\| ?${ADDRESS}\]\]?`, // GitHub, Confluence
  String.raw`\[${ADDRESS} ${TEXT}\](?![(\]])`, // MediaWiki
  String.raw`\x60${TEXT} <${ADDRESS}>\x60__?`, // reStructuredText
].map((link) => new RegExp(link, "g"));
const WIKI_HEADING = /^(={2,6}) ?([^=\n]{1,300}?) ?\1 *$/gm;
const WIKI_HEADER_ROW = /^(\^|\|\|)(?:[^|^\n]+\1){2,} *$/gm;

function fromWikiMarkup(source: string) {
  // DokuWiki gives its top heading the most marks, and MediaWiki the fewest.
  const depthOf = (marks: string) => (source.startsWith("=====") ? 7 - marks.length : marks.length);
  return WIKI_LINKS.reduce((text, link) => text.replace(link, "[$<text>]($<url>)"), source)
    .replace(WIKI_HEADER_ROW, (row, mark: string) => row.replaceAll(mark, "|"))
    .replace(WIKI_HEADING, (_, marks: string, text: string) => `${"#".repeat(depthOf(marks))} ${text}`)
    .replace(/(?<![\w')}])'''([^'\n]+)'''/g, "**$1**");
}

const DEFINITION = /^ {0,3}\[([^[\]\n^]+)\]: *<?([^\s>]+)/gm;
const REFERENCE = /\[([^[\]\n]{1,500})\](?:\[([^[\]\n]*)\])?(?![(:])/g;

/** Writes the addresses of `[text][name]` links in place, because each note takes only its own lines along. */
function inlineReferences(text: string) {
  const addresses = new Map(
    [...text.matchAll(DEFINITION)].map(([, name = "", url]) => [name.toLowerCase(), url]),
  );
  return text.replace(REFERENCE, (whole, label: string, name?: string) => {
    const url = addresses.get((name || label).toLowerCase());
    return url ? `[${label}](${url})` : whole;
  });
}

/** From an unindented tag that holds others to the next blank line after its kind has closed. */
const HTML_BLOCK = /^<(div|section|article|[uod]l)\b[^]{0,50000}?^<\/\1>/gm;
/** Markdown and templates would be escaped, and embedded things lost. */
const NOT_ONLY_HTML = /^\s*(?:#+ |[-*+] |\|)|\]\(|\*\*|[$\0]|\{%|<iframe/m;

/** A site's Markdown may lay its talks out as cards or lists. */
function fromHtml(block: string) {
  if (NOT_ONLY_HTML.test(block)) return block;
  const lines = pageToMarkdown(block).split("\n");
  return [...lines, ...block.split("\n").slice(lines.length).fill("")].join("\n");
}

/** Its lines in Markdown, without comments. Code and formulas stay as they were typed. */
export function sourceLines(document: string) {
  const typed = document.split("\n");
  const prose = [...typed];
  for (let start = 0; start < typed.length; start++) {
    const end = fenceEnd(typed, start);
    // A mark holds the place of each such line, and is lost with it inside a comment.
    for (; end && start < end; start++) prose[start] = `\0${start}`;
    if (end) start--;
  }
  const text = prose
    .join("\n")
    .replace(/^ *<!--[^]*?(?:-->|$(?![^]))/gm, (comment) => comment.replace(/[^\n]/g, ""))
    .replace(HTML_BLOCK, fromHtml);
  return inlineReferences(fromWikiMarkup(text))
    .split("\n")
    .map((line) => (line.startsWith("\0") ? (typed[Number(line.slice(1))] ?? "") : line));
}

/** Editors wrap text somewhere between these columns. */
const MARGIN = { least: 50, most: 125 };

/** Whether a line ends in the middle of a link, a quotation or a phrase, which `next` goes on with. */
export function runsOn(line: string, next: string) {
  const end = line.slice(-500).trimEnd();
  if (/\[[^\]]*$/.test(end) && /^[^[]*\]\(/.test(next)) return true;
  if (ITEM.test(next.trimStart()) || /^\s*(?:[#|<>]|by |http|$)/.test(next) || /^\s*#/.test(line))
    return false;
  if (end.split('"').length === 2 && next.split('"').length === 2) return true;
  const isFull = line.length >= MARGIN.least && next.length <= MARGIN.most && !line.endsWith("  ");
  const stopsShort = / (?:of|for|and|with|in|to|the|a|from)$/.test(end);
  const isWrappedItem =
    ITEM.test(line.trimStart()) && /^\s+[ -~]+$/.test(next) && /^.{62,80}[a-z]$/.test(line);
  const breaksPhrase = stopsShort || isWrappedItem || (/[a-z]$/.test(end) && /^\s*[a-z]+\b/.test(next));
  return (
    isFull && breaksPhrase && labelsIn(next.trim())[0]?.start !== 0 && findDate(next.trim())?.start !== 0
  );
}
