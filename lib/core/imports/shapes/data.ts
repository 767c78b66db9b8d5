// YAML and JSON: lists of records become tables, wherever in the file they are.
import { z } from "zod";
import type { Reading } from "../draft";
import { addEntries } from "../entries";
import { IMPORT_LIMITS } from "../limits";
import { namesWhoOrWhen, roleOfHeader, type Role } from "../words/labels";
import { onlyNames } from "../words/names";
import { isCancellation, mentionsAffiliation, wordCount } from "../words/phrases";
import { findDate } from "../words/written-date";
import { yearIn, type Year } from "../words/written-year";
import { readTable } from "./table";
import { readThread } from "./thread";
import { besideCell, cellOf, DEEPEST, isFields, labelled, type Fields } from "./values";

const TALK_ROLES: (Role | null)[] = ["date", "presenter", "title", "topic"];

/** Beside a speaker's name, a title may also be a job's. */
const givesTalk = ({ name, title }: Fields) =>
  onlyNames(cellOf(name)).length > 0 && wordCount(cellOf(title)) > 3 && !mentionsAffiliation(cellOf(title));

const listsTalks = (value: unknown): value is Fields[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every(isFields) &&
  value.some((item) => Object.keys(item).some(namesWhoOrWhen) || (value.length > 1 && givesTalk(item)));

interface Found {
  records: Fields[];
  outside: string[];
}

/** The innermost records, each with the fields of those around it. A key may itself be a date or a term. */
function collect(value: unknown, outer: Fields, depth: number, found: Found) {
  if (depth > DEEPEST || found.records.length > IMPORT_LIMITS.rows) return;
  if (Array.isArray(value)) for (const item of value) collect(item, outer, depth + 1, found);
  else if (!isFields(value)) found.outside.push(cellOf(value));
  if (!isFields(value)) return;
  const entries = Object.entries(value);
  const isRecord = entries.some(([key, item]) => namesWhoOrWhen(key) && !listsTalks(item) && !isFields(item));
  const isInner = ([, item]: [string, unknown]) =>
    isRecord ? listsTalks(item) : [item].flat().some(isFields);
  const [inner, own] = [entries.filter(isInner), entries.filter((entry) => !isInner(entry))];
  if (!inner.length || (!isRecord && outer.date)) {
    // Beside its talks, a file may list people or rooms.
    const record = { ...outer, ...value };
    if (Object.keys(record).some((key) => TALK_ROLES.includes(roleOfHeader(key)))) found.records.push(record);
    else found.outside.push(labelled(entries).join(" · "));
    return;
  }
  const texts = own.map(([, item]) => cellOf(item));
  const term = texts.find((text) => text.length < 40 && yearIn(text));
  for (const [index, entry] of isRecord ? [] : own.entries()) {
    const isHeading = texts[index] === term || /^(?:title|name)$/.test(entry[0]);
    found.outside.push(isHeading ? (texts[index] ?? "") : labelled([entry]).join());
  }
  for (const [key, item] of inner) {
    const year = yearIn(key) ? key : term;
    const context = findDate(key) ? { date: key } : year && !isRecord ? { year } : {};
    collect(item, { ...outer, ...context, ...(isRecord ? Object.fromEntries(own) : {}) }, depth + 1, found);
  }
}

/** `cancelled: true` says what the word would say in a table. */
const cellAt = (record: Fields, key: string) =>
  isCancellation(key) && /^(?:true|yes)$/i.test(cellOf(record[key])) ? key : cellOf(record[key]);

/** A site's generator calls whoever gives a talk its author. */
function headerOf(key: string, keys: string[], records: Fields[]) {
  const isSpeaker =
    /^authors?$/.test(key) &&
    !keys.some((other) => ["presenter", "host"].includes(roleOfHeader(other) ?? "")) &&
    records.every((record) => !/[,\n&]| and |et al/.test(cellOf(record[key]).replace(/\(.*\)/, "")));
  return isSpeaker ? "speaker" : key;
}

const person = z.object({ login: z.string() }).nullish();
const issues = z.array(
  z.object({
    number: z.coerce.number().int().positive().catch(1),
    title: z.string(),
    body: z.string().nullable(),
    author: person,
    createdAt: z.string().optional(),
    comments: z.array(z.object({ author: person, body: z.string() })).catch([]),
  }),
);

/** What `gh issue list --json` prints. Entries are numbered by issue, since the file is one line. */
function readIssues(reading: Reading, list: z.output<typeof issues>) {
  const entries = list.map(({ title, number, createdAt, comments, ...issue }) => {
    const posts = [issue, ...comments].map(({ author, body }) => ({
      author: author?.login ?? "",
      body: (body ?? "").replaceAll("\r\n", "\n"),
    }));
    const entry = readThread({ title, line: number, posts, createdAt });
    return entry ?? { line: number, when: null, talks: [], text: title };
  });
  addEntries(reading, entries);
}

/** `gh issue list` stops at this many comments without a word, where `gh issue view` fetches all. */
const COMMENTS_LISTED = 100;

function warnOfCutThreads({ draft, file }: Reading, list: z.output<typeof issues>) {
  for (const { number } of list.filter(({ comments }) => comments.length === COMMENTS_LISTED))
    draft.warnings.push({
      file,
      line: number,
      key: "imports.commentsCut",
      values: { number: String(number) },
    });
}

/** Records are numbered from 1, unless `starts` has the line of each. Gives back what the file says outside them. */
export function readData(reading: Reading, data: unknown, year?: Year, starts: number[] = []) {
  const list = issues.safeParse([data].flat());
  if (list.success && list.data.some(({ title }) => findDate(title))) {
    readIssues(reading, list.data);
    if (Array.isArray(data)) warnOfCutThreads(reading, list.data);
    return [];
  }
  const found: Found = { records: [], outside: [] };
  collect(data, {}, 0, found);
  const { records, outside } = found;
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, IMPORT_LIMITS.columns + 1);
  const besides = records.map((record) => Object.values(record).flatMap(besideCell).join("\n\n"));
  const notes = besides.some(Boolean) ? ["notes"] : [];
  const rows = records.map((record, index) => ({
    line: (starts.length === records.length && starts[index]) || index + 1,
    cells: [...keys.map((key) => cellAt(record, key)), ...notes.map(() => besides[index] ?? "")],
  }));
  const headers = [...keys.map((key) => headerOf(key, keys, records)), ...notes];
  const table = readTable(reading, { headers, rows });
  if (!table.entries.length) return [];
  reading.draft.tables.push(table.layout);
  addEntries(reading, table.entries, year);
  return [...outside, ...table.outside].filter(Boolean);
}
