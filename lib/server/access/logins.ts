import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { command } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { shortList } from "@/lib/platform/short-list";
import { isWaitingToJoin } from "./join-link";
import { proofFor } from "./known-browsers";
import { isRightPassword } from "./passwords";
import type { Counter } from "@/lib/platform/throttle";

export const LOGIN_SECONDS = 90 * 24 * 3600;

export async function startLogin({ db, now }: Runtime, personId: string, userAgent: string) {
  const expiresAt = new Date(now().getTime() + LOGIN_SECONDS * 1000);
  await db.login.deleteMany({ where: { personId, expiresAt: { lte: now() } } });
  const login = await db.login.create({ data: { personId, userAgent: userAgent.slice(0, 300), expiresAt } });
  return login.id;
}

/** What is known of whoever is signing in. */
export interface Browser {
  userAgent: string;
  /** The address that it connects from. */
  network: string;
  /** Of having signed in before. */
  proofs: string[];
}

const credentials = z.object({ email: field.email, password: field.password, proof: z.string().catch("") });

/** The id of a new login, or null when the email or the password is wrong. Someone who waits to be let in is refused. */
export async function signIn(runtime: Runtime, input: unknown, { userAgent, network, proofs }: Browser) {
  const { data } = credentials.safeParse(input);
  if (!data) return null;
  const person = await runtime.db.person.findUnique({ where: { email: data.email, leftAt: null } });
  const proof = proofFor(runtime, person?.id ?? "", [...proofs, data.proof]);
  const counters: Counter[] = proof
    ? [
        ["browser", proof],
        ["browsersOfPerson", data.email],
      ]
    : [["network", network], ["strangers"], ["email", data.email]];
  const isRight = await isRightPassword(runtime, person?.passwordHash, data.password, counters);
  if (person && isRight) return startLogin(runtime, person.id, userAgent);
  if (await isWaitingToJoin(runtime, data)) throw new AppError("forbidden");
  return null;
}

export async function signOut({ db }: Runtime, loginId: string) {
  await db.login.deleteMany({ where: { id: loginId } });
}

export const listLogins = shortList({
  summary: "List the browsers in which you are signed in.",
  role: "guest",
  input: z.object({}),
  async run({ db, actor, now }) {
    const logins = await db.login.findMany({
      where: { personId: actor.id, expiresAt: { gt: now } },
      select: { id: true, userAgent: true, createdAt: true },
      orderBy: { createdAt: "desc" },
    });
    return {
      items: logins.map((login) => ({ ...login, current: login.id === actor.loginId })),
    };
  },
  shows: (_, actor) => [`person:${actor.id}`],
});

export const endLogin = command({
  summary: "Sign out one of your browsers.",
  role: "guest",
  input: field.byId,
  async run({ db, actor }, { id }) {
    const { count } = await db.login.deleteMany({ where: { id, personId: actor.id } });
    if (!count) throw new AppError("not_found");
    return {};
  },
});
