import { z } from "zod";
import * as field from "@/lib/core/fields";
import type { AuditAction } from "@/lib/platform/db/types";
import { query, type Context } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";

/** Adds to the record that organisers see. Work from the command line has no actor. */
export async function record(
  { db, actor }: Pick<Context, "db"> & Partial<Context>,
  action: AuditAction,
  subject: string,
) {
  await db.auditEntry.create({ data: { action, subject, actorName: actor?.name } });
}

export const listAudit = query({
  summary: "List role changes, removals, imports and restores, newest first.",
  role: "organiser",
  input: z.object(field.paging),
  run: ({ db }, paging) =>
    pageByOffset(paging, (range) =>
      db.auditEntry.findMany({ ...range, omit: { serial: true }, orderBy: { serial: "desc" } }),
    ),
  shows: ["admin"],
});
