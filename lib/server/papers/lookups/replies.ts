// Each reader gives the details, null for "no such paper", and throws at anything else, such as a proxy's HTML page.
import { XMLParser } from "fast-xml-parser";
import { z } from "zod";
import { fromCsl } from "@/lib/core/papers/csl";
import type { PaperDetails } from "@/lib/core/papers/details";
import type { Reply } from "./services";

/** Titles and abstracts mix text with markup, so they are left unparsed to keep their order. */
const xml = new XMLParser({
  ignoreAttributes: (name) => !["IdType", "Label"].includes(name),
  attributeNamePrefix: "",
  textNodeName: "text",
  alwaysCreateTextNode: true,
  parseTagValue: false,
  processEntities: false,
  stopNodes: ["*.ArticleTitle", "*.BookTitle", "*.AbstractText", "*.CollectiveName"],
});

const element = z.object({
  text: z.string().optional(),
  IdType: z.string().optional(),
  Label: z.string().optional(),
});
const text = element.transform((node) => node.text).optional();
/** XML does not show whether an element that occurs once could have occurred twice. */
const many = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === undefined ? [] : [value].flat()), z.array(schema)).default([]);

const arxivFeed = z.object({
  feed: z.object({
    entry: many(
      z.object({
        id: text,
        title: text,
        summary: text,
        published: text,
        author: many(z.object({ name: text })),
        "arxiv:doi": many(text),
      }),
    ),
  }),
});

/** The papers in a reply, which leaves out unknown ids. Null when arXiv refuses one of the ids as malformed. */
export function readArxiv({ body }: Reply) {
  const entries = arxivFeed.parse(xml.parse(body)).feed.entry;
  if (entries.some(({ id }) => id?.includes("/api/errors"))) return null;
  return entries.map((entry) =>
    fromCsl({
      type: "article",
      title: entry.title,
      author: entry.author.map(({ name }) => ({ literal: name })),
      issued: entry.published,
      publisher: "arXiv",
      abstract: entry.summary,
      URL: entry.id,
      DOI: entry["arxiv:doi"][0],
    }),
  );
}

export function readCrossref({ status, body }: Reply): PaperDetails | null {
  if (status === 404 && body.startsWith("Resource not found")) return null;
  const reply = z.object({ status: z.enum(["ok", "failed"]), message: z.unknown() }).parse(JSON.parse(body));
  // A work's own `URL` only repeats its DOI.
  return reply.status === "ok" ? { ...fromCsl(reply.message), url: null } : null;
}

const name = z.string().nullish();
const dataciteRecord = z.object({
  doi: z.string(),
  titles: many(z.object({ title: name })),
  creators: many(z.object({ name, givenName: name, familyName: name })),
  publisher: z.unknown().optional(),
  publicationYear: z.unknown().optional(),
  descriptions: many(z.object({ description: z.unknown().optional() })),
  types: z.object({ citeproc: name }).optional(),
});

export function readDatacite({ status, body }: Reply): PaperDetails | null {
  const reply: unknown = JSON.parse(body);
  if (status !== 200 && z.object({ errors: z.array(z.unknown()) }).parse(reply)) return null;
  const record = z.object({ data: z.object({ attributes: dataciteRecord }) }).parse(reply).data.attributes;
  return fromCsl({
    type: record.types?.citeproc,
    title: record.titles[0]?.title,
    author: record.creators.map(({ name, givenName, familyName }) =>
      familyName ? { given: givenName, family: familyName } : { name },
    ),
    issued: record.publicationYear,
    publisher: record.publisher,
    abstract: record.descriptions[0]?.description,
    DOI: record.doi,
  });
}

const pubDate = z.object({ Year: text, MedlineDate: text }).optional();
const pubmedWork = z.object({
  ArticleTitle: text,
  Abstract: z.object({ AbstractText: many(element) }).optional(),
  AuthorList: many(
    z.object({ Author: many(z.object({ ForeName: text, LastName: text, CollectiveName: text })) }),
  ),
  Journal: z
    .object({ Title: text, JournalIssue: z.object({ Volume: text, Issue: text, PubDate: pubDate }) })
    .optional(),
  Book: z.object({ BookTitle: text, PubDate: pubDate }).optional(),
  Pagination: z.object({ MedlinePgn: text }).optional(),
});
const pubmedSet = z.object({
  PubmedArticleSet: z.object({
    ERROR: z.undefined().optional(),
    PubmedArticle: many(
      z.object({
        MedlineCitation: z.object({ PMID: text, Article: pubmedWork }),
        PubmedData: z.object({ ArticleIdList: z.object({ ArticleId: many(element) }).optional() }).optional(),
      }),
    ),
    PubmedBookArticle: many(z.object({ BookDocument: pubmedWork.extend({ PMID: text }) })),
  }),
});

function fromPubmed(work: z.output<typeof pubmedWork>, PMID?: string, DOI?: string) {
  const { Journal, Book } = work;
  const date = Journal?.JournalIssue.PubDate ?? Book?.PubDate;
  return fromCsl({
    type: Journal ? "article-journal" : work.ArticleTitle ? "chapter" : "book",
    title: (work.ArticleTitle ?? Book?.BookTitle)?.replace(/\.$/, ""),
    author: work.AuthorList[0]?.Author.map((author) => ({
      given: author.ForeName,
      family: author.LastName,
      literal: author.CollectiveName,
    })),
    issued: date?.Year ?? date?.MedlineDate,
    "container-title": Journal?.Title ?? (work.ArticleTitle && Book?.BookTitle),
    volume: Journal?.JournalIssue.Volume,
    issue: Journal?.JournalIssue.Issue,
    page: work.Pagination?.MedlinePgn,
    abstract: work.Abstract?.AbstractText.map(({ Label, text = "" }) =>
      Label ? `${Label}: ${text}` : text,
    ).join(" "),
    PMID,
    DOI,
  });
}

export function readPubmed({ body }: Reply) {
  const { PubmedArticle, PubmedBookArticle } = pubmedSet.parse(xml.parse(body)).PubmedArticleSet;
  return [
    ...PubmedArticle.map(({ MedlineCitation: { Article, PMID }, PubmedData }) =>
      fromPubmed(
        Article,
        PMID,
        PubmedData?.ArticleIdList?.ArticleId.find(({ IdType }) => IdType === "doi")?.text,
      ),
    ),
    ...PubmedBookArticle.map(({ BookDocument }) => fromPubmed(BookDocument, BookDocument.PMID)),
  ];
}
