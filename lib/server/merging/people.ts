import { z } from "zod";
import { fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { matchKey } from "@/lib/core/text";
import type { Database, Person } from "@/lib/platform/db/types";
import { command } from "@/lib/platform/operation";
import { withoutTouchingImports } from "../imports/state";
import { record } from "../audit/entries";
import { refuseLabWithoutOrganiser } from "../access/people";
import { afterPeopleMerge } from "../schedule/people";
import { endLogin, notesNaming, repoint } from "./references";

const loadPerson = async (db: Database, id: string) =>
  found(await db.person.findUnique({ where: { id }, include: { accessLink: true } }));

/** Of two people, the login of the one who is further in survives. A new invitation outranks a removal. */
function standing({ joinedAt, leftAt, email, accessLink }: Awaited<ReturnType<typeof loadPerson>>) {
  if (leftAt) return 1;
  if (joinedAt) return 4;
  if (accessLink) return 3;
  return email ? 2 : 0;
}

function loginOf({ email, passwordHash, role, language, timeZone, mutedMail, joinedAt, leftAt }: Person) {
  return { email, passwordHash, role, language, timeZone, mutedMail, joinedAt, leftAt };
}

function otherSpellings(remaining: Person, duplicate: Person) {
  const names = [...remaining.aliases, duplicate.name, ...duplicate.aliases];
  const spellings = new Map(names.map((name) => [matchKey(name), name]));
  spellings.delete(matchKey(remaining.name));
  return [...spellings.values()];
}

export const mergePeople = command({
  summary:
    "Merge a person into another, who gets all their work and their name as another spelling. It cannot be undone.",
  role: "organiser",
  input: z.object({ id: field.id, intoId: field.id }),
  async run(context, { id, intoId }) {
    const { db, actor } = context;
    if (id === intoId) throw fieldError("invalid", "intoId", "people.mergeSame");
    const duplicate = await loadPerson(db, id);
    const remaining = await loadPerson(db, intoId);
    const withLogin = standing(duplicate) > standing(remaining) ? duplicate : remaining;
    const withoutLogin = withLogin === duplicate ? remaining : duplicate;
    if (withoutLogin.id === actor.id) throw fieldError("invalid", "intoId", "people.mergeOwnLogin");

    await withoutTouchingImports(db, await notesNaming(db, id), async () => {
      await endLogin(db, withoutLogin.id);
      await repoint(db, id, intoId);
    });
    await db.person.delete({ where: { id } });
    await db.person.update({
      where: { id: intoId },
      data: { ...loginOf(withLogin), aliases: otherSpellings(remaining, duplicate) },
    });
    await refuseLabWithoutOrganiser(db);
    await afterPeopleMerge(context, intoId);
    await record(context, "merged", `${duplicate.name} → ${remaining.name}`);
    return { id: intoId };
  },
});
