// Files in, a draft out. This is the whole of reading, for the page and the command line alike.
import { stripVTControlCharacters } from "node:util";
import { isAppError } from "../errors";
import { isNoteFile, readNoteFile } from "../export/note-file";
import { LIMITS } from "../limits";
import { titleKey } from "../papers/details";
import { bibliographyFormat } from "../papers/formats";
import { startTally, unpack, unzip, type InputFile } from "./archive";
import { fileFinder, mapTexts, withAttachments } from "./attachments";
import { emptyDraft, type Answers, type DraftNote, type Reading } from "./draft";
import { formatByName, formatOfText } from "./formats";
import { IMPORT_LIMITS, inMegabytes, tooLarge, unreadable } from "./limits";
import { withNamesakesApart } from "./presenters";
import { mergeRepeats } from "./repeats";
import { addDraft, parseYaml, readLog, sheetsOf } from "./log";

const refuseLongText = (file: string, size: number) => {
  const megabytes = inMegabytes(IMPORT_LIMITS.textBytes);
  if (size > IMPORT_LIMITS.textBytes) throw tooLarge("imports.textTooLarge", { file, megabytes });
};

function textOf({ name, bytes }: InputFile) {
  refuseLongText(name, bytes.length);
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0"))
      return stripVTControlCharacters(text)
        .normalize("NFC")
        .replace(/[\u200b\ufeff]/g, "")
        .replaceAll("\u00a0", " ");
  } catch {
    // Refused below, with the line.
  }
  const line = text.slice(0, text.search(/[\0\ufffd]/)).split("\n").length;
  throw unreadable("imports.notUtf8", { file: name, line });
}

function readExported({ file, draft }: Reading, text: string) {
  const end = text.indexOf("\n---\n");
  const front = parseYaml(file, text.slice(0, end + 1));
  try {
    draft.notes.push({
      ...readNoteFile(front, text.slice(end + 5)),
      file,
      line: 1,
      url: null,
      citation: null,
    });
  } catch {
    throw unreadable("imports.badExport", { file });
  }
}

async function readFile(reading: Reading, input: InputFile) {
  const { file, answers, draft } = reading;
  const named = formatByName(file);
  if (named === "xlsx") {
    const count = startTally();
    unzip(input, (_, size) => (count(size), false));
    return addDraft(draft, readLog({ file, sheets: await sheetsOf(input) }, answers));
  }
  const text = textOf(input);
  const format = named === "text" ? formatOfText(text) : named;
  if (isNoteFile(text)) readExported(reading, text);
  else if (format === "bibliography" || (format === "json" && bibliographyFormat(text))) {
    const { readBibliography } = await import("../papers/bibliography");
    draft.papers = draft.papers.concat(readBibliography(text));
  } else
    addDraft(
      draft,
      readLog(
        { file, format: !format || format === "text" || format === "xlsx" ? "document" : format, text },
        answers,
      ),
    );
}

/** The rest of an export repeats its notes, or is attached to them. */
function logsAmong(files: InputFile[]) {
  const opening = ({ bytes }: InputFile) => new TextDecoder().decode(bytes.subarray(0, 30)).replace("\r", "");
  const notes = files.filter((file) => /(?:^|\/)notes\//.test(file.name) && isNoteFile(opening(file)));
  const roots = new Set(notes.map(({ name }) => name.slice(0, name.lastIndexOf("notes/"))));
  const repeats = (name: string) =>
    [...roots].some(
      (root) =>
        name.startsWith(root) &&
        /^(?:files\/|schedule\.csv$|(?:Home|Log-\d{4})\.md$)/.test(name.slice(root.length)),
    );
  return files.filter(({ name }) => formatByName(name) && !repeats(name));
}

function refuseLongTexts({ file, line, ...note }: DraftNote) {
  const refuseOver = (limit: number) => (text: string) => {
    if (text.length > limit) throw tooLarge("imports.noteTooLong", { file, line, limit });
    return text;
  };
  mapTexts(note, refuseOver(LIMITS.summary));
  mapTexts({ ...note, summary: "", session: undefined }, refuseOver(LIMITS.remark));
}

/** Escapes in JSON and YAML can spell what no database stores. */
const storable = (_key: string, value: unknown) =>
  typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value;

/** `attached` holds the files that notes link to. */
export async function readLogs(given: InputFile[], answers: Answers = {}) {
  const files = unpack(given);
  const logs = logsAmong(files);
  if (!logs.length) throw unreadable("imports.noLogs", { file: given[0]?.name ?? "" });
  const draft = emptyDraft();
  for (const input of logs) {
    const file = input.name;
    const before = draft.notes.length + draft.papers.length;
    await readFile({ file, answers, draft }, input).catch((error: unknown) => {
      // The HTML and YAML libraries recurse, and have no limit of their own.
      if (error instanceof RangeError && /call stack/.test(error.message))
        throw tooLarge("imports.tooDeep", { file });
      if (!isAppError(error) || error.key.startsWith("imports.")) throw error;
      throw unreadable("imports.inFile", { file, cause: error.message });
    });
    const found = draft.notes.length + draft.papers.length;
    if (found === before) draft.warnings.push({ file, line: 1, key: "imports.nothingFound" });
    if (found > IMPORT_LIMITS.notes) throw tooLarge("imports.tooManyNotes", { limit: IMPORT_LIMITS.notes });
  }

  const isLog = new Set(logs);
  const others = files.filter((file) => !isLog.has(file) && file.bytes.length);
  const find = fileFinder(others.map(({ name }) => name));
  draft.notes = mergeRepeats(
    withNamesakesApart(draft.notes).map((note) =>
      others.length || note.attachments ? withAttachments(note, find) : note,
    ),
  );
  draft.notes.forEach(refuseLongTexts);
  // An export's notes hold their papers more exactly than its BibTeX can.
  const held = new Set(
    draft.notes.flatMap(({ papers = [] }) => papers.flatMap(({ title }) => (title ? titleKey(title) : []))),
  );
  draft.papers = draft.papers.filter(({ title }) => !held.has(titleKey(title ?? "")));
  const linked = new Set(draft.notes.flatMap(({ attachments = {} }) => Object.values(attachments)));
  return {
    draft: JSON.parse(JSON.stringify(draft, storable)) as typeof draft,
    attached: others.filter(({ name }) => linked.has(name)),
  };
}
