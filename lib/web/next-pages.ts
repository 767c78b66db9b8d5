import { once } from "node:events";
import http from "node:http";
import type { Socket } from "node:net";
import { duplexPair, type Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { PACKAGE_ROOT } from "@/lib/platform/package";
import { lendVisit, type Visit } from "./visit";

export type NextPages = ReturnType<typeof startNext>;

/** Next.js, which renders pages and runs routes. Requests wait until it is ready. */
export function startNext(options: { hostname: string; port: number; dev: boolean }) {
  // next-auth may trust the forwarding headers, because guardExchange writes them.
  Object.assign(process.env, {
    NODE_ENV: options.dev ? "development" : "production",
    AUTH_TRUST_HOST: "true",
  });
  /** It listens on no port. Its connections are streams within this process. */
  const inner = http.createServer();
  const ready = (async () => {
    const { default: next } = await import("next");
    const app = next({ ...options, dir: PACKAGE_ROOT, httpServer: inner });
    await app.prepare();
    return app.getRequestHandler();
  })();

  const answer = (visit: Visit, request: http.IncomingMessage, response: http.ServerResponse) =>
    lendVisit(visit, request, async () => (await ready)(request, response));

  const visits = new WeakMap<Duplex, Visit>();
  inner.on("request", (request, response) =>
    answer(visits.get(request.socket) as Visit, request, response).catch(() => response.destroy()),
  );

  /** The whole, uncompressed reply to a GET. */
  async function capture(visit: Visit, headers: http.OutgoingHttpHeaders) {
    const [near, far] = duplexPair();
    visits.set(far, visit);
    far.on("close", () => near.push(null));
    inner.emit("connection", far);
    try {
      const request = http.get({ path: visit.url, headers, createConnection: () => near as Socket });
      const [response] = (await once(request, "response")) as [http.IncomingMessage];
      const { connection: _, date: __, "transfer-encoding": ___, ...endToEnd } = response.headers;
      return { status: response.statusCode ?? 500, headers: endToEnd, body: await buffer(response) };
    } finally {
      far.destroy();
    }
  }

  /** Hot reloading has a WebSocket of its own. */
  const upgrade = (request: http.IncomingMessage, stream: Duplex, head: Buffer) =>
    options.dev && inner.emit("upgrade", request, stream, head);

  return { ready, answer, capture, upgrade };
}
