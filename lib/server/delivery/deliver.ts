// Sends the queue. A process claims a row before it sends, so no message goes out twice.
import { retryDelaySeconds, type Failure } from "@/lib/core/notices/channels";
import { wantsMail, type Notice } from "@/lib/core/notices/notice";
import { mailedResetPath } from "../notices/mailed-links";
import type { Prisma } from "@/lib/platform/db/types";
import type { Runtime } from "@/lib/platform/runtime";
import { readScope, write, type Scope } from "@/lib/platform/scope";
import { currentReminders } from "../reminders/agenda";
import { failedAs, isGone } from "../notices/gone-channels";
import { sendMail } from "../notices/mail";
import { notifyOrganisers } from "../notices/notify";
import { postToChat } from "../notices/post";
import { REMINDER_TOPIC } from "../reminders/remind";

const MAILS_PER_ROUND = 50;
/** Longer than any attempt takes. A claim this old belongs to a process that died. */
const ABANDONED_MS = 30 * 60_000;

const withChannel = { person: true, webhook: true } as const;
const inOrder = { include: withChannel, orderBy: { serial: "asc" } } as const;
type Delivery = Prisma.DeliveryGetPayload<{ include: typeof withChannel }>;

/** Readies a round of mail or of posts, and gives the means to attempt one. Null if there is nothing to do. */
async function beginRound(runtime: Runtime, among: Prisma.DeliveryWhereInput, signal?: AbortSignal) {
  const { db } = runtime;
  const now = runtime.now();
  const due = { ...among, state: "waiting", dueAt: { lte: now } } as const;
  const abandoned = {
    ...among,
    state: "sending",
    dueAt: { lt: new Date(now.getTime() - ABANDONED_MS) },
  } as const;
  if (!(await db.delivery.findFirst({ where: { OR: [due, abandoned] }, select: { id: true } }))) return null;

  for (const delivery of await db.delivery.findMany({ where: abandoned, include: withChannel }))
    await giveUp(runtime, delivery, { reason: "unconfirmed" });

  const scope = readScope(runtime, await db.lab.findFirstOrThrow());
  const reminders = new Map(
    (await currentReminders(scope)).map(({ key, notice }) => [REMINDER_TOPIC + key, notice]),
  );
  const noticeOf = ({ topic, notice }: Delivery) =>
    topic?.startsWith(REMINDER_TOPIC) ? reminders.get(topic) : (notice as Notice);
  return { due, attempt: (delivery: Delivery) => attempt(scope, delivery, noticeOf(delivery), signal) };
}

/** A batch of mail. A server may take minutes over each, so `signal` can end the wait. */
export async function deliverMail(runtime: Runtime, signal?: AbortSignal) {
  const round = await beginRound(runtime, { webhookId: null }, signal);
  if (!round) return;
  const mails = await runtime.db.delivery.findMany({ ...inOrder, where: round.due, take: MAILS_PER_ROUND });
  for (const mail of mails) {
    const failure = await round.attempt(mail);
    if (signal?.aborted || failure?.reason === "unreachable" || failure?.reason === "unconfirmed") break;
  }
}

/** One post to each webhook, which keeps within every service's rate. */
export async function deliverPosts(runtime: Runtime) {
  const toWebhook = { webhookId: { not: null } };
  const round = await beginRound(runtime, toWebhook);
  if (!round) return;
  // A post that another process is sending, or that waits for its retry, holds back those behind it.
  const posts = await runtime.db.delivery.findMany({
    ...inOrder,
    where: { ...toWebhook, state: { not: "failed" } },
    distinct: "webhookId",
  });
  const ready = posts.filter(({ state, dueAt }) => state === "waiting" && dueAt <= runtime.now());
  await Promise.all(ready.map(round.attempt));
}

/** `notice` is missing for a reminder that no longer holds. */
async function attempt(scope: Scope, delivery: Delivery, notice: Notice | undefined, signal?: AbortSignal) {
  const { db, runtime, today } = scope;
  const { id, person, lastDay } = delivery;
  const attempts = delivery.attempts + 1;
  const claim = await db.delivery.updateMany({
    where: { id, state: "waiting", attempts: delivery.attempts },
    data: { state: "sending", attempts, dueAt: runtime.now() },
  });
  if (!claim.count) return null;

  const isWanted = notice && (!lastDay || lastDay >= today) && (!person || wantsMail(person, notice.kind));
  const failure = isWanted ? await send(scope, delivery, notice, signal) : null;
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
  signal?: AbortSignal,
): Promise<Failure | null> {
  if (webhook)
    return (await isGone(scope, webhook.id)) ? { reason: "gone" } : postToChat(scope, webhook, notice);
  if (!person) return null;
  // The link is made only now, so that the queue never holds a way to sign in.
  const path = notice.kind === "passwordReset" ? mailedResetPath(scope, person) : notice.path;
  return sendMail(scope, person, { ...notice, path }, { id, signal });
}

/** Organisers hear of a channel's first failure. The rest join it on their list. */
const giveUp = (runtime: Runtime, { id, webhookId, webhook }: Delivery, failure: Failure) =>
  write(runtime, async (scope) => {
    const { db, now } = scope;
    const isKnown = await db.delivery.count({
      where: { webhookId, state: "failed", NOT: failedAs("missed") },
    });
    await db.delivery.updateMany({
      where: { id, state: "sending" },
      data: { state: "failed", dueAt: now, failure },
    });
    const values = { channel: webhook?.name ?? null };
    if (!isKnown)
      await notifyOrganisers(scope, { kind: "deliveryFailed", values, path: "/settings/reminders" });
  });
