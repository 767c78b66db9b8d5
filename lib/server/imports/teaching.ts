// A log is read as it was taught last time. Read afresh, each of its talks would be another and come in twice.
import { z } from "zod";
import { answers as allAnswers } from "@/lib/core/imports/corrections";
import type { Answers, Draft } from "@/lib/core/imports/draft";
import type { ReadDatabase } from "@/lib/platform/db/types";
import type { ReadRuntime } from "@/lib/platform/runtime";
import { textKey } from "./keys";
import type { Source } from "./unpack";

/** A year or an order of dates is asked again, since it may not hold for what the log has gained. */
const lessons = allAnswers.pick({ examples: true, columns: true, kinds: true });
const stored = z.object({ lessons, marks: z.array(z.string()), file: z.string().optional() });

const MOST_MARKS = 200;

/** Hashes of a log's lines and cells and of its files' names, which hardly depend on how it is read. */
function marksOf({ notes, unread, files = [] }: Draft) {
  const lines = [...notes.flatMap(({ source = [] }) => source), ...unread.flatMap(({ lines }) => lines)];
  const names = files.length > 1 ? files.map(({ name }) => name.slice(name.indexOf("/") + 1)) : [];
  return new Set([...new Set([...lines.map(({ text }) => text), ...names])].map(textKey));
}

const onlyName = (sources: Source[]) => (sources.length === 1 ? sources[0]?.name : undefined);

/** What an import keeps, if the reader was told anything. */
export function teachingOf(sources: Source[], answers: Answers, draft: Draft) {
  const given = lessons.parse(answers);
  if (!Object.values(given).some(Boolean)) return undefined;
  const marks = [...marksOf(draft)].toSorted().slice(0, MOST_MARKS);
  return { lessons: given, marks, file: onlyName(sources) } satisfies z.input<typeof stored>;
}

/** A second download of a log often has another name. */
function forName({ lessons: { examples, columns, kinds }, file }: z.output<typeof stored>, name?: string) {
  const renamed = (path: string) =>
    file && name && path.startsWith(file) ? name + path.slice(file.length) : path;
  const byNewName = <Value>(byName: Record<string, Value>) =>
    Object.fromEntries(Object.entries(byName).map(([key, value]) => [renamed(key), value]));
  return {
    ...(examples && {
      examples: examples.map((one) => (one.file ? { ...one, file: renamed(one.file) } : one)),
    }),
    ...(columns && { columns: byNewName(columns) }),
    ...(kinds && { kinds: byNewName(kinds) }),
  };
}

/** From the last import of the same log, which is one that still has most of that import's lines. */
async function recall(db: ReadDatabase, sources: Source[], draft: Draft): Promise<z.output<typeof lessons>> {
  const rows = await db.$queryRaw<{ teaching: unknown }[]>`
    SELECT teaching FROM "Import" WHERE teaching IS NOT NULL ORDER BY serial DESC`;
  if (!rows.length) return {};
  const here = marksOf(draft);
  const earlier = rows
    .map(({ teaching }) => stored.parse(teaching))
    .find(({ marks }) => marks.filter((mark) => here.has(mark)).length * 2 > marks.length);
  return earlier ? forName(earlier, onlyName(sources)) : {};
}

/** `recalled` has the lessons that stand in for those that `given` leaves out. */
export async function readAsTaught(
  { runtime, db }: { runtime: ReadRuntime; db: ReadDatabase },
  sources: Source[],
  given: Answers,
) {
  const read = await runtime.readSources({ sources, answers: given });
  const recalled = await recall(db, sources, read.draft);
  for (const name of lessons.keyof().options) if (given[name]) delete recalled[name];
  const answers = { ...given, ...recalled };
  const isTheSame = !Object.keys(recalled).length;
  return { ...(isTheSame ? read : await runtime.readSources({ sources, answers })), answers, recalled };
}
