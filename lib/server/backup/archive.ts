// Archives are written in pieces, each gzipped by itself and without tar's end mark. Pieces that are put one after
// another are again an archive, so a complete backup is made from stored ones without unpacking any.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import { pipeline, type Readable, type Transform } from "node:stream";
import { createGunzip, createGzip, gzipSync } from "node:zlib";
import { Header, list, Parser } from "tar";
import { newId } from "@/lib/platform/ids";
import { renameDurably } from "@/lib/platform/rename-durably";
import { MANIFEST, manifestSchema, type Hashes, type Manifest } from "./format";

const BLOCK = 512;

/** The library unpacks on the main thread, so it is given little at a time. */
export const READ_SIZE = 64 * 1024;

export const END_MARK = gzipSync(Buffer.alloc(2 * BLOCK));

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Entry {
  name: string;
  size: number;
  content(): Bytes;
}

/** A failure on either side ends both, and reaches whoever reads the result. */
const through = (bytes: Bytes, transform: Transform): Readable => pipeline(bytes, transform, () => {});

/** Level 0 suits files that are mostly compressed already. */
export function piece(entries: Entry[], level: number): Readable {
  async function* blocks() {
    for (const { name, size, content } of entries) {
      const header = Buffer.alloc(BLOCK);
      new Header({ path: name, size, type: "File", mode: 0o600, mtime: new Date() }).encode(header);
      yield header;
      yield* content();
      yield Buffer.alloc((BLOCK - (size % BLOCK)) % BLOCK);
    }
  }
  return through(blocks(), createGzip({ level, chunkSize: READ_SIZE }));
}

export function manifestPiece(manifest: Manifest) {
  const bytes = Buffer.from(JSON.stringify(manifest, null, 2));
  return piece([{ name: MANIFEST, size: bytes.length, content: () => [bytes] }], 3);
}

/** Whether an archive can be read to its end, and holds these entries with these hashes. */
export async function holds(file: string, expected: Hashes) {
  const found: Hashes = {};
  try {
    await list({
      file,
      strict: true,
      maxReadSize: READ_SIZE,
      onReadEntry(entry) {
        const hash = createHash("sha256");
        entry
          .on("data", (chunk) => hash.update(chunk))
          .on("end", () => (found[entry.path] = hash.digest("hex")));
      },
    });
  } catch {
    return false;
  }
  return Object.entries(expected).every(([name, hash]) => found[name] === hash);
}

/** Writes an archive and reads it back. It appears at `target` whole and right, or not at all. */
export async function writeChecked(target: string, bytes: Bytes, expected: Hashes) {
  const unfinished = `${target}.${newId()}.part`;
  try {
    // It holds password hashes and webhook addresses.
    await fs.writeFile(unfinished, bytes, { mode: 0o600, flush: true });
    if (!(await holds(unfinished, expected)))
      throw new Error(`${target} did not read back as it was written. Check the disk.`);
    await renameDurably(unfinished, target);
  } finally {
    await fs.rm(unfinished, { force: true });
  }
}

/** Reads no more of a backup than its first entry. Null if that is no manifest. */
export async function manifestOf(file: string) {
  const chunks: Buffer[] = [];
  let isRead = false;
  const parser = new Parser({
    onReadEntry: (entry) =>
      entry.on("data", (chunk) => isRead || chunks.push(chunk)).on("end", () => (isRead = true)),
  });
  try {
    for await (const chunk of through(createReadStream(file), createGunzip())) {
      parser.write(chunk);
      if (isRead) break;
    }
    return manifestSchema.parse(JSON.parse(Buffer.concat(chunks).toString()));
  } catch {
    return null;
  }
}
