import type { Lab, Person } from "@/lib/platform/db/types";
import { hashSecret } from "@/lib/platform/ids";
import { labFrom, type LabJson } from "@/lib/platform/db/lab-row";
import type { Actor, Caller } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";

type Known = Pick<Person, "id" | "name" | "role" | "language" | "timeZone">;

type Entry = Partial<Pick<Actor, "loginId" | "byToken" | "isReadOnly">>;

export function callerOf(runtime: Runtime, lab: Lab, person: Known, entry: Entry = {}): Caller {
  const { id, name, role, language, timeZone } = person;
  const actor = {
    id,
    name,
    // What only organisers read, such as a backup, holds secrets with which one could write.
    role: entry.isReadOnly && role === "organiser" ? "member" : role,
    language: language ?? lab.language,
    timeZone: timeZone ?? lab.timeZone,
    loginId: entry.loginId ?? null,
    byToken: entry.byToken ?? false,
    isReadOnly: entry.isReadOnly,
  };
  return { runtime, lab, actor };
}

/** The ways to find a person's id. */
const PERSON_BY = {
  login: `SELECT "personId" FROM "Login" WHERE id = $1 AND "expiresAt" > $2`,
  token: `SELECT "personId" FROM "ApiToken" WHERE "tokenHash" = $1 AND ("expiresAt" > $2 OR "expiresAt" IS NULL)`,
  email: `SELECT id FROM "Person" WHERE email = $1`,
  id: "$1",
};

const knownPerson = (id: string) =>
  `SELECT id, name, role, language, "timeZone" FROM "Person" WHERE id = (${id}) AND "leftAt" IS NULL`;

/** Asks the database on every request, in one statement, so that signing out and removal take effect on the next. */
async function findCaller(runtime: Runtime, way: keyof typeof PERSON_BY, values: [string, Date?]) {
  const readOnly = way === "token" ? `SELECT "readOnly" FROM "ApiToken" WHERE "tokenHash" = $1` : "false";
  const { rows } = await runtime.pool.query<{ lab: LabJson; person: Known; isReadOnly: boolean }>({
    name: `caller_by_${way}`,
    text: `SELECT to_json("Lab") AS lab, to_json(person) AS person, (${readOnly}) AS "isReadOnly"
      FROM "Lab", (${knownPerson(PERSON_BY[way])}) person`,
    values,
  });
  if (!rows[0]) return null;
  const { lab, person, isReadOnly } = rows[0];
  return callerOf(runtime, labFrom(lab), person, {
    loginId: way === "login" ? values[0] : null,
    byToken: way === "token",
    isReadOnly,
  });
}

export const callerForLogin = (runtime: Runtime, loginId: string) =>
  findCaller(runtime, "login", [loginId, runtime.now()]);

export const callerForToken = (runtime: Runtime, token: string) =>
  findCaller(runtime, "token", [hashSecret(token), runtime.now()]);

export const callerForEmail = (runtime: Runtime, email: string) =>
  findCaller(runtime, "email", [email.trim().toLowerCase()]);

export const callerForPerson = (runtime: Runtime, id: string) => findCaller(runtime, "id", [id]);

/** Who is behind each of these logins, if it still stands. */
export async function callersForLogins(runtime: Runtime, ids: string[]) {
  const { rows } = await runtime.pool.query<{ lab: LabJson; logins: Record<string, Known> | null }>({
    name: "callers_by_logins",
    text: `SELECT to_json("Lab") AS lab, (
      SELECT json_object_agg("Login".id, person) FROM "Login", LATERAL (${knownPerson(`"personId"`)}) person
      WHERE "Login".id = ANY($1) AND "expiresAt" > $2) AS logins FROM "Lab"`,
    values: [ids, runtime.now()],
  });
  return new Map(
    rows.flatMap(({ lab, logins }) =>
      Object.entries(logins ?? {}).map(([id, person]) => [
        id,
        callerOf(runtime, labFrom(lab), person, { loginId: id }),
      ]),
    ),
  );
}
