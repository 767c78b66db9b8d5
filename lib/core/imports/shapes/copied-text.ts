// Text that is copied from a rendered page has lost the marks of its headings and lists. This puts them back.
import { plain } from "../words/inline";
import { namesContents } from "../words/phrases";
import { RANK, readLines } from "./lines";

const HAS_MARKDOWN = /^ {0,3}(?:#{1,6} |```|~~~|={3,}$)/m;

/** An item that held paragraphs is copied as a lone dash above them. Markdown would read a heading there. */
function mendItems(text: string) {
  if (text.includes("\n\n") || !/^-\n./m.test(text)) return text;
  return text
    .replace(/^-\n(.*[^\n。.!?！？])\n(?!-)/gm, "- $1\n  ") // a title, and what is said of it
    .replace(/^-\n/gm, "- ")
    .replace(/\n(?![- ] )/g, "\n\n") // before a paragraph
    .replace(/^(?![- ] ).+\n(?=- )/gm, "$&\n"); // and after one
}

/** The lines that the page's list of contents names are its headings. */
function mendHeadings(text: string) {
  const lines = readLines(text);
  const start = lines.findIndex((line) => namesContents(line.text)) + 1;
  const end = lines.findIndex((line, index) => index >= start && line.rank < RANK.item);
  if (!start || end < 0) return text;
  const items = lines.slice(start, end);
  const depths = new Map(items.map(({ text, rank }) => [plain(text), rank === items[0]?.rank ? 2 : 3]));
  const sources = text.split("\n");
  for (const { number, rank, text } of lines.slice(end)) {
    const name = rank === RANK.text ? text.replace(/ ?[(（][^()（）]*[)）]$/, "") : "";
    const depth = depths.get(name);
    // A line that was read from a block of HTML is not the one that stands there.
    if (!depth || !sources[number - 1]?.includes(text)) continue;
    sources[number - 1] = `${"#".repeat(depth)} ${text}`;
    depths.delete(name);
  }
  return sources.join("\n");
}

export const mendCopiedText = (text: string) =>
  HAS_MARKDOWN.test(text) ? text : mendHeadings(mendItems(text));
