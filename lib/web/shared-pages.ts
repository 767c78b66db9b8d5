// The pages that a lab reads together are rendered once for all readers, and reused until something that they show
// is touched. They are rendered for nobody in particular, so they cannot hold one reader's content; what is personal
// on them arrives over the live channel. Each request still asks the database who is signed in, and for the clock.
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";
import { dateAt } from "@/lib/core/dates";
import type { Subject } from "@/lib/core/subjects";
import { ledgerAt } from "@/lib/platform/changes/ledger";
import type { Caller } from "@/lib/platform/operation";
import { compress, encodingFor } from "./encode";
import type { NextPages } from "./next-pages";
import { visitOf, type Visit } from "./visit";

const SHARED = /^\/(sessions(\/[\w-]+)?|notes\/(?!named)[\w-]+|papers\/[\w-]+\/read|log\/\d+|search)(\?|$)/;
const MOST_BYTES = 14_000_000;
/** Searches are kept apart. Each is seldom repeated, and a run of them would push out the pages that are. */
const MOST_BYTES_OF_SEARCHES = 2_000_000;

/** Besides the address, the router asks by these headers for a whole page or a part. */
const isRouterHeader = (name: string) => name === "rsc" || name.startsWith("next-");

interface Page {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
  clock: number;
  /** Null unless it was rendered to its end. */
  shows: Subject[] | null;
}

const storeOf = (maxSize: number) =>
  new LRUCache<string, Page>({
    maxSize,
    sizeCalculation: ({ body, shows }, key) => body.length + key.length + 50 * (shows?.length ?? 0) + 1000,
  });

/** Someone with this reader's role, language and time zone, and nothing else of theirs. */
function anyoneLike({ runtime, lab, actor: { role, language, timeZone } }: Caller): Caller {
  return {
    runtime,
    lab,
    actor: { id: "anyone", name: "", loginId: null, byToken: false, role, language, timeZone },
  };
}

/** Returns a handler that says whether the request was for a shared page. */
export function sharedPages(next: NextPages, { reuse }: { reuse: boolean }) {
  const readings = storeOf(MOST_BYTES);
  const searches = storeOf(MOST_BYTES_OF_SEARCHES);
  const underWay = new Map<string, Promise<Page>>();

  async function render(reader: Caller, url: string, asked: OutgoingHttpHeaders, request: IncomingMessage) {
    const visit = { ...visitOf(reader.runtime, { url, headers: {} }), reader: async () => reader };
    const policy = String(request.headers["content-security-policy"]);
    const sent = { ...asked, host: request.headers.host, "content-security-policy": policy };
    const { status, headers, body } = await next.capture(visit, sent);
    const reply = await compress(
      encodingFor(request),
      { ...headers, "content-security-policy": policy },
      body,
    );
    const { isComplete, hasFailed, subjects } = visit.shown;
    const shows = status === 200 && isComplete && !hasFailed ? [...subjects] : null;
    return { ...reply, status, shows, clock: reader.lab.clock };
  }

  async function currentPage(reader: Caller, url: string, request: IncomingMessage) {
    const { runtime, lab, actor } = reader;
    const asked = Object.fromEntries(
      Object.entries(request.headers).filter(([name]) => isRouterHeader(name)),
    );
    const key = JSON.stringify([
      url,
      asked,
      encodingFor(request),
      actor,
      dateAt(runtime.now(), lab.timeZone),
    ]);
    const pages = url.startsWith("/search") ? searches : readings;
    const ledger = await ledgerAt(reader);
    const stored = () => {
      const page = pages.get(key);
      return page?.shows && !ledger.touchedSince(page.clock, page.shows) ? page : undefined;
    };
    // A room that opens the page at once waits for one rendering.
    while (!stored() && underWay.has(key)) {
      const page = await underWay.get(key)?.catch(() => undefined);
      if (page && page.clock >= lab.clock) return page;
    }
    const current = stored();
    if (current) return current;

    const rendering = render(reader, url, asked, request).finally(() => underWay.delete(key));
    underWay.set(key, rendering);
    const page = await rendering;
    if (reuse && page.shows) pages.set(key, page);
    return page;
  }

  return async ({ url, reader }: Visit, request: IncomingMessage, response: ServerResponse) => {
    const caller = request.method === "GET" && SHARED.test(url) && (await reader().catch(() => null));
    if (!caller) return false;
    const { status, headers, body } = await currentPage(anyoneLike(caller), url, request);
    response.writeHead(status, headers).end(body);
    return true;
  };
}
