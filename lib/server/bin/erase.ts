import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { withBin } from "@/lib/platform/db/hide-bin";
import { MODELS, type ModelName } from "@/lib/platform/db/models";
import type { Database } from "@/lib/platform/db/types";
import { task, type Context } from "@/lib/platform/operation";
import { TABLES_WITH_BIN } from "../content/bin";
import { tableIn } from "../content/tables";
import { writeAndRemoveFiles } from "../files/in-use";
import { record } from "../audit/entries";

/** A notice quotes what it is about, and its path ends in that thing's id or in its note's. */
async function eraseNoticesOf(db: Database, ids: string[]) {
  for (const table of ["Notification", "Delivery"]) {
    await db.$executeRawUnsafe(
      `DELETE FROM "${table}" WHERE regexp_split_to_array(notice->>'path', '[/#]') && $1::text[]
       OR notice->'quotes' ?| $1::text[]`,
      ids,
    );
  }
}

async function idsOf(db: Database, model: ModelName, where: object) {
  const rows = await tableIn(withBin(db), model).findMany({ where, select: { id: true } });
  return rows.map(({ id }) => id as string);
}

/** The ids of these rows' parts, such as a question's replies, at any depth. */
async function partsOf(db: Database, model: ModelName, where: object): Promise<string[]> {
  const ids = [];
  for (const { model: part, partOf = "" } of TABLES_WITH_BIN) {
    if (MODELS[part].relations[partOf]?.model !== model) continue;
    const within = { [partOf]: where };
    ids.push(await idsOf(db, part, within), await partsOf(db, part, within));
  }
  return ids.flat();
}

/** Deletes rows that are in the bin, with their parts and files. Returns how many. */
const erase = ({ runtime, actor }: Context, tables: typeof TABLES_WITH_BIN, filter: object) =>
  writeAndRemoveFiles(runtime, async ({ db }) => {
    const where = { AND: [{ deletedAt: { not: null } }, filter] };
    const ids = [];
    for (const { model } of tables) {
      ids.push(...(await idsOf(db, model, where)));
      await eraseNoticesOf(db, await partsOf(db, model, where));
    }
    for (const { model } of tables) await tableIn(db, model).deleteMany({ where });
    await eraseNoticesOf(db, ids);
    if (ids.length) await record({ db, actor }, "erased", String(ids.length));
    return ids.length;
  });

export const eraseFromBin = task({
  summary:
    "Erase one thing in the bin for good, with its discussion and files. Earlier backups still hold it.",
  role: "organiser",
  input: field.byId.extend({ kind: z.enum(TABLES_WITH_BIN.map(({ bin }) => bin.kind)) }),
  async run(context, { kind, id }) {
    const tables = TABLES_WITH_BIN.filter(({ bin }) => bin.kind === kind);
    if (!(await erase(context, tables, { id }))) throw new AppError("not_found");
    return {};
  },
});

export const emptyBin = task({
  summary:
    "Erase what is in the bin for good, files included. `until` spares whatever was deleted after that instant.",
  role: "organiser",
  input: z.object({ until: z.iso.datetime({ offset: true }).optional() }),
  run: async (context, { until }) => ({
    erased: await erase(context, TABLES_WITH_BIN, { deletedAt: { lte: until } }),
  }),
});
