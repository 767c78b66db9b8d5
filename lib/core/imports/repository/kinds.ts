// Decides what each file that was opened is: a log, the write-up of one talk or paper, or a topic page.
import { daysBetween } from "../../dates";
import { folderOf } from "../archive";
import { isPicture, type Finder } from "../attachments";
import { resolveDates, type Dated } from "../calendar";
import type { Answers, Draft, DraftNote, FileReport } from "../draft";
import { formatByName } from "../formats";
import { grouped } from "../repeats";
import { listedPapers } from "./lists";
import type { Opened } from "./open";
import { dateInPath, foldersOf, isAmongWriteUps, isIndex, isSlides, isWishList } from "./paths";
import { describePage, type Page } from "./write-up";

export type Read = Opened & { report: FileReport };

const entriesOf = ({ notes }: Draft) => notes.filter(({ kind }) => kind !== "topic");

function isLog({ draft, report }: Read, page: Page) {
  const entries = entriesOf(draft);
  const dates = new Set(entries.flatMap(({ date }) => date ?? []));
  const presented = entries.filter(({ presenters }) => presenters.length);
  const isDated = !!(page.path ?? page.when);
  // A few entries at the end of a write-up are its references.
  if (page.citesPaper && entries.length < 5 && (entries[0]?.line ?? 0) > 40) return false;
  if (dates.size > (page.path ? 2 : 1) || (presented.length && draft.tables.length)) return true;
  if (!page.path && isIndex(report.name) && foldersOf(report.name).length < 2 && dates.size) return true;
  return presented.filter(({ guessed }) => !guessed || !(isDated || page.citesPaper)).length > 1;
}

/** Data and built pages deep in a repository belong to some program, unless they list meetings. */
function isProgramData({ draft, report: { name } }: Read) {
  const format = formatByName(name) ?? "";
  const isTable = ["csv", "xlsx", "yaml"].includes(format);
  const isData = isTable || ["json", "html"].includes(format) || (format === "text" && !isIndex(name));
  const isTalk = ({ date, presenters }: DraftNote) =>
    isTable ? date || presenters.length : date && presenters.length;
  return isData && foldersOf(name).length > 0 && !entriesOf(draft).some(isTalk) && !draft.papers.length;
}

/** The days of pages and paths. One that could be read in two ways is the one that a log has. */
function daysOf(
  written: (Dated & { file: string })[],
  known: Set<string | null>,
  answers: Answers,
  draft: Draft,
) {
  const spelled = ({ when }: Dated) =>
    when.readings.map(({ year, month, day }) =>
      new Date(Date.UTC(year ?? 0, month - 1, day)).toISOString().slice(0, 10),
    );
  const inLog = new Map(written.map((one) => [one, spelled(one).find((day) => known.has(day))]));
  const open = written.filter((one) => !inLog.get(one));
  const file = open.find(({ when }) => when.readings.length > 1)?.file ?? "";
  const resolved = resolveDates({ file, answers, draft }, open, undefined, false);
  return new Map(written.map((one) => [one.file, inLog.get(one) ?? resolved.get(one)]));
}

