// citation-js either erases CJK from BibTeX or, told to keep it, leaves `&` and `%` unescaped. So entries are written here.
import { mapFormulas } from "../markdown/formulas";
import { typeOf } from "./csl";
import type { PaperDetails } from "./details";
import { joinKeywords } from "./keys";
import { splitName } from "./names";

const COMMANDS: Record<string, string> = {
  "\\": "textbackslash",
  "{": "textbraceleft",
  "}": "textbraceright",
  "~": "textasciitilde",
  "^": "textasciicircum",
};

const escape = (text: string) =>
  text
    .replace(/[\\{}~^&%$#_]/g, (mark) => (COMMANDS[mark] ? `{\\${COMMANDS[mark]}}` : `\\${mark}`))
    // TeX would join these into a dash or a quotation mark.
    .replace(/([-'`])(?=\1)/g, "$1{}");

/** Braces keep a style from lowering the capitals in `BERT` or `ImageNet`. */
const keepCapitals = (title: string) =>
  title.replace(/[A-Za-z\d]+/g, (word) => (/.[A-Z]/.test(word) ? `{${word}}` : word));

/** What would end the field, or make the reader's TeX do more than typeset. */
const UNSAFE =
  /(?<!\\)[%#]|\^\^|\\(?:input|include|write|open|read|immediate|catcode|csname|[egx]?def|let|directlua|special|@)/;

function hasBalancedBraces(tex: string) {
  let depth = 0;
  for (const character of tex)
    if ((depth += Number(character === "{") - Number(character === "}")) < 0) return false;
  return depth === 0;
}

const withFormulas = (text: string, words: (text: string) => string) =>
  mapFormulas(
    text,
    (tex) => (tex.startsWith("$") && hasBalancedBraces(tex) && !UNSAFE.test(tex) ? tex : words(tex)),
    words,
  );

/** Addresses are not TeX, but a brace in one would still end its field. */
const verbatim = (address: string | null) => address?.replace(/[{}\\]/g, encodeURIComponent);

function nameOf(author: string) {
  const { family, given, suffix, literal } = splitName(author);
  return literal ? `{${escape(literal)}}` : escape([family, suffix, given].filter(Boolean).join(", "));
}

/** For each CSL type, BibTeX's type and the field that holds its venue. */
const TYPES: Record<string, [string, string]> = {
  "article-journal": ["article", "journal"],
  "paper-conference": ["inproceedings", "booktitle"],
  chapter: ["incollection", "booktitle"],
  book: ["book", "publisher"],
  thesis: ["phdthesis", "school"],
  report: ["techreport", "institution"],
};

export function bibtexEntry(paper: PaperDetails, key: string) {
  const [type, venueField] = (paper.venue && TYPES[typeOf(paper)]) || ["misc", "publisher"];
  const fields = {
    title: withFormulas(paper.title ?? "", (words) => keepCapitals(escape(words))),
    author: paper.authors.map(nameOf).join(" and "),
    year: paper.year,
    [venueField]: escape(paper.venue ?? ""),
    volume: escape(paper.volume ?? ""),
    number: escape(paper.issue ?? ""),
    pages: escape(paper.pages ?? "").replace("-", "--"),
    doi: verbatim(paper.doi),
    eprint: paper.arxivId,
    archiveprefix: paper.arxivId && "arXiv",
    pmid: paper.pmid,
    url: verbatim(paper.url),
    keywords: escape(joinKeywords(paper.keywords)),
    abstract: withFormulas(paper.abstract ?? "", escape),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? [`  ${name} = {${value}},\n`] : [],
  );
  return `@${type}{${key},\n${lines.join("")}}\n`;
}
