import { z } from "zod";
import { AppError, fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { detailsOf, DETAIL_FIELDS, IDENTIFIERS } from "@/lib/core/papers/details";
import { extractIdentifiers } from "@/lib/core/papers/identifiers";
import { CITATION_KEY, LONGEST_KEYWORD, MOST_KEYWORDS } from "@/lib/core/papers/keys";
import { readList } from "@/lib/core/papers/paste";
import { paths } from "@/lib/core/paths";
import { command } from "@/lib/platform/operation";
import { withBin } from "@/lib/platform/db/hide-bin";
import { findOrCreatePapers } from "./catalogue";
import { holderOf, loadPaper, saveDetails } from "./details";
import { pasted } from "./from-text";
import { withKnownAnswers } from "./lookups/look-up";
import { moveToBin, restoreCommand } from "../content/bin";

export const addPapers = command({
  summary: "Add the paper that a pasted text names, or every entry of a pasted list or bibliography.",
  role: "member",
  input: z.object({ text: pasted }),
  prepare: async ({ runtime }, { text }) =>
    (await readList(text)).map((paper) => withKnownAnswers(runtime, paper)),
  async run(context, _, papers) {
    const saved = (await findOrCreatePapers(context, papers)).filter((paper) => paper !== null);
    if (!saved.length) throw fieldError("invalid", "text", "papers.unreadable");
    return { items: saved.map((paper) => ({ ...paper, url: paths.paper(paper.id) })) };
  },
});

/** Takes an identifier in any of its spellings, a link included. */
const identifier = (name: (typeof IDENTIFIERS)[number]) =>
  field.clearable(
    field
      .line(2000)
      .transform((text) => extractIdentifiers(/^\d+$/.test(text) ? `PMID ${text}` : text).found[name] ?? "")
      .refine(Boolean, "errors.malformed"),
  );

const line = field.clearable(field.title);

export const updatePaper = command({
  summary: "Correct a paper's details. A look-up never changes a field that was set or cleared here.",
  role: "member",
  input: z
    .object({
      title: field.title,
      authors: z.array(field.title).max(10_000),
      year: z.int().min(1000).max(2999).nullable(),
      venue: line,
      volume: line,
      issue: line,
      pages: line,
      abstract: field.clearable(field.line(LIMITS.remark)),
      url: field.clearable(field.webAddress),
      codeUrl: field.clearable(field.webAddress),
      doi: identifier("doi"),
      arxivId: identifier("arxivId"),
      pmid: identifier("pmid"),
      citationKey: field.clearable(z.string().trim().regex(CITATION_KEY, "papers.badKey")),
      keywords: z.array(field.line(LONGEST_KEYWORD)).max(MOST_KEYWORDS),
    })
    .partial()
    .extend({ id: field.id }),
  async run(context, { id, ...given }) {
    const { db } = context;
    const paper = await loadPaper(db, id);
    const before = detailsOf(paper);
    const after = { type: undefined, ...given };
    const edited = DETAIL_FIELDS.filter(
      (name) => after[name] !== undefined && JSON.stringify(after[name]) !== JSON.stringify(before[name]),
    );

    for (const name of IDENTIFIERS) {
      const holder = await holderOf(db, name, given[name]);
      if (holder && holder.id !== id)
        throw fieldError("conflict", name, "papers.identifierTaken", { title: holder.title });
    }
    await saveDetails(context, paper, Object.fromEntries(edited.map((name) => [name, after[name]])));
    await db.paper.update({
      where: { id },
      data: { editedFields: [...new Set([...paper.editedFields, ...edited])], importId: null },
    });
    return { id };
  },
});

export const deletePaper = command({
  summary: "Move a paper that no note, reading list or suggestion has to the bin.",
  role: "member",
  input: field.byId,
  async run(context, { id }) {
    await loadPaper(context.db, id);
    // A note in the bin counts, since it could not come back without its paper.
    const isUnused = await withBin(context.db).paper.count({
      where: { id, notes: { none: {} }, readingEntries: { none: { deletedAt: null } }, suggestion: null },
    });
    if (!isUnused) throw new AppError("conflict", "papers.inUse");
    return moveToBin(context, "Paper", id);
  },
});

export const restorePaper = restoreCommand("Paper", "Bring a paper back from the bin.");
