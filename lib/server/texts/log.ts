// A live text's rows. Each function is one statement, outside the lab's lock, so a keystroke waits for no write
// and wakes no page.
import type { Wording } from "@/lib/core/errors";
import type { Change, Position } from "@/lib/core/texts/protocol";
import { SIGNAL_CHANNEL } from "@/lib/platform/db/listen";
import { newId } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";
import { keyOf, type Target } from "./kind";

/** How far back a writer may be and still have its changes woven in one by one. */
export const RECENT_CHANGES = 3000;

export interface State {
  isBinned: boolean;
  textSeq: number;
  savedSeq: number;
  typedSeq: number;
  changedAt: Date;
  problem: Wording | null;
  isEmpty: boolean;
  /** Someone's write to the column, which the log does not hold yet. */
  outside: { before: string; after: string; authorId: string | null } | null;
  /** The text at `textSeq`, if no position was given. */
  text: string | null;
  /** From the position on, or else the recent ones. */
  changes: Change[];
}

export async function readLog({ pool }: Runtime, target: Target, from?: Position) {
  const { rows } = await pool.query<State>({
    name: `read_log_${target.kind.name}`,
    text: `SELECT s."isBinned", l."textSeq", l."savedSeq", l."typedSeq", l."changedAt", l.problem,
        s.text = '' AS "isEmpty", CASE WHEN $3::int IS NULL THEN l.text END AS text,
        CASE WHEN s.text <> l.stored
          THEN json_build_object('before', l.stored, 'after', s.text, 'authorId', s."authorId") END AS outside,
        (SELECT coalesce(json_agg(c ORDER BY seq), '[]') FROM (
          SELECT seq, id, "writerId", changes FROM "LiveChange"
          WHERE key = $2 AND seq >= coalesce($3, least(l."textSeq", l.seq - ${RECENT_CHANGES}))) c) AS changes
      FROM "LiveText" l, (${target.kind.source}) s WHERE l.key = $2`,
    values: [target.id, keyOf(target), from?.seq ?? null],
  });
  return rows[0];
}

/** Does nothing if it has begun already, or if its row is gone. */
export async function beginLog({ pool, now }: Runtime, target: Target) {
  await pool.query(
    `WITH begun AS (
      INSERT INTO "LiveText" (key, "${target.kind.owner}", seq, "headId", "changedAt", text, "textSeq", stored)
      SELECT $2, $1, 1, $3, $4, s.text, 1, s.text FROM (${target.kind.source}) s
      ON CONFLICT DO NOTHING RETURNING key)
    INSERT INTO "LiveChange" (key, seq, id, changes, "createdAt") SELECT key, 1, $3, '[]', $4 FROM begun`,
    [target.id, keyOf(target), newId(), now()],
  );
}

export interface Entry extends Omit<Change, "seq"> {
  authorId: string | null;
  isTyped?: boolean;
  /** For a write that is taken in: the text with it, the column, and the `textSeq` that it was worked out from. */
  takenIn?: { text: string; stored: string; textSeq: number };
}

/** Adds a change, unless the log no longer ends at `head`. Other processes are sent `signal`. */
export async function appendToLog(
  runtime: Runtime,
  key: string,
  head: Position,
  entry: Entry,
  signal: string,
) {
  const { id, writerId, authorId, changes, isTyped = false, takenIn } = entry;
  const { rowCount } = await runtime.pool.query({
    name: "append_to_log",
    text: `WITH moved AS (
        UPDATE "LiveText" SET seq = seq + 1, "headId" = $3, "changedAt" = $7,
          "typedSeq" = CASE WHEN $8 THEN seq + 1 ELSE "typedSeq" END,
          text = coalesce($9, text), stored = coalesce($10, stored),
          "textSeq" = CASE WHEN $11::int IS NULL THEN "textSeq" ELSE seq + 1 END
        WHERE key = $1 AND "headId" = $2 AND seq = $13 AND "textSeq" = coalesce($11, "textSeq") RETURNING seq)
      INSERT INTO "LiveChange" (key, seq, id, "writerId", "authorId", changes, "createdAt")
      SELECT $1, seq, $3, $4, $5, $6, $7 FROM moved
      RETURNING CASE WHEN $12::text IS NOT NULL THEN pg_notify('${SIGNAL_CHANNEL}', $12) END`,
    values: [
      ...[key, head.id, id, writerId, authorId, JSON.stringify(changes), runtime.now(), isTyped],
      ...[takenIn?.text, takenIn?.stored, takenIn?.textSeq],
      ...[runtime.settings.DATABASE_URL ? signal : null, head.seq],
    ],
  });
  return rowCount === 1;
}

/** Forgets what is long saved. A writer's last change stays: it may come back to ask whether that one landed. */
export async function trimLogs({ pool }: Runtime, changesBefore: Date, textsBefore: Date) {
  await pool.query(
    `DELETE FROM "LiveText" WHERE "changedAt" < $1 AND "typedSeq" <= "savedSeq" AND "sittingFrom" IS NULL`,
    [textsBefore],
  );
  await pool.query(
    `DELETE FROM "LiveChange" c USING "LiveText" l,
      (SELECT key, "writerId", max(seq) AS seq FROM "LiveChange" GROUP BY 1, 2) last
    WHERE l.key = c.key AND last.key = c.key AND last."writerId" IS NOT DISTINCT FROM c."writerId"
      AND c.seq < least(last.seq, l."textSeq") AND (c.seq <= l."savedSeq" OR c."writerId" IS NULL)
      AND c."createdAt" < $1`,
    [changesBefore],
  );
}
