import { z } from "zod";
import * as field from "@/lib/core/fields";
import type { Failure } from "@/lib/core/notices/channels";
import { groupOf, type Notice } from "@/lib/core/notices/notice";
import { wordNotice } from "@/lib/core/notices/wording";
import { command, query, type ResultOf } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";
import { callAgain } from "./gone-channels";

const channelName = { select: { name: true } };

export const listFailures = query({
  summary: "List the mail and posts that could not be delivered, newest first.",
  role: "organiser",
  input: z.object(field.paging),
  run: ({ db, actor }, paging) =>
    pageByOffset(paging, async (range) => {
      const rows = await db.delivery.findMany({
        ...range,
        where: { state: "failed" },
        include: { person: channelName, webhook: channelName },
        orderBy: { serial: "desc" },
      });
      return rows.map(({ id, person, webhook, dueAt, ...row }) => {
        const notice = row.notice as Notice;
        // Whom a reply was mailed to could show who asked a question without a name.
        const isPrivate = groupOf(notice.kind) === "discussion";
        return {
          id,
          to: isPrivate ? "" : (webhook?.name ?? person?.name ?? ""),
          headline: isPrivate ? null : wordNotice(notice, actor).headline,
          failure: row.failure as Failure,
          failedAt: dueAt,
        };
      });
    }),
  shows: ["admin"],
});

export type FailureView = ResultOf<typeof listFailures>["items"][number];

const oneOrAll = z.object({ id: field.id.optional() });

export const retryFailures = command({
  summary: "Queue a failed delivery again, or all of them. What is no longer true is dropped instead.",
  role: "organiser",
  input: oneOrAll,
  async run(context, { id }) {
    await callAgain(context, { deliveries: { some: { id } } });
    return context.db.delivery.updateMany({
      where: { id, state: "failed" },
      data: { state: "waiting", attempts: 0, dueAt: context.now },
    });
  },
});

export const dismissFailures = command({
  summary: "Forget a failed delivery, or all of them.",
  role: "organiser",
  input: oneOrAll,
  run: ({ db }, { id }) => db.delivery.deleteMany({ where: { id, state: "failed" } }),
});
