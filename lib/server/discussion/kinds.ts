// Questions, comments and takeaways are all remarks: someone's words on a note.
import type { ReadDatabase } from "@/lib/platform/db/types";
import { authorshipOf } from "../content/bin";
import { descriptionOf, tableIn } from "../content/tables";

export const REMARK_MODELS = { question: "Question", comment: "Comment", takeaway: "Takeaway" } as const;

export type RemarkKind = keyof typeof REMARK_MODELS;

export async function findRemark(db: ReadDatabase, kind: RemarkKind, id: string) {
  const model = REMARK_MODELS[kind];
  const row = await tableIn(db, model).findUnique({ where: { id } });
  return row && { body: row.body as string, ...authorshipOf(descriptionOf(model), row) };
}
