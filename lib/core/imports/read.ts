// Files in, a draft out. This is the whole of reading, for the page and the command line alike.
import { isAppError, type AppError } from "../errors";
import { LIMITS } from "../limits";
import { titleKey } from "../papers/details";
import type { InputFile } from "./archive";
import { fileFinder, mapTexts, withAttachments } from "./attachments";
import { emptyDraft, type Answers, type Draft, type DraftNote, type FileReport } from "./draft";
import { formatByName } from "./formats";
import { IMPORT_LIMITS, tooLarge, unreadable } from "./limits";
import { addDraft } from "./log";
import { withNamesakesApart } from "./presenters";
import { mergeRepeats } from "./repeats";
import {
  joinLogs,
  joinSlides,
  joinWriteUps,
  rowFinder,
  withoutTranslations,
  withPresentersInPaths,
} from "./repository/join";
import { notesOfPages, sortFiles, type Read } from "./repository/kinds";
import { daysOf } from "./repository/days";
import { openFile } from "./repository/open";
import { isSitePart, isSlides, isTemplate, isWorkingData } from "./repository/paths";

const EXPORTED_NOTE = /notes\/[^/]*_[\w-]{12}\.md$/;
const REST_OF_EXPORT = /^(files\/|schedule\.csv$|Home\.md$|Log-\d{4}\.md$)/;

/** The rest of an export repeats its notes, or is attached to them. */
async function exportRoots(files: InputFile[]) {
  const firstNotes = new Map(
    files.flatMap((file) =>
      EXPORTED_NOTE.test(file.name) ? [[file.name.replace(EXPORTED_NOTE, ""), file]] : [],
    ),
  );
  const roots = [];
  for (const [root, file] of firstNotes) {
    const opened = await openFile(file, {}).catch(() => undefined);
    if (opened?.draft.notes[0]?.papers) roots.push(root);
  }
  return roots;
}

function reasonToSkip(file: InputFile, roots: string[]): FileReport["reason"] {
  const { name } = file;
  if (roots.some((root) => name.startsWith(root) && REST_OF_EXPORT.test(name.slice(root.length))))
    return "repeat";
  if (!formatByName(name)) return "unused";
  if (!name.includes("/") || EXPORTED_NOTE.test(name)) return undefined;
  if (isWorkingData(file) || isSlides(name)) return "unused";
  return isSitePart(name) ? "site" : isTemplate(name) ? "template" : undefined;
}

function refuseLongTexts({ file, line, ...note }: DraftNote) {
  const refuseOver = (limit: number) => (text: string) => {
    if (text.length > limit) throw tooLarge("imports.noteTooLong", { file, line, limit });
    return text;
  };
  mapTexts(note, refuseOver(LIMITS.summary));
  mapTexts({ ...note, summary: "", session: undefined }, refuseOver(LIMITS.remark));
}

/** A file that cannot be read is reported with its cause, unless no other can be read either. */
async function openAll(files: InputFile[], answers: Answers) {
  const roots = await exportRoots(files);
  const reports: FileReport[] = [];
  const opened: Read[] = [];
  let refusal: AppError | undefined;
  let count = 0;
  for (const file of files) {
    const chosen = answers.kinds?.[file.name];
    const reason = chosen ? undefined : reasonToSkip(file, roots);
    const report: FileReport = { name: file.name, kind: "ignored", reason };
    reports.push(report);
    if (reason || chosen === "ignored") continue;
    try {
      const one = await openFile(file, answers);
      one.draft.notes.forEach(refuseLongTexts);
      const isLog = files.length === 1 || answers.examples?.some((example) => example.file === file.name);
      opened.push({ ...one, report, chosen: chosen ?? (isLog ? "log" : undefined) });
      count += one.draft.notes.length + one.draft.papers.length;
    } catch (error) {
      if (!isAppError(error)) throw error;
      report.cause = { key: error.key, values: error.particulars.values };
      refusal ??= error;
    }
    if (count > IMPORT_LIMITS.notes) throw tooLarge("imports.tooManyNotes", { limit: IMPORT_LIMITS.notes });
  }
  return { reports, opened, refusal };
}

