import { LIMITS } from "../limits";
import { excerpt } from "../text";
import { linkOf, type PaperDetails } from "./details";
import { bibliographyFormat } from "./formats";
import { parsePaper } from "./parse";
import { readPaste } from "./paste";
import { pageAt } from "./sites";

export interface ListedEntry {
  section: string;
  title: string;
  url: string | null;
  remark: string;
  read: boolean;
  /** Null for a blog post, a video or code. */
  paper: PaperDetails | null;
}

interface Options {
  /** For the entries before the first heading. */
  section: string;
  /** Whether a title with no link is taken for a paper's. */
  papers: boolean;
  most: number;
}

const BULLET = /^(?:[-*+•]|\d{1,3}[.)]) +/;
const CHECKBOX = /^\[([ xX])\] +/;

const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]`;
const ENGLISH = String.raw`[A-Z][!-~]*(?: [!-~]+){3,}`;
export const ENGLISH_TITLE = new RegExp(`^${ENGLISH}$`);
/** People gloss an English title in their own language, before it or after. */
const GLOSSED = new RegExp(`^(?:(${CJK}+) (${ENGLISH})|(${ENGLISH}) ?(${CJK}.*))$`, "u");

function splitRemark(line: string) {
  const [work = "", ...remarks] = line.split(" // ");
  const [, before, titleAfter, titleBefore, after] =
    (work.length <= LIMITS.title && GLOSSED.exec(work)) || [];
  // What follows may as well be the link or the identifier.
  const title = /https?:|arxiv|10\.\d{4}/i.test(after ?? "") ? undefined : (titleAfter ?? titleBefore);
  const gloss = title && (before ?? after);
  return { work: title ?? work, remark: [gloss, ...remarks].filter(Boolean).join(" // ").trim() };
}

function entryOf(paper: PaperDetails, titlesArePapers: boolean) {
  const url = linkOf(paper) ?? paper.codeUrl;
  const isPaper =
    paper.doi ??
    paper.arxivId ??
    paper.pmid ??
    paper.authors[0] ??
    (url ? /\.pdf$|openreview\.net/.test(url) || pageAt(url) : titlesArePapers);
  const title = paper.title ?? excerpt(url?.replace(/^https?:\/\/(www\.)?/, "") ?? "", LIMITS.title);
  return { title, url: isPaper ? null : url, paper: isPaper ? paper : null };
}

/** `namesPaper` says whether a title with no link is a paper's. */
export function readListedLine(written: string, namesPaper: (title: string) => boolean) {
  const line = written.trim().replace(BULLET, "");
  const { work, remark } = splitRemark(line.replace(CHECKBOX, ""));
  const paper = parsePaper(work);
  const read = Boolean(CHECKBOX.exec(line)?.[1]?.trim());
  return { ...entryOf(paper, namesPaper(paper.title ?? "")), remark, read };
}

/** Reads a pasted list: an entry to a line, `[x]` before one that is read, a remark after ` // `, and headings between. */
export async function readReadingList(
  text: string,
  { section, papers, most }: Options,
): Promise<ListedEntry[]> {
  if (bibliographyFormat(text)) {
    const entries = (await readPaste(text)).map((paper) => ({
      ...entryOf(paper, true),
      section,
      remark: "",
      read: false,
    }));
    return entries.filter(({ title }) => title);
  }
  const entries: ListedEntry[] = [];
  for (const written of text.split(/[\r\n]+/)) {
    const line = written.trim().replace(BULLET, "");
    if (/^#{1,6} |[:：]$/.test(line)) {
      section = excerpt(line.replace(/^#+ |[:：]$/g, ""), LIMITS.title);
      continue;
    }
    const entry = readListedLine(written, () => papers);
    if (entry.title) entries.push({ ...entry, section });
    if (entries.length >= most) break;
  }
  return entries;
}
