import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import * as field from "@/lib/core/fields";
import { command, type ResultOf } from "@/lib/platform/operation";
import { shortList } from "@/lib/platform/short-list";
import { spanWith } from "./fields";
import { loadSeries } from "./rota";

export const addBreak = command({
  summary:
    "Add a holiday or break that planning skips. Sessions that are planned already stay until cancelled.",
  role: "organiser",
  input: spanWith({ name: field.clearable(field.name).optional(), seriesId: field.id.nullish() }),
  async run({ db }, data) {
    if (data.seriesId) await loadSeries(db, data.seriesId);
    return db.break.create({ data, select: { id: true } });
  },
});

export const removeBreak = command({
  summary: "Remove a holiday or break.",
  role: "organiser",
  input: field.byId,
  async run({ db }, { id }) {
    const { count } = await db.break.deleteMany({ where: { id } });
    if (!count) throw new AppError("not_found");
    return {};
  },
});

export const listBreaks = shortList({
  summary: "List holidays and breaks that have not ended by `from`, which is today by default.",
  role: "guest",
  input: z.object({ from: field.date.optional() }),
  async run({ db, today }, { from = today }) {
    const items = await db.break.findMany({
      where: { to: { gte: from } },
      orderBy: [{ from: "asc" }, { id: "asc" }],
    });
    return { items };
  },
  shows: ["schedule"],
});

export type BreakView = ResultOf<typeof listBreaks>["items"][number];
