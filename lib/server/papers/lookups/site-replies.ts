// As replies.ts, for the sites that know a paper by an id of their own.
import { toString } from "hast-util-to-string";
import rehypeParse from "rehype-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { z } from "zod";
import { fromCsl } from "@/lib/core/papers/csl";
import type { Reply } from "./services";

/** "Family, Given", or a name as it is printed. */
function nameOf(written: string) {
  const [, family, given] = /^([^,]+), (?!Jr\b|Sr\b|I+$)(.+)/.exec(written) ?? [];
  return family ? { family, given } : { literal: written };
}

const range = (first?: unknown, last?: unknown) => [first, last].filter(Boolean).join("-");

/** The Highwire tags that proceedings publish for Google Scholar and reference managers. */
export function readCitationTags({ status, body }: Reply) {
  if (status === 404) return null;
  const tags: { name: unknown; content: string }[] = [];
  let abstract: string | undefined;
  visit(unified().use(rehypeParse).parse(body), "element", (element) => {
    const { name, content, id, className } = element.properties;
    if (element.tagName === "meta") tags.push({ name, content: String(content ?? "") });
    else if (id === "abstract" || String(className) === "paper-abstract") abstract ??= toString(element);
  });
  const all = (wanted: string) =>
    tags.filter(({ name }) => name === `citation_${wanted}`).map(({ content }) => content);
  const one = (wanted: string) => all(wanted).find(Boolean);
  if (!one("title")) throw new Error("The page has no citation tags");
  return fromCsl({
    type: "paper-conference",
    title: one("title"),
    author: all("author").map(nameOf),
    issued: one("publication_date"),
    "container-title": one("conference_title") ?? one("journal_title") ?? one("inbook_title"),
    volume: one("volume"),
    page: range(one("firstpage"), one("lastpage")),
    DOI: one("doi"),
    abstract,
  });
}

/** The second version of OpenReview's API wraps each value, and the first does not. */
const wrapped = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((field) => Object(field).value ?? field, schema.optional().catch(undefined)).optional();
const instant = z.number().nullish();
const openReviewNote = z.object({
  id: z.string(),
  forum: z.string().optional(),
  pdate: instant,
  odate: instant,
  cdate: instant,
  content: z.object({
    title: wrapped(z.string()),
    abstract: wrapped(z.string()),
    venue: wrapped(z.string()),
    keywords: wrapped(z.array(z.string())),
    authors: wrapped(
      z.array(
        z.union([z.string(), z.object({ fullname: z.string() }).transform(({ fullname }) => fullname)]),
      ),
    ),
  }),
});

/** It refuses a private paper, and may refuse any caller that is no browser. Asking again changes neither. */
export function readOpenReview({ status, body }: Reply, id: string) {
  const reply: unknown = JSON.parse(body);
  if (status !== 200 && z.object({ name: z.string().endsWith("Error") }).parse(reply)) return null;
  const note = z
    .object({ notes: z.array(openReviewNote) })
    .parse(reply)
    .notes.find((one) => one.id === id);
  if (!note || (note.forum ?? id) !== id) return null;
  const { title, abstract, venue, keywords, authors } = note.content;
  const date = note.pdate ?? note.odate ?? note.cdate;
  return fromCsl({
    title,
    abstract,
    keyword: keywords,
    author: authors?.filter((name) => name !== "Anonymous").map((literal) => ({ literal })),
    issued: date && new Date(date).getUTCFullYear(),
    // Only an accepted paper has a date of publication. Another's venue reads "Submitted to …".
    ...(note.pdate
      ? { type: "paper-conference", "container-title": venue }
      : { type: "article", publisher: "OpenReview" }),
  });
}

const pmcSummary = z.object({
  title: z.string(),
  pubdate: z.string().optional(),
  fulljournalname: z.string().optional(),
  authors: z.array(z.object({ name: z.string() })).default([]),
  articleids: z.array(z.object({ idtype: z.string(), value: z.string() })).default([]),
});

export function readPmcSummary({ body }: Reply, id: string) {
  const { result } = z.object({ result: z.record(z.string(), z.unknown()) }).parse(JSON.parse(body));
  const { data: summary } = pmcSummary.safeParse(result[id]);
  if (!summary) return null;
  // What PubMed does not list has the id 0.
  const idOf = (type: string) =>
    summary.articleids.find(({ idtype, value }) => idtype === type && value !== "0")?.value;
  return fromCsl({
    type: "article-journal",
    title: summary.title,
    author: summary.authors,
    issued: summary.pubdate,
    "container-title": summary.fulljournalname,
    PMID: idOf("pmid"),
    DOI: idOf("doi"),
  });
}

/** Crossref's works under a publisher's own id. Such ids need not be unique, and two works are no answer. */
export function readAlternativeId({ body }: Reply) {
  const [work, another] = z
    .object({ message: z.object({ items: z.array(z.unknown()) }) })
    .parse(JSON.parse(body)).message.items;
  return work && !another ? { ...fromCsl(work), url: null } : null;
}

const ieeeArticle = z.looseObject({
  article_number: z.coerce.string(),
  authors: z.object({ authors: z.array(z.object({ full_name: z.string() })) }).optional(),
});

export function readIeee({ body }: Reply, id: string) {
  const { articles } = z
    .object({ total_records: z.coerce.number(), articles: z.array(ieeeArticle).default([]) })
    .parse(JSON.parse(body));
  const article = articles.find(({ article_number }) => article_number === id);
  if (!article) return null;
  return fromCsl({
    type: article.content_type === "Conferences" ? "paper-conference" : "article-journal",
    title: article.title,
    author: article.authors?.authors.map(({ full_name }) => ({ literal: full_name })),
    issued: article.publication_year,
    "container-title": article.publication_title,
    volume: article.volume,
    issue: article.issue,
    page: range(article.start_page, article.end_page),
    abstract: article.abstract,
    DOI: article.doi,
  });
}

const strings = z.array(z.string()).default([]);
const adsReply = z.object({
  response: z.object({ docs: z.array(z.looseObject({ author: strings, identifier: strings })) }),
});

export function readAds({ body }: Reply) {
  const [record] = adsReply.parse(JSON.parse(body)).response.docs;
  if (!record) return null;
  return fromCsl({
    title: record.title,
    author: record.author.map(nameOf),
    issued: record.year,
    "container-title": record.pub,
    volume: record.volume,
    issue: record.issue,
    page: record.page,
    abstract: record.abstract,
    DOI: record.doi,
    number: record.identifier.find((identifier) => identifier.startsWith("arXiv:")),
  });
}
