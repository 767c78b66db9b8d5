import { z } from "zod";
import * as field from "@/lib/core/fields";
import { CITATION_STYLES, EXPORT_FORMATS, type ExportFormat } from "@/lib/core/papers/formats";
import type { Paper, Prisma } from "@/lib/platform/db/types";
import { query, type ReadContext } from "@/lib/platform/operation";
import { detailsOf } from "@/lib/core/papers/details";
import { matchingNotes, searchCriteria } from "../search/query";
import { loadPaper } from "./details";
import { paperCriteria, matchingPaperIds } from "./read";
import { openSuggestions } from "./suggestions";
import { standing } from "./view";

const list = z.discriminatedUnion("of", [
  paperCriteria.extend({ of: z.literal("papers") }),
  searchCriteria.extend({ of: z.literal("search") }),
  z.object({ of: z.literal("ids"), ids: field.ids }),
  z.object({ of: z.literal("suggestions") }),
  z.object({ of: z.literal("topic"), id: field.id }),
  z.object({ of: z.literal("sessions"), from: field.date, to: field.date }),
]);

export type PaperList = z.input<typeof list>;

async function whereListed(
  context: ReadContext,
  wanted: z.output<typeof list>,
): Promise<Prisma.PaperWhereInput> {
  const onNotes = (note: Prisma.NoteWhereInput) => ({ notes: { some: { note } } });
  switch (wanted.of) {
    case "papers":
      return wanted.q || wanted.show !== "all"
        ? { id: { in: await matchingPaperIds(context.db, wanted) } }
        : {};
    case "ids":
      return { id: { in: wanted.ids } };
    case "suggestions":
      return { id: { in: (await openSuggestions(context)).map(({ paper }) => paper.id) } };
    case "sessions":
      return onNotes({ ...standing, session: { date: { gte: wanted.from, lte: wanted.to } } });
    case "topic":
      return {
        OR: [
          { readingEntries: { some: { topicId: wanted.id } } },
          onNotes({ topics: { some: { topicId: wanted.id } } }),
        ],
      };
    case "search": {
      const { of: _, ...criteria } = wanted;
      const id = { in: (await matchingNotes(context, criteria)).map(({ id }) => id) };
      return { OR: [{ id }, onNotes({ id })] };
    }
  }
}

const citable = (paper: Paper) => ({ ...detailsOf(paper), title: paper.title });

export const exportPapers = query({
  summary: "Export a list of papers as BibTeX, RIS or CSL-JSON. The default list is all of them.",
  role: "guest",
  input: z.object({
    format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]),
    list: list.prefault({ of: "papers" }),
  }),
  async run(context, { format, list }) {
    const papers = await context.db.paper.findMany({
      where: await whereListed(context, list),
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    const { writeBibliography } = await import("@/lib/core/papers/bibliography");
    return { text: writeBibliography(papers.map(citable), format), count: papers.length };
  },
  shows: ["paper", "note", "schedule"],
});

export const citePaper = query({
  summary: "Write a paper's reference in APA, Vancouver and Harvard style, and as BibTeX.",
  role: "guest",
  input: field.byId,
  async run({ db }, { id }) {
    const paper = citable(await loadPaper(db, id));
    const { writeReference } = await import("@/lib/core/papers/reference");
    const { writeBibliography } = await import("@/lib/core/papers/bibliography");
    const printed = CITATION_STYLES.map(({ label, template }) => ({
      style: label as string,
      text: writeReference(paper, template),
    }));
    return { items: [...printed, { style: "BibTeX", text: writeBibliography([paper], "bibtex") }] };
  },
  shows: ["paper"],
});
