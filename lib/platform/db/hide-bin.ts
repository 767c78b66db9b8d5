// No read sees what is in the bin unless it asks to, so no query has to remember a filter.
// A row is in the bin if it has a `deletedAt`, or if it is a part of a row that is. Plain SQL is not rewritten.
import { MODELS, tableNameOf, type ModelName, type Relation } from "./models";
import type { Database } from "./types";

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
  const filter = { ...(inFilter(model, where) as Arguments | undefined) };
  const conditions = [filter.AND ?? []].flat();
  for (const [key, condition] of conditionsFor(model, reachedThrough).flatMap(Object.entries)) {
    const given = filter[key];
    // A second filter on one relation would join its table a second time.
    const canJoin = key !== "deletedAt" && isObject(given) && !("is" in given || "isNot" in given);
    if (canJoin) filter[key] = { AND: [given, condition] };
    else conditions.push({ [key]: condition });
  }
  return conditions.length ? { ...filter, AND: conditions } : filter;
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
const hidingIn = (model: ModelName, table: Record<string, unknown>) =>
  new Proxy(table, {
    get(_, name: string) {
      const member = table[name];
      // Such as `fields`, with which a filter compares one column to another.
      if (typeof member !== "function") return member;
      // A plain promise has none of Prisma's methods for following a relation, which would get past the filters.
      return async (args: Arguments = {}) => {
        const rewritten = inResult(model, args);
        if (READ.test(name)) rewritten.where = narrowed(model, rewritten.where);
        return member(rewritten);
      };
    },
  });

const MODEL_OF_TABLE = new Map<PropertyKey, ModelName>(
  (Object.keys(MODELS) as ModelName[]).map((model) => [tableNameOf(model), model]),
);

const WITH_BIN = Symbol.for("paperclub.withBin");

/** Not a client extension, with which Prisma would walk through every result and make long reads a third slower. */
export function hidingBin<Db extends Database>(db: Db): Db {
  const transaction = (work: (db: Database) => Promise<unknown>, options?: object) =>
    db.$transaction((inner) => work(hidingBin(inner)), options);
  return new Proxy(db, {
    get(_, key) {
      if (key === WITH_BIN) return db;
      if (key === "$transaction") return transaction;
      const value = Reflect.get(db, key);
      const model = MODEL_OF_TABLE.get(key);
      return model ? hidingIn(model, value as Record<string, unknown>) : value;
    },
  });
}

/** The same database or transaction, whose reads also see what is in the bin. */
export const withBin = <Db extends object>(db: Db) => (Reflect.get(db, WITH_BIN) as Db | undefined) ?? db;
