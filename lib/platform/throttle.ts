import { AppError } from "@/lib/core/errors";
import { hashSecret } from "./ids";
import type { Runtime } from "./runtime";

const WINDOW_MS = 15 * 60_000;

/** In each window, for each of these. A whole lab may share one network address. */
export const ATTEMPTS_ALLOWED = {
  /** Passwords tried by browsers that have never signed in as that person. */
  email: 10,
  network: 100,
  strangers: 1000,
  /** Passwords tried by those that have, each alone and all of one person's together. */
  browser: 10,
  browsersOfPerson: 100,
  /** Tries at the current password, when changing it. */
  passwordChange: 10,
  /** Requests for a reset link. */
  resetMail: 10,
  allResetMail: 1000,
  /** Requests to join, through the lab's link. */
  joinRequest: 100,
};

/** What is counted, and for whom. */
export type Counter = [kind: keyof typeof ATTEMPTS_ALLOWED, whose?: string];

/** Hashed, because people do type their password into the email field. */
export const keyOf = ([kind, whose = ""]: Counter) => `${kind}:${hashSecret(whose)}`;

/**
 * Counts an attempt on each counter in turn, and refuses it at the first that is past its limit. It counts
 * before the attempt is judged, in one statement, so parallel guesses gain nothing.
 */
export async function countAttempt({ db, now }: Runtime, counters: Counter[]) {
  const resetsAt = new Date(now().getTime() + WINDOW_MS);
  await db.throttle.deleteMany({ where: { resetsAt: { lte: now() } } });
  for (const counter of counters) {
    const key = keyOf(counter);
    const { attempts } = await db.throttle.upsert({
      where: { key },
      create: { key, attempts: 1, resetsAt },
      update: { attempts: { increment: 1 } },
    });
    if (attempts > ATTEMPTS_ALLOWED[counter[0]]) throw new AppError("rate_limited");
  }
}

/** The right password is no guess. */
export async function uncountAttempt({ db }: Runtime, counters: Counter[]) {
  await db.throttle.updateMany({
    where: { key: { in: counters.map(keyOf) }, attempts: { gt: 0 } },
    data: { attempts: { decrement: 1 } },
  });
}
