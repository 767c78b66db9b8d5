// Files wait here between the preview and the import. Only those that are imported reach the file store.
import fs from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { DAY, HOUR } from "@/lib/core/dates";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { answers, corrections } from "@/lib/core/imports/corrections";
import { IMPORT_LIMITS } from "@/lib/core/imports/limits";
import { newId } from "@/lib/platform/ids";
import { query } from "@/lib/platform/operation";
import { processState, type ReadRuntime } from "@/lib/platform/runtime";

const folderOf = (runtime: ReadRuntime) => path.join(runtime.dataFolder, "uploads");

const lastSweep = processState("uploads.sweep", () => ({ at: 0 }));

async function sweep(runtime: ReadRuntime) {
  const last = lastSweep(runtime);
  if (Date.now() - last.at < HOUR) return;
  last.at = Date.now();
  for (const name of await fs.readdir(folderOf(runtime))) {
    const file = path.join(folderOf(runtime), name);
    if ((await fs.stat(file)).mtimeMs < last.at - DAY) await fs.rm(file, { force: true });
  }
}

/** Not in the JSON API's list, because its body is the file: POST /api/imports */
export const uploadLog = query({
  summary: "Upload a file for `import.preview` and `import.apply`. It is kept for a day.",
  role: "organiser",
  input: z.object({ content: z.custom<AsyncIterable<Uint8Array> | Iterable<Uint8Array>>() }),
  async run({ runtime }, { content }) {
    const id = newId();
    const file = path.join(folderOf(runtime), id);
    await fs.mkdir(folderOf(runtime), { recursive: true });
    await sweep(runtime);
    await fs.writeFile(file, content).catch(async (error) => {
      await fs.rm(file, { force: true });
      throw error;
    });
    return { id };
  },
  shows: [],
});

/** What the preview and the import both take. */
export const importRequest = z.object({
  files: z
    .array(z.object({ id: field.id.regex(/^[\w-]+$/), name: field.line(1000) }))
    .min(1)
    .max(IMPORT_LIMITS.files),
  answers: answers.default({}),
  corrections: corrections.default({}),
  /** The person whom a name in the log means, where that is not the one it matches. Null adds a new one. */
  people: z.record(z.string(), field.id.nullable()).default({}),
});

export type Choices = Omit<z.output<typeof importRequest>, "files">;

export async function uploadedSources(runtime: ReadRuntime, files: { id: string; name: string }[]) {
  const sources = files.map(({ id, name }) => ({
    name,
    path: path.join(folderOf(runtime), id),
    cache: folderOf(runtime),
  }));
  await Promise.all(sources.map(({ path }) => fs.access(path))).catch(() => {
    throw new AppError("not_found", "imports.uploadGone");
  });
  return sources;
}
