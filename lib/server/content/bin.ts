// Moving any kind of content into the bin and out of it.
import { AppError, found } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { canDeleteRemark, type Authorship } from "@/lib/core/policy";
import { excerpt } from "@/lib/core/text";
import { withBin } from "@/lib/platform/db/hide-bin";
import { MODELS, type ModelName } from "@/lib/platform/db/models";
import { command, type Context } from "@/lib/platform/operation";
import type { Description, Row } from "./describe";
import { descriptionOf, tableIn, TABLES } from "./tables";

export const TABLES_WITH_BIN = TABLES.flatMap(({ bin, ...table }) => (bin ? [{ ...table, bin }] : []));

/** The relations to rows that this one needs, and that may be in the bin themselves. */
const neededBy = (model: ModelName) =>
  Object.entries(MODELS[model].relations).filter(
    ([, other]) => other.column && descriptionOf(other.model).bin,
  );

/** What `lineageOf` and `authorshipOf` read. */
export function selectForBin(model: ModelName): object {
  const { bin, author } = descriptionOf(model);
  const columns = ["id", "deletedAt", ...(bin?.label ?? []), ...Object.values(author ?? {})];
  return Object.fromEntries([
    ...columns.map((column) => [column, true]),
    ...neededBy(model).map(([name, other]) => [name, { select: selectForBin(other.model) }]),
  ]);
}

export function entryOf(model: ModelName, row: Row) {
  const { kind = "", label = [] } = descriptionOf(model).bin ?? {};
  const text = label.map((column) => row[column] as string | null).find(Boolean) ?? "";
  return { kind, id: row.id as string, text: excerpt(text, 160), deletedAt: row.deletedAt as Date | null };
}

/** All that a row needs, outermost first: for a comment, its note and then its question. */
export const lineageOf = (model: ModelName, row: Row): ReturnType<typeof entryOf>[] =>
  neededBy(model).flatMap(([name, other]) => {
    const needed = row[name] as Row | null;
    return needed ? [...lineageOf(other.model, needed), entryOf(other.model, needed)] : [];
  });

export const authorshipOf = ({ author }: Description, row: Row): Authorship => ({
  authorId: author ? (row[author.column] as string | null) : null,
  anonymous: Boolean(author?.anonymousIf && row[author.anonymousIf]),
});

async function loadOwn({ db, actor }: Context, model: ModelName, id: string) {
  const row = found(
    await tableIn(withBin(db), model).findUnique({ where: { id }, select: selectForBin(model) }),
  );
  if (!canDeleteRemark(actor, authorshipOf(descriptionOf(model), row)))
    throw new AppError("forbidden", "discussion.notYours");
  return row;
}

export async function moveToBin(context: Context, model: ModelName, id: string) {
  await loadOwn(context, model, id);
  const data = { deletedAt: context.now };
  await tableIn(context.db, model).updateMany({ where: { id, deletedAt: null }, data });
  return {};
}

/** Refuses a row that would come back to nowhere. What it needs is not restored with it, since that may be another's. */
export async function takeFromBin(context: Context, model: ModelName, id: string) {
  const first = lineageOf(model, await loadOwn(context, model, id)).find(({ deletedAt }) => deletedAt);
  if (first) throw new AppError("conflict", "bin.restoreFirst", { values: { kind: first.kind } });
  await tableIn(context.db, model).updateMany({ where: { id }, data: { deletedAt: null } });
  return {};
}

const binCommand = (move: typeof moveToBin) => (model: ModelName, summary: string) =>
  command({
    summary,
    role: descriptionOf(model).bin?.role ?? "member",
    input: field.byId,
    run: (context, { id }) => move(context, model, id),
  });

/** The operations `KIND.delete` and `KIND.restore`, for content that has no rules of its own for them. */
export const deleteCommand = binCommand(moveToBin);
export const restoreCommand = binCommand(takeFromBin);
