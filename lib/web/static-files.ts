import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import sirv from "sirv";
import { PACKAGE_ROOT } from "@/lib/platform/package";
import { PDFJS_FOLDER } from "@/lib/platform/pdf/folder";

export const STATIC_FOLDER = path.join(PACKAGE_ROOT, ".next", "static");
const PREFIX = "/_next/static";

/** Not its scripting sandbox, nor anything else in the package. */
const OF_PDFJS = /^\/pdfjs\/[\d.]+(\/(?:cmaps|standard_fonts|wasm|iccs|web\/images)\/[\w.-]+)$/;
const FOREVER = { immutable: true, maxAge: 365 * 24 * 3600, extensions: [] };

/**
 * Serves scripts and styles as the build compressed them, unless they are being built as they are asked for, and
 * what pdf.js loads. Returns a handler that says whether it took the request.
 */
export function staticFiles({ dev }: { dev: boolean }) {
  const serveBuilt = dev ? undefined : sirv(STATIC_FOLDER, { ...FOREVER, brotli: true, gzip: true });
  const servePdfjs = sirv(PDFJS_FOLDER, FOREVER);
  return (request: IncomingMessage, response: ServerResponse) => {
    const { url = "" } = request;
    const ofPdfjs = OF_PDFJS.exec(url)?.[1];
    const serve = ofPdfjs ? servePdfjs : url.startsWith(`${PREFIX}/`) && serveBuilt;
    if (!serve) return false;
    request.url = ofPdfjs ?? url.slice(PREFIX.length);
    serve(request, response);
    return true;
  };
}
