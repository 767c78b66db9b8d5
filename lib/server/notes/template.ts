import { found } from "@/lib/core/errors";
import { LANGUAGES } from "@/lib/core/languages";
import { headingsIn, withoutEmptySections } from "@/lib/core/markdown/empty-sections";
import { translatorFor } from "@/lib/core/translate";
import type { ReadDatabase } from "@/lib/platform/db/types";
import type { ReadContext } from "@/lib/platform/operation";

const select = { kind: true, session: { select: { series: { select: { template: true } } } } } as const;

/** What a note's empty write-up starts from: its series' template, or the default in the writer's language. */
export async function templateFor({ db, actor }: ReadContext, id: string) {
  const { kind, session } = found(await db.note.findUnique({ where: { id }, select }));
  if (kind === "topic") return "";
  return session?.series?.template ?? translatorFor(actor.language)("notes.template");
}

async function templateHeadings(db: ReadDatabase, id: string) {
  const note = await db.note.findUnique({ where: { id }, select });
  const defaults = LANGUAGES.map((language) => translatorFor(language)("notes.template"));
  return new Set([...defaults, note?.session?.series?.template ?? ""].flatMap(headingsIn));
}

/** A summary's HTML as readers get it: without the template's headings that nobody has written under. */
export async function forReaders(db: ReadDatabase, id: string, html: string) {
  if (withoutEmptySections(html, () => true) === html) return html;
  const headings = await templateHeadings(db, id);
  return withoutEmptySections(html, (heading) => headings.has(heading));
}

/** Splits a summary where it ends for readers. The `rest` is headings of the template with nothing under them. */
export async function splitAtEnd(db: ReadDatabase, id: string, summary: string) {
  const headings = await templateHeadings(db, id);
  const isWritten = (line: string) =>
    line.trim() && !headingsIn(line).some((heading) => headings.has(heading));
  const lines = summary.split("\n");
  // With nothing written, that is where writing starts: under the first heading.
  const end = lines.findLastIndex(isWritten) + 1 || lines.findIndex((line) => line.trim()) + 1;
  return { written: lines.slice(0, end).join("\n"), rest: lines.slice(end).join("\n").trimStart() };
}
