// Reads a note with all its parts, as their descriptions ask, for search or for the export.
import { MODELS, type ModelName } from "@/lib/platform/db/models";
import type { Description, Passage, Row } from "./describe";
import { descriptionOf, TABLES } from "./tables";

type Purpose = "search" | "export";

interface Tree {
  table: Description;
  /** By the name of the relation that lists them. */
  parts: [string, Tree][];
}

function treeOf(model: ModelName, purpose: Purpose): Tree {
  const parts = TABLES.flatMap((part): Tree["parts"] => {
    const whole = MODELS[part.model].relations[part.partOf ?? ""];
    return part[purpose] && whole?.model === model ? [[whole.opposite, treeOf(part.model, purpose)]] : [];
  });
  return { table: descriptionOf(model), parts };
}

function selectOf({ table, parts }: Tree, purpose: Purpose): object {
  const lists = parts.map(([name, part]) => {
    const { orderBy } = part.table;
    return [name, { select: selectOf(part, purpose), orderBy: orderBy && { [orderBy]: "asc" } }];
  });
  return { ...table[purpose]?.select, ...Object.fromEntries(lists) };
}

const searched = treeOf("Note", "search");
const exported = treeOf("Note", "export");

export const selectForSearch = selectOf(searched, "search");
export const selectForExport = selectOf(exported, "export");

/** Every searched passage of a note that was read with `selectForSearch`. */
export function passagesOf(note: Row & { title: string | null }) {
  const within = ({ table, parts }: Tree, row: Row): Passage[] => [
    ...(table.search?.passages(row, note) ?? []),
    ...parts.flatMap(([name, part]) => (row[name] as Row[]).flatMap((child) => within(part, child))),
  ];
  return within(searched, note);
}

/** What the export holds of a note that was read with `selectForExport`. */
export function exportedValueOf(row: Row, { table, parts } = exported): unknown {
  const value = table.export?.value(row);
  if (!parts.length) return value;
  const lists = parts.map(([name, part]) => [
    part.table.export?.as,
    (row[name] as Row[]).map((child) => exportedValueOf(child, part)),
  ]);
  return { ...(value as object), ...Object.fromEntries(lists) };
}
