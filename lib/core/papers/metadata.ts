// What reference managers read from a page.
import { linkOf, type PaperDetails } from "./details";

export type Citable = Pick<PaperDetails, "authors" | "venue" | "year" | "url" | "doi" | "arxivId"> &
  Partial<PaperDetails> & { title: string };

type Pair = [string, string | number | null | undefined];

const given = (pairs: Pair[]) =>
  pairs.flatMap(([name, value]): [string, string][] => (value ? [[name, String(value)]] : []));

/** Highwire's `<meta>` tags, for a page about one paper. */
export const citationTags = (paper: Citable) =>
  given([
    ["citation_title", paper.title],
    ...paper.authors.map((author): Pair => ["citation_author", author]),
    ["citation_publication_date", paper.year],
    [paper.type === "paper-conference" ? "citation_conference_title" : "citation_journal_title", paper.venue],
    ["citation_volume", paper.volume],
    ["citation_issue", paper.issue],
    ["citation_firstpage", paper.pages?.split("-")[0]],
    ["citation_lastpage", paper.pages?.split("-")[1]],
    ["citation_doi", paper.doi],
    ["citation_arxiv_id", paper.arxivId],
    ["citation_pmid", paper.pmid],
    ["citation_abstract", paper.abstract],
    ["citation_keywords", paper.keywords?.join("; ")],
    ["citation_public_url", linkOf(paper)],
  ]);

const BOOK_GENRES: Record<string, string> = {
  "paper-conference": "proceeding",
  chapter: "bookitem",
  book: "book",
  report: "report",
};

function workAndVenue({ type, title, venue }: Citable): Pair[] {
  const genre = BOOK_GENRES[type ?? ""];
  const isWhole = genre === "book" || genre === "report";
  return [
    ["rft_val_fmt", `info:ofi/fmt:kev:mtx:${genre ? "book" : "journal"}`],
    ["rft.genre", genre ?? "article"],
    [isWhole ? "rft.btitle" : "rft.atitle", title],
    [isWhole ? "rft.pub" : genre ? "rft.btitle" : "rft.jtitle", venue],
  ];
}

/** A COinS context object, one for each of a page's papers. Zotero would take it in place of the richer tags. */
export const contextObject = (paper: Citable) =>
  given([
    ["ctx_ver", "Z39.88-2004"],
    ...workAndVenue(paper),
    ["rft.volume", paper.volume],
    ["rft.issue", paper.issue],
    ["rft.pages", paper.pages],
    ["rft.date", paper.year],
    ["rft_id", paper.doi && `info:doi/${paper.doi}`],
    ["rft_id", linkOf({ ...paper, doi: null })],
    ...paper.authors.slice(0, 30).map((author): Pair => ["rft.au", author]),
  ])
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join("&");
