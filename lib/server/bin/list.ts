import { z } from "zod";
import * as field from "@/lib/core/fields";
import { canOrganise, hasRole } from "@/lib/core/policy";
import { withBin } from "@/lib/platform/db/hide-bin";
import { query, type Actor } from "@/lib/platform/operation";
import { offsetOf, pageOf } from "@/lib/platform/paging";
import { entryOf, lineageOf, selectForBin, TABLES_WITH_BIN } from "../content/bin";
import type { Description } from "../content/describe";
import { tableIn } from "../content/tables";
import { displacedAmong } from "../schedule/talk-bin";
import { loadTalks } from "../schedule/turns";

/** `canDeleteRemark`, as a filter. */
function restorableBy(actor: Actor, author: Description["author"]) {
  if (!author || canOrganise(actor)) return {};
  const imported = { [author.column]: null, ...(author.anonymousIf && { [author.anonymousIf]: false }) };
  return { OR: [{ [author.column]: actor.id }, imported] };
}

export const listBin = query({
  summary:
    "List what has been deleted and you may bring back, latest first. Restore each with `KIND.restore`, after its `restoreFirst` if it has one.",
  role: "member",
  input: z.object(field.paging),
  async run(context, { limit, cursor }) {
    const { db, actor } = context;
    const skip = offsetOf(cursor);
    const entries = [];
    for (const { model, bin, author } of TABLES_WITH_BIN) {
      if (!hasRole(actor, bin.role ?? "member")) continue;
      const rows = await tableIn(withBin(db), model).findMany({
        where: { deletedAt: { not: null }, ...restorableBy(actor, author) },
        select: selectForBin(model),
        orderBy: [{ deletedAt: "desc" }, { id: "asc" }],
        take: skip + limit + 1,
      });
      for (const row of rows) {
        const lineage = lineageOf(model, row);
        const first = lineage.find(({ deletedAt }) => deletedAt);
        entries.push({
          ...entryOf(model, row),
          deletedAt: row.deletedAt as Date,
          noteTitle: lineage[0]?.text ?? null,
          restoreFirst: first ? { kind: first.kind, id: first.id } : null,
        });
      }
    }
    entries.sort((a, b) => b.deletedAt.getTime() - a.deletedAt.getTime());
    const { items, nextCursor } = pageOf(entries.slice(skip), limit, () => String(skip + limit));
    const noteIds = items.filter(({ kind }) => kind === "note").map(({ id }) => id);
    const displaced = await displacedAmong(context, noteIds);
    const talks = await loadTalks(withBin(db), {}, { id: { in: noteIds } });
    return {
      items: items.map((item) => {
        const talk = talks.find(({ id }) => id === item.id);
        return {
          ...item,
          talk: talk ? { date: talk.session.date, presenters: talk.presenters } : null,
          isDisplaced: displaced.includes(item.id),
        };
      }),
      nextCursor,
    };
  },
  shows: ["everything"],
});
