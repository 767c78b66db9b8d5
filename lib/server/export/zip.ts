import { promisify } from "node:util";
import { deflateRaw } from "node:zlib";
import { AppError } from "@/lib/core/errors";

export interface ZipEntry {
  name: string;
  /** Text is compressed. Attachments mostly are already. */
  content: string | AsyncIterable<Uint8Array>;
}

/** Past these a zip needs an extension that the library does not write. */
const MOST = { entries: 65_535, bytes: 4e9 };

const DEFLATE = 8;

export function refuseLargeZip(entries: number, bytes: number) {
  if (entries > MOST.entries || bytes > MOST.bytes) throw new AppError("too_large", "imports.exportTooLarge");
}

/** Streams a zip, holding one chunk at a time. */
export async function* zip(entries: AsyncIterable<ZipEntry>) {
  const { Zip, ZipPassThrough } = await import("fflate");
  /** Takes its text in one piece. Node's deflater works off the main thread, and is quicker than the library's. */
  class Deflated extends ZipPassThrough {
    override compression = DEFLATE;
    constructor(
      name: string,
      private readonly deflated: Uint8Array<ArrayBuffer>,
    ) {
      super(name);
    }
    protected override process() {
      this.ondata(null, this.deflated, true);
    }
  }
  const ready: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  let count = 0;
  let bytes = 0;
  for await (const { name, content } of entries) {
    const isText = typeof content === "string";
    const file = isText
      ? new Deflated(name, await promisify(deflateRaw)(content, { level: 4 }))
      : new ZipPassThrough(name);
    archive.add(file);
    count++;
    for await (const chunk of isText ? [Buffer.from(content)] : content) {
      refuseLargeZip(count, (bytes += chunk.length));
      file.push(chunk, isText);
      yield Buffer.concat(ready.splice(0));
    }
    if (!isText) file.push(new Uint8Array(), true);
  }
  archive.end();
  yield Buffer.concat(ready);
}
