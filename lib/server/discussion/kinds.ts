// Questions, comments and takeaways are all remarks: someone's words on a note. This is how their tables differ.
import { ownerOfQuestion } from "@/lib/core/policy";
import type { Database } from "@/lib/platform/db/types";
import { withBin } from "@/lib/platform/db/hide-bin";

export type RemarkKind = "question" | "comment" | "takeaway";

interface StoredRemark {
  noteId: string;
  authorId: string | null;
  body: string;
  deletedAt: Date | null;
}

interface RemarkTable {
  find(db: Database, id: string): Promise<StoredRemark | null>;
  update(
    db: Database,
    id: string,
    data: { body?: string; bodyHtml?: string; editedAt?: Date; deletedAt?: Date | null },
  ): Promise<unknown>;
}

export const REMARKS: Record<RemarkKind, RemarkTable> = {
  question: {
    async find(db, id) {
      const question = await withBin(db).question.findUnique({ where: { id } });
      return question && { ...question, authorId: ownerOfQuestion(question.askerId, question.anonymous) };
    },
    update: (db, id, data) => db.question.update({ where: { id }, data }),
  },
  comment: {
    async find(db, id) {
      const comment = await withBin(db).comment.findUnique({
        where: { id },
        include: { question: { select: { noteId: true } } },
      });
      return (
        comment && {
          ...comment,
          authorId: ownerOfQuestion(comment.authorId, comment.anonymous),
          noteId: comment.question.noteId,
        }
      );
    },
    update: (db, id, data) => db.comment.update({ where: { id }, data }),
  },
  takeaway: {
    find: (db, id) => withBin(db).takeaway.findUnique({ where: { id } }),
    update: (db, id, data) => db.takeaway.update({ where: { id }, data }),
  },
};
