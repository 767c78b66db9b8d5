// The shape of the schema, for code that treats every model alike. `npm run generate` keeps it true.
import { described } from "./generated/described/models";

export type ModelName = keyof typeof described;

export interface Relation {
  model: ModelName;
  isList: boolean;
  /** The same relation's name on the other model. */
  opposite: string;
  /** The foreign key, on the side that has it. */
  column: string | null;
  /** The row is a part of the other one: it cannot exist without it, and is deleted with it. */
  isOwner: boolean;
}

interface Model {
  columns: readonly string[];
  /** Each set of columns that is unique, the primary key first. */
  keys: readonly (readonly string[])[];
  relations: Record<string, Relation>;
}

export const MODELS: Record<ModelName, Model> = described;

/** What the client calls a model. */
export const tableNameOf = (model: ModelName) => model.charAt(0).toLowerCase() + model.slice(1);
