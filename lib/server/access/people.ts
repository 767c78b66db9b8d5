import { AppError, fieldError } from "@/lib/core/errors";
import type { Database, ReadDatabase } from "@/lib/platform/db/types";

/** How a person is named beside their work. */
export const named = { select: { id: true, name: true } } as const;

export async function refuseTakenEmail(db: Database, email: string | null | undefined, ownerId = "") {
  const isTaken = email && (await db.person.count({ where: { email, id: { not: ownerId } } }));
  if (isTaken) throw fieldError("conflict", "email", "people.emailTaken");
}

/** Call it after a change, so that the refusal rolls the change back. An organiser who cannot sign in does not count. */
export async function refuseLabWithoutOrganiser(db: Database) {
  const where = { role: "organiser", leftAt: null, joinedAt: { not: null } } as const;
  if (!(await db.person.count({ where }))) throw new AppError("conflict", "people.lastOrganiser");
}

export async function refuseUnknownPeople(db: Database, ids: string[], fieldName: string) {
  const known = ids.length && (await db.person.count({ where: { id: { in: ids } } }));
  if (known !== ids.length) throw fieldError("not_found", fieldName, "people.unknown");
}

/** Everyone who can be picked from a list. */
export const everyone = (db: ReadDatabase) =>
  db.person.findMany({ select: { ...named.select, role: true, leftAt: true }, orderBy: { name: "asc" } });
