import { setImmediate } from "node:timers/promises";
import { citesIn } from "@/lib/core/reader/cited";
import type { Paper, ReadDatabase } from "@/lib/platform/db/types";
import { closingText, papersCitedIn } from "../reader/cited";
import { findInPdfs } from "../search/pdfs";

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

/** The lab's other papers whose current PDF lists one of these among its references. Search says which to read. */
export async function papersCiting(db: ReadDatabase, papers: Paper[]) {
  const citing = [];
  for (const paper of papers) {
    const title = paper.titleKey && `"${paper.title.replace(/["“”]/g, " ")}"`;
    const fileOfPaper = new Map<string, string>();
    for (const name of [title, paper.doi, paper.arxivId])
      for (const { paperId, fileId } of name ? await findInPdfs(db, name) : [])
        if (paperId !== paper.id) fileOfPaper.set(paperId, fileId);
    for (const [paperId, fileId] of fileOfPaper) {
      if (citesIn(await closingText(db, fileId))(paper)) citing.push(paperId);
      await setImmediate();
    }
  }
  return citing;
}
