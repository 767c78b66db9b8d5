import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { relayChanges } from "@/lib/platform/db/listen";
import { PACKAGE_ROOT } from "@/lib/platform/package";
import type { Runtime } from "@/lib/platform/runtime";
import { guardExchange } from "./headers";
import { answerOperation } from "./json-api";
import { shutdown } from "./live";
import { pageCache } from "./page-cache";
import { provideRuntime } from "./runtime";
import { staticFiles } from "./static-files";
import { lendVisit, visitOf } from "./visit";

export interface ListenOptions {
  host: string;
  port: number;
}

const GRACE_MS = 10_000;

/** Starts serving pages and the API. Returns a function that stops once the requests under way are answered. */
export async function startServer(runtime: Runtime, { host, port }: ListenOptions) {
  provideRuntime(runtime);
  const server = http.createServer({ keepAliveTimeout: 65_000, requestTimeout: 30 * 60_000 });
  const listeningPort = await listen(server, { host, port });
  runtime.localAddress = `http://${reachableHost(host)}:${listeningPort}`;

  const { PAPERCLUB_URL } = runtime.settings;
  const publicAddress = PAPERCLUB_URL ? new URL(PAPERCLUB_URL) : undefined;
  const pages = loadPages({ host, port: listeningPort });
  const answerStatic = staticFiles();
  const answerFromCache = pageCache();
  async function answer(request: http.IncomingMessage, response: http.ServerResponse) {
    guardExchange(request, response, publicAddress);
    if (answerStatic(request, response)) return;
    const visit = visitOf(runtime, request);
    if (await answerOperation(visit, request, response)) return;
    if (await answerFromCache(visit, request, response)) return;
    await lendVisit(visit, request, async () => (await pages)(request, response));
  }
  server.on("request", (request, response) =>
    answer(request, response).catch((error: unknown) => {
      runtime.log.error({ err: error }, "A request failed");
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    }),
  );
  await pages;
  void relayChanges(runtime, shutdown(runtime).signal);

  return async () => {
    shutdown(runtime).abort();
    const sweep = setInterval(() => server.closeIdleConnections(), 50);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await once(server.close(), "close");
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}

async function loadPages({ host, port }: ListenOptions) {
  // next-auth may trust the forwarding headers, because guardExchange writes them.
  Object.assign(process.env, { NODE_ENV: "production", AUTH_TRUST_HOST: "true" });
  // As in Next.js's own standalone output: the settings of the build, so that no build tool is loaded to read them.
  const { config } = JSON.parse(
    fs.readFileSync(path.join(PACKAGE_ROOT, ".next", "required-server-files.json"), "utf8"),
  );
  process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
  const { default: next } = await import("next");
  const app = next({ dir: PACKAGE_ROOT, hostname: host, port });
  await app.prepare();
  return app.getRequestHandler();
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
