export const EXPORT_FORMATS = {
  bibtex: { label: "BibTeX", extension: "bib", mediaType: "application/x-bibtex" },
  ris: { label: "RIS", extension: "ris", mediaType: "application/x-research-info-systems" },
  csl: { label: "CSL-JSON", extension: "json", mediaType: "application/vnd.citationstyles.csl+json" },
  digest: { label: null, extension: "md", mediaType: "text/markdown" },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;
export type WrittenFormat = Exclude<ExportFormat, "digest">;
export type BibliographyFormat = WrittenFormat | "nbib";

/** Undoes what a bibliography picks up on its way through a web page, a chat or a word processor. */
export const asExported = (text: string) =>
  text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w*$/gm, "")
    .replace(/^([A-Z][A-Z\d]) {1,2}[-–](?= |$)/gm, "$1  -");

/** Which bibliography format a text is in, if any. */
export function bibliographyFormat(given: string): BibliographyFormat | null {
  const text = asExported(given);
  if (
    /^\s*[[{]/.test(text) &&
    /"(issued|container-title|DOI|family|citation-key)"\s*:|"type"\s*:\s*"(article|paper-|book|chapter|thesis|report)/.test(
      text,
    )
  )
    return "csl";
  if (/^[ \t]*TY {2}- /m.test(text)) return "ris";
  if (/^PMID- ?\d/m.test(text)) return "nbib";
  return /^[ \t]*@[a-z]{3,20}[ \t]*[{(]\s*[^\s,]{0,200}\s*,/im.test(text) ? "bibtex" : null;
}

export const CITATION_STYLES = [
  { label: "APA", template: "apa" },
  { label: "Vancouver", template: "vancouver" },
  { label: "Harvard", template: "harvard1" },
] as const;
