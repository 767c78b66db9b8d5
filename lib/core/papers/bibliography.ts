// Bibliography files, through citation-js. It is large: load this module with `await import()`.
// Its parsers are called by name, because its own detection of formats would fetch a text that looks like a link.
import { plugins } from "@citation-js/core";
import "@citation-js/plugin-bibtex";
import "@citation-js/plugin-ris";
import { AppError } from "../errors";
import { mapFormulas } from "../markdown/formulas";
import { excerpt } from "../text";
import { bibtexEntry } from "./bibtex-entry";
import { fromCsl, toCsl } from "./csl";
import { combine, type PaperDetails } from "./details";
import { asExported, bibliographyFormat, type BibliographyFormat, type WrittenFormat } from "./formats";
import { arxivIdOf } from "./identifiers";
import { citationKeys, joinKeywords } from "./keys";
import { readNbib } from "./nbib";

// The library lacks the commands for this letter.
Object.assign(plugins.config.get("@bibtex").constants.commands, { aa: "å", AA: "Å" });

interface BibtexEntry {
  type: string;
  label: string;
  properties: Record<string, string | number | undefined>;
}

/** Exporters leave a price's dollar sign bare, which TeX would read as a formula with no end. */
const escapeLoneDollar = (value: string) =>
  (value.match(/(?<!\\)\$/g)?.length ?? 0) % 2 ? value.replace(/(?<!\\)\$/g, "\\$") : value;

const WITH_FORMULAS = ["title", "abstract"];

function readBibtex(text: string) {
  const entries = plugins.input.data<BibtexEntry[]>(text, "@biblatex/text");
  // Each @string can double the one before, so a few lines could stand for gigabytes.
  const values = entries.flatMap(({ properties }) => Object.values(properties));
  const length = values.reduce<number>((sum, value) => sum + String(value).length, 0);
  if (length > text.length * 10 + 10_000) throw new Error("its @string abbreviations expand too far");

  // The library turns a formula into look-alike characters, and some into the wrong ones. It sees only a number.
  const formulas: string[] = [];
  const setAside = (formula: string) => `\ue000${formulas.push(formula) - 1}\ue001`;
  const putBack = (value: unknown) =>
    typeof value === "string"
      ? value.replace(/\ue000(\d+)\ue001/g, (_, index) => formulas[index] ?? "")
      : value;
  for (const { properties } of entries)
    for (const [name, value] of Object.entries(properties))
      properties[name] = escapeLoneDollar(
        WITH_FORMULAS.includes(name) ? mapFormulas(String(value), setAside) : String(value),
      );
  // It also drops the space after a comma that is part of a keyword.
  for (const { properties } of entries)
    if (properties.keywords) properties.keywords = String(properties.keywords).replace(/, */g, setAside);
  return plugins.input.data<Record<string, unknown>[]>(entries, "@biblatex/entries+list").map((item, index) =>
    combine(
      fromCsl({
        ...item,
        title: putBack(item.title),
        abstract: putBack(item.abstract),
        keyword: putBack(item.keyword),
        id: undefined,
        "citation-key": entries[index]?.label,
      }),
      { arxivId: arxivIdOf(String(entries[index]?.properties.eprint)) },
    ),
  );
}

function readRis(text: string) {
  const records = plugins.input.data<Record<string, unknown>[]>(
    text.slice(text.indexOf("TY  - ")),
    "@ris/file",
  );
  return records.map((record) =>
    // The library drops a title or a journal that is under the tag of another type of work.
    combine(
      fromCsl({ ...plugins.input.data<object>(record, "@ris/record"), id: record.ID, keyword: undefined }),
      fromCsl({
        title: record.TI ?? record.T1,
        "container-title": record.T2 ?? record.JF ?? record.JO,
        issued: record.PY ?? record.Y1,
        DOI: record.DO,
        keyword: record.KW,
      }),
    ),
  );
}

const READERS: Record<BibliographyFormat, (text: string) => PaperDetails[]> = {
  bibtex: readBibtex,
  ris: readRis,
  nbib: (text) => readNbib(text).map(fromCsl),
  csl: (text) => [JSON.parse(text)].flat().map(fromCsl),
};

/** Every entry of a BibTeX, RIS, CSL-JSON or PubMed file, in order. A broken file is refused with the cause. */
export function readBibliography(text: string, format = bibliographyFormat(text)): PaperDetails[] {
  if (!format) throw new AppError("invalid", "papers.notBibliography");
  try {
    return READERS[format](asExported(text));
  } catch (error) {
    const [cause = ""] = (error as Error).message.split("\n");
    throw new AppError("invalid", "papers.brokenBibliography", {
      values: { cause: excerpt(cause.replace(/:$/, ""), 200) },
    });
  }
}

/** Returns a function that writes the entries of one BibTeX file, one at a time. */
export function bibtexWriter(papers: Pick<PaperDetails, "citationKey">[]) {
  const keyOf = citationKeys(papers);
  return (paper: PaperDetails) => bibtexEntry(paper, keyOf(paper));
}

/** The library's own RIS text breaks lines in the middle of words. */
function writeRis(items: Record<string, unknown>[], papers: PaperDetails[]) {
  return plugins.output
    .format<Record<string, unknown>[]>("ris", items, { format: "object" })
    .map(({ TY, ...tags }, index) => {
      const keywords = papers[index]?.keywords ?? [];
      // A lone line is read as a list, since some exporters write all their keywords on one.
      const own = { ID: items[index]?.id, KW: keywords.length === 1 ? joinKeywords(keywords) : keywords };
      const lines = Object.entries({ TY, ...tags, ...own }).flatMap(([tag, values]) =>
        [values].flat().map((value) => `${tag}  - ${String(value).replace(/\s+/g, " ")}\n`),
      );
      return `${lines.join("")}ER  - \n`;
    })
    .join("\n");
}

export function writeBibliography(papers: PaperDetails[], format: WrittenFormat) {
  if (format === "bibtex") return papers.map(bibtexWriter(papers)).join("\n");
  const keyOf = citationKeys(papers);
  const items = papers.map((paper) => toCsl(paper, keyOf(paper)));
  return format === "ris" ? writeRis(items, papers) : `${JSON.stringify(items, null, 2)}\n`;
}
