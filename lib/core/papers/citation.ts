// Reads a reference as it is printed. Every style starts with its authors, so a text that does not is no citation.
import { MARKED_TITLE, readWork, venueIn, YEAR, yearIn } from "./cited-work";
import type { PaperDetails } from "./details";
import { mayBeAuthors, readAuthors, splitAuthors } from "./names";

type Citation = Partial<PaperDetails>;

/** Far beyond a reference that lists a hundred authors. */
const LONGEST_CITATION = 5000;
const MOST_INITIALS = 200;
/** `(2017).` in APA and Harvard, `. 2017.` in ACM and Chicago */
const YEAR_AFTER_AUTHORS = new RegExp(
  String.raw`^(.+?)(?: ?[(（](?:(${YEAR})[a-z]?(?:, [\w –-]{3,20})?|n\.d\.|in press)[)）][.,:．]? ?|[.,] (${YEAR})[a-z]?(?:, [A-Z][a-z]{2,8})?\. )(.+)`,
);
/** The end of a Vancouver reference: `2019 Jun 4;12(3)`, or a book's `Mosby; 2002.` */
const VANCOUVER_DATE = new RegExp(String.raw`[. ] ?${YEAR}(?: [A-Z][a-z]{2}(?: \d\d?)?)?;\d|; ${YEAR}\.$`);

function withYearAfterAuthors(text: string, isPublished: boolean): Citation | null {
  const [, credit = "", inBrackets, bare, tail = ""] = YEAR_AFTER_AUTHORS.exec(text) ?? [];
  const head = credit.replace(/ \(Eds?\.\)\.?$/, "");
  const authors = readAuthors(head) ?? readAuthors(head.replace(/\.$/, ""));
  // An organisation may be the author: "OpenAI. (2023). …"
  const group = /^[^.:?]{2,80}\.$/.test(head) && inBrackets ? [head.slice(0, -1)] : null;
  const unusual = bare && (/^\p{Lu}[\p{L}-]+$/u.test(head) || mayBeAuthors(head));
  const names = authors?.names ?? group ?? (unusual ? splitAuthors(head) : null);
  if (!names) return null;
  const { title, rest } = readWork(tail);
  if (!authors?.certain && names.length === 1 && !rest && !group && !isPublished) return null;
  return { authors: names, year: Number(inBrackets ?? bare) || null, title, venue: venueIn(rest) };
}

function withYearAtEnd(text: string): Citation | null {
  const marks = [...text.matchAll(/[.:] |[．。]|\.(?=\P{ASCII})|[,，] ?(?=["“‘「])/gu)].slice(
    0,
    MOST_INITIALS,
  );
  // The longest run of names wins, because an initial ends with a full stop too.
  for (const { 0: mark, index } of marks.reverse()) {
    const authors = readAuthors(text.slice(0, index));
    if (!authors) continue;
    const { title, rest, marked } = readWork(text.slice(index + mark.length).trim());
    const year = yearIn(rest);
    const several = authors.names.length > 1;
    const looksPublished =
      year && (several || (mark !== ": " && /, \d{4}|\(\d{4}\)|\d{4};|['’]\d\d|^In |[A-Z]{2}/.test(rest)));
    if (title && (authors.certain || looksPublished || (marked && rest)))
      return { authors: authors.names, year, title, venue: venueIn(rest) };
  }
  return null;
}

/** GB/T 7714 and Vancouver print no stop within their authors, so the first one ends them, whoever they are. */
function withAuthorsToFirstStop(text: string): Citation | null {
  const [, head = "", tail = ""] = /^([^.．。]{2,}?)(?:(?<!\d)\.|\.(?!\d)|[．。]) ?(.+)/.exec(text) ?? [];
  const { title, rest } = readWork(tail);
  const fits =
    MARKED_TITLE.test(tail) || (VANCOUVER_DATE.test(rest) && (readAuthors(head) ?? mayBeAuthors(head)));
  if (!fits) return null;
  // "and" is part of a group's name here, because these styles put none between authors.
  const authors = /[,，、;；]|et al/.test(head) ? splitAuthors(head) : [head.trim()];
  return { authors, title, year: yearIn(rest), venue: venueIn(rest) };
}

/** IEEE's comma inside the closing quotation mark shows a reference, even when a company is its author. */
function asIeeeByGroup(text: string): Citation | null {
  const [, group, title, rest = ""] = /^([^,.:"“]{2,80}), ["“](.+?),["”] (.+)/.exec(text) ?? [];
  const year = yearIn(rest);
  return group && year ? { authors: [group], title, year, venue: venueIn(rest) } : null;
}

/** IEEE puts only a comma between a book's authors and its title, and ends with `City: Publisher, year`. */
function asIeeeBook(text: string): Citation | null {
  const [, head = "", tail = ""] =
    /^((?:(?:\p{Lu}\.[ -]){1,3}[\p{L}'’-]+(?:, and | and |, )){1,9})(?!\p{Lu}\.|["“‘]|et al|and )(.+)/u.exec(
      text,
    ) ?? [];
  const authors = readAuthors(head);
  const { title, rest } = readWork(tail);
  const [, inCity, alone, year] =
    /^(?:[^:.]{2,60}(?:U\.K\.)?: ([^:]{2,80})|([^:.,]{2,80})), (\d{4})\.?$/.exec(rest) ?? [];
  if (!authors || !year) return null;
  return { authors: authors.names, title, venue: inCity ?? alone, year: Number(year), type: "book" };
}

/**
 * The details in an ACM, APA, IEEE, Vancouver, MLA or GB/T 7714 reference, or null for any other text.
 * `isPublished` says that an identifier stood in it, which may be all that it gave as a venue.
 */
export function readCitation(reference: string, isPublished: boolean) {
  if (reference.length > LONGEST_CITATION) return null;
  const text = reference
    .replace(/^(?:[[［]\d{1,3}[\]］] ?|\d{1,3}[.)] )/, "")
    // IEEE Xplore prints `T. -Y. Lin`.
    .replace(/(?<=\p{Lu}\.) (?=-\p{L}\.)/gu, "");
  const citation = withYearAfterAuthors(text, isPublished) ?? asIeeeBook(text);
  if (citation) return citation;
  // With one author, `Kingma D P. Adam: …` could as well start with a name that has middle initials.
  const general = withYearAtEnd(text);
  if (general && (general.authors?.length !== 1 || text.includes("et al"))) return general;
  return withAuthorsToFirstStop(text) ?? general ?? asIeeeByGroup(text);
}
