// Opens what was given as a list of files, without reading any. Bytes are streamed from disk when they are wanted.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { isAppError, type AppError } from "@/lib/core/errors";
import { extensionOf, type InputFile } from "@/lib/core/imports/archive";
import { IMPORT_LIMITS, tooLarge, unreadable } from "@/lib/core/imports/limits";

/** A file on disk, and the name that people know it by. */
export interface Source {
  name: string;
  path: string;
  /** A folder that is swept, where a zip inside this one may stay unpacked from one preview to the next. */
  cache?: string;
}

export interface StreamedFile extends InputFile {
  stream(): AsyncIterable<Uint8Array>;
}

interface Unpacking {
  files: StreamedFile[];
  /** What is wrong with a zip, by its name. */
  faults: Map<string, AppError>;
  bytes: number;
  cleanUp: (() => unknown)[];
}

const UTF8_FLAG = 0x800;
const UNICODE_NAME_FIELD = 0x7075;

/** What tools leave in a folder, and the frame of a wiki's pages. */
export const isClutter = (name: string) =>
  name.split("/").some((step) => /^(\.[^.]|__MACOSX$|node_modules$|_Sidebar\.|_Footer\.|~\$)/.test(step));

const isZip = ({ name }: { name: string }) => extensionOf(name) === "zip";

/** A zip that lies deeper is somebody's code or data, and at most an attachment. */
const isOpened = (file: { name: string }) => isZip(file) && file.name.split("/").length <= 2;

const streamed = (name: string, size: number, stream: StreamedFile["stream"]): StreamedFile => ({
  name: name.normalize("NFC"),
  size,
  stream,
  read: () => buffer(stream()),
});

function refuseOverLimit(files: number, bytes: number) {
  if (files > IMPORT_LIMITS.files) throw tooLarge("imports.tooManyFiles", { limit: IMPORT_LIMITS.files });
  if (bytes > IMPORT_LIMITS.bytes)
    throw tooLarge("imports.tooLarge", { gigabytes: IMPORT_LIMITS.bytes / 1e9 });
}

function add(unpacking: Unpacking, file: StreamedFile) {
  unpacking.bytes += file.size;
  refuseOverLimit(unpacking.files.push(file), unpacking.bytes);
}

/** The library stops at the size that an entry declares, and leaves the checksum to its caller. */
async function* contentOf(zip: yauzl.ZipFile, entry: yauzl.Entry, file: string) {
  if (entry.isEncrypted()) throw unreadable("imports.encrypted", { file });
  let checksum: number | undefined = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk as Buffer;
    }
  } catch {
    checksum = undefined;
  }
  if (checksum !== entry.crc32) throw unreadable("imports.damaged", { file });
}

async function entriesOf(unpacking: Unpacking, source: Source) {
  const files: StreamedFile[] = [];
  try {
    const zip = await yauzl.openPromise(source.path, { autoClose: false, decodeStrings: false });
    unpacking.cleanUp.push(() => zip.close());
    for await (const entry of zip.eachEntry()) {
      const { fileNameRaw, extraFields } = entry;
      // macOS writes UTF-8 without setting the flag that says so.
      const flag = isUtf8(fileNameRaw) ? UTF8_FLAG : 0;
      const inner = yauzl.getFileNameLowLevel(flag, fileNameRaw, extraFields, false).replaceAll("\0", "");
      if (inner.endsWith("/") || isClutter(inner)) continue;
      if (!flag && !extraFields.some(({ id }) => id === UNICODE_NAME_FIELD))
        unpacking.faults.set(source.name, unreadable("imports.namesNotUtf8", { file: source.name }));
      const name = `${source.name}/${inner}`;
      files.push(streamed(name, entry.uncompressedSize, () => contentOf(zip, entry, name)));
      if (files.length > IMPORT_LIMITS.files) break;
    }
  } catch {
    throw unreadable("imports.damaged", { file: source.name });
  }
  return files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

/** A zip is read from its end, so one inside another must first be on disk. */
async function extracted(unpacking: Unpacking, outer: Source, file: StreamedFile): Promise<Source> {
  const folder = outer.cache ?? (await fs.mkdtemp(path.join(os.tmpdir(), "paperclub-")));
  if (!outer.cache) unpacking.cleanUp.push(() => fs.rm(folder, { recursive: true }));
  const target = path.join(
    folder,
    createHash("sha256")
      .update(outer.path + file.name)
      .digest("hex"),
  );
  if (!(await fs.stat(target).catch(() => undefined))) {
    const unfinished = `${target}-${crypto.randomUUID()}`;
    await fs.writeFile(unfinished, file.stream());
    await fs.rename(unfinished, target);
  }
  return { name: file.name, path: target };
}

async function addZip(unpacking: Unpacking, name: string, open: () => Promise<Source>, isInner = false) {
  try {
    const source = await open();
    const files = await entriesOf(unpacking, source);
    const inner = isInner ? [] : files.every(isZip) ? files : files.filter(isOpened);
    refuseOverLimit(
      inner.length,
      inner.reduce((sum, { size }) => sum + size, 0),
    );
    for (const file of files) {
      if (inner.includes(file))
        await addZip(unpacking, file.name, () => extracted(unpacking, source, file), true);
      else add(unpacking, file);
    }
  } catch (error) {
    if (!isAppError(error) || error.code !== "invalid") throw error;
    unpacking.faults.set(name, error);
  }
}

/** The files can be read until `work` has finished. A zip is replaced by its files. */
export async function withFiles<Result>(
  sources: Source[],
  work: (files: StreamedFile[], faults: Unpacking["faults"]) => Promise<Result>,
) {
  const unpacking: Unpacking = { files: [], faults: new Map(), bytes: 0, cleanUp: [] };
  try {
    for (const source of sources) {
      if (isOpened(source)) await addZip(unpacking, source.name, async () => source);
      else {
        const { size } = await fs.stat(source.path);
        add(
          unpacking,
          streamed(source.name, size, () => createReadStream(source.path)),
        );
      }
    }
    return await work(unpacking.files, unpacking.faults);
  } finally {
    for (const step of unpacking.cleanUp.toReversed()) await step();
  }
}
