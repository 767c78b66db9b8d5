import { AppError } from "@/lib/core/errors";
import { hashSecret } from "@/lib/platform/ids";
import type { Runtime } from "@/lib/platform/runtime";

export const ATTEMPTS_ALLOWED = 10;
const WINDOW_MS = 15 * 60_000;

/**
 * Counts an attempt, and refuses it past the limit. It counts before the attempt is judged, in one statement,
 * so parallel guesses gain nothing. Keys name an account, never an address, which a whole lab may share.
 */
export async function countAttempt({ db, now }: Runtime, key: string) {
  const resetsAt = new Date(now().getTime() + WINDOW_MS);
  await db.throttle.deleteMany({ where: { resetsAt: { lte: now() } } });
  const { attempts } = await db.throttle.upsert({
    where: { key },
    create: { key, attempts: 1, resetsAt },
    update: { attempts: { increment: 1 } },
  });
  if (attempts > ATTEMPTS_ALLOWED) throw new AppError("rate_limited");
}

/** Hashed, because people do type their password into the email field. */
export const passwordAttempts = (email: string) => `password:${hashSecret(email)}`;
