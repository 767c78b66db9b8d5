// YAML and JSON: lists of records become one table, wherever in the file they are.
import { IMPORT_LIMITS } from "../limits";
import { roleOfHeader, type Role } from "../words/labels";
import { isCancellation } from "../words/phrases";
import { findDate } from "../words/written-date";
import { yearIn } from "../words/written-year";
import { isDateCell } from "./table";
import { besideCell, cellOf, DEEPEST, isFields, labelled, type Fields } from "./values";

const hasRole = (key: string, ...roles: (Role | null)[]) => roles.includes(roleOfHeader(key));
const namesWhoOrWhen = (key: string) => hasRole(key, "presenter", "date");

const listsTalks = (value: unknown) =>
  Array.isArray(value) &&
  value.every(isFields) &&
  value.some(
    (item) => Object.keys(item).some(namesWhoOrWhen) || (value.length > 1 && item.name && item.title),
  );

interface Found {
  records: Fields[];
  outside: string[];
}

/** The innermost records, each with the fields of those around it. A key may itself be a date or a term. */
function collect(value: unknown, outer: Fields, depth: number, found: Found): unknown {
  if (depth > DEEPEST || found.records.length > IMPORT_LIMITS.rows) return;
  const isRow =
    Array.isArray(value) &&
    depth > 0 &&
    value.length > 1 &&
    !value.some(isFields) &&
    value.filter((item) => typeof item === "string" && isDateCell(item)).length === 1;
  if (isRow) return found.records.push({ ...outer, ...value });
  if (Array.isArray(value)) return value.forEach((item) => collect(item, outer, depth + 1, found));
  if (!isFields(value)) return found.outside.push(cellOf(value));
  const entries = Object.entries(value);
  const isRecord = entries.some(([key, item]) => namesWhoOrWhen(key) && !listsTalks(item) && !isFields(item));
  const inner = entries.filter(([, item]) =>
    isRecord ? listsTalks(item) : [item].flat().some((one) => typeof one === "object"),
  );
  const own = entries.filter((entry) => !inner.includes(entry));
  if (!inner.length || (!isRecord && outer.date)) {
    // Beside its talks, a file may list people or rooms.
    const record = { ...outer, ...value };
    const isTalk = Object.entries(record).some(
      ([key, item]) => hasRole(key, "date", "presenter", "title", "topic") || isDateCell(cellOf(item)),
    );
    return isTalk ? found.records.push(record) : found.outside.push(labelled(entries).join(" · "));
  }
  const term = own.map(([, item]) => cellOf(item)).find((text) => text.length < 40 && yearIn(text));
  for (const [key, item] of isRecord ? [] : own)
    found.outside.push(
      cellOf(item) === term || /^(?:title|name|type)$/.test(key)
        ? cellOf(item)
        : labelled([[key, item]]).join(),
    );
  for (const [key, item] of inner) {
    const year = yearIn(key) ? key : term;
    const context = findDate(key) ? { date: key } : year && !isRecord ? { year } : {};
    collect(item, { ...outer, ...context, ...(isRecord ? Object.fromEntries(own) : {}) }, depth + 1, found);
  }
}

/** `cancelled: true` says what the word would say in a table. */
const cellAt = (record: Fields, key: string) =>
  isCancellation(key) && /^(?:true|yes)$/i.test(cellOf(record[key])) ? key : cellOf(record[key]);

/** Records are numbered from 1, unless `starts` has the line of each. `outside` is what the file says besides. */
export function recordsIn(data: unknown, starts: number[] = []) {
  const found: Found = { records: [], outside: [] };
  collect(data, {}, 0, found);
  const { records, outside } = found;
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, IMPORT_LIMITS.columns);
  const rows = records.map((record, index) => ({
    line: (starts.length === records.length && starts[index]) || index + 1,
    cells: [
      ...keys.map((key) => cellAt(record, key)),
      Object.values(record).flatMap(besideCell).join("\n\n"),
    ],
  }));
  // A site's generator calls whoever gives a talk its author.
  const isSpeaker = (key: string) =>
    /^authors?$/.test(key) &&
    !keys.some((other) => hasRole(other, "presenter", "host")) &&
    records.every((record) => !/[,\n&]| and |et al/.test(cellOf(record[key]).replace(/\(.*\)/, "")));
  const headers = [...keys.map((key) => (isSpeaker(key) ? "speaker" : key.replace(/^\d+$/, ""))), "notes"];
  return { headers, rows, outside: outside.filter(Boolean) };
}
