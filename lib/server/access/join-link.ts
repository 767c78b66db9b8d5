// One link for the lab's chat. Anyone may come by it, so it only lets its holder ask.
import { randomInt } from "node:crypto";
import { z } from "zod";
import { DAY, HOUR } from "@/lib/core/dates";
import { AppError, fieldError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import type { Prisma } from "@/lib/platform/db/types";
import { hashSecret, newSecret } from "@/lib/platform/ids";
import { command, openOperation } from "@/lib/platform/operation";
import type { Runtime } from "@/lib/platform/runtime";
import { labAddress, write, type ReadScope } from "@/lib/platform/scope";
import { countAttempt } from "@/lib/platform/throttle";
import { notifyOrganisers } from "../notices/notify";
import { hashPassword, matchesHash } from "./passwords";
import { named } from "./people";

const MOST_WAITING = 200;
const DAYS_WAITING = 30;

type Moment = Pick<ReadScope, "db" | "now">;

/** Never an organiser, so that one careless click cannot give the lab away. */
export const claimable = {
  joinedAt: null,
  leftAt: null,
  role: { not: "organiser" },
} satisfies Prisma.PersonWhereInput;

export const stillWaiting = (now: Date) => ({
  createdAt: { gt: new Date(now.getTime() - DAYS_WAITING * DAY) },
});

export async function isWaitingToJoin(
  { db, now }: Runtime,
  { email, password }: { email: string; password: string },
) {
  const request = await db.joinRequest.findFirst({
    where: { email, ...stillWaiting(now()) },
    orderBy: { serial: "desc" },
  });
  return request !== null && matchesHash(request.passwordHash, password);
}

export const createJoinLink = command({
  summary:
    "Make the lab's one join link, in place of any earlier one. Its absolute `url` is not shown again. With `showsNames`, it offers the names of those who have not joined.",
  role: "organiser",
  input: z.object({ days: z.int().min(1).max(30).default(7), showsNames: z.boolean().default(true) }),
  async run(context, { days, showsNames }) {
    const token = newSecret();
    const expiresAt = new Date(context.now.getTime() + days * DAY);
    await context.db.joinLink.deleteMany();
    await context.db.joinLink.create({ data: { tokenHash: hashSecret(token), showsNames, expiresAt } });
    return { url: `${labAddress(context)}/join/${token}`, expiresAt };
  },
});

export const revokeJoinLink = command({
  summary: "End the lab's join link. Those who have asked already go on waiting.",
  role: "organiser",
  input: z.object({}),
  async run({ db }) {
    await db.joinLink.deleteMany();
    return {};
  },
});

async function linkOf({ db, now }: Moment, token: string) {
  const link = await db.joinLink.findFirst({
    where: { tokenHash: hashSecret(token), expiresAt: { gt: now } },
  });
  if (!link) throw new AppError("not_found", "joining.linkOver");
  return link;
}

const token = z.string().max(100);

export const inspectJoinLink = openOperation({
  summary: "Tell the holder of the join link the lab's name, and the names that they may pick from.",
  input: z.object({ token }),
  async run({ db, now }, input) {
    const { showsNames } = await linkOf({ db, now: now() }, input.token);
    const { name } = await db.lab.findFirstOrThrow();
    const people = showsNames
      ? await db.person.findMany({ where: claimable, ...named, orderBy: [{ name: "asc" }, { id: "asc" }] })
      : [];
    return { labName: name, people };
  },
});

export const askToJoin = openOperation({
  summary:
    "Ask to join with the lab's link, as a listed `personId` or under your own `name`. The answer is the same whether or not the lab knows the address. The organiser sees `code` too.",
  input: z.object({
    token,
    id: field.chosenId.optional(),
    personId: field.clearable(field.id).optional(),
    name: field.clearable(field.name).optional(),
    email: field.email,
    password: field.password,
    language: field.language.optional(),
  }),
  async run(runtime, { token, id = newSecret(), personId, email, password, language, ...input }) {
    await linkOf({ db: runtime.db, now: runtime.now() }, token);
    // Counted for each link, so that a new one ends a flood.
    await countAttempt(runtime, [["joinRequest", token]]);
    const passwordHash = await hashPassword(password);
    return write(runtime, async (scope) => {
      const { db, now } = scope;
      const { showsNames } = await linkOf(scope, token);
      const earlier = await db.joinRequest.findUnique({ where: { id } });
      if (earlier && earlier.email !== email) throw new AppError("conflict");
      if (earlier) return { code: earlier.code };

      const claimed =
        personId && showsNames && (await db.person.findUnique({ where: { id: personId, ...claimable } }));
      if (personId && !claimed) throw fieldError("conflict", "personId", "joining.nameTaken");
      const name = claimed ? claimed.name : input.name;
      if (!name) throw fieldError("invalid", "name", "errors.required");
      await db.joinRequest.deleteMany({ where: { NOT: stillWaiting(now) } });
      if ((await db.joinRequest.count()) >= MOST_WAITING)
        throw new AppError("rate_limited", "joining.tooMany");

      // A whole lab that joins at once is one piece of news.
      const isNews = !(await db.joinRequest.count({
        where: { createdAt: { gt: new Date(now.getTime() - HOUR) } },
      }));
      const code = String(randomInt(100_000, 1_000_000));
      await db.joinRequest.create({
        data: { id, name, personId, email, passwordHash, language, code, createdAt: now },
      });
      if (isNews)
        await notifyOrganisers(scope, { kind: "joinAsked", values: { who: name }, path: "/people" });
      return { code };
    });
  },
});
