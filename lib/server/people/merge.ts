import { z } from "zod";
import { fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { matchKey } from "@/lib/core/text";
import type { Database, Person } from "@/lib/platform/db/types";
import { record } from "../lab/audit";
import { command } from "@/lib/platform/operation";
import { afterPeopleMerge } from "../schedule/people";
import { refuseLabWithoutOrganiser } from "./rules";

interface Reference {
  table: string;
  column: string;
  /** A person has one row for each value of these columns. Where both have one, the remaining person's stays. */
  onePer?: string[];
  /** Belongs to a login, and ends with it. */
  isAccess?: boolean;
}

/** Every column that points at a person. */
export const PERSON_REFERENCES: Reference[] = [
  { table: "Absence", column: "personId" },
  { table: "AccessLink", column: "personId", onePer: [], isAccess: true },
  { table: "ApiToken", column: "personId", isAccess: true },
  { table: "Attachment", column: "uploaderId" },
  { table: "CalendarFeed", column: "personId", isAccess: true },
  { table: "Comment", column: "authorId" },
  { table: "Delivery", column: "personId", isAccess: true },
  { table: "Import", column: "personId" },
  { table: "Interest", column: "personId", onePer: ["paperId"] },
  { table: "Login", column: "personId", isAccess: true },
  { table: "Notification", column: "personId", isAccess: true },
  { table: "Presenter", column: "personId", onePer: ["noteId"] },
  { table: "ProviderAccount", column: "personId", isAccess: true },
  { table: "Question", column: "answererId" },
  { table: "Question", column: "askerId" },
  { table: "Revision", column: "authorId" },
  { table: "RotaMember", column: "personId", onePer: ["seriesId"] },
  { table: "Second", column: "personId", onePer: ["questionId"] },
  { table: "Suggestion", column: "personId" },
  { table: "SwapOffer", column: "personId" },
  { table: "Takeaway", column: "authorId" },
];

async function repoint(db: Database, { table, column, onePer }: Reference, from: string, to: string) {
  if (onePer) {
    const same = onePer.map((name) => `AND kept."${name}" = gone."${name}"`).join(" ");
    const clashes = `DELETE FROM "${table}" gone USING "${table}" kept WHERE gone."${column}" = $1 AND kept."${column}" = $2 ${same}`;
    await db.$executeRawUnsafe(clashes, from, to);
  }
  await db.$executeRawUnsafe(`UPDATE "${table}" SET "${column}" = $2 WHERE "${column}" = $1`, from, to);
}

/** Of two people, the one who is further along keeps their login. */
const standing = ({ joinedAt, leftAt, email }: Person) => (joinedAt ? (leftAt ? 2 : 3) : email ? 1 : 0);

function loginOf({ email, passwordHash, role, language, timeZone, mutedMail, joinedAt, leftAt }: Person) {
  return { email, passwordHash, role, language, timeZone, mutedMail, joinedAt, leftAt };
}

export const mergePeople = command({
  summary:
    "Merge a person into another, who gets all their work and their name as another spelling. It cannot be undone.",
  role: "organiser",
  input: z.object({ id: field.id, intoId: field.id }),
  async run(context, { id, intoId }) {
    const { db, actor } = context;
    if (id === intoId) throw fieldError("invalid", "intoId", "imports.mergeSame");
    const gone = found(await db.person.findUnique({ where: { id } }));
    const kept = found(await db.person.findUnique({ where: { id: intoId } }));
    const [login, ended] = standing(gone) > standing(kept) ? [gone, kept] : [kept, gone];
    if (ended.id === actor.id) throw fieldError("invalid", "intoId", "imports.mergeOwnLogin");

    // Whoever holds the other login would see these as their own, and so learn who asked them.
    await db.question.updateMany({ where: { askerId: ended.id, anonymous: true }, data: { askerId: null } });
    await db.comment.updateMany({ where: { authorId: ended.id, anonymous: true }, data: { authorId: null } });
    for (const reference of PERSON_REFERENCES) {
      const { table, column, isAccess } = reference;
      if (isAccess) await db.$executeRawUnsafe(`DELETE FROM "${table}" WHERE "${column}" = $1`, ended.id);
      await repoint(db, reference, id, intoId);
    }
    await db.person.delete({ where: { id } });
    const spellings = new Map(
      [...kept.aliases, gone.name, ...gone.aliases].map((name) => [matchKey(name), name]),
    );
    spellings.delete(matchKey(kept.name));
    await db.person.update({
      where: { id: intoId },
      data: { ...loginOf(login), aliases: [...spellings.values()] },
    });
    await refuseLabWithoutOrganiser(db);
    await afterPeopleMerge(context, intoId);
    await record(context, "merged", `${gone.name} → ${kept.name}`);
    return { id: intoId };
  },
});
