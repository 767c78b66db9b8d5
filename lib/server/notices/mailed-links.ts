// The link that "Forgot your password?" mails. It is signed, not stored, so that asking for one, which anybody
// can do, cancels no other. It signs the password's hash, and so works once.
import { createHmac } from "node:crypto";
import { HOUR } from "@/lib/core/dates";
import type { Person } from "@/lib/platform/db/types";
import { hashSecret } from "@/lib/platform/ids";
import type { ReadScope } from "@/lib/platform/scope";

export const RESET_HOURS = 24;

type Signer = Pick<ReadScope, "runtime" | "db" | "now">;

function tokenFor({ runtime }: Signer, { id, email, passwordHash }: Person, expiry: number) {
  const signed = JSON.stringify(["reset", id, email, passwordHash, expiry]);
  return `${createHmac("sha256", runtime.secret).update(signed).digest("base64url")}${expiry}${id}`;
}

export const mailedResetPath = (signer: Signer, person: Person) =>
  `/join/${tokenFor(signer, person, signer.now.getTime() + RESET_HOURS * HOUR)}`;

export async function holderOfMailedLink(signer: Signer, token: string) {
  const [, expiry, id] = /^[\w-]{43}(\d{13})([\w-]+)$/.exec(token) ?? [];
  if (!id || Number(expiry) <= signer.now.getTime()) return null;
  const person = await signer.db.person.findUnique({ where: { id, leftAt: null } });
  return person && hashSecret(tokenFor(signer, person, Number(expiry))) === hashSecret(token) ? person : null;
}
