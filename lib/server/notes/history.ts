import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { ReadDatabase, Revision } from "@/lib/platform/db/types";
import { command, query } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";
import { named } from "../access/people";
import { findVersion } from "./revisions";
import { saveText } from "./text";
import { saveTypingIn } from "./typed";
import { loadNote } from "./view";

type Saved = Pick<Revision, "version" | "firstVersion" | "authorId">;

/** Gives each revision's authors: whoever began it, then the others who typed in its sitting. */
async function authorsIn(db: ReadDatabase, noteId: string, revisions: Saved[]) {
  const coauthors = await db.coauthor.findMany({
    where: { noteId, firstVersion: { in: revisions.flatMap(({ firstVersion }) => firstVersion ?? []) } },
  });
  const ids = [
    ...revisions.flatMap(({ authorId }) => authorId ?? []),
    ...coauthors.map((one) => one.personId),
  ];
  const people = await db.person.findMany({ ...named, where: { id: { in: ids } }, orderBy: { name: "asc" } });
  return ({ authorId, firstVersion }: Saved) => {
    const author = people.find(({ id }) => id === authorId) ?? null;
    const typed = (id: string) =>
      coauthors.some((one) => one.personId === id && one.firstVersion === firstVersion);
    const others = people.filter(({ id }) => id !== authorId && typed(id));
    return { author, authors: author ? [author, ...others] : others };
  };
}

/** A revision's place in the history, from 1. A sitting counts once, however many versions it made. */
const numberOf = (db: ReadDatabase, noteId: string, version: number) =>
  db.revision.count({ where: { noteId, version: { lte: version } } });

const byVersion = z.object({ id: field.id, version: field.version });

export const listRevisions = query({
  summary:
    "List who wrote each version of a note, newest first. A sitting of typing is listed once, by its last.",
  role: "guest",
  input: z.object({ id: field.id, ...field.paging }),
  async run({ db }, { id, ...paging }) {
    const { items, nextCursor } = await pageByOffset(paging, (range) =>
      db.revision.findMany({
        ...range,
        where: { noteId: id },
        select: { version: true, firstVersion: true, createdAt: true, authorId: true },
        orderBy: { version: "desc" },
      }),
    );
    const authorsOf = await authorsIn(db, id, items);
    const newest = await numberOf(db, id, items[0]?.version ?? 0);
    return {
      items: items.map((revision, index) => ({
        version: revision.version,
        number: newest - index,
        createdAt: revision.createdAt,
        ...authorsOf(revision),
      })),
      nextCursor,
    };
  },
  shows: ["note"],
});

export const getRevision = query({
  summary: "Get one version of a note, and what it changed.",
  role: "guest",
  input: byVersion,
  async run({ db, runtime }, { id, version }) {
    const { title, summary, revision } = found(await findVersion(db, id, version));
    const before = await findVersion(db, id, (revision.firstVersion ?? version) - 1);
    const changes = {
      title: await runtime.compare(before?.title ?? "", title ?? ""),
      summary: await runtime.compare(before?.summary ?? "", summary),
    };
    const authors = (await authorsIn(db, id, [revision]))(revision);
    const number = await numberOf(db, id, revision.version);
    return { version, number, title, summary, ...authors, createdAt: revision.createdAt, changes };
  },
  shows: ["note"],
});

/** A title that came from a paper follows the note's present one, as it does when the paper is changed. */
async function titleToRestore(db: ReadDatabase, noteId: string, title: string | null) {
  const papers = await db.notePaper.findMany({
    where: { noteId },
    select: { paper: { select: { title: true } } },
    orderBy: { position: "asc" },
  });
  const titles = papers.map(({ paper }) => paper.title);
  if (!titles[0] || (title && titles.includes(title))) return title;
  return !title || (await db.paper.count({ where: { title } })) ? titles[0] : title;
}

export const restoreRevision = command({
  summary: "Save an earlier version of a note as its newest.",
  role: "member",
  input: byVersion,
  async prepare({ db, runtime }, { id, version }) {
    await saveTypingIn(runtime, id);
    const { title, summary } = found(await findVersion(db, id, version));
    return { title, summary, rendered: await runtime.render(summary, id) };
  },
  async run(context, { id }, text) {
    await saveText(context, id, { ...text, title: await titleToRestore(context.db, id, text.title) });
    return loadNote(context, id);
  },
});
