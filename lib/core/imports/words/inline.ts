// Markdown and HTML within one line or cell. Markup is hidden and never removed, so every offset stays the source's.
import { decodeHTML } from "entities";
import type { Link } from "../draft";
import { IMPORT_LIMITS } from "../limits";

export interface Range {
  start: number;
  end: number;
}

export const HIDDEN = "\0";
export const STRUCK = /~~|<\/?(?:del|s|strike)>/g;
export const ADDRESS = /https?:\/\/[^\s<>"|\]，。；）、\0]+/g;
export const hide = (text: string) => HIDDEN.repeat(text.length);

/** Between square brackets and between round ones. Each may hold one more pair. */
const LABEL = String.raw`\[(?<label>(?:[^[\]]|\[[^[\]]*\])*)\]`;
const TARGET = String.raw`\((?<url>(?:[^()]|\([^()]*\))*)\)`;

const UNSEEN = [
  /~~[^~]+~~|<(?:del|s|strike)>[^<]*<\/\w+>/g,
  new RegExp(`!${LABEL}${TARGET}`, "g"),
  /\{[:%][^{}]*\}|\{\{[^{}]*\}\}/g, // a site generator's tags
];
const LINKS = [
  new RegExp(`${LABEL}(?: (?=\\(http))?${TARGET}`, "g"),
  /<a\s[^<>]*?href=["'](?<url>[^"'<>]*)["'][^<>]*>(?<label>.*?)<\/a>/gi,
  /\[\[(?<label>[^[\]|\0]+)(?:\|[^[\]]*)?\]\]/g,
];
const STRESSES = [
  /<(?:b|strong|i|em)>(?<label>.+?)<\/(?:b|strong|i|em)>/gi,
  /(\*\*|__)(?<label>.+?)\1/g,
  /(?<![\p{L}\d])([*_])(?<label>[^\s*_].*?)\1(?![\p{L}\d])/gu,
];
const SMALL_PRINT = /<(small|sub)>([^<]{4,})<\/\1>/g;
const LINE_BREAK = /<\/?br\s*\/?>|<\/(?:li|p)>/gi;
/** Tags, stray stars, backticks, and the backslash of an escape. */
const OTHER_MARKUP = /<\/?(?!https?:)[a-z][^<>]*>|\*\*|`|\\(?=[\p{P}|])|<(?=http)/giu;

const padded = (text: string, { length }: string) => text.padEnd(length, HIDDEN);
const addressIn = (target: string) =>
  (target.match(/https?:\/\/[^\]]+(?=\)$)|^[^]*$/g)?.[0] ?? "").replace(/\s"[^"]*"$/, "").trim();

/** What a reader sees of a line, with where its links and its bold or italic words are. */
export function readInline(source: string) {
  let text = UNSEEN.reduce(
    (rest, unseen) => rest.replace(unseen, hide),
    source.slice(0, IMPORT_LIMITS.lineLength),
  );
  const unwrap = (pattern: RegExp) => {
    const found: (Range & Link)[] = [];
    text = text.replace(pattern, (whole: string, ...rest) => {
      const { label, url = "" } = rest.at(-1) as { label: string; url?: string };
      const lead = whole.startsWith("<") ? whole.indexOf(">") + 1 : whole.indexOf(label, 1);
      const start = (rest.at(-3) as number) + lead;
      const address = addressIn(url.replace(/^\[.*\]\((.*)\)$/, "$1")).replaceAll(" ", "%20");
      found.push({ start, end: start + label.length, text: label, url: address });
      return padded(HIDDEN.repeat(lead) + label, whole);
    });
    return found;
  };
  const links = LINKS.flatMap(unwrap);
  const stresses: Range[] = STRESSES.flatMap(unwrap);
  text = text
    .replace(SMALL_PRINT, (whole, tag: string, words: string) => padded(`(${hide(tag)} ${words})`, whole))
    .replace(LINE_BREAK, (tag) => padded("\n", tag))
    .replace(OTHER_MARKUP, hide)
    .replace(/&#?\w+;/g, (entity) => padded(decodeHTML(entity).replace(/\s/, " "), entity));
  for (const link of links) link.text = wordsIn(text.slice(link.start, link.end));
  for (const { index: start, 0: address } of text.matchAll(ADDRESS)) {
    const url = address.replace(address.includes("(") ? /[.,;:]$/ : /\)?[.,;:]?$/, "");
    if (!links.some((link) => link.start <= start && start < link.end))
      links.push({ start, end: start, text: "", url });
  }
  return { text, links: links.toSorted((a, b) => a.start - b.start), stresses };
}

/** Of a text that `readInline` gave. */
export const wordsIn = (text: string) =>
  text.replace(ADDRESS, "").replaceAll(HIDDEN, "").replace(/\s+/g, " ").trim();

export const narrow = (text: string) =>
  text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));

const shown = (source: string) =>
  /[*_`~<[{\\&]/.test(source) ? readInline(source).text : source.slice(0, IMPORT_LIMITS.lineLength);

/** The words of a line at their own offsets, with spaces for markup and addresses, and narrow forms for wide ones. */
export const mask = (source: string) => narrow(shown(source).replace(ADDRESS, hide).replaceAll(HIDDEN, " "));
export const plain = (source: string) => wordsIn(shown(source));
export const hasLink = (source: string) => /https?:\/\/|\]\(|<a\s/.test(source);
