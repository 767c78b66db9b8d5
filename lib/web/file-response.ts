import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { Readable } from "node:stream";
import contentDisposition from "content-disposition";
import parseRange from "range-parser";
import { isSvg } from "@/lib/core/paths";
import { DOWNLOAD_ONLY } from "@/lib/server/files/attachments";

interface StoredFile {
  path: string;
  name: string;
  mediaType: string;
  size: number;
}

/** Sends a member's file, or the range of it that was asked for, in a way that can never run as a page. */
export function fileResponse(request: Request, { path, name, mediaType, size }: StoredFile) {
  // A stored file never changes, so its own name identifies its content.
  const etag = `"${basename(path)}"`;
  const headers = new Headers({
    etag,
    "accept-ranges": "bytes",
    // The browser keeps its copy but asks each time, so a person who has lost access loses the file too.
    "cache-control": "private, no-cache, no-transform",
    // An <img> shows an SVG and runs none of its scripts. Opened by its address, it is still only downloaded.
    "content-type": mediaType === DOWNLOAD_ONLY && isSvg(name) ? "image/svg+xml" : mediaType,
    "content-disposition": contentDisposition(name, {
      type: mediaType === DOWNLOAD_ONLY ? "attachment" : "inline",
    }),
    // Browsers' PDF viewers refuse to start in a sandbox.
    "content-security-policy": `default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'${mediaType === "application/pdf" ? "" : "; sandbox"}`,
    "cross-origin-resource-policy": "same-origin",
  });
  if (request.headers.get("if-none-match") === etag) return new Response(null, { status: 304, headers });

  const ranges = parseRange(size, request.headers.get("range") ?? "", { combine: true });
  if (ranges === -1)
    return new Response(null, { status: 416, headers: { "content-range": `bytes */${size}` } });
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
  if (range) headers.set("content-range", `bytes ${range.start}-${range.end}/${size}`);
  headers.set("content-length", String(range ? range.end - range.start + 1 : size));
  const body =
    request.method === "HEAD" ? null : (Readable.toWeb(createReadStream(path, range)) as ReadableStream);
  return new Response(body, { status: range ? 206 : 200, headers });
}

/** Sends a file that is made as it goes, no faster than the browser takes it. */
export function downloadResponse(
  { name, content }: { name: string; content: AsyncIterable<Uint8Array> },
  mediaType: string,
) {
  const chunks = content[Symbol.asyncIterator]();
  const body = new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return?.()),
  });
  const headers = {
    "content-type": mediaType,
    "content-disposition": contentDisposition(name),
    "cache-control": "no-store, no-transform",
  };
  return new Response(body, { headers });
}
