// Where a document says which year its dates are in.
import { matchKey } from "../../text";
import { hasLink, mask } from "../words/inline";
import { endsWithMeeting, wordCount } from "../words/phrases";
import { findDate } from "../words/written-date";
import { academicYear, SEASON, yearIn, type Year } from "../words/written-year";
import { isHeading, nest, RANK, type Line } from "./lines";
import type { Page } from "./page";
import { cellOf } from "./values";

/** In "Salt fingers at depth (Varga 2019)", the year is the paper's. */
function datesPaper({ text }: Line) {
  const words = mask(text).trim();
  const namesGroup =
    new RegExp(`^\\W*\\d{4}|${SEASON}|\\d ?[学學학]?[年년]`, "i").test(words) ||
    endsWithMeeting(words.replace(/\d/g, ""));
  const isBeside =
    /(?:[A-Z]{2}|et al\.?|,) ?\(?\d{4}\)/.test(words) || findDate(words)?.readings[0]?.year === null;
  return !namesGroup && isBeside && wordCount(words) >= 4;
}

/** For each line, the year that the nearest heading or caption above it speaks of. */
export function yearsByLine(lines: Line[]) {
  const { parents } = nest(lines);
  const contents = new Map(
    lines.flatMap(({ text }) => {
      const [, label = "", target] = /^\[([^[\]]+)\]\(#([^()]+)\)/.exec(text) ?? [];
      return target ? [[matchKey(target.replaceAll("-", "")), yearIn(label)] as const] : [];
    }),
  );
  const years: (Year | undefined)[] = [];
  let caption: Year | undefined;
  for (const [index, line] of lines.entries()) {
    const words = mask(line.text).trim();
    const opensLikeTerm =
      line.rank === RANK.bold || new RegExp(`^\\d{4}|(?:${SEASON}) \\d{4}`, "i").test(words);
    const isCaption =
      line.rank >= RANK.bold &&
      opensLikeTerm &&
      wordCount(words) <= 6 &&
      !words.endsWith(".") &&
      !hasLink(line.text) &&
      !findDate(words);
    const own = line.rank < RANK.bold && !datesPaper(line) ? yearIn(line.text) : undefined;
    caption = own ? undefined : ((isCaption ? yearIn(words) : undefined) ?? caption);
    const listed = isHeading(line) ? contents.get(matchKey(words)) : undefined;
    years.push(own ?? caption ?? listed ?? years[parents[index] ?? -1]);
  }
  return new Map(lines.map((line, index) => [line, years[index]]));
}

const TERMS = [
  String.raw`\b(?:${SEASON})(?: semester| term| quarter)? \d{4}(?:[-–/]\d+)?`,
  String.raw`\d{4} (?:${SEASON})\b`,
  String.raw`\d{4}[ 年년]*(?:[春夏秋冬度봄]|[前後]期|여름|가을|겨울|[12]학기)`,
];
const LOOKS_BACK = /\b(?:since|founded|started|began|previous|last|archive)|以来|始于|成立|から|부터/i;

/** A year in prose is often a paper's or the group's first. One term, or one period of up to two years, is the log's own. */
function yearInProse(lines: Line[]) {
  const terms = lines
    .flatMap(({ rank, text }) => (rank === RANK.text ? text.split(/\. |。/) : []))
    .filter((sentence) => !LOOKS_BACK.test(sentence) && !hasLink(sentence))
    .flatMap((sentence) => mask(sentence).match(new RegExp(TERMS.join("|"), "gi")) ?? []);
  const [first, last, ...others] = [...new Set(terms)].map(yearIn);
  if (!first || others.length) return undefined;
  if (!last || last.number === first.number) return first;
  return last.number === first.number + 1 ? academicYear(first.number) : undefined;
}

export function documentYear({ frontMatter, lines }: Page, file: string) {
  const opening = lines
    .slice(0, 3)
    .filter((line) => !hasLink(line.text) && wordCount(line.text) <= 15 && !datesPaper(line));
  const named = [
    ...["year", "title", "semester", "term", "parent"].map((key) => cellOf(frontMatter[key])),
    // A full date there is when the page was posted.
    findDate(cellOf(frontMatter.date)) ? "" : cellOf(frontMatter.date),
    ...opening.map(({ text }) => text),
    findDate(file)?.readings[0]?.year
      ? ""
      : file.split("/").slice(-2).toReversed().join(" ").replaceAll("_", " "),
  ];
  return named.map(yearIn).find(Boolean) ?? yearInProse(lines);
}
