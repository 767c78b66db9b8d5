// Decides what each file that was opened is: a log, the write-up of one talk or paper, or a topic page.
import { folderOf, stemOf } from "../archive";
import type { Finder } from "../attachments";
import { blankNote, type DraftNote, type FileKind, type FileReport } from "../draft";
import { formatByName } from "../formats";
import { grouped } from "../repeats";
import { wordCount } from "../words/phrases";
import { listedPapers } from "./lists";
import type { Opened } from "./open";
import { dateInPath, foldersOf, isAmongWriteUps, isIndex, isWishList } from "./paths";
import { describePage, type Page } from "./write-up";

export type Read = Opened & { report: FileReport; chosen?: FileKind };
type PageRead = Read & { page: Page };

const entriesOf = ({ draft }: Read) => draft.notes.filter(({ kind }) => kind !== "topic");
const isFrontPage = (name: string) => isIndex(name) && foldersOf(name).length < 2;

function isLog(file: Read, page: Page) {
  const { name } = file.report;
  const entries = entriesOf(file);
  const dates = new Set(entries.flatMap(({ kind, date, line }) => (kind === "talk" ? (date ?? line) : [])));
  const presented = entries.filter(({ presenters }) => presenters.length);
  const areReferences = entries.length < 5 && (entries[0]?.line ?? 0) > 40;
  if (isWishList(name) || (areReferences && (page.citesPaper || isAmongWriteUps(name)))) return false;
  if (!page.path && !page.when && entries.some(({ date, guessed }) => date && !guessed)) return true;
  // Any table of two columns could be read as names and titles.
  if (dates.size < 2 && !isIndex(name) && file.draft.tables.length && !page.labelsPresenters()) return false;
  if (presented.length && file.draft.tables.length) return true;
  if (!page.path?.isOfFolder && dates.size > (page.path ? 4 : isFrontPage(name) ? 0 : 1)) return true;
  const mayNameAuthors = page.path ?? page.when ?? page.citesPaper;
  return presented.filter(({ guessed }) => !(guessed && mayNameAuthors)).length > 1;
}

/** Data in a folder belongs to some program, and HTML beside Markdown to a site, unless it lists talks. */
function reasonToIgnore(file: Read, hasSources: boolean) {
  const { name } = file.report;
  const format = formatByName(name) ?? "";
  const isTable = ["csv", "xlsx", "yaml"].includes(format);
  const isTalk = ({ date, presenters }: DraftNote) =>
    isTable ? date || presenters.length : date && presenters.length;
  const listsTalks = entriesOf(file).some(isTalk) || file.draft.papers.length > 0;
  if (format === "html" && hasSources && (file.isBuilt || !listsTalks)) return "site";
  const isData = isTable || format === "json" || (format === "text" && !isIndex(name) && !dateInPath(name));
  return isData && foldersOf(name).length && !listsTalks ? "unused" : undefined;
}

/** Parts the logs from the pages that are about one thing. */
export function sortFiles(files: Read[], find: Finder) {
  const logs: Read[] = [];
  const pages: PageRead[] = [];
  const hasSources = files.some(({ report }) => formatByName(report.name) === "document");
  for (const file of files) {
    const { text, report, chosen, draft } = file;
    report.reason = chosen ? undefined : reasonToIgnore(file, hasSources);
    if (report.reason) continue;
    const page =
      text &&
      chosen !== "log" &&
      describePage(report.name, text, draft.notes.length > 1 ? undefined : entriesOf(file)[0]);
    const mayList = page && !chosen && !page.isCredited && !draft.notes.some(({ date }) => date);
    const listed = mayList ? listedPapers(report.name, text, find) : [];
    if (page && !listed.length && (chosen ?? !isLog(file, page))) pages.push({ ...file, page });
    else logs.push(listed.length ? { ...file, draft: { ...draft, notes: listed } } : file);
  }
  return { logs, pages };
}

/** A note for each page that says anything. One that few rows point to is their write-up, whatever else it shows. */
export function notesOfPages(
  pages: PageRead[],
  rowsOf: (page: DraftNote) => DraftNote[],
  dayOf: (file: string) => string | null,
) {
  const isLinked = ({ page }: PageRead) => (rowsOf(page.note).length || Infinity) < 3;
  const showsTalk = (file: PageRead) =>
    !!dayOf(file.report.name) || file.page.isCredited || file.page.citesPaper || isLinked(file);
  const byFolder = grouped(pages, ({ report: { name } }) => (foldersOf(name).length ? [folderOf(name)] : []));
  const ofWriteUps = new Set(
    [...byFolder].flatMap(([folder, all]) => (all.filter(showsTalk).length * 2 > all.length ? folder : [])),
  );

  function kindOf(file: PageRead): FileKind {
    const {
      page,
      report: { name },
    } = file;
    const isLikeOthers = !isIndex(name) && (isAmongWriteUps(name) || ofWriteUps.has(folderOf(name)));
    const isFront = isFrontPage(name) && !page.path && !isLinked(file);
    if (isFront || isWishList(name) || page.isAnnouncement || !(showsTalk(file) || isLikeOthers))
      return wordCount(page.body) > (isIndex(name) && foldersOf(name).length ? 8 : 0) ? "topic" : "ignored";
    return page.saysLittle && !isLinked(file) ? "ignored" : dayOf(name) ? "talk" : "paper";
  }

  return pages.flatMap((file): DraftNote | [] => {
    const { page, report, draft } = file;
    report.kind = file.chosen ?? kindOf(file);
    const date = report.kind === "talk" ? dayOf(report.name) : null;
    if (report.kind === "ignored") report.reason = "unused";
    if (report.kind !== "topic")
      return report.reason ? [] : { ...page.note, kind: date ? "talk" : "paper", date };
    const [first, second] = draft.notes;
    return first?.kind === "topic" && !second
      ? first
      : {
          ...blankNote(report.name),
          kind: "topic",
          title: page.note.title ?? stemOf(report.name),
          summary: page.body,
        };
  });
}
