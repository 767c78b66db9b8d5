import { LIMITS } from "../limits";
import { excerpt, fold } from "../text";

/** What is known of a paper, from whatever source. */
export interface PaperDetails {
  title: string | null;
  authors: string[];
  year: number | null;
  venue: string | null;
  /** A CSL type, such as `article-journal`. */
  type: string | null;
  volume: string | null;
  issue: string | null;
  pages: string | null;
  abstract: string | null;
  url: string | null;
  codeUrl: string | null;
  /** In lower case. An arXiv DOI is kept as `arxivId` instead. */
  doi: string | null;
  /** Without its version. */
  arxivId: string | null;
  pmid: string | null;
  citationKey: string | null;
  keywords: string[];
}

const NO_DETAILS: PaperDetails = {
  title: null,
  authors: [],
  year: null,
  venue: null,
  type: null,
  volume: null,
  issue: null,
  pages: null,
  abstract: null,
  url: null,
  codeUrl: null,
  doi: null,
  arxivId: null,
  pmid: null,
  citationKey: null,
  keywords: [],
};

export const DETAIL_FIELDS = Object.keys(NO_DETAILS) as (keyof PaperDetails)[];
export const IDENTIFIERS = ["doi", "arxivId", "pmid"] as const;

export const isKnown = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** The details that `source` has and `paper` lacks. */
export function missingFrom(paper: PaperDetails, source: Partial<PaperDetails>): Partial<PaperDetails> {
  const gaps = DETAIL_FIELDS.filter((name) => !isKnown(paper[name]) && isKnown(source[name]));
  return Object.fromEntries(gaps.map((name) => [name, source[name]]));
}

/** Each detail from the first source that has it. */
export const combine = (...sources: Partial<PaperDetails>[]) =>
  sources.reduce<PaperDetails>((paper, source) => ({ ...paper, ...missingFrom(paper, source) }), NO_DETAILS);

/** Equal for titles that differ only in case, spacing and punctuation. */
export const titleKey = (title: string) => fold(title).replace(/[^\p{L}\p{N}+#]/gu, "") || title;

/** What a paper is called until its title is known. */
export function standInTitle({ arxivId, doi, pmid, url, codeUrl }: PaperDetails) {
  const name = arxivId ? `arXiv:${arxivId}` : doi ? `doi:${doi}` : pmid ? `PMID ${pmid}` : (url ?? codeUrl);
  return name && excerpt(name, LIMITS.title);
}

/** Where to read the paper. */
export function linkOf({
  url,
  doi,
  arxivId,
  pmid,
}: Pick<PaperDetails, "url" | "doi" | "arxivId"> & { pmid?: string | null }) {
  if (url) return url;
  if (arxivId) return `https://arxiv.org/abs/${arxivId}`;
  if (doi) return `https://doi.org/${encodeURIComponent(doi).replaceAll("%2F", "/")}`;
  return pmid ? `https://pubmed.ncbi.nlm.nih.gov/${pmid}/` : null;
}

const nameWords = (name = ""): string[] => fold(name).match(/\p{L}{2,}/gu) ?? [];

/** False when two records with one title are plainly different works, as two papers called "Introduction" are. */
export function canBeSame(one: PaperDetails, other: PaperDetails) {
  if (IDENTIFIERS.some((name) => one[name] && other[name] && one[name] !== other[name])) return false;
  const ours = nameWords(one.authors[0]);
  const theirs = nameWords(other.authors[0]);
  if (ours.length && theirs.length && !ours.some((word) => theirs.includes(word))) return false;
  // A preprint may come out a few years before the paper.
  return !one.year || !other.year || Math.abs(one.year - other.year) <= 3;
}

/** What is known of a stored paper. A stand-in, which has no `titleKey`, is no title. */
export const detailsOf = (paper: PaperDetails & { titleKey: string | null }) =>
  combine({ ...paper, title: paper.titleKey && paper.title });
