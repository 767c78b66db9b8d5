// What there is to say about a table. Search, the bin, the export, merging people, undoing an import and
// rendering again all work from these descriptions and from the schema, and name no kind of content themselves.
import type { Role } from "@/lib/core/policy";
import type { ModelName } from "@/lib/platform/db/models";
import type { Database, Prisma } from "@/lib/platform/db/types";

type Table<Model extends ModelName> = Prisma.TypeMap["model"][Model];
type Column<Model extends ModelName> = keyof Table<Model>["payload"]["scalars"] & string;
type Select<Model extends ModelName> = NonNullable<Table<Model>["operations"]["findMany"]["args"]["select"]>;
type Selected<Model extends ModelName, Chosen> = Prisma.Result<
  Database[Uncapitalize<Model>],
  { select: Chosen },
  "findFirstOrThrow"
>;

/** A row of a table that is known only by its description. */
export type Row = Record<string, unknown>;

export interface Passage {
  kind:
    | "title"
    | "summary"
    | "paper"
    | "abstract"
    | "presenters"
    | "question"
    | "answer"
    | "comment"
    | "takeaway"
    | "reading";
  text: string;
  /** Its anchor on the note's page. */
  id?: string;
}

interface Searched<Chosen, Found> {
  select: Chosen;
  passages(row: Found, note: { title: string | null }): Passage[];
}

interface Exported<Chosen, Found> {
  /** The list in which its rows appear, on what they are a part of. */
  as: string;
  select: Chosen;
  value(row: Found): unknown;
}

interface Facts<ColumnName, RelationName> {
  /** The relation to what it is searched and exported with: a note, or another part of one. */
  partOf?: RelationName;
  orderBy?: ColumnName;
  /** Whose words it is. Only they and organisers may put it in the bin, and a merge never unmasks them. */
  author?: { column: ColumnName; anonymousIf?: ColumnName };
  /** Each Markdown column, with the scope that a row's text is rendered in. Its HTML is in the column named …Html. */
  markdown?: Partial<Record<ColumnName & string, (id: string) => string>>;
  /** For a table with `deletedAt`. It is listed by the first of the `label` columns that has a value. */
  bin?: { kind: string; label: ColumnName[]; role?: Role };
  /** Columns that change with nobody's doing, and an SQL condition on `t` for the rows that do. */
  automatic?: { columns?: ColumnName[]; rows?: string };
}

export interface Description extends Facts<string, string> {
  model: ModelName;
  holds: "content" | "access" | "bookkeeping";
  search?: Searched<object, Row> | null;
  export?: Exported<object, Row> | null;
}

/** What people make. `search` and `export` are null where it is not searched, or not exported, with a note. */
export const content = <
  Model extends ModelName,
  const ForSearch extends Select<Model>,
  const ForExport extends Select<Model>,
>(
  model: Model,
  facts: Facts<Column<Model>, keyof Table<Model>["payload"]["objects"]> & {
    search: Searched<ForSearch, Selected<Model, ForSearch>> | null;
    export: Exported<ForExport, Selected<Model, ForExport>> | null;
  },
) => ({ model, holds: "content", ...facts }) as unknown as Description;

/** For content that is neither searched nor exported with a note. */
export const NOT_ON_A_NOTE = { search: null, export: null };

/** What belongs to a login, and ends with it. */
export const access = (model: ModelName): Description => ({ model, holds: "access" });

/** What the program writes for its own use. */
export const bookkeeping = (model: ModelName): Description => ({ model, holds: "bookkeeping" });

export const ownScope = (id: string) => id;

export const joined = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export const nameOnly = { select: { name: true } } as const;
