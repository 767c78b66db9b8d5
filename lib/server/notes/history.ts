import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { command, query } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";
import { named } from "../access/people";
import { saveText } from "./text";
import { loadNote } from "./view";

const findRevision = (db: ReadDatabase, noteId: string, version: number) =>
  db.revision.findUnique({
    where: { noteId_version: { noteId, version } },
    include: { author: named },
  });

const byVersion = z.object({ id: field.id, version: field.version });

export const listRevisions = query({
  summary: "List who saved each version of a note, newest first.",
  role: "guest",
  input: z.object({ id: field.id, ...field.paging }),
  run: ({ db }, { id, ...paging }) =>
    pageByOffset(paging, (range) =>
      db.revision.findMany({
        ...range,
        where: { noteId: id },
        select: { version: true, createdAt: true, author: named },
        orderBy: { version: "desc" },
      }),
    ),
  shows: ["note"],
});

export const getRevision = query({
  summary: "Get one version of a note, and what it changed.",
  role: "guest",
  input: byVersion,
  async run({ db, runtime }, { id, version }) {
    const { title, summary, author, createdAt } = found(await findRevision(db, id, version));
    const before = await findRevision(db, id, version - 1);
    const changes = {
      title: await runtime.compare(before?.title ?? "", title ?? ""),
      summary: await runtime.compare(before?.summary ?? "", summary),
    };
    return { version, title, summary, author, createdAt, changes };
  },
  shows: ["note"],
});

export const restoreRevision = command({
  summary: "Save an earlier version of a note as its newest.",
  role: "member",
  input: byVersion,
  async prepare({ db, runtime }, { id, version }) {
    const { title, summary } = found(await findRevision(db, id, version));
    return { title, summary, rendered: await runtime.render(summary, id) };
  },
  async run(context, { id }, text) {
    await saveText(context, id, text);
    return loadNote(context, id);
  },
});
