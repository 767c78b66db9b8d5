import { bibliographyFormat } from "../papers/formats";
import { extensionOf } from "./archive";
import { delimiterOf } from "./shapes/sheet";
import { roleOfHeader } from "./words/labels";

const BY_EXTENSION = {
  document: ["md", "markdown", "mdx", "qmd", "rmd", "rst", "org", "mediawiki", "wiki"],
  html: ["html", "htm"],
  csv: ["csv", "tsv"],
  xlsx: ["xlsx", "xlsm"],
  docx: ["docx"],
  calendar: ["ics"],
  yaml: ["yaml", "yml"],
  json: ["json"],
  bibliography: ["bib", "bibtex", "ris", "nbib"],
  text: ["txt", "text", "log"],
};

type Format = keyof typeof BY_EXTENSION;

/** Undefined for an image, a slide deck or anything else that is not a log. */
export function formatByName(name: string): Format | undefined {
  const extension = extensionOf(name);
  if (!/[a-z]/.test(extension)) return !name.includes("/") || /\/read ?me$/i.test(name) ? "text" : undefined;
  return (Object.keys(BY_EXTENSION) as Format[]).find((format) => BY_EXTENSION[format].includes(extension));
}

/** A spreadsheet quotes a cell that has several lines. In a table copied from a page, they break up its row. */
const isFromPage = (text: string) =>
  !/(?:^|\t)"[^"\t]*\n/m.test(text) && /\t[^\t\n]*\n(?:[^\t\n]+\n|[^\t\d\n]+\t)/.test(text);

function isCsv(text: string) {
  const { delimiter, share } = delimiterOf(text);
  const isHeader = (line: string) =>
    line.split(delimiter).filter((cell) => cell.length < 30 && roleOfHeader(cell)).length > 1;
  const opening = text.trimStart().split("\n", 5);
  if (delimiter === "|" || (delimiter === "\t" && share < 1 && isFromPage(text.slice(0, 5000)))) return false;
  return share >= 0.7 && opening.some((line) => !/[:：]/.test(line) && isHeader(line));
}

/** A paste has no name to go by. */
export function formatOfText(text: string) {
  const start = text.slice(0, 5000).replace(/^(?:\s*[#%].*\n)*\s*/, "");
  if (/^(?:@\w+\s*\{|TY {1,2}- |PMID- )/.test(start) && bibliographyFormat(text)) return "bibliography";
  if (/^(?:\[\s*)?\{\s*"/.test(start)) return "json";
  if (start.startsWith("BEGIN:VCALENDAR")) return "calendar";
  if (/^<(?:!doctype|html)/i.test(start)) return "html";
  if (/^(?:[a-z_]+:\n\s*)?- [a-z_]+: .*\n +[a-z_]+:/.test(start)) return "yaml";
  return isCsv(text) ? "csv" : "document";
}
