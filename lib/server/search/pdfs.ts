// Finds papers by the text of their current PDF. That text stays in the database.
import { setImmediate } from "node:timers/promises";
import { detectLanguage } from "@/lib/core/languages";
import { paths, withQuery } from "@/lib/core/paths";
import { asRead, lookUpFor } from "@/lib/core/reader/words";
import { searchText } from "@/lib/core/search/rank";
import { highlightsIn, snippetOf } from "@/lib/core/search/snippet";
import { termsOf, wordsOf } from "@/lib/core/search/terms";
import { fold } from "@/lib/core/text";
import type { ReadDatabase } from "@/lib/platform/db/types";

/** The newest that many are given. A word that is in more PDFs tells none apart. */
const MOST_PAPERS = 100;
/** Of each paper's pages that have all the pieces of a phrase, this many are read to see whether they are together. */
const PAGES_READ = 4;

interface Candidate {
  paperId: string;
  fileId: string;
  title: string;
  pages: number[];
}

type PdfHit = Omit<Candidate, "pages"> & { page: number };

async function textsOf(db: ReadDatabase, hits: PdfHit[]) {
  const rows = await db.$queryRaw<{ text: string | null }[]>`
    SELECT (SELECT text FROM "PaperPage" WHERE "fileId" = wanted.id AND number = wanted.page)
    FROM unnest(${hits.map(({ fileId }) => fileId)}::text[], ${hits.map(({ page }) => page)}::int[])
      WITH ORDINALITY wanted (id, page, position) ORDER BY position`;
  return rows.map(({ text }) => asRead(text ?? ""));
}

/** Each paper with a page that has every word, newest first, with the first such page. */
export async function findInPdfs(db: ReadDatabase, q: string): Promise<PdfHit[]> {
  const { query, isExact } = lookUpFor(wordsOf(q));
  if (!query) return [];
  const candidates = await db.$queryRaw<Candidate[]>`
    WITH found AS MATERIALIZED (
      SELECT "fileId", array_agg(number) AS pages FROM "PaperPage"
      WHERE to_tsvector('simple', words) @@ ${query}::text::tsquery GROUP BY "fileId")
    SELECT p.id AS "paperId", f.id AS "fileId", p.title, found.pages
    FROM found JOIN "PaperFile" f ON f.id = "fileId" JOIN "Paper" p ON p.id = f."paperId"
    WHERE f.state = 'ready' AND f."deletedAt" IS NULL AND p."deletedAt" IS NULL
      AND NOT EXISTS (SELECT FROM "PaperFile" WHERE "paperId" = p.id AND serial > f.serial AND "deletedAt" IS NULL)
    ORDER BY f.serial DESC LIMIT ${MOST_PAPERS}`;
  for (const { pages } of candidates) pages.sort((one, other) => one - other);

  const terms = termsOf(q);
  const hits = new Map<string, PdfHit>();
  for (let turn = 0; turn < PAGES_READ; turn++) {
    const next = candidates.flatMap(({ pages: { [turn]: page }, ...paper }) =>
      page && !hits.has(paper.paperId) ? { ...paper, page } : [],
    );
    if (isExact) return next;
    const texts = next.length ? (await textsOf(db, next)).map(fold) : [];
    next.forEach(
      (hit, index) => terms.every((term) => term.find(texts[index] ?? "")) && hits.set(hit.paperId, hit),
    );
    await setImmediate();
  }
  return candidates.flatMap(({ paperId }) => hits.get(paperId) ?? []);
}

export async function describeHits(db: ReadDatabase, hits: PdfHit[], q: string) {
  const terms = termsOf(q);
  const texts = hits.length ? await textsOf(db, hits) : [];
  return hits.map(({ paperId, title, page }, index) => {
    const passages = ["", texts[index] ?? ""];
    const { snippet, highlights } = snippetOf(passages, searchText(passages), terms, 1);
    const [first = [0, 0]] = highlights;
    return {
      noteId: null,
      paperId,
      page,
      url: `${withQuery(paths.read(paperId), { find: snippet.slice(...first) })}#page=${page}`,
      kind: "paper" as const,
      title,
      titleHighlights: highlightsIn(title, terms),
      language: detectLanguage(snippet),
      date: null,
      presenters: [],
      foundIn: "pdf" as const,
      snippet,
      highlights,
    };
  });
}
