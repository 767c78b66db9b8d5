import type { Paper, ReadDatabase } from "@/lib/platform/db/types";
import { papersCitedIn } from "../reader/cited";
import { findInPdfs } from "../search/pdfs";

/** A shorter title is an ordinary phrase, which a PDF may use without citing anything. */
const DISTINCT_TITLE = 20;

/** The lab's papers that the current PDFs of these list among their references. */
export async function papersCitedBy(db: ReadDatabase, paperIds: string[]) {
  const files = await db.paperFile.findMany({
    where: { paperId: { in: paperIds } },
    orderBy: { serial: "desc" },
    distinct: "paperId",
  });
  const cited = [];
  for (const file of files) cited.push(...(await papersCitedIn(db, file)));
  return cited;
}

/** The lab's other papers whose PDF has the title of one of these. */
export async function papersCiting(db: ReadDatabase, papers: Paper[]) {
  const citing = [];
  for (const { id, title } of papers.filter(({ title }) => title.length >= DISTINCT_TITLE)) {
    const hits = await findInPdfs(db, `"${title.replace(/["“”]/g, " ")}"`);
    citing.push(...hits.map(({ paperId }) => paperId).filter((paperId) => paperId !== id));
  }
  return citing;
}
