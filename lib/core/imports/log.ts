// The reader of one document. What lies outside it, such as archives and how files belong together, is the caller's.
import { emptyDraft, type Answers, type Draft, type Reading } from "./draft";
import { readEntries } from "./entries/read-lines";
import { recordsIn } from "./shapes/data";
import { pageToMarkdown } from "./shapes/html";
import { isHeading, nest, type Line } from "./shapes/lines";
import { isBareTitle, pageDate, pageOf, topicOf, valuesBeside, wholeNote, type Page } from "./shapes/page";
import { csvRows, type Sheet } from "./shapes/sheet";
import { lineOfRows, textOfRow, type Row } from "./shapes/table";
import { copiedIssue, issuesIn, unitsOfIssues } from "./shapes/thread";
import { cellOf, isFields, parseJson, parseYaml } from "./shapes/values";
import { documentYear } from "./shapes/years";
import { mentionsReading } from "./words/phrases";
import { yearIn, type Year } from "./words/written-year";

export { pageToMarkdown } from "./shapes/html";
export { sheetsOf } from "./shapes/sheet";
export { parseYaml } from "./shapes/values";

export type Log = {
  /** Its path, which may hold its date or year. */
  file: string;
} & ({ format: "document" | "html" | "csv" | "yaml" | "json"; text: string } | { sheets: Sheet[] });

const paragraph = (text: string): Line => ({ ...lineOfRows([]), text, source: text, rows: undefined });

/** What a log says outside its entries, such as its introduction, is a topic page. Titles alone make none. */
function keepRest(
  { file, draft }: Reading,
  rest: Line[],
  page: Pick<Page, "frontMatter"> = { frontMatter: {} },
) {
  if (
    rest.every(
      (line, index) =>
        isHeading(line) || (!!line.text && (!index || !!line.rows || !line.at) && isBareTitle(line.text)),
    )
  )
    return;
  const { ends } = nest(rest);
  const kept = rest.filter(
    (line, index) => !isHeading(line) || !rest.slice(index, ends[index]).every(isHeading),
  );
  const text = kept.map(({ source, afterGap }) => (afterGap ? "\n" : "") + source.trimEnd()).join("\n");
  draft.notes.push(topicOf(file, page, rest, text));
}

/** Whether they held any entries. */
function readRows(
  reading: Reading,
  { rows, headers, outside = [] }: { rows: Row[]; headers?: string[]; outside?: string[] },
  year?: Year,
) {
  const rest = rows.length ? readEntries(reading, { lines: [lineOfRows(rows)], headers, year }) : undefined;
  if (rest) keepRest(reading, [...outside.map(paragraph), ...rest]);
  return !!rest;
}

function readIssues(reading: Reading, issues: Parameters<typeof unitsOfIssues>[0] | undefined) {
  const units = unitsOfIssues(issues ?? []);
  return units.length > 0 && !!readEntries(reading, { lines: units.flatMap(({ lines }) => lines), units });
}

const listsSessions = (value: unknown) =>
  Array.isArray(value) && value.some((item) => isFields(item) && "date" in item);

function readDocument(reading: Reading, text: string) {
  const { file, answers, draft } = reading;
  const kind = answers.kinds?.[file];
  const page = pageOf(file, text);
  const { lines, frontMatter } = page;
  if (kind === "paper" || kind === "topic") return draft.notes.push(wholeNote(file, page, kind));
  const year = documentYear(page, file);
  const listed = Object.values(frontMatter).flatMap((value) =>
    isFields(value) ? Object.values(value) : [value],
  );
  if (readRows(reading, recordsIn(listed.filter(listsSessions)), year)) return keepRest(reading, lines, page);
  if (readIssues(reading, copiedIssue(lines))) return;
  const isAboutReading =
    kind === "log" ||
    [cellOf(frontMatter.title), ...lines.slice(0, 2).map((line) => line.text)].some(mentionsReading);
  const rest = readEntries(reading, {
    lines,
    year,
    isAboutReading,
    page: { when: pageDate(page, file), values: valuesBeside(page, file) },
  });
  if (rest) keepRest(reading, rest, page);
  else if (lines.length) draft.notes.push(wholeNote(file, page));
}

function readSheets(reading: Reading, sheets: Sheet[], year?: Year) {
  const named = sheets.map((sheet) => ({
    ...sheet,
    own: { ...reading, file: sheets.length > 1 ? `${reading.file} (${sheet.name})` : reading.file },
  }));
  const others = named.filter(({ own, name, rows }) => !readRows(own, { rows }, yearIn(name) ?? year));
  for (const { own, name, rows } of others.length < sheets.length ? others : [])
    keepRest(
      own,
      [name, ...rows.map(({ cells }) => textOfRow(cells))]
        .filter(Boolean)
        .map((text, at) => ({ ...paragraph(text), at })),
    );
}

function readContent(reading: Reading, log: Log) {
  const { file } = log;
  const year = yearIn(file.replace(/^.*\//, "").replaceAll("_", " "));
  if ("sheets" in log) return readSheets(reading, log.sheets, year);
  const { format, text } = log;
  if (format === "csv") return readRows(reading, { rows: csvRows(file, text) }, year);
  if (format === "document" || format === "html")
    return readDocument(reading, format === "html" ? pageToMarkdown(text) : text);
  const data = format === "json" ? parseJson(file, text) : parseYaml(file, text);
  const starts = text.split("\n").flatMap((line, index) => (/^ {0,2}- \w+:/.test(line) ? index + 1 : []));
  return readIssues(reading, issuesIn(reading, data)) || readRows(reading, recordsIn(data, starts), year);
}

/** Its entries in order, and what it says outside them as a topic page after those. */
export function readLog(log: Log, answers: Answers = {}): Draft {
  const draft = emptyDraft();
  readContent({ file: log.file, answers, draft }, log);
  return draft;
}

/** Adds all that one document gave to a draft. */
export function addDraft(draft: Draft, added: Draft) {
  for (const list of Object.keys(added) as Exclude<keyof Draft, "files">[]) {
    for (const item of added[list]) (draft[list] as unknown[]).push(item);
  }
}
