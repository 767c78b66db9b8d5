// The lab as a zip of Markdown, laid out so that it can be pushed to a GitHub wiki as it is.
import { createReadStream } from "node:fs";
import { z } from "zod";
import { yearOf } from "@/lib/core/dates";
import type { ExportedNote } from "@/lib/core/export/note-file";
import { mapTexts, relink } from "@/lib/core/imports/attachments";
import { paths } from "@/lib/core/paths";
import { placeOf } from "@/lib/core/schedule/place";
import { translatorFor } from "@/lib/core/translate";
import { storedPath } from "../files/store";
import { batchesOf } from "@/lib/platform/db/batches";
import { query } from "@/lib/platform/operation";
import { detailsOf } from "../papers/details";
import type { ReadScope } from "@/lib/platform/scope";
import { exportedNote, toExported, type NoteRow } from "./notes";
import { scheduleCsv } from "./schedule";
import { refuseLargeZip, zip, type ZipEntry } from "./zip";

const linkingFilesFrom = <Texts extends Parameters<typeof mapTexts>[0]>(top: string, note: Texts) =>
  mapTexts(note, (text) =>
    relink(text, (address) => (address.startsWith("/files/") ? top + address.slice(1) : undefined)),
  );

const fileNameOf = (id: string, { date, title }: ExportedNote) => {
  const words = [...(title ?? "").replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 50).join("");
  return `notes/${`${date ?? ""}-${words}`.replace(/^-+|-+$/g, "")}_${id}.md`;
};

async function* entriesOf({ db, lab, runtime }: ReadScope): AsyncGenerator<ZipEntry> {
  const { literal, writeNoteFile } = await import("@/lib/core/export/note-file");
  const { writeYearLog } = await import("@/lib/core/export/year-log");
  const { writeBibliography } = await import("@/lib/core/papers/bibliography");
  const t = translatorFor(lab.language);
  const noteFile = (row: NoteRow, note: ExportedNote) => {
    const attachments = Object.fromEntries(
      row.attachments.map(({ id, name }) => [`..${paths.file(id, name)}`, name]),
    );
    return {
      name: fileNameOf(row.id, note),
      content: writeNoteFile(t, linkingFilesFrom("../", { ...note, attachments })),
    };
  };
  const contents = [];

  const all = await db.session.findMany({
    select: { id: true, date: true },
    orderBy: [{ date: "asc" }, { id: "asc" }],
  });
  for (const year of new Set(all.map(({ date }) => yearOf(date)))) {
    const log = [];
    for (const batch of batchesOf(all.filter(({ date }) => yearOf(date) === year))) {
      const sessions = await db.session.findMany({
        where: { id: { in: batch.map(({ id }) => id) } },
        include: { talks: { select: exportedNote, orderBy: { position: "asc" } } },
        orderBy: [{ date: "asc" }, { time: "asc" }, { id: "asc" }],
      });
      for (const {
        date,
        talks,
        title,
        intro,
        time,
        minutes,
        timeZone,
        room,
        callUrl,
        cancelledAt,
      } of sessions) {
        const place = placeOf({ room, callUrl });
        const facts = { title, intro, time, minutes, timeZone, place, cancelled: cancelledAt && true };
        const session = Object.fromEntries(Object.entries(facts).filter(([, value]) => value));
        const notes = talks.map((row) => ({ row, note: { ...toExported(row), date, session } }));
        for (const { row, note } of notes) yield noteFile(row, note);
        log.push({ date, ...session, talks: notes.map(({ note }) => linkingFilesFrom("", note)) });
      }
    }
    yield { name: `Log-${year}.md`, content: writeYearLog(t, log) };
    contents.push(`- [${year}](Log-${year})`);
  }

  const undated = await db.note.findMany({
    where: { sessionId: null },
    select: { id: true },
    orderBy: { title: "asc" },
  });
  for (const batch of batchesOf(undated.map(({ id }) => id))) {
    for (const row of await db.note.findMany({
      where: { id: { in: batch } },
      select: exportedNote,
      orderBy: { title: "asc" },
    })) {
      const file = noteFile(row, toExported(row));
      yield file;
      contents.push(`- [${literal(row.title ?? t("imports.untitled"))}](${encodeURI(file.name)})`);
    }
  }
  yield { name: "Home.md", content: `# ${literal(lab.name)}\n\n${contents.join("\n")}\n` };
  yield { name: "schedule.csv", content: await scheduleCsv(db, lab.language, {}) };
  const papers = await db.paper.findMany({ orderBy: [{ createdAt: "asc" }, { id: "asc" }] });
  if (papers.length)
    yield { name: "papers.bib", content: writeBibliography(papers.map(detailsOf), "bibtex") };
  for (const { id, name, sha256 } of await db.attachment.findMany()) {
    yield { name: `files/${id}/${name}`, content: createReadStream(storedPath(runtime, sha256)) };
  }
}

/** The bytes of the zip. One that would be too large is refused before any is sent. */
export async function labArchive(scope: ReadScope) {
  const { db } = scope;
  const files = await db.attachment.aggregate({
    _count: true,
    _sum: { size: true },
  });
  refuseLargeZip(files._count + (await db.note.count()), files._sum.size ?? 0);
  return zip(entriesOf(scope));
}

/** Not in the JSON API's list, because its result is a file: GET /api/export */
export const exportLab = query({
  summary: "The lab as readable Markdown with its files.",
  role: "organiser",
  input: z.object({}),
  run: async (context) => ({ name: `paperclub-${context.today}.zip`, content: await labArchive(context) }),
});
