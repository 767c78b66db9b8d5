import { found } from "@/lib/core/errors";
import { withBin } from "@/lib/platform/db/hide-bin";
import type { Database } from "@/lib/platform/db/types";

/** The position after a session's last talk. */
export async function nextPosition(db: Database, sessionId: string) {
  const { talks } = found(
    await withBin(db).session.findUnique({
      where: { id: sessionId },
      select: { talks: { select: { position: true } } },
    }),
  );
  return Math.max(-1, ...talks.map((talk) => talk.position)) + 1;
}
