// Where an open paper's PDF is to be had. Every address is built from an identifier, on one of these hosts.
import { z } from "zod";
import type { PaperDetails } from "@/lib/core/papers/details";
import { pageAt } from "@/lib/core/papers/sites";
import type { Runtime } from "@/lib/platform/runtime";
import { ask, type ServiceName } from "../papers/lookups/services";

type Identified = Pick<PaperDetails, "arxivId" | "doi" | "pmid" | "url">;

interface Source {
  name: string;
  service: ServiceName;
  fileName: string;
  /** Null if the service turns out not to have it. */
  path(runtime: Runtime): Promise<string | null>;
}

const at = (name: string, service: ServiceName, id: string, path: string): Source => ({
  name,
  service,
  fileName: `${id.replaceAll("/", "-")}.pdf`,
  path: async () => path,
});

const summaries = z.object({
  result: z.record(
    z.string(),
    z
      .object({ articleids: z.array(z.object({ idtype: z.string(), value: z.string() })).default([]) })
      .catch({ articleids: [] }),
  ),
});

/** PubMed Central forbids fetching from its site. Its data set on S3 is for that, and holds what may be reused. */
async function inPubMedCentral(runtime: Runtime, pmid: string) {
  const id = await ask(
    runtime,
    "pubmed",
    `/entrez/eutils/esummary.fcgi?db=pubmed&retmode=json&tool=paperclub&id=${pmid}`,
    ({ body }) =>
      summaries.parse(JSON.parse(body)).result[pmid]?.articleids.find(({ idtype }) => idtype === "pmc")
        ?.value,
  );
  if (!id || !/^PMC\d+$/.test(id)) return null;
  const versions = await ask(runtime, "pmc", `/?list-type=2&delimiter=%2F&prefix=${id}.`, ({ body }) =>
    [...body.matchAll(/<Prefix>PMC\d+\.(\d+)\/</g)].map(([, version]) => Number(version)),
  );
  const newest = `${id}.${Math.max(...versions)}`;
  return versions.length ? `/${newest}/${newest}.pdf` : null;
}

const ANTHOLOGY =
  /^(?:10\.18653\/v1\/|https?:\/\/(?:www\.)?aclanthology\.org\/)([a-z]\d\d-\d{4}|\d{4}\.[\w-]{1,40}\.\d{1,5})(?:\/|\.pdf)?$/i;
/** The press's journals share the prefix. medRxiv's numbers have eight digits, and bioRxiv's six. */
const BIORXIV = /^10\.(?:1101|64898)\/(?:\d{4}\.\d\d\.\d\d\.)?\d{6}$/;

export function sourceOf({ arxivId, doi, pmid, url }: Identified): Source | null {
  if (arxivId) return at("arXiv", "arxiv", arxivId, `/pdf/${arxivId}`);
  // Older ids start with a capital, which a DOI here has lost.
  const anthologyId = (ANTHOLOGY.exec(doi ?? "") ?? ANTHOLOGY.exec(url ?? ""))?.[1]?.replace(
    /^[a-z]/,
    (letter) => letter.toUpperCase(),
  );
  if (anthologyId) return at("ACL Anthology", "anthology", anthologyId, `/${anthologyId}.pdf`);
  if (doi && BIORXIV.test(doi)) return at("bioRxiv", "biorxiv", doi, `/content/${doi}.full.pdf`);
  const page = pageAt(url);
  if (page?.site === "openReview") return at("OpenReview", "openReview", page.id, `/pdf?id=${page.id}`);
  return pmid
    ? {
        name: "PubMed Central",
        service: "pmc",
        fileName: `PMID-${pmid}.pdf`,
        path: (runtime) => inPubMedCentral(runtime, pmid),
      }
    : null;
}
