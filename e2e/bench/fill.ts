// Fills a lab with weekly sessions that end last week, in bulk.
import { addDays } from "@/lib/core/dates";
import { matchKey } from "@/lib/core/text";
import { newId } from "@/lib/platform/ids";
import { insertNotes } from "@/lib/server/notes/text";
import { openRuntime } from "@/lib/server/open-runtime";
import { write } from "@/lib/platform/scope";
import { readSettings } from "@/lib/platform/settings";
import { LANGUAGES, randomFrom, writerFor } from "./text";

const NOTE_BYTES = 5000;
const BATCH = 250;
/** However long the history, so that each person's and each topic's page has more to show in a larger lab. */
const [PEOPLE, TOPICS] = [30, 20];

/** In one note only. */
export const RARE_TERM = "zyzzyva";

/** Rendering is slow, so each language's notes are put together from a stock of rendered blocks. */
async function stockFor(runtime, language, random) {
  const writer = writerFor(language, random);
  const blocks = [];
  for (let count = 0; count < 200; count++) {
    const text = writer.block();
    blocks.push({ text, html: (await runtime.render(text, "stock")).html });
  }
  return { ...writer, blocks };
}

export async function fillLab(data, env, { sessions, seed }) {
  const runtime = await openRuntime(data, readSettings({ ...env, PAPERCLUB_LOOKUPS: "off" }));
  const random = randomFrom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const stocks = [];
  for (const language of LANGUAGES) stocks.push(await stockFor(runtime, language, random));
  const textOf = (title, blocks) => ({
    title,
    summary: blocks.map(({ text }) => text).join("\n\n"),
    rendered: { html: blocks.map(({ html }) => html).join("\n"), links: [], mentions: [] },
  });
  const paragraph = (text) => ({ text, html: `<p>${text}</p>` });

  const people = Array.from({ length: PEOPLE }, () => ({ id: newId(), name: pick(stocks).phrase(2) }));
  const topics = Array.from({ length: TOPICS }, () => ({
    id: newId(),
    kind: "topic",
    text: textOf(pick(stocks).phrase(3), []),
  }));
  const seriesId = newId();
  await write(runtime, async (scope) => {
    await scope.db.person.createMany({ data: people });
    await scope.db.series.create({
      data: { id: seriesId, name: "Reading group", weekday: 3, time: "16:00", minutes: 60, timeZone: "UTC" },
    });
    await insertNotes(scope, topics);
  });

  function weekOf(index, today) {
    const stock = pick(stocks);
    const [sessionId, noteId, paperId, title] = [newId(), newId(), newId(), stock.phrase()];
    const blocks = index ? [] : [paragraph(RARE_TERM)];
    for (let bytes = 0; bytes < NOTE_BYTES; bytes += Buffer.byteLength(blocks.at(-1).text))
      blocks.push(pick(stock.blocks));
    const remark = (more) => {
      const { text, html } = paragraph(stock.sentence());
      return { id: newId(), body: text, bodyHtml: html, ...more };
    };
    const answer = paragraph(stock.sentence());
    const questions = [{ answer: answer.text, answerHtml: answer.html }, {}].map((more) =>
      remark({ noteId, askerId: pick(people).id, ...more }),
    );
    const date = addDays(today, -7 * (sessions - index));
    return {
      session: { id: sessionId, date, seriesId, time: "16:00", minutes: 60, timeZone: "UTC" },
      note: {
        id: noteId,
        kind: "talk",
        sessionId,
        presenterIds: [pick(people).id],
        text: textOf(title, blocks),
      },
      paper: {
        id: paperId,
        title,
        titleKey: matchKey(title),
        authors: [stock.phrase(2), stock.phrase(2)],
        venue: pick(["NeurIPS", "ICML", "ACL"]),
        year: 2020,
      },
      notePaper: { noteId, paperId },
      topicTag: { noteId, topicId: pick(topics).id },
      question: questions,
      comment: questions.map(({ id }) => remark({ questionId: id, authorId: pick(people).id })),
      takeaway: remark({ noteId, authorId: pick(people).id }),
    };
  }

  for (let start = 0; start < sessions; start += BATCH) {
    await write(runtime, async (scope) => {
      const weeks = Array.from({ length: Math.min(BATCH, sessions - start) }, (_, index) =>
        weekOf(start + index, scope.today),
      );
      for (const table of Object.keys(weeks[0])) {
        const rows = weeks.flatMap((week) => week[table]);
        await (table === "note" ? insertNotes(scope, rows) : scope.db[table].createMany({ data: rows }));
      }
    });
  }
  await runtime.pool.query("VACUUM ANALYZE");
  await runtime.close();
  return { personId: people[0].id, topicId: topics[0].id };
}

/** A log in CSV, with sessions that the generated lab does not have. */
export function logOf(sessions, seed) {
  const random = randomFrom(seed);
  const writers = LANGUAGES.map((language) => writerFor(language, random));
  const rows = Array.from({ length: sessions }, (_, index) => {
    const { phrase, block } = writers[index % writers.length];
    const summary = Array.from({ length: 3 }, block).join("\n\n");
    return `${addDays("2000-01-01", index * 3)},Visitor ${"ABCDEFGH"[index % 8]},${phrase()},"${summary}"`;
  });
  return ["date,presenter,title,summary", ...rows].join("\n");
}
