// The export's Markdown: a file for each note, and a log for each year.
import { yearOf } from "@/lib/core/dates";
import { literal, writeNoteFile, type ExportedNote } from "@/lib/core/export/note-file";
import { writeYearLog } from "@/lib/core/export/year-log";
import { mapTexts, relink } from "@/lib/core/imports/attachments";
import { paths } from "@/lib/core/paths";
import { placeOf } from "@/lib/core/schedule/place";
import type { Translate } from "@/lib/core/translate";
import { batchesOf } from "@/lib/platform/db/batches";
import type { Prisma, ReadDatabase, Session } from "@/lib/platform/db/types";
import { exportedValueOf, selectForExport } from "../content/parts";
import type { ZipEntry } from "./zip";

const NOTES_AT_ONCE = 20;

type Note = ExportedNote & { id: string; files: { id: string; name: string }[] };

async function* notesWith(db: ReadDatabase, ids: string[]) {
  const select: Prisma.NoteSelect = selectForExport;
  for (const batch of batchesOf(ids, NOTES_AT_ONCE)) {
    const rows = await db.note.findMany({ where: { id: { in: batch } }, select });
    rows.sort((a, b) => batch.indexOf(a.id) - batch.indexOf(b.id));
    yield* rows.map((row) => exportedValueOf(row) as Note);
  }
}

const linkingFilesFrom = (top: string, note: ExportedNote) =>
  mapTexts(note, (text) =>
    relink(text, (address) => (address.startsWith("/files/") ? top + address.slice(1) : undefined)),
  );

function noteFile(t: Translate, { id, files, ...note }: Note) {
  const words = [...(note.title ?? "").replace(/[^\p{L}\p{N}]+/gu, "-")].slice(0, 50).join("");
  const attachments = Object.fromEntries(
    files.map((file) => [`..${paths.file(file.id, file.name)}`, file.name]),
  );
  return {
    name: `notes/${`${note.date ?? ""}-${words}`.replace(/^-+|-+$/g, "")}_${id}.md`,
    content: writeNoteFile(t, linkingFilesFrom("../", { ...note, attachments })),
  };
}

function factsOf({
  title,
  intro,
  time,
  minutes,
  timeZone,
  cancelledAt,
  ...where
}: Omit<Session, "introHtml">) {
  const facts = {
    title,
    intro,
    time,
    minutes,
    timeZone,
    place: placeOf(where),
    cancelled: cancelledAt && true,
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value));
}

async function* pagesOfYear(db: ReadDatabase, t: Translate, year: number): AsyncGenerator<ZipEntry> {
  const sessions = await db.session.findMany({
    where: { date: { gte: `${year}-01-01`, lte: `${year}-12-31` } },
    omit: { introHtml: true },
    include: { talks: { select: { id: true }, orderBy: { position: "asc" } } },
    orderBy: [{ date: "asc" }, { time: "asc" }, { id: "asc" }],
  });
  const log: string[] = [];
  for (const batch of batchesOf(sessions, NOTES_AT_ONCE)) {
    const notes = new Map<string, Note>();
    const ids = batch.flatMap(({ talks }) => talks.map(({ id }) => id));
    for await (const note of notesWith(db, ids)) notes.set(note.id, note);

    for (const { talks, ...row } of batch) {
      const { date } = row;
      const session = factsOf(row);
      const given = talks
        .flatMap(({ id }) => notes.get(id) ?? [])
        .map((note) => ({ ...note, date, session }));
      for (const note of given) yield noteFile(t, note);
      log.push(
        writeYearLog(t, [{ date, ...session, talks: given.map((note) => linkingFilesFrom("", note)) }]),
      );
    }
  }
  yield { name: `Log-${year}.md`, content: log.join("\n") };
}

/** Returns the lines of a table of contents. */
export async function* pagesOf(db: ReadDatabase, t: Translate): AsyncGenerator<ZipEntry, string[]> {
  const contents = [];
  const firstAfter = (date: string) =>
    db.session.findFirst({ where: { date: { gt: date } }, select: { date: true }, orderBy: { date: "asc" } });
  for (let first = await firstAfter(""); first; first = await firstAfter(`${yearOf(first.date)}-12-31`)) {
    const year = yearOf(first.date);
    yield* pagesOfYear(db, t, year);
    contents.push(`- [${year}](Log-${year})`);
  }

  const undated = await db.note.findMany({
    where: { sessionId: null },
    select: { id: true },
    orderBy: { title: "asc" },
  });
  for await (const note of notesWith(
    db,
    undated.map(({ id }) => id),
  )) {
    const file = noteFile(t, note);
    yield file;
    contents.push(`- [${literal(note.title ?? t("imports.untitled"))}](${encodeURI(file.name)})`);
  }
  return contents;
}
