// How the server makes HTTP requests. Node's fetch ignores proxies, and the library that signs people in
// takes only an agent, so every request goes through one agent.
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { Readable } from "node:stream";
import { ProxyAgent } from "proxy-agent";
import { processState, type ReadRuntime } from "./runtime";
import type { Settings } from "./settings";

/** An entry of NO_PROXY is `*`, a network such as 10.0.0.0/8, or a host with its subdomains and perhaps a port. */
function covers(entry: string, { hostname, port, protocol }: URL) {
  const host = hostname.replace(/^\[|\]$/g, "");
  const [, network = "", prefix] = /^(.+)\/(\d{1,2})$/.exec(entry) ?? [];
  if (net.isIPv4(network) && Number(prefix) <= 32) {
    const addresses = new net.BlockList();
    addresses.addSubnet(network, Number(prefix));
    return net.isIPv4(host) && addresses.check(host);
  }
  const ending = `.${entry.replace(/^\*?\./, "")}`;
  const withPort = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  return entry === "*" || [host, withPort].some((name) => `.${name}`.endsWith(ending));
}

export function proxyFor({ HTTPS_PROXY, HTTP_PROXY, NO_PROXY }: Settings, url: URL) {
  const exceptions = NO_PROXY.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (exceptions.some((entry) => covers(entry, url))) return undefined;
  return url.protocol === "https:" ? HTTPS_PROXY : HTTP_PROXY;
}

export const outgoingAgent = processState(
  "outgoingAgent",
  ({ settings }) => new ProxyAgent({ getProxyForUrl: (url) => proxyFor(settings, new URL(url)) ?? "" }),
);

/** A request that got no reply. Its message is safe to log, since it has the host but not the path. */
export class NoReply extends Error {
  override readonly name = "NoReply";

  constructor(
    url: URL,
    reason: Error,
    /** False if no connection was made, so that the request surely had no effect. */
    readonly mayHaveArrived: boolean,
  ) {
    super(`${url.host}: ${reason.message || (reason as NodeJS.ErrnoException).code}`);
  }
}

interface Outgoing {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** Ends the request, or the reading of its reply. */
  signal: AbortSignal;
}

const WITHOUT_BODY = [204, 205, 304];

function toResponse(reply: http.IncomingMessage) {
  const { statusCode: status = 502, headersDistinct } = reply;
  const headers = Object.entries(headersDistinct).map(([name, values = []]) => [name, values.join(", ")]);
  const body = WITHOUT_BODY.includes(status) ? null : (Readable.toWeb(reply) as ReadableStream);
  if (!body) reply.resume();
  return new Response(body, { status, headers: Object.fromEntries(headers) });
}

/** Like fetch, through the proxy in the settings. It follows no redirect, and rejects with `NoReply`. */
export async function request(runtime: ReadRuntime, url: URL, { body, headers, ...options }: Outgoing) {
  const isSecure = url.protocol === "https:";
  const reply = await new Promise<http.IncomingMessage>((resolve, reject) => {
    let isConnected = false;
    const fail = (reason: Error) => reject(new NoReply(url, reason, isConnected));
    const outgoing = (isSecure ? https : http).request(url, {
      ...options,
      headers: { "user-agent": `Paperclub/${runtime.version}`, ...headers },
      agent: outgoingAgent(runtime),
    });
    // A request that still waits for its proxy would not report the signal.
    options.signal.addEventListener("abort", () => fail(options.signal.reason), { once: true });
    outgoing.on("socket", (socket) => {
      if (!isSecure && !socket.connecting) isConnected = true;
      else socket.once(isSecure ? "secureConnect" : "connect", () => (isConnected = true));
    });
    // The agent would pass the proxy's refusal off as the host's own reply.
    outgoing.on("proxyConnect", ({ statusCode }: { statusCode?: number }) => {
      if (statusCode && statusCode !== 200) fail(new Error(`the proxy answered ${statusCode}`));
    });
    outgoing.on("response", resolve).on("error", fail).end(body);
  });
  return toResponse(reply);
}
