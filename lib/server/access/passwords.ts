import { hash, verify } from "@node-rs/argon2";
import { z } from "zod";
import { fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { command } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import type { Scope } from "@/lib/platform/scope";
import { revokeKeys } from "./keys";
import { countAttempt, passwordAttempts } from "./throttle";

// The same password can arrive composed or decomposed, depending on the keyboard.
export const hashPassword = (password: string) => hash(password.normalize("NFKC"));

/** The person with this email and password, or null. It takes as long when there is no such account. */
export async function checkPassword(runtime: Runtime, email: string, password: string) {
  await countAttempt(runtime, passwordAttempts(email));
  const person = await runtime.db.person.findUnique({ where: { email, leftAt: null } });
  if (!person?.passwordHash) return hashPassword(password).then(() => null);
  if (!(await verify(person.passwordHash, password.normalize("NFKC")))) return null;
  await runtime.db.throttle.deleteMany({ where: { key: passwordAttempts(email) } });
  return person;
}

/** Stores a new password. A change signs out all but `keptLoginId`; a reset, which names none, ends tokens too. */
export async function storePassword(
  { db, now }: Scope,
  id: string,
  passwordHash: string,
  keptLoginId?: string | null,
) {
  const { email } = await db.person.update({ where: { id }, data: { passwordHash } });
  await db.person.updateMany({ where: { id, joinedAt: null }, data: { joinedAt: now } });
  if (keptLoginId === undefined) await revokeKeys(db, id);
  await db.login.deleteMany({ where: { personId: id, id: { not: keptLoginId ?? "" } } });
  await db.accessLink.deleteMany({ where: { personId: id } });
  if (email) await db.throttle.deleteMany({ where: { key: passwordAttempts(email) } });
}

export const changePassword = command({
  summary: "Change your password, and sign out your other browsers.",
  role: "guest",
  input: z.object({ current: z.string().max(LIMITS.longestPassword).default(""), password: field.password }),
  async prepare({ runtime, db, actor }, { current, password }) {
    const { email, passwordHash } = await db.person.findUniqueOrThrow({ where: { id: actor.id } });
    // Someone who has only ever signed in through a provider has no password to confirm.
    const isConfirmed = passwordHash ? await checkPassword(runtime, email ?? "", current) : actor.loginId;
    if (!isConfirmed) throw fieldError("invalid", "current", "access.wrongCurrentPassword");
    return hashPassword(password);
  },
  async run(context, _input, passwordHash) {
    await storePassword(context, context.actor.id, passwordHash, context.actor.loginId);
    return {};
  },
});
