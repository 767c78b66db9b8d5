import { z } from "zod";
import { DAY } from "@/lib/core/dates";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { hashSecret, newSecret } from "@/lib/platform/ids";
import { command } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";

export const createToken = command({
  summary:
    "Create an API token that acts as you, for good or for `days`. It is shown only this once. A token cannot call this.",
  role: "guest",
  input: z.object({
    name: field.name,
    readOnly: z.boolean().default(false),
    days: z.int().min(1).max(3650).nullish(),
  }),
  async run({ db, actor, now }, { name, readOnly, days }) {
    if (actor.byToken) throw new AppError("forbidden", "access.notByToken");
    const token = `pc_${newSecret()}`;
    const expiresAt = days ? new Date(now.getTime() + days * DAY) : null;
    const { id } = await db.apiToken.create({
      data: { personId: actor.id, name, readOnly, expiresAt, tokenHash: hashSecret(token) },
    });
    return { id, token };
  },
});

export const listTokens = shortList({
  summary: "List your API tokens.",
  role: "guest",
  input: z.object({}),
  async run({ db, actor, now }) {
    const tokens = await db.apiToken.findMany({
      where: { personId: actor.id },
      select: { id: true, name: true, readOnly: true, expiresAt: true, createdAt: true },
      orderBy: { createdAt: "desc" },
    });
    return {
      items: tokens.map((token) => ({ ...token, isExpired: !!token.expiresAt && token.expiresAt <= now })),
    };
  },
  shows: (_, actor) => [`person:${actor.id}`],
});

export const revokeToken = command({
  summary: "Revoke one of your API tokens.",
  role: "guest",
  input: field.byId,
  async run({ db, actor }, { id }) {
    const { count } = await db.apiToken.deleteMany({ where: { id, personId: actor.id } });
    if (!count) throw new AppError("not_found");
    return {};
  },
});
