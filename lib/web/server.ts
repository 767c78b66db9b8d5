import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import { LIVE_PATH } from "@/lib/core/live";
import type { Runtime } from "@/lib/platform/runtime";
import { guardExchange } from "./headers";
import { answerOperation } from "./json-api";
import { startLiveUpdates } from "./live/socket";
import { startNext } from "./next-pages";
import { provideRuntime } from "./runtime";
import { sharedPages } from "./shared-pages";
import { staticFiles } from "./static-files";
import { visitOf } from "./visit";

export interface ListenOptions {
  host: string;
  port: number;
  /** Compiles pages as they are asked for and edited. */
  dev?: boolean;
}

const GRACE_MS = 10_000;

/** Starts serving pages and the API. Returns a function that stops once the requests under way are answered. */
export async function startServer(runtime: Runtime, { host, port, dev = false }: ListenOptions) {
  provideRuntime(runtime);
  const server = http.createServer({ keepAliveTimeout: 65_000, requestTimeout: 30 * 60_000 });
  const listeningPort = await listen(server, { host, port });
  runtime.listening = { host, port: listeningPort };
  runtime.localAddress = `http://${reachableHost(host)}:${listeningPort}`;

  const { PAPERCLUB_URL } = runtime.settings;
  const publicAddress = PAPERCLUB_URL ? new URL(PAPERCLUB_URL) : undefined;
  const next = startNext({ hostname: host, port: listeningPort, dev });
  const live = startLiveUpdates(runtime);
  const answerStatic = staticFiles({ dev });
  const answerShared = sharedPages(next, { reuse: !dev });

  async function answer(request: http.IncomingMessage, response: http.ServerResponse) {
    guardExchange(request, response, publicAddress);
    if (answerStatic(request, response)) return;
    const visit = visitOf(runtime, request);
    if (await answerOperation(visit, request, response)) return;
    if (await answerShared(visit, request, response)) return;
    await next.answer(visit, request, response);
  }
  server.on("request", (request, response) =>
    answer(request, response).catch((error: unknown) => {
      runtime.log.error({ err: error }, "A request failed");
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    }),
  );
  server.on("upgrade", (request, stream, head) => {
    if (request.url === LIVE_PATH) live.upgrade(request, stream, head);
    else if (!next.upgrade(request, stream, head)) stream.destroy();
  });
  await next.ready;

  return async () => {
    live.stop();
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await once(server.close(), "close");
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}

async function listen(server: http.Server, { host, port }: ListenOptions) {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause });
    throw new Error(`Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`, { cause });
  }
}

/** The name by which people reach a server that listens on `host`. */
function reachableHost(host: string) {
  if (host !== "0.0.0.0" && host !== "::") return host.includes(":") ? `[${host}]` : host;
  const addresses = Object.values(os.networkInterfaces()).flat();
  return addresses.find((entry) => entry?.family === "IPv4" && !entry.internal)?.address ?? "127.0.0.1";
}
