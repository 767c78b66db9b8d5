import { hash, verify } from "@node-rs/argon2";
import { z } from "zod";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { command } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { revokeKeys } from "./keys";
import { countAttempt, keyOf, uncountAttempt, type Counter } from "@/lib/platform/throttle";

// The same password can arrive composed or decomposed, depending on the keyboard.
export const hashPassword = (password: string) => hash(password.normalize("NFKC"));

export const matchesHash = (passwordHash: string, guess: string) =>
  verify(passwordHash, guess.normalize("NFKC"));

/** Counts a guess on the counters. It takes as long when there is no password to compare with. */
export async function isRightPassword(
  runtime: Runtime,
  passwordHash: string | null | undefined,
  guess: string,
  counters: Counter[],
) {
  await countAttempt(runtime, counters);
  if (!passwordHash) return hashPassword(guess).then(() => false);
  const isRight = await matchesHash(passwordHash, guess);
  if (isRight) await uncountAttempt(runtime, counters);
  return isRight;
}

async function storePassword({ db, now }: Scope, id: string, passwordHash: string) {
  const { email } = await db.person.update({ where: { id }, data: { passwordHash } });
  await db.person.updateMany({ where: { id, joinedAt: null }, data: { joinedAt: now } });
  if (email) await db.throttle.deleteMany({ where: { key: keyOf(["email", email]) } });
}

/** Sets a password without the old one. Someone else may have had the account, so every other way in ends. */
export async function resetPassword(scope: Scope, id: string, passwordHash: string) {
  await storePassword(scope, id, passwordHash);
  await revokeKeys(scope.db, id);
}

export const changePassword = command({
  summary: "Change your password. It signs out your other browsers, and revokes your API tokens.",
  role: "guest",
  input: z.object({ current: z.string().max(LIMITS.longestPassword).default(""), password: field.password }),
  async prepare({ runtime, db, actor }, { current, password }) {
    const { passwordHash } = await db.person.findUniqueOrThrow({ where: { id: actor.id } });
    // Someone who has only ever signed in through a provider has no password to confirm.
    const isConfirmed = passwordHash
      ? await isRightPassword(runtime, passwordHash, current, [["passwordChange", actor.loginId ?? actor.id]])
      : actor.loginId;
    if (!isConfirmed) throw fieldError("invalid", "current", "access.wrongCurrentPassword");
    return hashPassword(password);
  },
  async run(context, _input, passwordHash) {
    const { db, actor } = context;
    const mine = { personId: actor.id };
    await storePassword(context, actor.id, passwordHash);
    await db.login.deleteMany({ where: { ...mine, id: { not: actor.loginId ?? "" } } });
    await db.apiToken.deleteMany({ where: mine });
    await db.accessLink.deleteMany({ where: mine });
    return {};
  },
});
