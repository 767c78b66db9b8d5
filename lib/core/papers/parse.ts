import { LIMITS } from "../limits";
import { excerpt } from "../text";
import { readCitation } from "./citation";
import { yearIn } from "./cited-work";
import { combine, IDENTIFIERS, type PaperDetails } from "./details";
import { extractIdentifiers } from "./identifiers";

export type { PaperDetails };

const LINK_LABEL = /^(pdf|paper|code|link|url|arxiv|doi|github|论文|代码|链接|論文|コード|논문|코드)$/i;
const DANGLING_LABEL =
  /(?:^|(?<=[ .,]))(?:(?:available(?: at| from)?|doi|url|pdf|paper|code|link|论文|代码|链接|論文|논문|코드) ?[:：]|retrieved from)(?= ?($|[.,]|\S{2,5}[:：]))/gi;
const SEPARATORS = " ,;:|–—-，：";

/** Clears away the brackets, labels and separators that stood around a link. */
function tidy(text: string) {
  const words = text
    .replace(/\[([^[\]]*)\]\(\)/g, (_, label: string) => (LINK_LABEL.test(label) ? "" : label))
    .replace(/\((?:see|cf\.)? ?\)|\[ ?\]|< ?>|（ ?）/g, "")
    .replace(/ +/g, " ")
    .replace(DANGLING_LABEL, "")
    .replace(/ +/g, " ")
    .replace(/[.,]? \.(?= |$)/g, ".");
  let start = 0;
  let end = words.length;
  while (start < end && `${SEPARATORS}.`.includes(words.charAt(start))) start++;
  while (start < end && SEPARATORS.includes(words.charAt(end - 1))) end--;
  return /[\p{L}\p{N}]/u.test(words) ? words.slice(start, end) : "";
}

const VENUE_AND_YEAR = String.raw`[(（[【](?:(?<venue>\p{Lu}[\p{L}&.]*(?:[ -]\p{Lu}[\p{L}&.]*){0,4}),? ?)?(?<year>(?:19|20)\d\d|['’]\d\d)[)）\]】]`;
const VENUE_AT_EITHER_END = [
  new RegExp(` ?${VENUE_AND_YEAR}$`, "u"),
  new RegExp(`^${VENUE_AND_YEAR} ?`, "u"),
];

/** `Deep Sets (NeurIPS 2017)` and `[NeurIPS'17] Deep Sets` */
function withVenueInBrackets(words: string): Partial<PaperDetails> {
  for (const pattern of VENUE_AT_EITHER_END) {
    const { venue, year } = pattern.exec(words)?.groups ?? {};
    const title = words.replace(pattern, "");
    if (year && title) return { title, venue, year: yearIn(`in ${year}`) };
  }
  return { title: words };
}

/** Reads an identifier, a link, a printed reference or a bare title. It uses no network and never throws. */
export function parsePaper(pasted: string): PaperDetails {
  const text = pasted
    .slice(0, LIMITS.remark)
    .toWellFormed()
    .replace(/[\u200b\u00ad\0]/g, "")
    .replace(/\s+/g, (space) => (space === "\u3000" ? space : " "))
    .trim();
  const { found, rest } = extractIdentifiers(text);
  const words = rest === text ? text : tidy(rest);
  const details = combine(
    found,
    readCitation(
      words,
      IDENTIFIERS.some((name) => found[name]),
    ) ?? withVenueInBrackets(words),
  );
  const cut = (value: string | null) =>
    value && value.length > LIMITS.title ? excerpt(value, LIMITS.title / 2) : value;
  return { ...details, title: cut(details.title), venue: cut(details.venue) };
}
