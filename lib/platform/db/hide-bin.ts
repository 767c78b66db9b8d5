// No read sees what is in the bin unless it asks to, so no query has to remember a filter.
// A row is in the bin if it has a `deletedAt`, or if it is a part of a row that is. Plain SQL is not rewritten.
import { MODELS, type ModelName, type Relation } from "./models";
import type { PrismaClient } from "./types";

type Arguments = Record<string, unknown>;

const READ = /^(find|count|aggregate|groupBy)/;

const isObject = (value: unknown): value is Arguments => typeof value === "object" && value !== null;

const mapValues = (object: Arguments, change: (value: unknown, key: string) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** What a row must meet to be seen. The owner through which it was reached has been checked already. */
function conditionsFor(model: ModelName, reachedThrough?: string): Arguments[] {
  const { columns, relations } = MODELS[model];
  const ofOwners = Object.entries(relations)
    .filter(([name, { isOwner }]) => isOwner && name !== reachedThrough)
    .flatMap(([name, owner]) => {
      const conditions = conditionsFor(owner.model);
      return conditions.length ? [{ [name]: { AND: conditions } }] : [];
    });
  return columns.includes("deletedAt") ? [{ deletedAt: null }, ...ofOwners] : ofOwners;
}

/** A filter that matches only rows that can be seen, and looks only at related rows that can. */
function narrowed(model: ModelName, where: unknown, reachedThrough?: string) {
  const conditions = conditionsFor(model, reachedThrough);
  const filter = inFilter(model, where) as Arguments | undefined;
  return conditions.length ? { ...filter, AND: [...[filter?.AND ?? []].flat(), ...conditions] } : filter;
}

function inFilter(model: ModelName, where: unknown): unknown {
  if (Array.isArray(where)) return where.map((part) => inFilter(model, part));
  if (!isObject(where)) return where;
  return mapValues(where, (value, key) => {
    if (["AND", "OR", "NOT", "is", "isNot"].includes(key)) return inFilter(model, value);
    const relation = MODELS[model].relations[key];
    if (!relation || !isObject(value)) return value;
    return relation.isList ? inListFilter(relation, value) : inFilter(relation.model, value);
  });
}

const inListFilter = ({ model, opposite }: Relation, filter: Arguments) =>
  mapValues(filter, (where, quantifier) => {
    if (!where) return where;
    if (quantifier !== "every") return narrowed(model, where, opposite);
    const isHidden = conditionsFor(model, opposite).map((condition) => ({ NOT: condition }));
    return { OR: [inFilter(model, where), ...isHidden] };
  });

function inSelection(model: ModelName, selection: Arguments): Arguments {
  const { relations } = MODELS[model];
  return mapValues(selection, (value, key) => {
    if (key === "_count" && value) {
      const lists = Object.keys(relations).filter((name) => relations[name]?.isList);
      const counted = isObject(value)
        ? value
        : { select: Object.fromEntries(lists.map((name) => [name, true])) };
      return inResult(model, counted);
    }
    const relation = relations[key];
    if (!relation || !value) return value;
    const nested = inResult(relation.model, isObject(value) ? value : {});
    return relation.isList
      ? { ...nested, where: narrowed(relation.model, nested.where, relation.opposite) }
      : nested;
  });
}

const inResult = (model: ModelName, args: Arguments) =>
  mapValues(args, (value, key) =>
    (key === "select" || key === "include") && isObject(value) ? inSelection(model, value) : value,
  );

/** A write reaches rows in the bin too: what is repointed or removed must be so everywhere. */
export const hidingBin = (client: PrismaClient) =>
  client.$extends({
    query: {
      $allModels: {
        $allOperations({ model, operation, args, query }) {
          const rewritten = inResult(model, args);
          if (READ.test(operation)) rewritten.where = narrowed(model, rewritten.where);
          return query(rewritten);
        },
      },
    },
  }) as unknown as PrismaClient;

/** The same database or transaction, whose reads also see what is in the bin. */
export const withBin = <Db extends object>(db: Db) => (db as { $parent?: Db }).$parent ?? db;
