import { sqltag as sql } from "@prisma/client/runtime/client";
import { z } from "zod";
import { found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { paths } from "@/lib/core/paths";
import { excerpt } from "@/lib/core/text";
import { isOpen } from "../discussion/questions";
import { noteRow, toNoteRow } from "../notes/view";
import { query, type ResultOf } from "@/lib/platform/operation";
import { pageByOffset, pageOfNotes } from "@/lib/platform/paging";
import { notStanding, paperRow, standing, toPaperRow } from "../papers/view";
import { isTopic } from "./tags";
import { unreadBy } from "./ticks";

const remarks = { select: { id: true, bodyHtml: true }, orderBy: { serial: "asc" } } as const;

const LEAD = 200;
const LATEST = 3;

export const listTopics = query({
  summary:
    "List topics by title, each with its first words, its latest talks and their number, and how many entries you have yet to read.",
  role: "guest",
  input: z.object(field.paging),
  run: ({ db, actor, today }, paging) =>
    pageByOffset(paging, async (range) => {
      const presented = { notes: { some: { note: { ...standing, session: { date: { lte: today } } } } } };
      const topics = await db.note.findMany({
        ...range,
        where: isTopic,
        select: {
          id: true,
          title: true,
          language: true,
          _count: {
            select: {
              readingList: {
                where: {
                  AND: [unreadBy(actor.id), { OR: [{ paperId: null }, { paper: { NOT: presented } }] }],
                },
              },
            },
          },
        },
        orderBy: [{ title: "asc" }, { id: "asc" }],
      });
      const tags = await db.$queryRaw<{ id: string; count: number }[]>`
        SELECT "topicId" AS id, count(*)::int AS count FROM "TopicTag"
        WHERE "noteId" NOT IN (${notStanding}) GROUP BY "topicId"`;
      const ids = topics.map(({ id }) => id);
      const leads = await db.$queryRaw<{ id: string; text: string }[]>`
        SELECT id, left("summaryText", ${LEAD * 2}::int) AS text FROM "Note" WHERE id = ANY(${ids})`;
      const leadOf = new Map(leads.map(({ id, text }) => [id, excerpt(text.split("\n")[0] ?? "", LEAD)]));
      const latest = await db.$queryRaw<{ topicId: string; title: string }[]>`
        SELECT "topicId", title FROM (
          SELECT t."topicId", n.title,
            row_number() OVER (PARTITION BY t."topicId" ORDER BY s.date DESC NULLS LAST, n.id) AS place
          FROM "TopicTag" t JOIN "Note" n ON n.id = t."noteId" LEFT JOIN "Session" s ON s.id = n."sessionId"
          WHERE t."topicId" = ANY(${ids}) AND n.title IS NOT NULL AND n.id NOT IN (${notStanding})
        ) ranked WHERE place <= ${LATEST}::int ORDER BY place`;
      const noteCounts = new Map(tags.map(({ id, count }) => [id, count]));
      return topics.map(({ _count, ...topic }) => ({
        ...topic,
        url: paths.note(topic.id),
        lead: leadOf.get(topic.id) ?? "",
        latest: latest.filter(({ topicId }) => topicId === topic.id).map(({ title }) => title),
        noteCount: noteCounts.get(topic.id) ?? 0,
        toRead: _count.readingList,
      }));
    }),
  shows: (_, actor) => ["note", "schedule", `person:${actor.id}`],
});

export const getTopic = query({
  summary:
    "Get a topic's reading list, and a page of the notes tagged with it, newest first, with their takeaways and open questions.",
  role: "guest",
  input: field.byId.extend(field.paging),
  async run({ db, actor, today }, { id, ...paging }) {
    const topic = found(
      await db.note.findUnique({
        where: { id, ...isTopic },
        select: {
          readingList: {
            select: {
              id: true,
              section: true,
              title: true,
              url: true,
              remark: true,
              readAt: true,
              ticks: { where: { personId: actor.id }, select: { isRead: true } },
              paper: { select: paperRow },
            },
            orderBy: [{ position: "asc" }, { id: "asc" }],
          },
        },
      }),
    );
    const tagged = sql`SELECT "noteId" FROM "TopicTag" WHERE "topicId" = ${id} AND "noteId" NOT IN (${notStanding})`;
    const { notes, ...rest } = await pageOfNotes(db, tagged, paging, (where) =>
      db.note.findMany({
        where,
        select: {
          ...noteRow,
          takeaways: remarks,
          questions: { ...remarks, where: isOpen },
        },
      }),
    );
    const entries = topic.readingList.map(({ readAt, ticks: [mine], ...entry }) => {
      const paper = entry.paper && toPaperRow(entry.paper);
      const presented = Boolean(paper?.readings.some(({ session }) => session && session.date <= today));
      return {
        ...entry,
        paper,
        title: paper?.title ?? entry.title,
        presented,
        read: presented || (mine?.isRead ?? readAt !== null),
      };
    });
    const names = [...new Set(entries.map(({ section }) => section))].sort(
      (one, other) => Number(!other) - Number(!one),
    );
    return {
      id,
      today,
      sections: names.map((name) => ({ name, entries: entries.filter(({ section }) => section === name) })),
      notes: notes.map(toNoteRow),
      ...rest,
    };
  },
  shows: (_, actor) => ["note", "discussion", "paper", "schedule", `person:${actor.id}`],
});

export type TopicView = ResultOf<typeof getTopic>;
export type ReadingEntryView = TopicView["sections"][number]["entries"][number];
