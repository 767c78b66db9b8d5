import { z } from "zod";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { readPaste } from "@/lib/core/papers/paste";
import type { Scope } from "@/lib/platform/scope";
import { findOrCreatePapers } from "./catalogue";
import { withKnownAnswers } from "./lookups/look-up";
import { loadPaper } from "./details";

export const pasted = z.string().max(LIMITS.summary).trim().min(1);

/** The paper that a pasted text names, created if the lab does not have it yet. */
export async function paperFromText(scope: Scope, text: string) {
  const papers = await readPaste(text);
  if (papers.length > 1) throw fieldError("invalid", "paper", "papers.several", { count: papers.length });
  const [paper] = await findOrCreatePapers(
    scope,
    papers.map((paper) => withKnownAnswers(scope.runtime, paper)),
  );
  if (!paper) throw fieldError("invalid", "paper", "papers.unreadable");
  return paper;
}

/** The two ways in which an operation is told which paper. */
export const paperChoice = { paper: pasted.optional(), paperId: field.id.optional() };

export async function chosenPaper(scope: Scope, { paper, paperId }: { paper?: string; paperId?: string }) {
  if (paper) return paperFromText(scope, paper);
  if (!paperId) throw fieldError("invalid", "paper", "errors.required");
  await loadPaper(scope.db, paperId);
  return scope.db.paper.update({ where: { id: paperId }, data: { importId: null } });
}
