import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import sirv from "sirv";
import { folderOfDependency, PACKAGE_ROOT } from "@/lib/platform/package";

export const STATIC_FOLDER = path.join(PACKAGE_ROOT, ".next", "static");

const FOREVER = { immutable: true, maxAge: 365 * 24 * 3600, extensions: [] };

/** Serves scripts and styles. Returns a handler that says whether it took the request. */
export function staticFiles({ dev }: { dev: boolean }) {
  const folders: [address: RegExp, serve: ReturnType<typeof sirv>][] = [
    // Not its scripting sandbox, nor anything else in the package.
    [
      /^\/pdfjs\/[\d.]+(\/(?:cmaps|standard_fonts|wasm|iccs|web\/images)\/[\w.-]+)$/,
      sirv(folderOfDependency("pdfjs-dist"), FOREVER),
    ],
    // As it comes: bundling it would double the time of a build and the size of the package.
    [
      /^\/mermaid(\/[\w./-]+\.mjs)$/,
      sirv(path.join(folderOfDependency("mermaid"), "dist"), { etag: true, maxAge: 0, extensions: [] }),
    ],
  ];
  // In development, Next.js builds these as they are asked for.
  if (!dev)
    folders.unshift([
      /^\/_next\/static(\/.*)/,
      sirv(STATIC_FOLDER, { ...FOREVER, brotli: true, gzip: true }),
    ]);

  return (request: IncomingMessage, response: ServerResponse) => {
    for (const [address, serve] of folders) {
      const file = address.exec(request.url ?? "")?.[1];
      if (!file) continue;
      request.url = file;
      serve(request, response);
      return true;
    }
    return false;
  };
}
