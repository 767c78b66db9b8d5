import { FILE_KINDS, wordWarning, type FileReport } from "@/lib/core/imports/draft";
import { formatByName } from "@/lib/core/imports/formats";
import { plain } from "@/lib/core/imports/words/inline";
import { excerpt } from "@/lib/core/text";
import { translatorFor } from "@/lib/core/translate";
import { query } from "@/lib/platform/operation";
import { planImport } from "./plan";
import { readAsTaught } from "./teaching";
import { importRequest, uploadedSources } from "./uploads";

const MENDED_BY_DATE = ["imports.noSuchDate", "imports.noDate"];

/** Only a document can be taken whole, as one note. */
function choicesFor(name: string): readonly FileReport["kind"][] {
  const format = formatByName(name);
  if (!format) return ["attachment", "ignored"];
  return ["document", "html", "docx", "text"].includes(format) ? FILE_KINDS : ["log", "ignored"];
}

export const previewImport = query({
  summary: "Show what importing these uploaded files would do, and what must be answered first.",
  role: "organiser",
  input: importRequest,
  async run(context, { files, ...choices }) {
    const { runtime, actor } = context;
    const t = translatorFor(actor.language);
    const sources = await uploadedSources(runtime, files);
    const { draft, recalled } = await readAsTaught(context, sources, choices.answers);
    const { all, items, people, open } = await planImport(context, draft, choices);
    const matches = new Map(items.map(({ note, match }) => [note.key, match]));
    const dated = new Set(all.flatMap(({ file, line, date }) => (date ? `${file}:${line}` : [])));
    const warnings = draft.warnings.filter(
      ({ key, file, line }) => !(MENDED_BY_DATE.includes(key) && dated.has(`${file}:${line}`)),
    );
    const warned = new Set(warnings.map(({ file, line }) => `${file}:${line}`));
    const hasManyFiles = new Set([...draft.notes, ...draft.warnings].map(({ file }) => file)).size > 1;
    return {
      notes: all.map(({ key, file, line, kind, date, presenters, title, url, summary, ...note }) => ({
        ...{ key, file, line, kind, date, presenters, title, url },
        summary: excerpt(plain(summary.slice(0, 1000)), 140),
        questions: note.questions.length,
        takeaways: note.takeaways.length,
        attachments: Object.keys(note.attachments ?? {}).length,
        status: matches.get(key)?.status ?? ("omitted" as const),
        was: matches.get(key)?.was ?? [],
        wasDropped: note.wasDropped,
        source: note.source ?? [],
        isMistyped: !!note.mistyped,
        doubtful: !!note.guessed || warned.has(`${file}:${line}`) || (kind === "talk" && !date),
      })),
      papers: draft.papers.map(({ title }) => ({ title: title ?? null })),
      people: [...people.values()],
      tables: draft.tables,
      skipped: draft.skipped,
      unread: draft.unread,
      /** The indexes of the examples that stand in the files. */
      taught: draft.taught,
      /** The answers from the last import of this log that are used, because the request gives none in their place. */
      recalled,
      files: draft.files.map(({ cause, ...file }) => ({
        ...file,
        choices: choicesFor(file.name),
        cause: cause && t(cause.key, cause.values),
      })),
      warnings: [
        ...draft.files.flatMap(({ cause }) => (cause ? t(cause.key, cause.values) : [])),
        ...warnings.map((warning) => wordWarning(t, warning, hasManyFiles)),
      ],
      asks: [...new Set(open.flatMap(({ asks }) => asks ?? []))],
    };
  },
  shows: ["everything"],
});
