import { isAppError } from "@/lib/core/errors";
import { RENDERER_VERSION } from "@/lib/core/markdown/rendered";
import type { Runtime } from "@/lib/platform/runtime";
import { write } from "@/lib/platform/scope";
import { ownScope } from "../content/describe";
import { TABLES } from "../content/tables";

const MARKDOWN_COLUMNS = TABLES.flatMap(({ model, markdown = {} }) =>
  Object.entries(markdown).map(([column, scopeOf = ownScope]) => ({ table: model, column, scopeOf })),
);

/** Renders all stored Markdown again if another version of the renderer wrote its HTML. */
export async function renderStaleHtml(runtime: Runtime) {
  const { db, pool, log } = runtime;
  if (!(await db.lab.count({ where: { rendererVersion: { not: RENDERER_VERSION } } }))) return;
  log.info("Rendering stored Markdown with the new renderer");
  for (const { table, column, scopeOf } of MARKDOWN_COLUMNS) {
    const { rows } = await pool.query<Record<"id" | "source", string>>(
      `SELECT id, "${column}" AS source FROM "${table}" WHERE "${column}" <> ''`,
    );
    for (const row of rows) {
      try {
        const { html } = await runtime.render(row.source, scopeOf(row.id));
        const update = `UPDATE "${table}" SET "${column}Html" = $1 WHERE id = $2 AND "${column}" = $3`;
        await pool.query(update, [html, row.id, row.source]);
      } catch (error) {
        // A text that is past a newer limit keeps the HTML it has.
        if (!isAppError(error)) throw error;
      }
    }
  }
  await write(runtime, (scope) => scope.db.lab.updateMany({ data: { rendererVersion: RENDERER_VERSION } }));
}
