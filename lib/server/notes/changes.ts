import type { Prisma } from "@/lib/platform/db/types";
import type { Scope } from "@/lib/platform/scope";

/** Call this after changing anything that is shown or searched with a note. Open pages and search follow the mark. */
export async function markChanged({ db, lab }: Scope, where: Prisma.NoteWhereInput) {
  await db.note.updateMany({ where, data: { changeClock: lab.clock } });
}
