// The only hosts that look-ups reach. Each address is built from an identifier: a pasted link is never followed.
import { text } from "node:stream/consumers";
import { DAY } from "@/lib/core/dates";
import { limitBytes } from "@/lib/platform/limit-bytes";
import { request } from "@/lib/platform/outgoing";
import { processState, type Runtime } from "@/lib/platform/runtime";
import { takeTurn } from "./turns";

const LARGEST_REPLY = 8_000_000;
const PAUSE_AFTER_FAILURE = 30_000;
const LONGEST_PAUSE = DAY;
const LONGEST_QUEUE = 4;
/** A PDF may take this many times as long as a paper's details. */
const DOWNLOAD_PATIENCE = 9;

const ANSWERS = [200, 400, 404];

const service = (origin: string, gap: number, answers = ANSWERS) => ({
  origin,
  /** The statuses that say something of the paper. Any other is a failure. */
  answers,
  /** Milliseconds between requests, from the service's published rate. */
  gap,
  timeout: 10_000,
  waiting: 0,
  queue: Promise.resolve() as Promise<unknown>,
});

export const services = processState("lookupServices", () => ({
  arxiv: service("https://export.arxiv.org", 3000),
  crossref: service("https://api.crossref.org", 250),
  datacite: service("https://api.datacite.org", 700),
  pubmed: service("https://eutils.ncbi.nlm.nih.gov", 400),
  openReviewApi: service("https://api2.openreview.net", 3000, [...ANSWERS, 403]),
  oldOpenReviewApi: service("https://api.openreview.net", 3000, [...ANSWERS, 403]),
  pmlr: service("https://proceedings.mlr.press", 3000),
  cvf: service("https://openaccess.thecvf.com", 3000),
  neurips: service("https://proceedings.neurips.cc", 3000),
  ieee: service("https://ieeexploreapi.ieee.org", 1000),
  ads: service("https://api.adsabs.harvard.edu", 1000),
  anthology: service("https://aclanthology.org", 3000),
  biorxiv: service("https://www.biorxiv.org", 7000),
  openReview: service("https://openreview.net", 3000),
  pmc: service("https://pmc-oa-opendata.s3.amazonaws.com", 400),
}));

export type ServiceName = keyof ReturnType<typeof services>;

export interface Reply {
  status: number;
  body: string;
}

/** Crossref redirects a DOI that has become an alias. Only a redirect within the service is followed. */
async function get(
  runtime: Runtime,
  url: URL,
  options: { signal: AbortSignal; headers?: Record<string, string> },
) {
  const response = await request(runtime, url, options);
  const target = new URL(response.headers.get("location") ?? url, url);
  if (target.href === url.href || target.origin !== url.origin) return response;
  await response.body?.cancel();
  return request(runtime, target, options);
}

function pauseAfter(headers: Headers | undefined, now: Date) {
  const header = headers?.get("retry-after") ?? "";
  const asked = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now.getTime();
  return Math.min(Math.max(asked || 0, PAUSE_AFTER_FAILURE), LONGEST_PAUSE);
}

/** Crossref states its current rate in each reply, as a number of requests and an interval such as `1s`. */
function statedGap(headers?: Headers) {
  const seconds = parseFloat(headers?.get("x-rate-limit-interval") ?? "");
  return Math.min((seconds * 1000) / Number(headers?.get("x-rate-limit-limit")) || 0, PAUSE_AFTER_FAILURE);
}

const bytesOf = (response: Response) => (response.body ?? []) as AsyncIterable<Uint8Array>;

/**
 * Asks a service, one request at a time and at its rate. `read` throws when the reply is not the service's own
 * answer. That, or any other failure, rejects and leaves the service alone for a while.
 */
async function inTurn<Result>(
  runtime: Runtime,
  {
    name,
    path,
    headers,
    patience = 1,
  }: { name: ServiceName; path: string; headers?: Record<string, string>; patience?: number },
  read: (response: Response) => Promise<Result>,
) {
  const service = services(runtime)[name];
  const timeout = service.timeout * patience;

  async function askNow() {
    const turn = await takeTurn(runtime, name, timeout + service.gap);
    let response: Response | undefined;
    try {
      response = await get(runtime, new URL(path, service.origin), {
        signal: AbortSignal.timeout(timeout),
        headers,
      });
      if (!service.answers.includes(response.status)) throw new Error(`${name} answered ${response.status}`);
      const result = await read(response);
      await turn.end(Math.max(service.gap, statedGap(response.headers)));
      return result;
    } catch (error) {
      runtime.log.warn({ service: name, cause: (error as Error).message }, "A look-up failed");
      await turn.fail(pauseAfter(response?.headers, runtime.now()));
      throw error;
    } finally {
      await response?.body?.cancel().catch(() => {});
    }
  }

  if (service.waiting >= LONGEST_QUEUE) throw new Error(`${name} cannot be asked now`);
  service.waiting++;
  const answer = service.queue.then(askNow).finally(() => service.waiting--);
  service.queue = answer.catch(() => {});
  return answer;
}

export const ask = <Result>(
  runtime: Runtime,
  name: ServiceName,
  path: string,
  read: (reply: Reply) => Result,
  headers?: Record<string, string>,
) =>
  inTurn(runtime, { name, path, headers }, async (response) =>
    read({ status: response.status, body: await text(limitBytes(bytesOf(response), LARGEST_REPLY)) }),
  );

/** Hands a file's bytes to `store`. Null if the service has no such file. */
export const download = <Result>(
  runtime: Runtime,
  name: ServiceName,
  path: string,
  store: (bytes: AsyncIterable<Uint8Array>, statedLength: number) => Promise<Result>,
) =>
  inTurn(runtime, { name, path, patience: DOWNLOAD_PATIENCE }, async (response) =>
    response.ok ? store(bytesOf(response), Number(response.headers.get("content-length"))) : null,
  );
