// Which stored files the lab needs. Any table that has a column named sha256 points at them with it.
import fs from "node:fs/promises";
import { raw } from "@prisma/client/runtime/client";
import { AppError } from "@/lib/core/errors";
import { MODELS } from "@/lib/platform/db/models";
import type { ReadDatabase } from "@/lib/platform/db/types";
import type { Runtime } from "@/lib/platform/runtime";
import { write, type Scope } from "@/lib/platform/scope";
import { isStored, picturesFolder, storedPath } from "./store";

const IN_USE = Object.entries(MODELS)
  .filter(([, { columns }]) => columns.includes("sha256"))
  .map(([table]) => `SELECT sha256, name FROM "${table}"`)
  .join(" UNION ");

/** The name of each file that any row points at, the bin's included, by its hash. */
export async function filesInUse(db: ReadDatabase) {
  const rows = await db.$queryRaw<{ sha256: string; name: string }[]>(raw(IN_USE));
  return new Map(rows.map(({ sha256, name }) => [sha256, name]));
}

/** A write that deletes rows. Once it is committed, the files that only those rows needed are removed. */
export async function writeAndRemoveFiles<Result>(runtime: Runtime, work: (scope: Scope) => Promise<Result>) {
  const unusedAmong = async (db: ReadDatabase, hashes: string[]) => {
    const used = await filesInUse(db);
    return hashes.filter((hash) => !used.has(hash));
  };
  const { result, released } = await write(runtime, async (scope) => {
    const before = [...(await filesInUse(scope.db)).keys()];
    return { result: await work(scope), released: await unusedAmong(scope.db, before) };
  });
  // Under the lock again, because someone may have uploaded the same bytes meanwhile.
  if (released.length)
    await write(runtime, async ({ db }) => {
      for (const hash of await unusedAmong(db, released))
        for (const place of [storedPath(runtime, hash), picturesFolder(runtime, hash)])
          await fs.rm(place, { recursive: true, force: true });
    });
  return result;
}

/** Call it in the write that points a row at a file: the same bytes may have been erased since they were stored. */
export async function requireStored({ runtime }: Scope, hashes: string[]) {
  for (const hash of hashes)
    if (!(await isStored(runtime, hash))) throw new AppError("conflict", "files.erasedMeanwhile");
}
