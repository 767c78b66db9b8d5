import type { Database } from "@/lib/platform/db/types";

/** Ends everything that a person made while signed in, and that lets its holder in without a password. */
export async function revokeKeys(db: Database, personId: string) {
  const theirs = { where: { personId } };
  await db.login.deleteMany(theirs);
  await db.apiToken.deleteMany(theirs);
  await db.accessLink.deleteMany(theirs);
  await db.calendarFeed.deleteMany(theirs);
}