/** Gives the files' notes by what each file is. `dayOf` also dates the files that were not opened. */
export function sortFiles(files: Read[], names: string[], find: Finder, answers: Answers, draft: Draft) {
  const pages = new Map<Read, Page>();
  const logs: Read[] = [];
  const hasSources = files.some(({ text, isBuilt }) => text && isBuilt === undefined);
  for (const file of files) {
    const { text, report } = file;
    const isShown = answers.examples?.some((example) => example.file === report.name);
    const isAlone = names.every((name) => name.startsWith(report.name));
    const chosen = answers.kinds?.[report.name] ?? (isShown || isAlone ? "log" : undefined);
    const [entry, second] = file.draft.notes;
    const page =
      text &&
      chosen !== "log" &&
      describePage(report.name, text, second || entry?.kind === "topic" ? undefined : entry);
    const isOurs = (address: string) => !!find(report.name, address) && !isPicture(address);
    const mayList = page && !page.isCredited && !file.draft.notes.some(({ date }) => date);
    const listed = mayList && !chosen ? listedPapers(report.name, text, isOurs) : [];
    if (!chosen && ((file.isBuilt && hasSources) || isProgramData(file)))
      report.reason = file.isBuilt ? "site" : "unused";
    else if (listed.length) logs.push({ ...file, draft: { ...file.draft, notes: listed } });
    else if (!page || (!chosen && isLog(file, page) && !isWishList(report.name))) logs.push(file);
    else pages.set(file, page);
  }

  const known = new Set(logs.flatMap((log) => log.draft.notes.map(({ date }) => date)));
  const read = new Set(files.map(({ report }) => report.name));
  const inPaths = names.flatMap((file) => {
    const path = read.has(file) || isSlides(file) ? dateInPath(file) : undefined;
    return path ? { ...path, file, line: 1 } : [];
  });
  const inPages = [...pages].flatMap(([{ report }, { when }]) =>
    when ? { when, file: report.name, line: 1 } : [],
  );
  const pathDays = daysOf(inPaths, known, answers, draft);
  const pageDays = daysOf(
    inPages,
    new Set([...known, ...pathDays.values()].map((day) => day ?? null)),
    answers,
    draft,
  );
  /** A date far from its folder's is when the paper came out. */
  const dayOf = (file: string) => {
    const inPath = pathDays.get(file);
    const inPage = pageDays.get(file);
    return (inPage && (!inPath || Math.abs(daysBetween(inPath, inPage)) < 15) ? inPage : inPath) ?? null;
  };

  const rows = logs.flatMap(({ draft: own, report }) => {
    report.kind = "log";
    const date = dayOf(report.name);
    return own.notes.map((note): DraftNote =>
      date && note.kind === "paper" && !note.papers ? { ...note, kind: "talk", date } : note,
    );
  });
  const linked = rows.flatMap(({ kind, file, links = [] }) =>
    kind === "topic" ? [] : [...new Set(links.flatMap(({ url }) => find(file, url) ?? []))],
  );
  const linkedOnce = new Set(
    [...grouped(linked, (name) => [name])].flatMap(([name, all]) => (all.length < 3 ? name : [])),
  );
  const showsTalk = ({ report: { name } }: Read, page: Page) =>
    !!dayOf(name) || page.isCredited || page.citesPaper || linkedOnce.has(name);
  const shares = new Map<string, number>();
  for (const [file, page] of pages) {
    const folder = folderOf(file.report.name);
    if (foldersOf(file.report.name).length)
      shares.set(folder, (shares.get(folder) ?? 0) + (showsTalk(file, page) ? 1 : -1));
  }

  const writeUps: DraftNote[] = [];
  for (const [file, page] of pages) {
    const { name } = file.report;
    const chosen = answers.kinds?.[name];
    const date = chosen === "paper" ? null : dayOf(name);
    const isLikeOthers = !isIndex(name) && (isAmongWriteUps(name) || (shares.get(folderOf(name)) ?? 0) > 0);
    const isFront = isIndex(name) && !date && !linkedOnce.has(name) && foldersOf(name).length < 2;
    const isTopic =
      isFront || isWishList(name) || page.isAnnouncement || !(showsTalk(file, page) || isLikeOthers);
    const [first, second] = file.draft.notes;
    const isEmpty = isTopic ? !/\p{L}/u.test(page.body) : page.saysLittle && !linkedOnce.has(name);
    if (isEmpty && !chosen) file.report.reason = "unused";
    else if (chosen ? chosen === "topic" : isTopic) {
      const whole =
        first?.kind === "topic" && !second
          ? first
          : { ...page.note, summary: page.body, questions: [], takeaways: [] };
      rows.push({ ...whole, kind: "topic", date: null, presenters: [], url: null });
      file.report.kind = "topic";
    } else {
      file.report.kind = date ? "talk" : "paper";
      writeUps.push({ ...page.note, kind: file.report.kind, date });
    }
  }
  return { logs, rows, writeUps, dayOf };
}
