import { z } from "zod";
import { AppError, fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { revokeKeys } from "../access/keys";
import { record } from "../audit/entries";
import { command } from "@/lib/platform/operation";
import { afterMembershipEnds } from "../schedule/people";
import { refuseLabWithoutOrganiser, refuseTakenEmail } from "../access/people";

export const createPerson = command({
  summary: "Add a person. They can present at once, and sign in after `person.invite`.",
  role: "organiser",
  input: z.object({
    name: field.name,
    email: field.clearable(field.email).optional(),
    role: field.role.default("member"),
  }),
  async run({ db }, data) {
    await refuseTakenEmail(db, data.email);
    return db.person.create({ data, select: { id: true } });
  },
});

export const updatePerson = command({
  summary:
    "Change a person's name, other spellings, email or role. After a new email, they need a new invitation.",
  role: "organiser",
  input: z.object({
    id: field.id,
    name: field.name.optional(),
    aliases: z.array(field.name).max(50).optional(),
    email: field.clearable(field.email).optional(),
    role: field.role.optional(),
  }),
  async run(context, { id, ...data }) {
    const { db } = context;
    const before = found(await db.person.findUnique({ where: { id } }));
    const hasNewEmail = data.email !== undefined && data.email !== before.email;
    // "Forgot your password?" would hand the account to whoever reads the new address.
    if (hasNewEmail && context.actor.byToken && id === context.actor.id)
      throw new AppError("forbidden", "access.notByToken");
    if (before.joinedAt && data.email === null) throw fieldError("invalid", "email", "people.emailNeeded");
    await refuseTakenEmail(db, data.email, id);
    const after = await db.person.update({ where: { id }, data });
    await refuseLabWithoutOrganiser(db);
    // Someone has touched this person now, so undoing the import that added them must leave them.
    await db.$executeRaw`UPDATE "Import" SET "newPeople" = array_remove("newPeople", ${id}) WHERE ${id} = ANY("newPeople")`;
    // What a mistyped address was given must stop working when the address is corrected.
    if (before.email && hasNewEmail) {
      await db.providerAccount.deleteMany({ where: { personId: id } });
      await db.accessLink.deleteMany({ where: { personId: id } });
      if (id !== context.actor.id) {
        await revokeKeys(db, id);
        await db.person.update({ where: { id }, data: { passwordHash: null, joinedAt: null } });
      }
    }
    if (after.role !== before.role) await record(context, "roleChanged", `${after.name} → ${after.role}`);
    if (after.role === "guest" && before.role !== "guest") await afterMembershipEnds(context, id);
    return {};
  },
});

export const removePerson = command({
  summary: "End a person's access. Their name stays on their work.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const { db, now } = context;
    const { name } = found(await db.person.findUnique({ where: { id, leftAt: null } }));
    await db.person.update({ where: { id }, data: { leftAt: now } });
    await revokeKeys(db, id);
    await refuseLabWithoutOrganiser(db);
    await record(context, "removed", name);
    await afterMembershipEnds(context, id);
    return {};
  },
});

export const reinstatePerson = command({
  summary: "Let a person who was removed sign in again.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const { name } = found(await context.db.person.findUnique({ where: { id, leftAt: { not: null } } }));
    await context.db.person.update({ where: { id }, data: { leftAt: null } });
    await record(context, "reinstated", name);
    return {};
  },
});

export const updateProfile = command({
  summary: "Change your own name, language or time zone. Null follows the lab.",
  role: "guest",
  input: z
    .object({
      name: field.name,
      language: field.clearable(field.language),
      timeZone: field.clearable(field.timeZone),
    })
    .partial(),
  async run(context, data) {
    await context.db.person.update({ where: { id: context.actor.id }, data });
    return {};
  },
});
