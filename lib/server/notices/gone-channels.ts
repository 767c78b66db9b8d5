// Discord bans an address that keeps calling a deleted webhook. So after a 404 a channel is left alone,
// until an organiser tests it, tries again or dismisses its failures.
import type { Failure } from "@/lib/core/notices/channels";
import type { Prisma } from "@/lib/platform/db/types";
import type { ReadScope, Scope } from "@/lib/platform/scope";

export const failedAs = (reason: Failure["reason"]): Prisma.DeliveryWhereInput => ({
  state: "failed",
  failure: { path: ["reason"], equals: reason },
});

export const isGone = async ({ db }: ReadScope, webhookId: string) =>
  (await db.delivery.count({ where: { webhookId, ...failedAs("gone") } })) > 0;

/** What they missed stays on the list of failures. */
export async function callAgain({ db }: Scope, webhook: Prisma.WebhookWhereInput) {
  const failure: Failure = { reason: "missed" };
  await db.delivery.updateMany({ where: { webhook, ...failedAs("gone") }, data: { failure } });
}
