import { dateAt } from "@/lib/core/dates";
import { AppError } from "@/lib/core/errors";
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

const scheduled = ({ today }: ReadScope) =>
  ({
    notes: { some: { note: { session: { date: { gte: today }, cancelledAt: null } } } },
  }) satisfies Prisma.PaperWhereInput;

/** Of papers that turn out to be one, an open suggestion replaces one whose talk has been given. */
export async function dropSpentSuggestions(scope: Scope, paperIds: string[]) {
  const open = await openSuggestions(scope, { paperId: { in: paperIds } });
  if (!open.length) return;
  const where = { id: { in: paperIds, notIn: open.map(({ paper }) => paper.id) }, NOT: scheduled(scope) };
  const spent = await scope.db.paper.findMany({ where, select: { id: true } });
  await scope.db.suggestion.deleteMany({ where: { paperId: { in: spent.map(({ id }) => id) } } });
}

/** In place of any earlier suggestion, whose talk has been given. */
export async function startSuggestion(
  scope: Scope,
  suggestion: { paperId: string; personId: string; reason?: string },
) {
  const { db, now } = scope;
  const where = { id: suggestion.paperId, ...scheduled(scope) };
  const taken = await db.paper.findUnique({ where, select: { title: true } });
  if (taken) throw new AppError("conflict", "choosing.isScheduled", { values: taken });
  await db.suggestion.deleteMany({ where: { paperId: suggestion.paperId } });
  await db.suggestion.create({ data: { ...suggestion, createdAt: now } });
}
