// Notices are written in the transaction of the change that causes them. A timer sends the mail and chat later.
import { wantsMail, type Notice } from "@/lib/core/notices/notice";
import type { Prisma } from "@/lib/platform/db/types";
import type { Scope, ReadScope } from "@/lib/platform/scope";

/** Whoever made a change is not told of it. */
export type Notifier = Scope & { actor?: { id: string } };

/** How long a notice stays true, for the case that its mail has to wait. */
export interface Freshness {
  /** What is still unsent to the same reader on the same topic is dropped. */
  topic?: string;
  lastDay?: string;
}

export interface Addressed extends Freshness {
  personId: string;
  notice: Notice;
}

export const canMail = ({ runtime }: Pick<ReadScope, "runtime">) => !!runtime.settings.PAPERCLUB_SMTP_URL;

/** Puts a notice in these people's inboxes, and queues mail for those who want it. */
export const notify = (scope: Notifier, personIds: string[], notice: Notice, freshness: Freshness = {}) =>
  notifyEach(
    scope,
    [...new Set(personIds)].map((personId) => ({ personId, notice, ...freshness })),
  );

/** Any number of notices, each with its own reader, in a fixed number of statements. */
export async function notifyEach(scope: Notifier, notices: Addressed[]) {
  const { db, now, actor } = scope;
  if (canMail(scope)) await dropSuperseded(scope, notices);
  const forOthers = notices.filter(({ personId }) => personId !== actor?.id);
  if (!forOthers.length) return;

  const people = await db.person.findMany({
    where: { id: { in: [...new Set(forOthers.map(({ personId }) => personId))] }, leftAt: null },
    select: { id: true, email: true, mutedMail: true, joinedAt: true, leftAt: true },
  });
  const readers = new Map(people.map((person) => [person.id, person]));
  await db.notification.createMany({
    data: forOthers
      .filter(({ personId }) => readers.has(personId))
      .map(({ personId, notice }) => ({ personId, notice, createdAt: now })),
  });

  if (!canMail(scope)) return;
  const mails = forOthers.filter(({ personId, notice }) => {
    const reader = readers.get(personId);
    return reader && wantsMail(reader, notice.kind);
  });
  if (mails.length) await db.delivery.createMany({ data: mails.map((mail) => ({ ...mail, dueAt: now })) });
}

async function dropSuperseded(scope: Scope, notices: Addressed[]) {
  const OR = notices.flatMap(({ personId, topic }) => (topic ? [{ personId, topic }] : []));
  if (OR.length) await dropUnsent(scope, { OR });
}

export async function dropUnsent({ db }: Scope, where: Prisma.DeliveryWhereInput) {
  await db.delivery.deleteMany({ where: { ...where, state: { not: "sending" } } });
}

/** Tells the chat channels, everyone who can sign in, and everyone who has a turn ahead. */
export async function announce(scope: Notifier, notice: Notice, freshness: Freshness = {}) {
  const { db, today } = scope;
  const people = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "Person" WHERE "joinedAt" IS NOT NULL
    UNION SELECT p."personId"
    FROM "Session" s JOIN "Note" n ON n."sessionId" = s.id JOIN "Presenter" p ON p."noteId" = n.id
    WHERE s.date >= ${today} AND n."deletedAt" IS NULL`;
  await notify(
    scope,
    people.map(({ id }) => id),
    notice,
    freshness,
  );
  await queuePosts(scope, notice, freshness);
}

/** Tells only the chat channels that want to hear of suggestions, polls and wanted swaps. */
export const postRequest = (scope: Scope, notice: Notice, freshness: Freshness) =>
  queuePosts(scope, notice, freshness, { hearsRequests: true });

async function queuePosts(
  scope: Scope,
  notice: Notice,
  freshness: Freshness,
  where?: Prisma.WebhookWhereInput,
) {
  const { db, now } = scope;
  const webhooks = await db.webhook.findMany({ where, select: { id: true } });
  if (!webhooks.length) return;
  if (freshness.topic) await dropUnsent(scope, { topic: freshness.topic, webhookId: { not: null } });
  await db.delivery.createMany({
    data: webhooks.map(({ id }) => ({ webhookId: id, notice, ...freshness, dueAt: now })),
  });
}

export async function notifyOrganisers(scope: Notifier, notice: Notice, freshness?: Freshness) {
  const organisers = await scope.db.person.findMany({ where: { role: "organiser" }, select: { id: true } });
  await notify(
    scope,
    organisers.map(({ id }) => id),
    notice,
    freshness,
  );
}
