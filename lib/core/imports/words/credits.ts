// The authors, venue and remarks that people put around a title.
import { LIMITS } from "../../limits";
import { JOURNALS } from "../vocabulary/meetings";
import { isOrdinaryWord, isWord } from "./dictionary";
import { DESTINATION, plain, trimJoins } from "./inline";
import { isLinkWord } from "./labels";
import { onlyNames } from "./names";
import { isPlaceholder, mentionsTitleTag, wordCount } from "./phrases";

const YEAR = String.raw`(?:1[89]|20)\d\d[a-z]?`;
const SURNAME = String.raw`\p{Lu}[\p{L}'’-]+`;
export const AUTHOR_YEAR = new RegExp(
  String.raw`^(?:(?:(?:\p{Lu}[\p{L}.'’-]{0,25}|van|von|de|der),? ){1,4}et\.? ?al\b\.?,?(?: preprint)?(?: ?\(?${YEAR}\)?)?|${SURNAME}(?:(?:,|,? and|,? &) ${SURNAME}){0,3}(?: [Cc]ollaboration| [Cc]onsortium)?,? ?\(?${YEAR}\)?|\([^()]*\d{4}\))`,
  "u",
);

const VENUE = String.raw`(?:(?:USENIX|ACM|IEEE) )?[A-Z][A-Za-z&]*[A-Z][a-z]*\*?[ '’-]{0,2}(?:20)?\d\d|20\d\d ?[A-Z][A-Za-z]*[A-Z]`;
const JOURNAL = String.raw`(?:${JOURNALS.join("|")})\b`;
const VENUE_FIRST = new RegExp(
  String.raw`^(?:[A-Z][A-Za-z]*[A-Z] ?(?:20|['’])\d\d ?[-–:：|_]|[[(【（](?:(?:${VENUE})[^\])】）]{0,12}|(?:(?:IEEE|ACM) [A-Za-z. ]{1,40}|ar[xX]iv ?)${YEAR})[\])】）]|\[?(?:arXiv: ?)?\d{4}\.\d{4,5}(?:v\d)?\]?)\s*`,
);
const VENUE_LAST = new RegExp(
  [
    String.raw`(?:[,.，]| [-–—·|]{1,3}) ?(?:[Ii]n )?(?:${VENUE}|${YEAR}|arXiv.*|${JOURNAL}(?:.{0,40}\d.*)?)\.?$`,
    String.raw`, (?:[Ii]n )?(?:${VENUE})\b.*`,
    String.raw`, (?:[A-Z][a-z]{0,8}\.? ){1,4}[A-Z][a-z]{1,8}\.(?: [A-Z]\b)? \d.*`,
    String.raw`(?<=[a-z]{3})\. (?=[A-Z].*\b${YEAR}\b|In Proc|Proc|IEEE |ACM |Journal of ).*`,
    String.raw`(?<=[a-z]{3})(?<!\b(?:for|the|from|and)) [A-Z][A-Za-z]*[A-Z]{2} ?(?:20|['’])\d\d$`,
  ].join("|"),
);
export const VENUE_ONLY = new RegExp(`^(?:${VENUE})$`);
/** A line of a reference that only says where the paper appeared. */
const SOURCE_ONLY = new RegExp(
  String.raw`^(?:In Proc|(?:doi|DOI|arXiv): ?\d|\(${YEAR}\) ${JOURNAL}\.?$|(?:\(${YEAR}\) )?(?:[A-Z][\w.&]* ){1,5}\d+ ?(?:\(\d+\))?[,:] ?(?:e\d|\d+[–-]\d+))`,
);
const AUTHORS_LAST = new RegExp(
  String.raw`(?:[,.]| [-–—·]{1,3}| by) (?:(?:\p{Lu}[\p{L}.'’-]* ){1,3}et\.? ?al\b.*|${SURNAME}(?:(?:,| and| &) ${SURNAME}){1,3},? ${YEAR}$)|(?<=\p{Ll}{3}) ${SURNAME} et al\.?$`,
  "u",
);
const GENRE_FIRST =
  /^[[【]?(?:reading group|journal club|paper (?:reading|review)|论文(?:分享|阅读|笔记|精读)|論文(?:紹介|メモ|読み)|논문 ?(?:리뷰|정리))\s?[\]】:：|–—-]\s*/i;
