import { z } from "zod";
import { fieldError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { LIMITS } from "@/lib/core/limits";
import { readReadingList } from "@/lib/core/papers/reading-list";
import type { Database } from "@/lib/platform/db/types";
import { newId } from "@/lib/platform/ids";
import { command } from "@/lib/platform/operation";
import { withBin } from "@/lib/platform/db/hide-bin";
import { moveToBin, restoreCommand, takeFromBin } from "../content/bin";
import { findOrCreatePapers } from "../papers/catalogue";
import { pasted } from "../papers/from-text";
import { isTopic, requireTopic } from "./tags";
import { tick } from "./ticks";

const optionalLine = field.clearable(field.title).transform((text) => text ?? "");

const entriesOf = (db: Database, topicId: string) =>
  db.readingEntry.findMany({ where: { topicId }, orderBy: [{ position: "asc" }, { id: "asc" }] });

const loadEntry = async (db: Database, id: string) =>
  found(await withBin(db).readingEntry.findUnique({ where: { id, topic: { ...isTopic, deletedAt: null } } }));

export const addReadings = command({
  summary:
    "Add papers and links to a topic's reading list, one to a line or as a bibliography. A heading starts a section.",
  role: "member",
  input: z.object({
    topicId: field.id,
    text: pasted,
    section: optionalLine.default(""),
    papers: z.boolean().default(true),
  }),
  async prepare(_, { text, section, papers }) {
    const entries = await readReadingList(text, { section, papers, most: LIMITS.readingList + 1 });
    if (!entries.length) throw fieldError("invalid", "text", "papers.unreadable");
    return entries;
  },
  async run(context, { topicId }, entries) {
    const { db } = context;
    await requireTopic(db, topicId);
    const listed = await entriesOf(db, topicId);
    if (listed.length + entries.length > LIMITS.readingList)
      throw fieldError("too_large", "text", "topics.listTooLong", { limit: LIMITS.readingList });

    const papers = await findOrCreatePapers(
      context,
      entries.map(({ paper }) => paper ?? {}),
    );
    const keyOf = (entry: { paperId: string | null; url: string | null; title: string }) =>
      entry.paperId ?? entry.url ?? entry.title;
    const seen = new Set(listed.map(keyOf));
    const start = (listed.at(-1)?.position ?? -1) + 1;
    const data = entries
      .map(({ section, title, url, remark, read }, index) => ({
        id: newId(),
        topicId,
        section,
        title: papers[index]?.title ?? title,
        url,
        remark,
        paperId: papers[index]?.id ?? null,
        position: start + index,
        read,
      }))
      .filter((entry) => !seen.has(keyOf(entry)) && seen.add(keyOf(entry)));
    await db.readingEntry.createMany({ data: data.map(({ read: _, ...entry }) => entry) });
    await tick(
      context,
      data.filter(({ read }) => read).map(({ id }) => id),
      true,
    );
    return { added: data.length, repeated: entries.length - data.length };
  },
});

export const updateReading = command({
  summary: "Mark an entry of a reading list as read by you or not, reword it, remove it or bring it back.",
  role: "member",
  input: z
    .object({
      read: z.boolean(),
      removed: z.boolean(),
      section: optionalLine,
      title: field.title,
      url: field.clearable(field.webAddress),
      remark: field.clearable(field.line(LIMITS.remark)).transform((text) => text ?? ""),
    })
    .partial()
    .extend({ id: field.id }),
  async run(context, { id, read, removed, ...wording }) {
    const { db } = context;
    await loadEntry(db, id);
    if (removed !== undefined) await (removed ? moveToBin : takeFromBin)(context, "ReadingEntry", id);
    if (read !== undefined) await tick(context, [id], read);
    await db.readingEntry.update({ where: { id }, data: wording });
    return {};
  },
});

export const restoreReading = restoreCommand(
  "ReadingEntry",
  "Bring an entry of a reading list back from the bin.",
);

export const moveReading = command({
  summary: "Move an entry of a reading list up or down within its section.",
  role: "member",
  input: z.object({ id: field.id, direction: z.enum(["up", "down"]) }),
  async run(context, { id, direction }) {
    const { db } = context;
    const { topicId, section, position } = await loadEntry(db, id);
    const siblings = (await entriesOf(db, topicId)).filter((entry) => entry.section === section);
    const other =
      direction === "up"
        ? siblings.findLast((entry) => entry.position < position)
        : siblings.find((entry) => entry.position > position);
    if (!other) return {};
    await db.readingEntry.update({ where: { id }, data: { position: other.position } });
    await db.readingEntry.update({ where: { id: other.id }, data: { position } });
    return {};
  },
});
