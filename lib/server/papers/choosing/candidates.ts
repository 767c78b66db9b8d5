import { dateAt } from "@/lib/core/dates";
import type { Prisma } from "@/lib/platform/db/types";
import type { ReadScope, Scope } from "@/lib/platform/scope";
import { named } from "../../access/people";
import { paperRow, toPaperRow } from "../view";

/** The most wanted first. One leaves the list when a talk takes it up, and returns if that talk drops it. */
export async function openSuggestions({ db, lab }: ReadScope, where?: Prisma.SuggestionWhereInput) {
  const rows = await db.suggestion.findMany({
    where,
    select: {
      reason: true,
      createdAt: true,
      pollId: true,
      position: true,
      person: named,
      paper: { select: paperRow },
      interests: { select: { person: named }, orderBy: [{ person: { name: "asc" } }, { personId: "asc" }] },
    },
    orderBy: [{ interests: { _count: "desc" } }, { createdAt: "desc" }, { paperId: "asc" }],
  });
  return rows
    .map(({ paper, interests, ...suggestion }) => ({
      ...suggestion,
      paper: toPaperRow(paper),
      interested: interests.map(({ person }) => person),
    }))
    .filter(
      ({ paper, createdAt }) =>
        !paper.readings.some(({ session }) => session && session.date >= dateAt(createdAt, lab.timeZone)),
    );
}

export type Candidate = Awaited<ReturnType<typeof openSuggestions>>[number];

/** In place of any earlier suggestion, which a talk has taken up. */
export async function startSuggestion(
  { db, now }: Scope,
  suggestion: { paperId: string; personId: string; reason?: string },
) {
  await db.suggestion.deleteMany({ where: { paperId: suggestion.paperId } });
  await db.suggestion.create({ data: { ...suggestion, createdAt: now } });
}