/** Escapes in JSON and YAML can spell what no database stores. */
const storable = (_key: string, value: unknown) =>
  typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value;

/** `attached` holds the files that go with the notes. */
export async function readLogs(given: InputFile[], answers: Answers = {}) {
  const { reports, opened, refusal } = await openAll(given, answers);
  const files = [...given, ...opened.flatMap(({ pictures = [] }) => pictures)];
  const names = files.flatMap(({ name, size }) => (size ? name : []));
  const find = fileFinder(names);
  const draft = emptyDraft();
  const { logs, pages } = sortFiles(opened, find);
  const logged = logs.flatMap((log) => log.draft.notes);
  const isUndated = ({ kind, papers }: DraftNote) => kind === "paper" && !papers;
  const stated = new Map([
    ...[...names.filter(isSlides), ...logged.filter(isUndated).map(({ file }) => file)].map(
      (name) => [name, null] as const,
    ),
    ...pages.map(({ report, page }) => [report.name, page.when] as const),
  ]);
  const dayOf = daysOf(stated, new Set(logged.map(({ date }) => date)), {
    answers,
    draft,
  });
  const rows = logged.map((row): DraftNote => {
    const date = isUndated(row) && dayOf(row.file);
    return date ? { ...row, kind: "talk", date } : row;
  });
  const writeUps = notesOfPages(pages, rowFinder(rows, find), dayOf);
  for (const { draft: own, report } of logs) {
    report.kind = "log";
    addDraft(draft, { ...own, notes: [] });
    if (!own.notes.length && !own.papers.length)
      draft.warnings.push({ file: report.name, line: 1, key: "imports.nothingFound" });
  }

  const isRead = new Set(reports.flatMap(({ name, kind }) => (kind === "ignored" ? [] : name)));
  const isLeftOut = (name: string) => answers.kinds?.[name] === "ignored";
  const attach = (note: DraftNote) =>
    withAttachments(note, find, (name) => !isRead.has(name) && !isLeftOut(name));
  const listed = joinLogs(mergeRepeats(withoutTranslations(withNamesakesApart(rows).map(attach))));
  const unlisted = joinWriteUps(listed, withoutTranslations(withNamesakesApart(writeUps).map(attach)), find);
  const notes = withPresentersInPaths([...listed, ...unlisted]);
  const attachedTo = (all: DraftNote[]) =>
    new Set(all.flatMap(({ attachments = {} }) => Object.values(attachments)));
  const linked = attachedTo(notes);
  const slides = names.filter(
    (name) => isSlides(name) && !linked.has(name) && !isLeftOut(name) && !name.includes("/_site/"),
  );
  draft.notes = [...notes, ...joinSlides(notes, slides, dayOf)];
  for (const [index, { title, presenters, date, file }] of answers.examples?.entries() ?? []) {
    const values = { text: [date, presenters, title].flat().filter(Boolean).join(" · ") };
    if (!draft.taught.includes(index) && !file)
      draft.warnings.push({ file: given[0]?.name ?? "", line: 1, key: "imports.exampleNotFound", values });
  }
  const isUndecided = !Object.keys(answers.kinds ?? {}).length;
  if (!opened.length && !draft.notes.length && isUndecided)
    throw refusal ?? unreadable("imports.noLogs", { file: given[0]?.name.split("/")[0] ?? "" });

  // An export's notes hold their papers more exactly than its BibTeX can.
  const held = new Set(
    notes.flatMap(({ papers = [] }) => papers.flatMap(({ title }) => (title ? titleKey(title) : []))),
  );
  draft.papers = draft.papers.filter(({ title }) => !held.has(titleKey(title ?? "")));
  draft.notes.forEach(refuseLongTexts);
  const attached = attachedTo(draft.notes);
  draft.files = reports.map((report) =>
    attached.has(report.name) && !report.cause ? { name: report.name, kind: "attachment" } : report,
  );
  return {
    draft: JSON.parse(JSON.stringify(draft, storable)) as Draft,
    attached: files.filter(({ name }) => attached.has(name)),
  };
}
