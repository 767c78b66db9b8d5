import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { linkOf } from "@/lib/core/papers/details";
import { paths } from "@/lib/core/paths";
import { subjectsOf, type Subject } from "@/lib/core/subjects";
import { untilChanged } from "@/lib/platform/changes/until-changed";
import { query, type ResultOf } from "@/lib/platform/operation";
import { questionsSelect, toQuestion } from "../notes/remarks";
import { lookupsAreOn } from "../papers/lookups/look-up";
import { sourceOf } from "./sources";
import { noteFor } from "./threads";
import { PDF, toVersion } from "./versions";
import { markSelect, toMark } from "./view";

export const getReader = query({
  summary: "Get a paper's versions, newest first, and the note that it is being read for.",
  role: "guest",
  input: z.object({ paperId: field.id, noteId: field.id.optional(), fileId: field.id.optional() }),
  async run(context, { noteId, fileId, ...input }) {
    const { db } = context;
    // A link to a place names its version, which a merge may have taken to another paper.
    const file =
      fileId && (await db.paperFile.findUnique({ where: { id: fileId }, select: { paperId: true } }));
    const { paperId } = file || input;
    const paper = found(
      await db.paper.findUnique({
        where: { id: paperId },
        include: { files: { orderBy: { serial: "desc" } } },
      }),
    );
    const note = await noteFor(context, paperId, noteId);
    const attachments = paper.files.length
      ? []
      : await db.attachment.findMany({
          where: { mediaType: PDF, note: { papers: { some: { paperId } } } },
          select: { id: true, name: true },
          orderBy: { createdAt: "desc" },
        });
    return {
      paperId,
      title: paper.title,
      link: linkOf(paper),
      versions: paper.files.map(toVersion),
      noteId: note?.id ?? null,
      /** Where the reader's way out leads. */
      backUrl: note?.session ? paths.session(note.session.id) : paths.paper(paperId),
      /** The service that its PDF can be fetched from. */
      source: (lookupsAreOn(context) && sourceOf(paper)?.name) || null,
      /** The PDFs on its notes, one of which may be the paper. */
      attachments,
    };
  },
  shows: ({ paperId, noteId, versions }) => [
    `paper:${paperId}`,
    ...(versions.length ? subjectsOf("note", noteId ? [{ id: noteId }] : []) : (["note"] as const)),
    "dates",
  ],
});

export type ReaderView = ResultOf<typeof getReader>;

const subjectsOfMargin = (paperId: string): Subject[] => [`paper:${paperId}`, `marks:${paperId}`];

/** A room full of readers costs one query. */
const loadThreads = untilChanged(
  "margins",
  (paperId: string) => [...subjectsOfMargin(paperId), "discussion", "note"],
  ({ db }, paperId) =>
    db.question.findMany({
      where: { mark: { paperId } },
      select: { ...questionsSelect.select, noteId: true, mark: { select: { ...markSelect, paperId: true } } },
      orderBy: { serial: "asc" },
    }),
);

export const getMargin = query({
  summary: "Get the threads on a paper, with their places in one version of its PDF.",
  role: "guest",
  input: z.object({ paperId: field.id, fileId: field.id }),
  async run(context, { paperId, fileId }) {
    const threads = (await loadThreads(context, paperId)).flatMap(({ noteId, ...row }) =>
      row.mark ? { ...toMark(row.mark, fileId), noteId, question: toQuestion(row, context.actor) } : [],
    );
    return { paperId, threads };
  },
  shows({ paperId, threads }) {
    const notes = [...new Set(threads.map(({ noteId }) => noteId))].map((id) => ({ id }));
    return [...subjectsOfMargin(paperId), ...subjectsOf("discussion", notes)];
  },
  canBeFollowed: true,
});

export const getHighlights = query({
  summary: "Get your highlights on a paper, with their places in one version of its PDF.",
  role: "guest",
  input: z.object({ paperId: field.id, fileId: field.id }),
  async run({ db, actor }, { paperId, fileId }) {
    const marks = await db.mark.findMany({
      where: { paperId, ownerId: actor.id },
      select: markSelect,
      orderBy: { id: "asc" },
    });
    return { paperId, highlights: marks.map((mark) => toMark(mark, fileId)) };
  },
  shows: ({ paperId }, actor) => [`paper:${paperId}`, `highlights:${actor.id}`],
  canBeFollowed: true,
});
