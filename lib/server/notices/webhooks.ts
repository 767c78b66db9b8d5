import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canSign, CHAT_NAMES, CHAT_SERVICES } from "@/lib/core/notices/channels";
import { testOutcome } from "@/lib/core/notices/wording";
import { command, task, type ResultOf } from "@/lib/platform/operation";
import { write } from "@/lib/platform/scope";
import { shortList } from "@/lib/platform/short-list";
import { moveToBin, restoreCommand } from "../content/bin";
import { callAgain } from "./gone-channels";
import { postToChat } from "./post";

export const createWebhook = command({
  summary:
    "Add a chat channel that hears what the whole lab hears. Its address and secret are never shown again.",
  role: "organiser",
  input: z.object({
    service: z.enum(CHAT_SERVICES),
    url: field.webAddress,
    name: field.clearable(field.name).optional(),
    secret: field.clearable(field.line(200)).optional(),
    hearsRequests: z.boolean().default(false),
  }),
  run: ({ db }, { service, url, name, secret, hearsRequests }) =>
    db.webhook.create({
      data: {
        service,
        url,
        hearsRequests,
        name: name ?? CHAT_NAMES[service],
        secret: canSign(service) ? secret : null,
      },
      select: { id: true },
    }),
});

export const updateWebhook = command({
  summary: "Say whether a chat channel also hears of suggestions, polls and wanted swaps.",
  role: "organiser",
  input: z.object({ id: field.id, hearsRequests: z.boolean() }),
  async run({ db }, { id, hearsRequests }) {
    found(await db.webhook.findUnique({ where: { id }, select: { id: true } }));
    await db.webhook.update({ where: { id }, data: { hearsRequests } });
    return {};
  },
});

export const listWebhooks = shortList({
  summary: "List the chat channels, without their addresses.",
  role: "organiser",
  input: z.object({}),
  async run({ db }) {
    const items = await db.webhook.findMany({
      select: { id: true, service: true, name: true, hearsRequests: true },
      orderBy: { createdAt: "asc" },
    });
    return { items };
  },
  shows: ["admin"],
});

export type WebhookView = ResultOf<typeof listWebhooks>["items"][number];

export const deleteWebhook = command({
  summary: "Move a chat channel to the bin, and drop whatever is still queued for it.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    await context.db.delivery.deleteMany({ where: { webhookId: id } });
    return moveToBin(context, "Webhook", id);
  },
});

export const restoreWebhook = restoreCommand("Webhook", "Bring a chat channel back from the bin.");

export const testWebhook = task({
  summary: "Post a test message to a chat channel now. `failure` is null if the service took it.",
  role: "organiser",
  input: field.byId,
  async run(context, { id }) {
    const webhook = found(await context.db.webhook.findUnique({ where: { id } }));
    const values = { lab: context.lab.name };
    const failure = await postToChat(context, webhook, { kind: "test", values, path: "/schedule" });
    if (!failure) await write(context.runtime, (scope) => callAgain(scope, { id }));
    return testOutcome(failure, context.actor.language);
  },
});
