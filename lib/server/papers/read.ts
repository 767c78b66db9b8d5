import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { detailsOf, combine, titleKey } from "@/lib/core/papers/details";
import { readList, readPaste } from "@/lib/core/papers/paste";
import { wordsOf } from "@/lib/core/search/terms";
import type { ReadDatabase } from "@/lib/platform/db/types";
import { query, task, type ResultOf } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";
import { findPaper } from "./catalogue";
import { pasted } from "./from-text";
import { canBeLookedUp, lookUp, lookupsAreOn, withKnownAnswers } from "./lookups/look-up";
import { holders, notStanding, paperRow, toPaperRow } from "./view";

export const parse = query({
  summary: "Read a paper's details from any pasted text, without the network.",
  role: "guest",
  input: z.object({ text: pasted }),
  run: async (_, { text }) => (await readPaste(text))[0] ?? combine(),
  shows: [],
});

export const previewPaper = task({
  summary:
    "Show what a pasted text names, and whether the lab has read it. With `lookUp`, ask the catalogues first.",
  role: "member",
  input: z.object({ text: pasted, lookUp: z.boolean().default(false), isList: z.boolean().default(false) }),
  async run(context, input) {
    const { db, runtime } = context;
    const papers = await (input.isList ? readList : readPaste)(input.text);
    const first = papers[0] ?? combine();
    const canLookUp = lookupsAreOn(context) && papers.length === 1 && canBeLookedUp(runtime, first);
    // If this fails, the timer asks again once the paper is saved.
    if (canLookUp && input.lookUp) await lookUp(runtime, first).catch(() => {});

    const details = withKnownAnswers(runtime, first);
    const same = await findPaper(db, details);
    const known = same && (await db.paper.findUnique({ where: { id: same.id }, select: paperRow }));
    return {
      count: papers.length,
      details: same ? combine(detailsOf(same), details) : details,
      known: known && toPaperRow(known),
      canLookUp,
      today: context.today,
    };
  },
});

export const paperCriteria = z.object({
  q: z.string().max(LIMITS.title).default(""),
  show: z.enum(["all", "read", "unread"]).default("all"),
});

/** Newest first. Each `IN` is hashed once, where Prisma's own filters take seconds on a table with no statistics yet. */
export async function matchingPaperIds(db: ReadDatabase, { q, show }: z.output<typeof paperCriteria>) {
  const words = wordsOf(q);
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM (
      SELECT id, "titleKey", "createdAt", concat_ws(' ', title, array_to_string(authors, ' '), venue, year, doi, "arxivId",
        "citationKey", array_to_string(keywords, ' ')) AS text
      FROM "Paper"
      WHERE "deletedAt" IS NULL AND (${show} = 'all' OR (${show} = 'read') = (id IN (
        SELECT "paperId" FROM "NotePaper" WHERE "noteId" NOT IN (${notStanding} UNION ALL ${holders})
      )))
      OFFSET 0 -- Keeps the text from being put together once for each use.
    ) paper
    WHERE NOT EXISTS (
      SELECT FROM unnest(${words.map((word) => word.normalize("NFKD"))}::text[], ${words.map(titleKey)}::text[]) AS wanted (word, key)
      WHERE strpos(coalesce("titleKey", ''), key) = 0 AND strpos(lower(CASE
        WHEN octet_length(text) = length(text) THEN text
        ELSE regexp_replace(normalize(text, NFKD), '[\u0300-\u036f]', '', 'g')
      END), word) = 0
    )
    ORDER BY "createdAt" DESC, id`;
  return rows.map(({ id }) => id);
}

export const listPapers = query({
  summary:
    "List papers, newest first. `q` narrows them by title, author, venue, year, identifier, citation key or keyword.",
  role: "guest",
  input: paperCriteria.extend(field.paging),
  async run({ db }, { limit, cursor, ...criteria }) {
    const ids = criteria.q || criteria.show !== "all" ? await matchingPaperIds(db, criteria) : null;
    const page = await pageByOffset({ limit, cursor }, async ({ skip, take }) => {
      const papers = await db.paper.findMany({
        where: { id: ids ? { in: ids.slice(skip, skip + take) } : undefined },
        skip: ids ? 0 : skip,
        take,
        select: paperRow,
        orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      });
      return papers.map(toPaperRow);
    });
    return { ...page, total: ids?.length ?? (await db.paper.count()) };
  },
  shows: ["paper", "note", "schedule"],
});

export const getPaper = query({
  summary: "Get a paper with every reading of it, its topics and the papers that share its title.",
  role: "guest",
  input: field.byId,
  async run(context, { id }) {
    const { db } = context;
    const paper = found(
      await db.paper.findUnique({
        where: { id },
        include: { notes: paperRow.notes, files: paperRow.files, suggestion: true },
      }),
    );
    const hasIt = { some: { paperId: id } };
    const topics = await db.note.findMany({
      where: {
        kind: "topic",
        OR: [{ readingList: hasIt }, { tagged: { some: { note: { papers: hasIt } } } }],
      },
      select: { id: true, title: true },
      orderBy: { title: "asc" },
    });
    const namesakes = paper.titleKey
      ? await db.paper.findMany({
          where: { titleKey: paper.titleKey, id: { not: id } },
          select: paperRow,
          take: 10,
        })
      : [];
    const { url, link, pdf, readings } = toPaperRow(paper);
    return {
      id,
      title: paper.title,
      url,
      link,
      pdf,
      details: detailsOf(paper),
      readings,
      topics,
      namesakes: namesakes.map(toPaperRow),
      suggested: paper.suggestion !== null,
      awaitsLookUp: paper.lookUpAt !== null && lookupsAreOn(context),
      today: context.today,
    };
  },
  shows: ["paper", "note", "schedule"],
});

export type PaperView = ResultOf<typeof getPaper>;
export type PaperPreview = ResultOf<typeof previewPaper>;
