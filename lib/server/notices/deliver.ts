// Sends the queue. A process claims a row before it sends, so no message goes out twice.
import { retryDelaySeconds, type Failure } from "@/lib/core/notices/channels";
import { wantsMail, type Notice } from "@/lib/core/notices/notice";
import { issueLink } from "../access/links";
import type { Prisma } from "@/lib/platform/db/types";
import type { Runtime } from "@/lib/platform/runtime";
import { readScope, write, type Scope } from "@/lib/platform/scope";
import { currentReminders } from "./agenda";
import { sendMail } from "./mail";
import { notifyOrganisers } from "./notify";
import { postToChat } from "./post";
import { REMINDER_TOPIC } from "./remind";

const MAILS_PER_ROUND = 50;
/** Far longer than any attempt takes. A claim this old belongs to a process that died. */
const ABANDONED_MS = 10 * 60_000;

const withChannel = { person: true, webhook: true } as const;
type Delivery = Prisma.DeliveryGetPayload<{ include: typeof withChannel }>;

/** One round: a batch of mail, and one post to each webhook, which keeps within every service's rate. */
export async function deliver(runtime: Runtime) {
  const { db } = runtime;
  const now = runtime.now();
  const abandoned = { state: "sending", dueAt: { lt: new Date(now.getTime() - ABANDONED_MS) } } as const;
  const due = { state: "waiting", dueAt: { lte: now } } as const;
  if (!(await db.delivery.findFirst({ where: { OR: [due, abandoned] }, select: { id: true } }))) return;

  for (const delivery of await db.delivery.findMany({ where: abandoned, include: withChannel }))
    await giveUp(runtime, delivery, { reason: "unconfirmed" });

  const scope = readScope(runtime, await db.lab.findFirstOrThrow());
  const reminders = new Map(
    (await currentReminders(scope)).map(({ key, notice }) => [REMINDER_TOPIC + key, notice]),
  );
  const inOrder = { include: withChannel, orderBy: { serial: "asc" } } as const;
  const mails = await db.delivery.findMany({
    ...inOrder,
    where: { ...due, webhookId: null },
    take: MAILS_PER_ROUND,
  });
  // A post that another process is sending, or that waits for its retry, holds back those behind it.
  const posts = await db.delivery.findMany({
    ...inOrder,
    where: { state: { not: "failed" }, webhookId: { not: null } },
    distinct: "webhookId",
  });

  const queues = [
    mails,
    ...posts.filter(({ state, dueAt }) => state === "waiting" && dueAt <= now).map((post) => [post]),
  ];
  await Promise.all(
    queues.map(async (queue) => {
      for (const delivery of queue) {
        const { topic, notice } = delivery;
        const current = topic?.startsWith(REMINDER_TOPIC) ? reminders.get(topic) : (notice as Notice);
        const failure = await attempt(scope, delivery, current);
        if (failure?.reason === "unreachable") break;
      }
    }),
  );
}

/** `notice` is missing for a reminder that no longer holds. */
async function attempt(scope: Scope, delivery: Delivery, notice: Notice | undefined) {
  const { db, runtime, today } = scope;
  const { id, person, lastDay } = delivery;
  const attempts = delivery.attempts + 1;
  const claim = await db.delivery.updateMany({
    where: { id, state: "waiting", attempts: delivery.attempts },
    data: { state: "sending", attempts, dueAt: runtime.now() },
  });
  if (!claim.count) return null;

  const isWanted = notice && (!lastDay || lastDay >= today) && (!person || wantsMail(person, notice.kind));
  const failure = isWanted ? await send(scope, delivery, notice) : null;
  const delay = failure && retryDelaySeconds(failure, attempts);
  if (!failure) await db.delivery.deleteMany({ where: { id } });
  else if (delay === null) await giveUp(runtime, delivery, failure);
  else {
    const dueAt = new Date(runtime.now().getTime() + delay * 1000);
    await db.delivery.updateMany({ where: { id }, data: { state: "waiting", dueAt, failure } });
  }
  return failure;
}

async function send(
  scope: Scope,
  { id, person, webhook }: Delivery,
  notice: Notice,
): Promise<Failure | null> {
  if (webhook) {
    // Discord bans an address that keeps calling a deleted webhook.
    const gone = {
      webhookId: webhook.id,
      state: "failed",
      failure: { path: ["reason"], equals: "gone" },
    } satisfies Prisma.DeliveryWhereInput;
    return (await scope.db.delivery.count({ where: gone }))
      ? { reason: "gone" }
      : postToChat(scope, webhook, notice);
  }
  if (!person) return null;
  if (notice.kind !== "passwordReset") return sendMail(scope, person, notice, id);
  // The link is made only now, so that the queue never holds a way to sign in.
  const { url } = await write(scope.runtime, (writer) => issueLink(writer, person));
  return sendMail(scope, person, { ...notice, path: new URL(url).pathname });
}

/** Organisers hear of a channel's first failure. The rest join it on their list. */
const giveUp = (runtime: Runtime, { id, webhookId, webhook }: Delivery, failure: Failure) =>
  write(runtime, async (scope) => {
    const { db, now } = scope;
    const isKnown = await db.delivery.count({ where: { webhookId, state: "failed" } });
    await db.delivery.updateMany({
      where: { id, state: "sending" },
      data: { state: "failed", dueAt: now, failure },
    });
    const values = { channel: webhook?.name ?? null };
    if (!isKnown)
      await notifyOrganisers(scope, { kind: "deliveryFailed", values, path: "/settings/reminders" });
  });
