// CSL-JSON is the form that every bibliography format and Crossref pass through.
import { decodeHTMLStrict } from "entities/decode";
import { z } from "zod";
import { LIMITS } from "../limits";
import { excerpt } from "../text";
import { combine, linkOf, type PaperDetails } from "./details";
import { arxivIdOf, extractIdentifiers } from "./identifiers";
import { CITATION_KEY, joinKeywords, splitKeywords, tidyKeywords } from "./keys";
import { joinName, splitName } from "./names";

const MARKUP =
  /<\/?(?:(?:jats|mml):[\w-]+|i|b|u|em|strong|su[bp]|scp?|tt|span|italic|bold|inline-formula|tex-math)(?: [\w:-]+="[^"<>]*")* ?\/?>|<!\[CDATA\[|\]\]>/gi;

/** Publishers' titles and abstracts carry HTML, JATS and entities. Anything else in angle brackets is text. */
function plainText(marked: string) {
  const text = marked
    .replace(/^\s*<jats:title>[^<]*<\/jats:title>/, "")
    .replace(/<\/?(?:jats:)?(?:p|br|title|sec)\/?>/gi, " ")
    .replace(MARKUP, "");
  return decodeHTMLStrict(text).replace(/\s+/g, " ").trim().normalize();
}

/** A field that is odd in one entry is dropped, and the rest of the entry is kept. */
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
/** JSON's escapes can spell characters that the database refuses. */
const storable = z.string().transform((value) => value.toWellFormed().replaceAll("\0", ""));
const scalar = z.union([storable, z.number().transform(String)]);
const raw = lenient(z.union([scalar, z.array(scalar).transform((values) => values[0])]));
const text = (longest: number) =>
  raw.transform((value) => {
    const plain = plainText(value ?? "");
    return (plain.length > longest ? excerpt(plain, longest / 2) : plain) || undefined;
  });
const line = text(LIMITS.title);
const names = lenient(
  z.array(
    z
      .object({
        given: line,
        family: line,
        literal: line,
        name: line,
        suffix: line,
        "dropping-particle": line,
        "non-dropping-particle": line,
      })
      .transform((name) => name.name ?? joinName(name))
      .catch(""),
  ),
);

const cslItem = z.object({
  type: line,
  title: line,
  subtitle: line,
  author: names,
  editor: names,
  issued: lenient(
    z.union([scalar, z.object({ "date-parts": lenient(z.array(z.array(raw))), raw, literal: raw })]),
  ),
  // Crossref names a book's series first, and then the book or the conference.
  "container-title": z
    .preprocess((titles) => (Array.isArray(titles) ? titles.at(-1) : titles), line)
    .optional(),
  "event-title": line,
  publisher: line,
  institution: lenient(z.array(z.object({ name: line }))),
  volume: line,
  issue: line,
  page: line,
  abstract: text(LIMITS.remark),
  URL: raw,
  DOI: raw,
  PMID: raw,
  number: raw,
  id: raw,
  "citation-key": raw,
  keyword: lenient(
    z.union([
      scalar.transform((list) => splitKeywords(plainText(list))),
      z.array(scalar).transform((keywords) => tidyKeywords(keywords.map(plainText))),
    ]),
  ),
});

const CROSSREF_TYPES = new Map([
  ["journal-article", "article-journal"],
  ["proceedings-article", "paper-conference"],
  ["book-chapter", "chapter"],
  ["posted-content", "article"],
  ["dissertation", "thesis"],
]);
const CSL_TYPES = new Set([...CROSSREF_TYPES.values(), "book", "report", "webpage", "dataset", "software"]);

/** An `id` is a key only if it is no record number or address, which reference managers also put there. */
function keyOf({ id, "citation-key": key }: z.output<typeof cslItem>) {
  const given = key ?? (id && /\p{L}/u.test(id) && !/:\/\/|^\d+\//.test(id) ? id : "");
  return CITATION_KEY.test(given) ? given : null;
}

/** Reads one CSL-JSON item or Crossref work. What is not one gives no details. */
export function fromCsl(data: unknown): PaperDetails {
  const { data: item } = cslItem.safeParse(data);
  if (!item) return combine();
  const { issued, title, subtitle, type = "" } = item;
  const date =
    typeof issued === "string"
      ? issued
      : (issued?.["date-parts"]?.[0]?.[0] ?? issued?.raw ?? issued?.literal);
  const venue =
    item["container-title"] ?? item["event-title"] ?? item.institution?.[0]?.name ?? item.publisher;
  const identifiersIn = (value = "") =>
    extractIdentifiers(value.slice(0, 2000).replaceAll("\\_", "_").trim()).found;
  const inUrl = identifiersIn(item.URL);
  return combine(
    {
      title:
        title && subtitle && !title.includes(subtitle)
          ? excerpt(`${title}: ${subtitle}`, LIMITS.title)
          : title,
      authors: (item.author ?? item.editor)?.filter((name) => name && name !== "others"),
      year: Number(date?.match(/\b[12]\d{3}\b/)?.[0]) || null,
      venue,
      type: CSL_TYPES.has(type) ? type : CROSSREF_TYPES.get(type),
      volume: item.volume,
      issue: item.issue,
      pages: item.page?.replace(/[–-]+/, "-"),
      abstract: item.abstract,
      pmid: item.PMID?.match(/^\d{1,9}$/)?.[0],
      url: inUrl.url ?? inUrl.codeUrl,
      citationKey: keyOf(item),
      keywords: item.keyword,
    },
    { ...identifiersIn(item.DOI), url: null, codeUrl: null, pmid: null },
    { ...inUrl, codeUrl: null },
    { arxivId: arxivIdOf(item.number ?? "") ?? identifiersIn(`${venue} ${item.volume}`).arxivId },
  );
}

export const typeOf = ({ type, venue }: PaperDetails) =>
  type ??
  (/\b(proc|conf|workshop|sympos)|['’]\d\d\b/i.test(venue ?? "") ? "paper-conference" : "article-journal");

export function toCsl(paper: PaperDetails, id: string) {
  const { venue, doi, arxivId } = paper;
  const type = typeOf(paper);
  const item = {
    id,
    "citation-key": id,
    type,
    title: paper.title,
    author: paper.authors.length ? paper.authors.map(splitName) : null,
    issued: paper.year && { "date-parts": [[paper.year]] },
    [["article-journal", "paper-conference", "chapter"].includes(type) ? "container-title" : "publisher"]:
      venue,
    volume: paper.volume,
    issue: paper.issue,
    page: paper.pages,
    abstract: paper.abstract,
    keyword: joinKeywords(paper.keywords),
    DOI: doi ?? (arxivId && `10.48550/arXiv.${arxivId}`),
    PMID: paper.pmid,
    number: doi && arxivId && `arXiv:${arxivId}`,
    URL: linkOf({ ...paper, doi: null }),
  };
  return Object.fromEntries(Object.entries(item).filter(([, value]) => value));
}
