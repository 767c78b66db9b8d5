import { LRUCache } from "lru-cache";
import { DAY } from "@/lib/core/dates";
import { combine, type PaperDetails } from "@/lib/core/papers/details";
import { pageAt, type SitePage } from "@/lib/core/papers/sites";
import { processState, type Runtime } from "@/lib/platform/runtime";
import type { ReadScope } from "@/lib/platform/scope";
import { ask } from "./services";
import { askSite, canAskSite } from "./sites";

type Identifiers = Pick<PaperDetails, "doi" | "arxivId" | "pmid" | "url">;
type Answer = PaperDetails | null;

/** What each identifier turned out to be. A failure to ask is never kept. */
const answers = processState(
  "lookupAnswers",
  () => new LRUCache<string, { paper: Answer }>({ max: 300, ttl: DAY }),
);

const readers = () => import("./replies");

export const lookupsAreOn = ({ runtime, lab }: Pick<ReadScope, "runtime" | "lab">) =>
  runtime.settings.PAPERCLUB_LOOKUPS && lab.lookupsEnabled;

async function remembered(runtime: Runtime, key: string, find: () => Promise<Answer>) {
  const answer = answers(runtime).get(key) ?? { paper: await find() };
  answers(runtime).set(key, answer, { noUpdateTTL: true });
  return answer.paper;
}

async function fromDatacite(runtime: Runtime, doi: string) {
  return ask(runtime, "datacite", `/dois/${encodeURIComponent(doi)}`, (await readers()).readDatacite);
}

async function byDoi(runtime: Runtime, doi: string) {
  const work = await ask(
    runtime,
    "crossref",
    `/works/${encodeURIComponent(doi)}`,
    (await readers()).readCrossref,
  );
  return work ?? fromDatacite(runtime, doi);
}

/** arXiv allows one request in three seconds, so the ids that will be asked for next travel along. */
async function byArxivId(runtime: Runtime, id: string, upcoming: string[]): Promise<Answer> {
  const ids = [...new Set([id, ...upcoming])];
  const path = `/api/query?${new URLSearchParams({ id_list: ids.join(","), max_results: String(ids.length) })}`;
  const papers = await ask(runtime, "arxiv", path, (await readers()).readArxiv).catch(() => undefined);
  if (papers === undefined) {
    const paper = await fromDatacite(runtime, `10.48550/arXiv.${id}`);
    // A new preprint reaches DataCite late, so only arXiv can say that there is none.
    if (!paper) throw new Error("arXiv cannot be reached");
    return paper;
  }
  if (!papers && ids.length > 1) return byArxivId(runtime, id, []);
  for (const paper of papers ?? []) answers(runtime).set(`arxivId ${paper.arxivId}`, { paper });
  return papers?.find(({ arxivId }) => arxivId === id) ?? null;
}

async function byPmid(runtime: Runtime, pmid: string) {
  const path = `/entrez/eutils/efetch.fcgi?${new URLSearchParams({ db: "pubmed", id: pmid, retmode: "xml", tool: "paperclub" })}`;
  const papers = await ask(runtime, "pubmed", path, (await readers()).readPubmed);
  return papers.find((paper) => paper.pmid === pmid) ?? null;
}

/** PubMed has the abstract and the authors' whole names, which PubMed Central's summary lacks. */
async function bySite(runtime: Runtime, page: SitePage) {
  const paper = await askSite(runtime, page);
  return paper?.pmid ? combine((await byPmid(runtime, paper.pmid)) ?? {}, paper) : paper;
}

function askablePage(runtime: Runtime, url: string | null) {
  const page = pageAt(url);
  return page && canAskSite(runtime, page) ? page : null;
}

const keyOfPage = (page: SitePage | null) => `${page?.site} ${page?.id}`;

export const canBeLookedUp = (runtime: Runtime, { doi, arxivId, pmid, url }: Identifiers) =>
  Boolean(doi ?? arxivId ?? pmid ?? askablePage(runtime, url));

/** What the catalogues hold under a paper's identifiers: null if nothing. Rejects when they could not be asked. */
export async function lookUp(
  runtime: Runtime,
  { doi, arxivId, pmid, url }: Identifiers,
  upcomingArxivIds: string[] = [],
) {
  const page = askablePage(runtime, url);
  return (
    (doi && (await remembered(runtime, `doi ${doi}`, () => byDoi(runtime, doi)))) ||
    (pmid && (await remembered(runtime, `pmid ${pmid}`, () => byPmid(runtime, pmid)))) ||
    (arxivId &&
      (await remembered(runtime, `arxivId ${arxivId}`, () =>
        byArxivId(runtime, arxivId, upcomingArxivIds),
      ))) ||
    (page && (await remembered(runtime, keyOfPage(page), () => bySite(runtime, page)))) ||
    null
  );
}

/** A paper with what has already been looked up about it, as while it was pasted. It asks nobody. */
export function withKnownAnswers(runtime: Runtime, paper: PaperDetails) {
  const known = (["doi", "pmid", "arxivId"] as const).flatMap(
    (name) => answers(runtime).get(`${name} ${paper[name]}`)?.paper ?? [],
  );
  return combine(paper, ...known, answers(runtime).get(keyOfPage(pageAt(paper.url)))?.paper ?? {});
}
