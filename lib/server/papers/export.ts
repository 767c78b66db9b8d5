import { z } from "zod";
import * as field from "@/lib/core/fields";
import { CITATION_STYLES, EXPORT_FORMATS, type ExportFormat } from "@/lib/core/papers/formats";
import type { Paper, Prisma } from "@/lib/platform/db/types";
import { query, type ReadContext } from "@/lib/platform/operation";
import { detailsOf } from "@/lib/core/papers/details";
import { findEverywhere, searchCriteria } from "../search/query";
import { archiveCriteria, archived } from "../sessions/archive";
import { openSuggestions } from "./choosing/candidates";
import { loadPaper } from "./details";
import { paperCriteria, matchingPaperIds } from "./read";
import { standing } from "./view";

const list = z.discriminatedUnion("of", [
  paperCriteria.extend({ of: z.literal("papers") }),
  searchCriteria.extend({ of: z.literal("search") }),
  archiveCriteria.extend({ of: z.literal("archive") }),
  z.object({ of: z.literal("ids"), ids: field.ids }),
  z.object({ of: z.literal("suggestions") }),
  z.object({ of: z.literal("topic"), id: field.id }),
  z.object({ of: z.literal("sessions"), from: field.date, to: field.date }),
]);

export type PaperList = z.input<typeof list>;

interface Listed {
  papers: Prisma.PaperWhereInput;
  /** In a list of talks, which may have no paper. */
  notes?: Prisma.NoteWhereInput;
}

const onNotes = (notes: Prisma.NoteWhereInput, ...otherPapers: Prisma.PaperWhereInput[]): Listed => ({
  papers: { OR: [{ notes: { some: { note: notes } } }, ...otherPapers] },
  notes,
});

async function whereListed(context: ReadContext, wanted: z.output<typeof list>): Promise<Listed> {
  const among = (ids: string[]) => ({ id: { in: ids } });
  switch (wanted.of) {
    case "papers":
      return {
        papers: wanted.q || wanted.show !== "all" ? among(await matchingPaperIds(context.db, wanted)) : {},
      };
    case "ids":
      return { papers: among(wanted.ids) };
    case "suggestions":
      return { papers: among((await openSuggestions(context)).map(({ paper }) => paper.id)) };
    case "sessions":
      return onNotes({ ...standing, session: { date: { gte: wanted.from, lte: wanted.to } } });
    case "archive": {
      const { session, talk } = archived(context.today, wanted);
      return onNotes({ ...talk, session: { is: session } });
    }
    case "topic":
      return onNotes(
        { topics: { some: { topicId: wanted.id } } },
        { readingEntries: { some: { topicId: wanted.id } } },
      );
    case "search": {
      const { of: _, ...criteria } = wanted;
      const { matches, inPdfs } = await findEverywhere(context, criteria);
      const found = among(matches.map(({ id }) => id));
      return onNotes(found, found, among(inPdfs.map(({ paperId }) => paperId)));
    }
  }
}

const citable = (paper: Paper) => ({ ...detailsOf(paper), title: paper.title });

export const exportPapers = query({
  summary:
    "Export a list of papers as BibTeX, RIS, CSL-JSON, or a Markdown digest with the takeaways. The default list is all of them.",
  role: "guest",
  input: z.object({
    format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]),
    list: list.prefault({ of: "papers" }),
  }),
  async run(context, { format, list }) {
    const listed = await whereListed(context, list);
    const papers = await context.db.paper.findMany({
      where: listed.papers,
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    });
    const text =
      format === "digest"
        ? await (await import("./digest")).writeDigest(context, papers, listed.notes)
        : (await import("@/lib/core/papers/bibliography")).writeBibliography(papers.map(citable), format);
    return { text, count: papers.length };
  },
  shows: ["paper", "note", "discussion", "schedule"],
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
