import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import sirv from "sirv";
import { PACKAGE_ROOT } from "@/lib/platform/package";

export const STATIC_FOLDER = path.join(PACKAGE_ROOT, ".next", "static");
const PREFIX = "/_next/static";

/** Serves scripts and styles as the build compressed them. Returns a handler that says whether it took the request. */
export function staticFiles() {
  const serve = sirv(STATIC_FOLDER, {
    brotli: true,
    gzip: true,
    immutable: true,
    maxAge: 365 * 24 * 3600,
    extensions: [],
  });
  return (request: IncomingMessage, response: ServerResponse) => {
    if (!request.url?.startsWith(`${PREFIX}/`)) return false;
    request.url = request.url.slice(PREFIX.length);
    serve(request, response);
    return true;
  };
}
