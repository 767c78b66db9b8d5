// One kind of link serves as invitation and as password reset: both let its holder set one person's password.
import { z } from "zod";
import { HOUR } from "@/lib/core/dates";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Database, Person } from "@/lib/platform/db/types";
import { hashSecret, newSecret } from "@/lib/platform/ids";
import { record } from "../audit/entries";
import { mailLink } from "../notices/account-mail";
import { openOperation, task } from "@/lib/platform/operation";
import { refuseTakenEmail } from "./people";
import type { Runtime } from "@/lib/platform/runtime";
import { labAddress, write, type Scope } from "@/lib/platform/scope";
import { newBrowserProof } from "./known-browsers";
import { holderOfMailedLink, RESET_HOURS } from "../notices/mailed-links";
import { hashPassword, resetPassword } from "./passwords";

const INVITATION_HOURS = 14 * 24;

/** Makes a person's link, in place of any earlier one. */
export async function issueLink(scope: Scope, person: Person) {
  const token = newSecret();
  const expiresAt = new Date(scope.now.getTime() + (person.joinedAt ? RESET_HOURS : INVITATION_HOURS) * HOUR);
  const link = { tokenHash: hashSecret(token), expiresAt };
  await scope.db.accessLink.upsert({
    where: { personId: person.id },
    create: { personId: person.id, ...link },
    update: link,
  });
  return { url: `${labAddress(scope)}/join/${token}`, expiresAt };
}

async function holderOf(runtime: Runtime, token: string, db: Database = runtime.db) {
  const now = runtime.now();
  const person =
    (await holderOfMailedLink({ runtime, db, now }, token)) ??
    (await db.person.findFirst({
      where: { leftAt: null, accessLink: { tokenHash: hashSecret(token), expiresAt: { gt: now } } },
    }));
  if (!person) throw new AppError("not_found", "access.linkExpired");
  return person;
}

export const invitePerson = task({
  summary:
    "Issue a single-use link with which a person sets their password: an invitation, or a reset. `mailed` tells whether it also went to them by mail, and `mailFailure` why that failed.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    // With a password of its own choosing, a token could make others.
    if (context.actor.byToken && id === context.actor.id)
      throw new AppError("forbidden", "access.notByToken");
    const person = found(await context.db.person.findUnique({ where: { id, leftAt: null } }));
    const link = await write(context.runtime, async (scope) => {
      if (person.joinedAt) await record({ ...scope, actor: context.actor }, "linkIssued", person.name);
      return issueLink(scope, person);
    });
    return { ...link, ...(await mailLink(context, person, link.url)) };
  },
});

const token = z.string().max(100);

export const inspectLink = openOperation({
  summary: "Tell the holder of an invitation or reset link whom it is for.",
  input: z.object({ token }),
  async run(runtime, input) {
    const { name, email, joinedAt } = await holderOf(runtime, input.token);
    const lab = await runtime.db.lab.findFirstOrThrow();
    return { labName: lab.name, name, email, isReset: joinedAt !== null };
  },
});

export const redeemLink = openOperation({
  summary:
    "Set a password with an invitation or reset link, which ends the person's logins, tokens and feeds. `email` is needed if the person has none yet.",
  input: z.object({
    token,
    email: field.email.optional(),
    password: field.password,
    language: field.language.optional(),
  }),
  async run(runtime, input) {
    await holderOf(runtime, input.token);
    const passwordHash = await hashPassword(input.password);
    return write(runtime, async (scope) => {
      const person = await holderOf(runtime, input.token, scope.db);
      const email = person.email ?? input.email;
      if (!email) throw fieldError("invalid", "email", "errors.required");
      await refuseTakenEmail(scope.db, email, person.id);
      await scope.db.person.update({
        where: { id: person.id },
        data: { email, language: person.language ?? input.language },
      });
      await resetPassword(scope, person.id, passwordHash);
      // The sign-in that follows must work even while strangers are guessing.
      return { email, proof: newBrowserProof(runtime, person.id) };
    });
  },
});
