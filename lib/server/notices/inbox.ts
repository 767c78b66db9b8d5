import { z } from "zod";
import * as field from "@/lib/core/fields";
import type { Notice } from "@/lib/core/notices/notice";
import { wordNotice } from "@/lib/core/notices/wording";
import { command, query } from "@/lib/platform/operation";
import { pageByOffset } from "@/lib/platform/paging";

/** Showing a notice marks it read. It stands out for a while longer, so that the reader can tell which were new. */
const STILL_NEW_MS = 120_000;

export const listInbox = query({
  summary: "List your notices of the past year, newest first, in your language.",
  role: "guest",
  input: z.object(field.paging),
  run: ({ db, actor, now }, paging) =>
    pageByOffset(paging, async (range) => {
      const rows = await db.notification.findMany({
        ...range,
        where: { personId: actor.id },
        orderBy: { serial: "desc" },
      });
      return rows.map(({ id, createdAt, readAt, ...row }) => {
        const notice = row.notice as Notice;
        return {
          id,
          kind: notice.kind,
          url: notice.path,
          createdAt,
          read: !!readAt,
          isNew: !readAt || now.getTime() - readAt.getTime() < STILL_NEW_MS,
          ...wordNotice(notice, actor),
        };
      });
    }),
  shows: (_, actor) => [`inbox:${actor.id}`],
});

export const countUnread = query({
  summary: "Count your unread notices.",
  role: "guest",
  input: z.object({}),
  run: async ({ db, actor }) => ({
    count: await db.notification.count({ where: { personId: actor.id, readAt: null } }),
  }),
  shows: (_, actor) => [`inbox:${actor.id}`],
  canBeFollowed: true,
});

export const markRead = command({
  summary: "Mark these notices of yours as read, or all of them.",
  role: "guest",
  input: z.object({ ids: field.ids.optional() }),
  run: ({ db, actor, now }, { ids }) =>
    db.notification.updateMany({
      where: { personId: actor.id, readAt: null, id: ids && { in: ids } },
      data: { readAt: now },
    }),
});
