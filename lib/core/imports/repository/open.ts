// One file's bytes, as the text or the sheets that the reader of a document takes.
import { stripVTControlCharacters } from "node:util";
import { isAppError } from "../../errors";
import { isNoteFile, readNoteFile } from "../../export/note-file";
import { bibliographyFormat } from "../../papers/formats";
import { unzip, type InputFile } from "../archive";
import { emptyDraft, type Answers, type Draft } from "../draft";
import { formatByName, formatOfText } from "../formats";
import { IMPORT_LIMITS, inMegabytes, tooLarge, unreadable } from "../limits";
import { pageToMarkdown, parseYaml, readLog, sheetsOf } from "../log";

export interface Opened {
  draft: Draft;
  /** A document's Markdown. Tables of data have none. */
  text?: string;
  /** A generator says that it made this page. */
  isBuilt?: boolean;
  /** The pictures inside a Word file. */
  pictures?: InputFile[];
}

function textOf(file: string, bytes: Uint8Array) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return stripVTControlCharacters(text.replace(/[\0\u200b\ufeff]/g, ""))
      .replace(/\r\n?/g, "\n")
      .replaceAll("\u00a0", " ")
      .normalize("NFC");
  } catch {
    const [before = ""] = new TextDecoder().decode(bytes).split("\ufffd", 1);
    throw unreadable("imports.notUtf8", { file, line: before.split(/\r\n?|\n/).length });
  }
}

function readExported(file: string, text: string): Draft {
  const end = text.indexOf("\n---\n");
  const front = parseYaml(file, text.slice(0, end + 1));
  try {
    const note = readNoteFile(front, text.slice(end + 5));
    return { ...emptyDraft(), notes: [{ ...note, file, line: 1, url: null, citation: null }] };
  } catch {
    throw unreadable("imports.badExport", { file });
  }
}

async function openWordFile(file: string, bytes: Uint8Array, answers: Answers): Promise<Opened> {
  const { default: mammoth } = await import("mammoth");
  const pictures: InputFile[] = [];
  const convertImage = mammoth.images.imgElement(async (image) => {
    const src = `picture-${pictures.length + 1}.${image.contentType.replace("image/", "")}`;
    pictures.push({ name: `${file}/${src}`, size: 1, read: () => image.readAsBuffer() });
    return { src };
  });
  const { value } = await mammoth
    .convertToHtml({ buffer: Buffer.from(bytes) }, { convertImage })
    .catch(() => {
      throw unreadable("imports.damaged", { file });
    });
  return { ...openDocument(file, pageToMarkdown(value.normalize("NFC")), answers), pictures };
}

const openDocument = (file: string, text: string, answers: Answers) => ({
  draft: readLog({ file, format: "document", text }, answers),
  text,
});

async function open({ name: file, size, read }: InputFile, answers: Answers): Promise<Opened> {
  const named = formatByName(file) ?? "text";
  const isOffice = named === "xlsx" || named === "docx";
  const limit = isOffice ? IMPORT_LIMITS.officeBytes : IMPORT_LIMITS.textBytes;
  if (size > limit) throw tooLarge("imports.fileTooLarge", { file, megabytes: inMegabytes(limit) });
  const bytes = await read();
  if (isOffice) {
    unzip({ name: file, bytes }, () => false);
    if (named === "docx") return openWordFile(file, bytes, answers);
    return { draft: readLog({ file, sheets: await sheetsOf({ name: file, bytes }) }, answers) };
  }
  const text = textOf(file, bytes);
  const format = named === "text" ? formatOfText(text) : named;
  if (isNoteFile(text)) return { draft: readExported(file, text) };
  if (format === "bibliography" || (format === "json" && bibliographyFormat(text))) {
    const { readBibliography } = await import("../../papers/bibliography");
    return { draft: { ...emptyDraft(), papers: readBibliography(text) } };
  }
  if (format === "calendar") return { draft: (await import("./events")).readEvents(file, text, answers) };
  if (format === "document") return openDocument(file, text, answers);
  if (format !== "html") return { draft: readLog({ file, format, text }, answers) };
  return {
    ...openDocument(file, pageToMarkdown(text), answers),
    isBuilt: /<meta name="?generator/i.test(text),
  };
}

/** Every refusal names the file. */
export const openFile = (input: InputFile, answers: Answers) =>
  open(input, answers).catch((error: unknown) => {
    // The HTML and YAML libraries recurse, and have no limit of their own.
    if (error instanceof RangeError && error.message.includes("call stack"))
      throw tooLarge("imports.tooDeep", { file: input.name });
    if (!isAppError(error) || error.particulars.values?.file) throw error;
    throw unreadable("imports.inFile", { file: input.name, cause: error.message });
  });
