import fs from "node:fs/promises";
import path from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { isAppError } from "@/lib/core/errors";
import { example } from "@/lib/core/imports/corrections";
import {
  DATE_ORDERS,
  wordWarning,
  type Answers,
  type Draft,
  type Example,
  type FileReport,
  type Warning,
} from "@/lib/core/imports/draft";
import { translatorFor } from "@/lib/core/translate";
import type { Source } from "@/lib/server/imports/unpack";
import { newCommand, withLab, type DataOptions } from "./command";

interface Options extends DataOptions, Pick<Answers, "year" | "order"> {
  dryRun?: boolean;
  json?: boolean;
  example?: Example[];
}

const FLAGS = { year: "--year N", order: "--order dmy, mdy or ymd" };

function parseYear(text: string) {
  if (!/^(19|20)\d\d$/.test(text)) throw new InvalidArgumentError("Give a year such as 2024.");
  return Number(text);
}

function addExample(text: string, earlier: Example[] = []) {
  try {
    return [...earlier, example.parse(JSON.parse(text))];
  } catch {
    throw new InvalidArgumentError(
      `Give JSON such as {"date": "Mar 4", "presenters": ["Ada"], "title": "Tides"}.`,
    );
  }
}

/** A file's name may hold its date. For an index, the folder's name does. */
async function sourcesAt(given: string): Promise<Source[]> {
  const { isClutter } = await import("@/lib/server/imports/unpack");
  const stats = await fs.stat(given).catch(() => {
    throw new Error(`There is no file or folder ${given}.`);
  });
  const top = path.basename(path.resolve(given));
  if (!stats.isDirectory()) {
    const folder = /^(index|readme)\./i.test(top) ? `${path.basename(path.resolve(given, ".."))}/` : "";
    return [{ name: folder + top, path: given }];
  }
  const entries = await fs.readdir(given, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .toSorted()
    .map((file) => ({ name: [top, ...path.relative(given, file).split(path.sep)].join("/"), path: file }))
    .filter(({ name }) => !isClutter(name.slice(top.length)));
}

function word(warning: Warning, sources: Source[]) {
  const text = wordWarning(
    translatorFor("en"),
    warning,
    sources.length > 1 || warning.file !== sources[0]?.name,
  );
  return warning.asks ? `${text} (${FLAGS[warning.asks]})` : text;
}

const NAMES_SHOWN = 5;

/** Each file that could not be read with its cause, then those that were left out, by the reason. */
function wordFiles(files: FileReport[], isWhole?: boolean) {
  const t = translatorFor("en");
  const leftOut = (["site", "template", "unused"] as const).flatMap((reason) => {
    const names = files.flatMap((file) => (file.reason === reason ? file.name : []));
    const shown = isWhole || names.length <= NAMES_SHOWN ? names : [...names.slice(0, NAMES_SHOWN), "…"];
    return names.length ? `${t(`imports.${reason}File`)} (${names.length}): ${shown.join(", ")}` : [];
  });
  return [...files.flatMap(({ cause }) => (cause ? t(cause.key, cause.values) : [])), ...leftOut];
}

function printDraft({ notes, papers }: Draft, warnings: string[], json?: boolean) {
  const read = {
    notes: notes.map(({ kind, date, presenters, title, url, summary, questions, takeaways }) => ({
      ...{ kind, date, presenters, title, url, summary },
      questions: questions.map(({ body, answer }) => ({ body, answer })),
      takeaways: takeaways.map(({ body }) => body),
    })),
    papers: papers.map(({ title }) => ({ title })),
    warnings,
  };
  if (json) return console.log(JSON.stringify(read, null, 2));
  const lines = [
    ...notes.map(({ kind, date, presenters, title, url }) =>
      [date ?? kind, presenters.join(", "), title ?? url ?? ""].join("\t"),
    ),
    ...papers.map(({ title }) => `reference\t\t${title ?? ""}`),
  ];
  for (const line of lines) console.log(line.replace(/[^\P{Cc}\t]/gu, " "));
  for (const warning of warnings) console.error(warning);
}

async function importInto(options: Options, sources: Source[], answers: Answers) {
  const { runImport } = await import("@/lib/server/imports/run");
  let shown = 0;
  const showProgress = (share: number) => {
    if (Math.floor(share * 4) > shown) console.error(`Prepared ${(shown = Math.floor(share * 4)) * 25}%`);
  };
  const choices = { answers, corrections: {}, people: {} };
  return withLab(options, (scope) => runImport(scope, sources, choices, showProgress)).catch((error) => {
    const question = isAppError(error) && (error.particulars.details as Warning | undefined);
    throw question ? new Error(word(question, sources)) : error;
  });
}

export const importCommand = newCommand("import", "Import reading logs or bibliographies.")
  .argument("<file...>", "files, zips or folders")
  .option("--dry-run", "print what was read, and open no database")
  .option("--json", "print JSON")
  .option("--year <year>", "the year of dates that have none", parseYear)
  .option(
    "--example <json>",
    "one entry's date, presenters and title, as the log has them (repeatable)",
    addExample,
  )
  .addOption(
    new Option("--order <order>", "for dates such as 03/04 that fit more than one").choices(DATE_ORDERS),
  )
  .action(async (files: string[], options: Options) => {
    const sources = (await Promise.all(files.map(sourcesAt))).flat();
    const answers = { year: options.year, order: options.order, examples: options.example };
    if (options.dryRun) {
      const { readSources } = await import("@/lib/server/imports/sources");
      const { draft } = await readSources({ sources, answers });
      return printDraft(
        draft,
        [...wordFiles(draft.files, options.json), ...draft.warnings.map((warning) => word(warning, sources))],
        options.json,
      );
    }
    const {
      warnings: found,
      files: reports,
      faults,
      ...result
    } = await importInto(options, sources, answers);
    const warnings = [
      ...faults.map(({ key, values }) => translatorFor("en")(key, values)),
      ...wordFiles(reports, options.json),
      ...found.map((warning) => word(warning, sources)),
    ];
    if (options.json) console.log(JSON.stringify({ ...result, warnings }, null, 2));
    else for (const warning of warnings) console.error(warning);
    if (!result.id && !result.known && found.some(({ key }) => key === "imports.nothingFound"))
      throw new Error("Nothing was imported.");
    if (!options.json) console.log(translatorFor("en")("imports.result", { ...result, id: "" }));
  });
