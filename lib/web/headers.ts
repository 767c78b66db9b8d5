import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Runtime } from "@/lib/platform/runtime";

export const usesHttps = (runtime: Runtime) => runtime.settings.PAPERCLUB_URL?.startsWith("https:") ?? false;

/** The address that the connection came from, which behind a reverse proxy is the proxy's. */
export const NETWORK_HEADER = "x-forwarded-for";

/**
 * Scripts run only with this response's nonce. Styles may be inline, because KaTeX positions every glyph so.
 * In development React uses eval to show where on the server an error arose.
 */
const pagePolicy = (nonce: string) =>
  [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`,
    "worker-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: https:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");

/** Replaces every header that Next.js and next-auth trust, so that a client's own copies count for nothing. */
export function guardExchange(
  request: IncomingMessage,
  response: ServerResponse,
  publicAddress: URL | undefined,
) {
  const { headers, url = "/" } = request;
  headers["x-forwarded-host"] = publicAddress?.host ?? headers.host;
  headers["x-forwarded-proto"] = publicAddress?.protocol.slice(0, -1) ?? "http";
  headers[NETWORK_HEADER] = request.socket.remoteAddress;

  // Not for subdomains, which may be other people's.
  if (publicAddress?.protocol === "https:")
    response.setHeader("strict-transport-security", "max-age=31536000");
  response.setHeader("x-content-type-options", "nosniff");
  response.setHeader("referrer-policy", "same-origin");
  // Members' files get a stricter policy from their own route.
  if (/^\/(?:files|pdfs|pictures|_next\/static)\//.test(url)) return;
  // Next.js reads the nonce from the request's copy.
  headers["content-security-policy"] = pagePolicy(randomBytes(16).toString("base64"));
  response.setHeader("content-security-policy", headers["content-security-policy"]);
}
