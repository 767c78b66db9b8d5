import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { DOWNLOAD_ONLY } from "../files/attachments";
import { storedPath } from "../files/store";
import { query } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";
import { named } from "../access/people";

export const listImports = query({
  summary: "List imports, newest first, each with the files that it was given.",
  role: "organiser",
  input: z.object(field.paging),
  run: ({ db }, paging) =>
    pageByOffset(paging, async (range) => {
      const imports = await db.import.findMany({
        ...range,
        select: {
          id: true,
          createdAt: true,
          person: named,
          files: { select: { id: true, name: true }, orderBy: { name: "asc" } },
          _count: { select: { sessions: true, entries: true, papers: true } },
        },
        orderBy: { serial: "desc" },
      });
      return imports.map(({ _count: { entries, ...counts }, files, ...run }) => ({
        ...run,
        ...counts,
        notes: entries,
        files: files.map(({ id, name }) => ({ name, url: `/api/imports/${id}` })),
      }));
    }),
  shows: ["admin", "note"],
});

/** Not in the JSON API's list, because its result is a place on disk: GET /api/imports/ID */
export const locateOriginal = query({
  summary: "Find a file as it was given to an import.",
  role: "organiser",
  input: field.byId,
  async run({ db, runtime }, { id }) {
    const { name, size, sha256 } = found(await db.importFile.findUnique({ where: { id } }));
    return { name, size, sha256, mediaType: DOWNLOAD_ONLY, path: storedPath(runtime, sha256) };
  },
  shows: ["admin"],
});
