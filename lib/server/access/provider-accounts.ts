// Who gets in with an account at GitHub, Google or another provider.
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import type { Runtime } from "@/lib/platform/runtime";
import { readScope, write, type Scope } from "@/lib/platform/scope";
import { startLogin } from "./logins";
import { isPublicMail } from "./public-mail";

export interface Identity {
  issuer: string;
  subject: string;
  name: string;
  /** Only those that the provider has checked, the preferred one first. */
  verifiedEmails: string[];
}

export type Refusal = "unverified" | "notInvited" | "removed";

const domainOf = (email: string) => email.slice(email.lastIndexOf("@") + 1);

async function listedPerson({ db }: Scope, emails: string[]) {
  const listed = await db.person.findMany({ where: { email: { in: emails } } });
  const inOrder = emails.flatMap((email) => listed.filter((person) => person.email === email));
  return inOrder.find((person) => !person.leftAt) ?? inOrder[0];
}

function nameFor(givenName: string, email: string) {
  const storable = givenName.replaceAll("\0", "").slice(0, LIMITS.name).toWellFormed();
  return field.name.safeParse(storable).data ?? email.slice(0, email.lastIndexOf("@"));
}

/** The person whom an identity is, the one whom it would become, or why it is refused. */
async function identify(scope: Scope, { issuer, subject, name, verifiedEmails }: Identity) {
  const emails = verifiedEmails.flatMap((email) => field.email.safeParse(email).data ?? []);
  const person =
    (await scope.db.person.findFirst({ where: { providerAccounts: { some: { issuer, subject } } } })) ??
    (await listedPerson(scope, emails));
  if (person) return person.leftAt ? "removed" : person;
  // A public domain may have been stored before it was known as one.
  const allowed = scope.lab.allowedDomains.filter((domain) => !isPublicMail(domain));
  const email = emails.find((address) => allowed.includes(domainOf(address)));
  if (email) return { name: nameFor(name, email), email };
  return emails.length ? "notInvited" : "unverified";
}

async function admit(scope: Scope, identity: Identity) {
  const { db, now } = scope;
  const match = await identify(scope, identity);
  if (typeof match === "string") return match;
  const person = "id" in match ? match : await db.person.create({ data: match });

  const { issuer, subject } = identity;
  const personId = person.id;
  await db.providerAccount.createMany({ data: { issuer, subject, personId }, skipDuplicates: true });
  if (!person.joinedAt) {
    await db.person.update({ where: { id: personId }, data: { joinedAt: now } });
    // The invitation has served its purpose, and would otherwise let whoever finds it set a password.
    await db.accessLink.deleteMany({ where: { personId } });
  }
  return person;
}

/** The id of a new login for an identity that a provider vouches for, or why there is none. */
export async function signInWith(
  runtime: Runtime,
  identity: Identity,
  userAgent: string,
): Promise<{ loginId?: string; refusal?: Refusal }> {
  // A stranger must not get to take the lock, or to make every open page fetch itself again.
  const match = await identify(readScope(runtime, await runtime.db.lab.findFirstOrThrow()), identity);
  const outcome = typeof match === "string" ? match : await write(runtime, (scope) => admit(scope, identity));
  if (typeof outcome === "string") return { refusal: outcome };
  return { loginId: await startLogin(runtime, outcome.id, userAgent) };
}
