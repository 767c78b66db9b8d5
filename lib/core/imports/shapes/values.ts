// The values of YAML, JSON and TOML.
import { parseDocument } from "yaml";
import { unreadable } from "../limits";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** Every value stays text, so that 2024.10 and 0307 keep their digits. */
const parse = (text: string) => parseDocument(text, { schema: "failsafe", uniqueKeys: false });

/** A key, and a value in double quotes that ends its line. */
const QUOTED_VALUE = /^([ -]{0,40})[\w-]+: +"(?:[^"\\]|\\[^]){0,20000}"(?= *$)/gm;

/** Jekyll lets a quoted value go on at any indentation, though YAML does not. */
const withQuotesIndented = (text: string) =>
  text.replace(QUOTED_VALUE, (value, margin: string) =>
    value.replaceAll("\n", `\n${" ".repeat(margin.length + 1)}`),
  );

export function parseYaml(file: string, text: string): unknown {
  const strict = parse(text);
  const document = strict.errors.length ? parse(withQuotesIndented(text)) : strict;
  const [error] = document.errors;
  if (error)
    throw unreadable("imports.badSyntax", { file, format: "YAML", line: error.linePos?.[0].line ?? 1 });
  try {
    return document.toJS();
  } catch {
    throw unreadable("imports.damaged", { file });
  }
}

export function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine gives either a position or the ten characters on each side of it.
    const given = /position (\d+)/.exec(String(error))?.[1];
    const near = /\.{3}"([^]*)"/.exec(String(error))?.[1];
    const position = near ? text.indexOf(near) + 10 : Number(given ?? 0);
    const line = text.slice(0, position).split("\n").length;
    throw unreadable("imports.badSyntax", { file, format: "JSON", line });
  }
}

export const DEEPEST = 8;

/** A value as a cell: a list has an item on each line, and a thing with a name and an address is a link. */
export function cellOf(value: unknown, depth = 0): string {
  if (depth > DEEPEST) return "";
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map((item) => cellOf(item, depth + 1)).join("\n");
  if (!isFields(value)) return String(value ?? "").trim();
  const name = cellOf(value.title ?? value.name ?? value.label ?? value.login, depth + 1);
  const url = cellOf(value.url ?? value.link, depth + 1);
  return name && url ? `[${name}](${url})` : name || cellOf(Object.values(value), depth + 1);
}

const IN_CELL = ["title", "name", "label", "login", "url", "link"];

/** What `cellOf` leaves out of things that have a name, such as a speaker's affiliation. */
export const besideCell = (value: unknown) =>
  [value]
    .flat()
    .filter(isFields)
    .filter((item) => item.title ?? item.name ?? item.label)
    .flatMap((item) => labelled(Object.entries(item).filter(([key]) => !IN_CELL.includes(key))));

export const labelled = (entries: [string, unknown][]) =>
  entries.flatMap(([key, item]) => (cellOf(item) ? `**${key}**: ${cellOf(item)}` : []));
