import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import type pg from "pg";
import { withConnection } from "@/lib/platform/db/sql";
import type { Runtime } from "@/lib/platform/runtime";
import { END_MARK, manifestPiece, piece, writeChecked, type Entry } from "./archive";
import { checkFiles, filePiece } from "./copies";
import { dumpTables, type Borrow } from "./dump";
import { FORMAT, withStage, type Hashes, type Manifest } from "./format";

export type Source = Pick<Runtime, "dataFolder" | "version" | "now" | "pool" | "log">;

/** Writes the piece that holds the tables, and returns their hashes. */
async function packTables(tables: Entry[], file: string) {
  const hashes: Hashes = {};
  const hashing = ({ name, size, content }: Entry) => ({
    name,
    size,
    async *content() {
      const hash = createHash("sha256");
      for await (const chunk of content()) {
        hash.update(chunk);
        yield chunk;
      }
      hashes[name] = hash.digest("hex");
    },
  });
  await fs.writeFile(file, piece(tables.map(hashing), 3));
  return hashes;
}

interface Options {
  /** The connection, if the caller holds it already. */
  client?: pg.PoolClient;
  /** Puts the files beside the backup, not in it, and returns their size. */
  storeBeside?(files: Hashes): Promise<number>;
}

/** Writes a backup, which appears at `target` whole or not at all. Returns the hashes of the files that are faulty. */
export const writeBackup = (source: Source, target: string, { client, storeBeside }: Options = {}) =>
  withStage(source, async (stage) => {
    const createdAt = source.now().toISOString();
    const borrow: Borrow = (step) => (client ? step(client) : withConnection(source.pool, step));
    const dump = await dumpTables(borrow, stage);
    const tablesPiece = path.join(stage, "tables.tar.gz");
    const tables = await packTables(dump.tables, tablesPiece);
    const files = await checkFiles(source, dump.files);
    if (files.mended.length)
      source.log.warn({ files: files.mended }, "Mended files from their backup copies");

    const filesWithin = storeBeside ? {} : files.entries;
    const manifest: Manifest = {
      format: FORMAT,
      version: source.version,
      createdAt,
      migrations: dump.migrations,
      entries: { ...tables, ...filesWithin },
      faultyFiles: files.faulty,
      beside: storeBeside && {
        entries: files.entries,
        filesBytes: await storeBeside(files.entries),
        tablesBytes: (await fs.stat(tablesPiece)).size,
      },
    };
    async function* bytes() {
      yield* manifestPiece(manifest);
      yield* createReadStream(tablesPiece);
      for (const name of Object.keys(filesWithin)) yield* filePiece(source, name);
      if (!storeBeside) yield END_MARK;
    }
    await writeChecked(target, bytes(), manifest.entries);
    return files.faulty;
  });
