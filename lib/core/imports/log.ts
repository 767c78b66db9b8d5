// The reader of one document. What lies outside it, such as archives and how files belong together, is the caller's.
import { emptyDraft, type Answers, type Draft, type DraftNote, type FileKind, type Reading } from "./draft";
import { readData } from "./shapes/data";
import { readDocument } from "./shapes/document";
import { pageToMarkdown } from "./shapes/html";
import { keepOutside } from "./shapes/outside";
import { csvRows, readSheet, readSheets, type Sheet } from "./shapes/sheet";
import { parseJson, parseYaml } from "./shapes/values";
import { spansOf } from "./words/inline";
import { yearInName } from "./words/written-year";

export { sheetsOf } from "./shapes/sheet";
export { pageToMarkdown } from "./shapes/html";
export { parseYaml } from "./shapes/values";

export type Log = {
  /** Its path, which may hold its date or year. */
  file: string;
  /** For dates that have none, where neither the document nor a person gives one. */
  year?: number;
  /** What it is taken for, unless a person says otherwise in `answers.kinds`. By default the reader decides. */
  kind?: FileKind;
} & ({ format: "document" | "html" | "csv" | "yaml" | "json"; text: string } | { sheets: Sheet[] });

function readContent(reading: Reading, log: Log) {
  const { file } = log;
  if ("sheets" in log) return readSheets(reading, log.sheets);
  const { format, text } = log;
  const year = yearInName(file);
  if (format === "json") keepOutside(reading, readData(reading, parseJson(file, text), year));
  else if (format === "yaml") {
    const starts = text.split("\n").flatMap((line, index) => (/^ {0,2}- \w+:/.test(line) ? index + 1 : []));
    keepOutside(reading, readData(reading, parseYaml(file, text), year, starts));
  } else if (format === "csv") readSheet(reading, csvRows(file, text));
  else readDocument(reading, format === "html" ? pageToMarkdown(text) : text);
}

function withLinks(note: DraftNote): DraftNote {
  const spans = [{ text: note.title ?? "", url: note.url }, ...note.summary.split("\n").flatMap(spansOf)];
  return { ...note, links: spans.flatMap(({ text, url }) => (url ? { text, url } : [])) };
}

/** Its entries in order, and what it says outside them as a topic page after those. */
export function readLog(log: Log, answers: Answers = {}): Draft {
  const draft = emptyDraft();
  if ((answers.kinds?.[log.file] ?? log.kind) !== "ignored")
    readContent({ file: log.file, answers, draft }, log);
  return { ...draft, notes: draft.notes.map(withLinks) };
}

/** Adds all that one document gave to a draft. */
export function addDraft(draft: Draft, added: Draft) {
  for (const list of Object.keys(added) as Exclude<keyof Draft, "files">[]) {
    for (const item of added[list]) (draft[list] as unknown[]).push(item);
  }
}
