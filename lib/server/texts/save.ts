// Puts what has been typed where readers, search and exports see it. This is the only part of typing that takes
// the lab's lock, and it happens in pauses.
import { AppError, isAppError, type Wording } from "@/lib/core/errors";
import type { Database, Prisma } from "@/lib/platform/db/types";
import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";
import { keyOf, type Source, type Target } from "./kind";
import { roomOf, type Room } from "./room";

type Current = Awaited<ReturnType<Room["current"]>>;

async function columnOf(db: Database, { kind, id }: Target) {
  const [source] = await db.$queryRawUnsafe<Source[]>(kind.source, id);
  return source?.text;
}

/** Returns false if the column or the log was saved to meanwhile. */
async function trySaving(runtime: Runtime, target: Target, { text, seq, textSeq, savedSeq }: Current) {
  const { kind, id } = target;
  const key = keyOf(target);
  if (text.length > kind.longest)
    throw new AppError("too_large", "errors.tooLong", { values: { limit: kind.longest } });
  const store = await kind.prepare(runtime, id, text);
  return write(runtime, async (scope) => {
    const { db } = scope;
    const select = { stored: true, sittingFrom: true };
    const live = await db.liveText.findUnique({ where: { key, textSeq, savedSeq }, select });
    if (!live || live.stored !== (await columnOf(db, target))) return false;
    const authors = await db.$queryRaw<{ id: string }[]>`
      SELECT "authorId" AS id FROM "LiveChange"
      WHERE key = ${key} AND seq > ${savedSeq} AND seq <= ${seq} AND "writerId" IS NOT NULL AND "authorId" IS NOT NULL
      GROUP BY 1 ORDER BY min(seq)`;
    const before = live.sittingFrom ?? live.stored;
    await store(scope, { before, authorIds: authors.map((author) => author.id) });
    await db.$executeRaw`
      UPDATE "LiveText" SET text = ${text}, stored = ${await columnOf(db, target)}, problem = NULL,
        "textSeq" = ${seq}, "savedSeq" = ${seq}, "triedSeq" = ${seq}, "sittingFrom" = ${kind.finish ? before : null}
      WHERE key = ${key}`;
    return true;
  });
}

/** A text that cannot be shown stays in the log, and its editors are told why. */
async function noteProblem(runtime: Runtime, key: string, seq: number, error: AppError) {
  const problem: Wording = { key: error.key, values: error.particulars.values };
  await write(runtime, ({ db }) =>
    db.liveText.updateMany({
      where: { key, savedSeq: { lt: seq } },
      data: { problem: problem as unknown as Prisma.InputJsonObject, triedSeq: seq },
    }),
  );
  return problem;
}

/** Saves what has been typed in a text so far, if anything has. Returns why it cannot be shown, if it cannot. */
export async function saveTyping(runtime: Runtime, target: Target) {
  const { liveText } = runtime.db;
  const key = keyOf(target);
  const unsaved = { key, typedSeq: { gt: liveText.fields.savedSeq } };
  while (await liveText.count({ where: unsaved })) {
    const current = await roomOf(runtime, target).current();
    try {
      if (await trySaving(runtime, target, current)) return;
    } catch (error) {
      if (!isAppError(error)) throw error;
      return noteProblem(runtime, key, current.seq, error);
    }
  }
}

/** Saves a text and ends its sitting, so that whoever waits for it is told. It happens by itself after a long pause. */
export async function endSitting(runtime: Runtime, target: Target) {
  await saveTyping(runtime, target);
  const where = { key: keyOf(target), sittingFrom: { not: null } };
  const live = await runtime.db.liveText.findUnique({ where, select: { sittingFrom: true, textSeq: true } });
  if (!live) return;
  const finish = await target.kind.finish?.(runtime, target.id, live.sittingFrom ?? "");
  await write(runtime, async (scope) => {
    const { count } = await scope.db.liveText.updateMany({
      where: { ...where, textSeq: live.textSeq },
      data: { sittingFrom: null },
    });
    if (count) await finish?.(scope);
  });
}