const ALL_IN_BRACKETS = new RegExp(`^${DESTINATION}$`);
const LEFT_BY_LINKS = / ?(?:\[[ ,|/]{0,6}\]|\([ ,|/]{0,6}\)(?<= \([^(]*))/g;
const DECORATION = /^(?:\p{Emoji_Presentation}\ufe0f? ){1,5}|(?: \p{Emoji_Presentation}\ufe0f?){1,5}$/gu;
const PART_OF_BOOK =
  /\b(?:ch(?:apters?|ap)?|sec(?:tions?)?|pp?)\.? ?\d(?:[\d.,&\s–-]|and )*|第?[\d.~-]{1,12} ?[章장]/gi;
export const FILE_NAME = /\.(?:pdf|pptx?|key|md|ipynb|docx?)$/i;

/** "Varga & Marsh (2019)" and "Chapter 4" point at a text without giving its title. */
export const isReference = (text: string) =>
  text.length < 80 &&
  /\d|et al/.test(text) &&
  !trimJoins(text.replace(AUTHOR_YEAR, "").replace(PART_OF_BOOK, ""));

/** Nothing but conferences and their years, as a week away at one is noted. */
export const namesOnlyVenues = (text: string) =>
  text.split(/ ?[/&,+] ?/).every((part) => VENUE_ONLY.test(part) || /^[A-Z]{3,}$/.test(part)) &&
  /\d/.test(text) &&
  /['’ ]/.test(text);

export const PUBLISHED =
  /rxiv\.org|doi|openreview|thecvf|ieeexplore|anthology|proceedings|pubmed|\/(?:articles?|papers?|abs|abstract|fulltext)\/|\/content\/(?:\d|early)/;
const OPENING_LINK = new RegExp(
  String.raw`^[*_]*\[([^[\]]{1,100})\](${DESTINATION})[*_]* +([\p{L}"“‘].*)`,
  "u",
);
const PAIR_OF_SURNAMES = new RegExp(`^${SURNAME} (?:and|&) ${SURNAME}$`, "u");
const SURNAMES_AND_YEAR = new RegExp(
  String.raw`^(?:(?:${SURNAME}|and|&|et ?a ?l),?\.? ){1,7}(?:\(?${YEAR}\)?|preprint)$`,
  "u",
);

/** In "[Varga and Marsh](…) Salt fingers at depth", the link to the paper only names its authors. Gives what follows it. */
export function afterLinkedCredit(line: string) {
  const [, label = "", address = "", rest = ""] = OPENING_LINK.exec(line) ?? [];
  if (!rest || /^(?:by|on|and|presents?|will) /.test(rest)) return undefined;
  const credit = trimJoins(label);
  const isCredit =
    SURNAMES_AND_YEAR.test(credit) ||
    (PUBLISHED.test(address) && (onlyNames(credit).length > 0 || PAIR_OF_SURNAMES.test(credit)));
  return isCredit && wordCount(plain(rest)) >= 3 ? rest : undefined;
}

const isAside = (text: string) =>
  /(?:19|20)\d\d|\bet\.? ?al\b/.test(text) ||
  VENUE_ONLY.test(text) ||
  (text.includes("&") && PAIR_OF_SURNAMES.test(text)) ||
  listsAuthors(text, true) ||
  (/\p{L}{2}/u.test(text) && isLinkWord(text) && !/^part /i.test(text)) ||
  /^in[ -]person\b|\broom \d/i.test(text) ||
  (wordCount(text) <= 3 && mentionsTitleTag(text));

export function listsAuthors(credit: string, mayBeSurnames = false) {
  const authors = credit.split(/, and |, | & | and /);
  return (
    authors.length > 1 &&
    authors.every((name) => (mayBeSurnames || name.includes(" ")) && onlyNames(name).length)
  );
}

const BETWEEN_AUTHORS = /\b(?:and|et|al|van|von|de|der|den|di|da|by)\b|[^\p{L}'’-]+/u;

/** A line of a reference that holds only its authors, however many and however written. */
export function namesOnlyAuthors(text: string) {
  if (!/\bet al\b|,.*(?:,| and | & )/.test(text) || /[:?"“]/.test(text)) return false;
  const words = text.split(BETWEEN_AUTHORS).filter(Boolean);
  const runs = text.split(/[,;&]| and /).map(wordCount);
  // Lone words may as well be the names of methods.
  const arePeople = /\bet al\b|\b\p{Lu}\./u.test(text) || runs.every((count) => count !== 1);
  return (
    arePeople &&
    words.every((word) => /^\p{Lu}/u.test(word)) &&
    words.filter(isOrdinaryWord).length * 5 < words.length &&
    runs.every((count) => count <= 5)
  );
}

/** "Learning by Trial and Error" has no authors: lone surnames count only beside a title in sentence case. */
function withoutAuthors(text: string) {
  const isSentence = (title: string) => / \p{Ll}{4}/u.test(title);
  const [, title = "", credit = ""] = /^(.*[^\s,]),? by (.*)$/.exec(text) ?? [];
  if (listsAuthors(credit, / \p{Ll}{5}/u.test(title))) return title;
  const [, lead = "", rest = ""] =
    /^([^:]*,[^:]*): (.*)$/.exec(text) ?? /^([^:]{1,100}? (?:and|&) [^,:]+), (\p{Lu}.*)$/u.exec(text) ?? [];
  return listsAuthors(lead, isSentence(rest)) ? rest : text;
}

/** After authors and a title, a few capitalised words are the journal. */
const JOURNAL_AFTER_STOP = /(?<=\p{Ll}{3})\. (?:(?:\p{Lu}[\p{L}.]*|of|and|in|&)(?: |$)){1,5}$/u;

function withoutOpeningCredit(title: string) {
  const [credit = ""] = AUTHOR_YEAR.exec(title) ?? [];
  const rest = title.slice(credit.length);
  const [, surname = ""] = /^(\p{Lu}\p{Ll}+) /u.exec(credit) ?? [];
  const isSurname = !!surname && !isWord(surname) && wordCount(rest) > 4;
  const isSetOff = isSurname || /[,)]$|\bal\b/.test(credit) || /^\s?[:：,."“–—-]/.test(rest);
  return credit && isSetOff && /^\P{Ll}/u.test(trimJoins(rest))
    ? trimJoins(rest).replace(JOURNAL_AFTER_STOP, "")
    : title;
}

/** Null when no title is left. */
export function withoutCredits(text: string) {
  const words = text
    .replace(LEFT_BY_LINKS, "")
    .replace(/ \([^()]{0,20}$/, "")
    .replace(/ doi:? ?10\.\d{4}.*/i, "")
    .replace(DECORATION, "");
  const opened = withoutOpeningCredit(
    trimJoins(
      words.replace(/^\(([^()]+)\)$/, (whole, inner: string) => (AUTHOR_YEAR.test(inner) ? inner : whole)),
    )
      .replace(/^\([^()]+\)[,:] /, "")
      .replace(GENRE_FIRST, "")
      .replace(VENUE_FIRST, ""),
  );
  const aside = [...opened.matchAll(/[(（[【]([^()（）[\]【】]*)[)）\]】]/g)].find(
    (match) => match.index > 0 && isAside(match[1] ?? ""),
  );
  const title = withoutAuthors(
    trimJoins(opened.slice(0, aside?.index))
      .replace(
        aside ? /(?<=\p{Ll}{2})\. (?:\p{Lu}[\p{L}'’-]+(?:, | and | & |$)){1,6}$/u : ALL_IN_BRACKETS,
        "",
      )
      .replace(VENUE_LAST, "")
      .replace(FILE_NAME, "")
      .replace(AUTHORS_LAST, "")
      .replace(/^\[([^[\]]+)\]$|^["“]([^"“”]+)["”]$|^['‘]([^'‘’]+)['’]$/, "$1$2$3"),
  );
  const isTitle =
    !isPlaceholder(title) && /\p{L}/u.test(title) && title.length <= LIMITS.title && !SOURCE_ONLY.test(title);
  return isTitle ? trimJoins(title) : null;
}
