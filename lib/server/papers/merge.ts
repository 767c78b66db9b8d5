import { z } from "zod";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { detailsOf, DETAIL_FIELDS, missingFrom } from "@/lib/core/papers/details";
import type { Database, Paper } from "@/lib/platform/db/types";
import { command } from "@/lib/platform/operation";
import type { Scope } from "@/lib/platform/scope";
import { withBin } from "@/lib/platform/db/hide-bin";
import { dropSpentSuggestions } from "./choosing/candidates";
import { followTitle, loadPaper, saveDetails, withoutEdited } from "./details";

async function moveSuggestion(db: Database, from: string, paperId: string) {
  const moved = await db.suggestion.findUnique({ where: { paperId: from }, include: { interests: true } });
  if (!moved) return;
  const { interests, ...suggestion } = moved;
  const kept = await db.suggestion.findUnique({ where: { paperId } });
  const reason = [...new Set([kept?.reason, suggestion.reason])].filter(Boolean).join(" / ");
  const { pollId, position } = kept?.pollId ? kept : suggestion;
  await db.suggestion.upsert({
    where: { paperId },
    create: { ...suggestion, paperId },
    update: { reason, pollId, position },
  });
  await db.interest.createMany({
    data: interests.map(({ personId }) => ({ paperId, personId })),
    skipDuplicates: true,
  });
}

/** Moves all that points at `duplicate` to `kept`, which also takes the details that it lacks. */
export async function mergeInto(scope: Scope, kept: Paper, duplicate: Paper) {
  const { db } = scope;
  const paperId = kept.id;
  const where = { paperId: duplicate.id };
  const theirs = detailsOf(duplicate);
  const corrected = DETAIL_FIELDS.filter((name) => duplicate.editedFields.includes(name) && theirs[name]);
  const changes = withoutEdited(
    {
      ...missingFrom(detailsOf(kept), theirs),
      ...Object.fromEntries(corrected.map((name) => [name, theirs[name]])),
    },
    kept,
  );
  await followTitle(scope, duplicate, changes.title ?? kept.title);

  await dropSpentSuggestions(scope, [paperId, duplicate.id]);
  const links = await withBin(db).notePaper.findMany({ where });
  await db.notePaper.deleteMany({ where });
  await db.notePaper.createMany({ data: links.map((link) => ({ ...link, paperId })), skipDuplicates: true });
  await db.readingEntry.updateMany({ where, data: { paperId } });
  await db.paperFile.updateMany({ where, data: { paperId } });
  await db.mark.updateMany({ where, data: { paperId } });
  await moveSuggestion(db, duplicate.id, paperId);
  await db.paper.delete({ where: { id: duplicate.id } });

  await saveDetails(scope, kept, changes);
  const editedFields = [...new Set([...kept.editedFields, ...corrected])];
  return db.paper.update({ where: { id: paperId }, data: { editedFields, importId: null } });
}

export const mergePapers = command({
  summary: "Merge a duplicate into a paper, which takes over its readings, suggestion and missing details.",
  role: "member",
  input: z.object({ id: field.id, duplicateId: field.id }),
  async run(context, { id, duplicateId }) {
    if (id === duplicateId) throw fieldError("invalid", "duplicateId", "papers.sameTwice");
    await mergeInto(context, await loadPaper(context.db, id), await loadPaper(context.db, duplicateId));
    return { id };
  },
});
