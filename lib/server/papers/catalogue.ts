// Papers enter the lab only here, so that each is held once.
import {
  detailsOf,
  canBeSame,
  combine,
  IDENTIFIERS,
  isKnown,
  missingFrom,
  standInTitle,
  titleKey,
  type PaperDetails,
} from "@/lib/core/papers/details";
import { pageAt } from "@/lib/core/papers/sites";
import { insertRows } from "@/lib/platform/db/batches";
import type { ReadDatabase, Paper } from "@/lib/platform/db/types";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import { saveDetails, withoutEdited } from "./details";

interface Entry {
  id: string;
  details: PaperDetails;
  /** Absent for a paper that is about to be created. */
  row?: Paper;
}

const identifierKeys = (paper: PaperDetails) =>
  IDENTIFIERS.flatMap((name) => (paper[name] ? [`${name} ${paper[name]}`] : []));

/** A paper's page and its PDF on one site count as one link. */
function linkKey({ url, codeUrl }: Pick<PaperDetails, "url" | "codeUrl">) {
  const page = pageAt(url);
  const link = page ? `${page.site} ${page.id}` : (url ?? codeUrl);
  return link && `link ${link}`;
}

/** Finds papers by identifier, else by title, else by link. */
class PaperIndex {
  private readonly entries = new Map<string, Entry[]>();

  add(entry: Entry) {
    const { title } = entry.details;
    for (const key of [
      ...identifierKeys(entry.details),
      title && `title ${titleKey(title)}`,
      linkKey(entry.details),
    ]) {
      if (!key) continue;
      const sharing = this.entries.get(key) ?? [];
      // A title or link that this many different papers share identifies none of them.
      if (sharing.length < 50 && !sharing.includes(entry)) this.entries.set(key, [...sharing, entry]);
    }
  }

  holder(key: string) {
    return this.entries.get(key)?.[0];
  }

  find(paper: PaperDetails) {
    const agreeing = (key: string) =>
      (this.entries.get(key) ?? []).filter(({ details }) => canBeSame(details, paper));
    return (
      identifierKeys(paper)
        .map((key) => this.holder(key))
        .find(Boolean) ??
      (paper.title ? agreeing(`title ${titleKey(paper.title)}`)[0] : undefined) ??
      // Several papers may give the page of their proceedings as their link.
      agreeing(linkKey(paper) ?? "").find(({ details }) => !details.title || !paper.title)
    );
  }
}

/** The lab's links that lead to the same pages as those of these papers. */
async function linksToSamePages(db: ReadDatabase, papers: PaperDetails[]) {
  const wanted = new Set(papers.filter(({ url }) => pageAt(url)).map(linkKey));
  if (!wanted.size) return [];
  const rows = await db.$queryRaw<{ url: string }[]>`SELECT url FROM "Paper" WHERE url IS NOT NULL`;
  return rows.flatMap(({ url }) => (wanted.has(linkKey({ url, codeUrl: null })) ? url : []));
}

/** The lab's papers that any of these could be. Arrays keep it to one statement, however many there are. */
async function indexFor(db: ReadDatabase, papers: PaperDetails[], counts = (_: Paper) => true) {
  const all = (read: (paper: PaperDetails) => string | null) => papers.flatMap((paper) => read(paper) ?? []);
  const links = [...all(({ url, codeUrl }) => url ?? codeUrl), ...(await linksToSamePages(db, papers))];
  const rows = await db.$queryRaw<Paper[]>`
    SELECT * FROM "Paper"
    WHERE "titleKey" = ANY(${all(({ title }) => title && titleKey(title))}::text[])
      OR doi = ANY(${all(({ doi }) => doi)}::text[])
      OR "arxivId" = ANY(${all(({ arxivId }) => arxivId)}::text[])
      OR pmid = ANY(${all(({ pmid }) => pmid)}::text[])
      OR coalesce(url, "codeUrl") = ANY(${links}::text[])
    ORDER BY "createdAt", id`;
  const known = new PaperIndex();
  for (const row of rows.filter(counts)) known.add({ id: row.id, details: detailsOf(row), row });
  return known;
}

/** The lab's own record of a paper, if it has one. */
export const findPaper = async (db: ReadDatabase, paper: PaperDetails, exceptId?: string) =>
  (await indexFor(db, [paper], ({ id, deletedAt }) => id !== exceptId && !deletedAt)).find(paper)?.row ??
  null;

const isWorthLookingUp = (paper: PaperDetails) =>
  (identifierKeys(paper).length > 0 || pageAt(paper.url) !== null) &&
  ![paper.title, paper.authors, paper.year, paper.abstract].every(isKnown);

/**
 * Finds or creates any number of papers, and fills gaps in those that the lab has. Returns one result for each,
 * in order: null for one with no title, identifier or link.
 */
export async function findOrCreatePapers(scope: Scope, given: Partial<PaperDetails>[], importId?: string) {
  const { db, now } = scope;
  const papers = given.map((paper) => combine(paper));
  const known = await indexFor(db, papers);

  const entries = papers.map((paper) => {
    if (!paper.title && !standInTitle(paper)) return null;
    const entry = known.find(paper) ?? { id: newId(), details: paper };
    const gaps = withoutEdited(missingFrom(entry.details, paper), entry.row);
    for (const name of IDENTIFIERS) if (known.holder(`${name} ${gaps[name]}`)) delete gaps[name];
    entry.details = { ...entry.details, ...gaps };
    known.add(entry);
    return entry;
  });

  const titleOf = ({ details }: Entry) => details.title ?? standInTitle(details) ?? "";
  const distinct = [...new Set(entries)].filter((entry) => entry !== null);
  const data = distinct
    .filter(({ row }) => !row)
    .map((entry) => ({
      ...entry.details,
      id: entry.id,
      title: titleOf(entry),
      titleKey: entry.details.title && titleKey(entry.details.title),
      lookUpAt: isWorthLookingUp(entry.details) ? now : null,
      importId,
      createdAt: now,
    }));
  await insertRows(db, "Paper", data);

  for (const { row, details } of distinct) {
    if (!row) continue;
    const gaps = missingFrom(detailsOf(row), details);
    if (Object.keys(gaps).length) await saveDetails(scope, row, gaps);
  }
  // Naming a paper that is in the bin brings it back.
  const binned = distinct.filter(({ row }) => row?.deletedAt).map(({ id }) => id);
  if (binned.length) await db.paper.updateMany({ where: { id: { in: binned } }, data: { deletedAt: null } });
  // Once someone uses an imported paper, undoing the import must leave it.
  const adopted = importId ? [] : distinct.filter(({ row }) => row?.importId).map(({ id }) => id);
  if (adopted.length) await db.paper.updateMany({ where: { id: { in: adopted } }, data: { importId: null } });

  return entries.map(
    (entry) => entry && { id: entry.id, title: titleOf(entry), created: !entry.row || !!entry.row.deletedAt },
  );
}
